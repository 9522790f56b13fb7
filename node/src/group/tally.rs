//! The evening's score.

use crate::api::Score;
use waxseal_protocol::MachineKey;

/// Each player's wins, most first. A person is known by their key, and a bot by its name.
#[derive(Default)]
pub(crate) struct EveningTally(Vec<(Option<MachineKey>, Score)>);

impl EveningTally {
    /// Counts one seat's game. A bot has no key.
    pub fn count(&mut self, key: Option<MachineKey>, name: &str, won: bool) {
        let is_same = |(known, score): &(_, Score)| *known == key && (key.is_some() || score.name == name);
        let mut score = Score { name: name.to_owned(), wins: won.into(), games: 1 };
        if let Some(at) = self.0.iter().position(is_same) {
            let (_, before) = self.0.remove(at);
            score.wins += before.wins;
            score.games += before.games;
        }
        self.0.push((key, score));
        self.0.sort_by_key(|(_, score)| std::cmp::Reverse(score.wins));
    }

    pub fn scores(&self) -> Vec<Score> {
        self.0.iter().map(|(_, score)| score.clone()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::key;

    #[test]
    fn the_tally_follows_a_person_through_a_change_of_name() {
        let mut tally = EveningTally::default();
        tally.count(None, "Quill", true);
        tally.count(Some(key(1)), "Ann", true);
        tally.count(Some(key(1)), "Annie", true);
        tally.count(None, "Quill", false);
        let scores: Vec<_> = tally.scores().into_iter().map(|it| (it.name, it.wins, it.games)).collect();
        assert_eq!(scores, [("Annie".to_owned(), 2, 2), ("Quill".to_owned(), 1, 2)]);
    }
}
