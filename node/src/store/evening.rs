//! The evening's score, and the file that keeps it over a restart.

use super::folder::Folder;
use crate::api::{Notice, PersonId, Score, Who};
use serde::{Deserialize, Serialize};
use std::time::{Duration, SystemTime};

const FILE: &str = "evening.toml";
/// An evening is over when no game has ended for this long.
const BREAK: Duration = Duration::from_secs(6 * 3600);
const MOST: usize = 100;

/// Each player's wins, most first.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct EveningTally {
    /// When its last game ended, in seconds since 1970.
    ended: u64,
    #[serde(rename = "player")]
    entries: Vec<Entry>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Entry {
    scorer: Scorer,
    wins: u32,
    games: u32,
}

/// A person or a bot that has played.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Scorer {
    name: String,
    /// The key of their computer, in hexadecimal. A bot has none.
    computer: Option<String>,
    person: Option<PersonId>,
}

impl Scorer {
    pub fn new(who: Option<Who>, name: &str) -> Self {
        let (computer, person) = who.map(|who| (who.computer.to_string(), who.person)).unzip();
        Self { name: name.to_owned(), computer, person }
    }

    fn is_the_person(&self, other: &Self) -> bool {
        self.person.is_some() && (&self.computer, self.person) == (&other.computer, other.person)
    }

    /// A bot is known by its name, and so is a guest who has come back with a new token or to another lender.
    fn has_the_name_of(&self, other: &Self) -> bool {
        let are_owners = [self, other].iter().all(|scorer| scorer.person == Some(PersonId::OWNER));
        self.name == other.name && self.person.is_some() == other.person.is_some() && !are_owners
    }
}

fn seconds(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs()
}

impl EveningTally {
    /// Reads the file. A tally is not worth an error, so one that is corrupt starts afresh.
    pub(super) fn load(folder: &Folder) -> Self {
        folder.load(FILE).unwrap_or_default()
    }

    pub(super) fn save(&self, folder: &Folder) -> Result<(), Notice> {
        folder.save(FILE, self)
    }

    /// Counts one game, from each of its players and whether they won.
    pub fn count(&mut self, now: SystemTime, results: Vec<(Scorer, bool)>) {
        self.ended = seconds(now);
        let mut entries: Vec<_> =
            results.into_iter().map(|(scorer, won)| Entry { scorer, wins: won.into(), games: 1 }).collect();
        for is_same in [Scorer::is_the_person, Scorer::has_the_name_of] {
            for entry in entries.iter_mut().filter(|entry| entry.games == 1) {
                if let Some(at) = self.entries.iter().position(|known| is_same(&known.scorer, &entry.scorer))
                {
                    let before = self.entries.remove(at);
                    entry.wins = entry.wins.saturating_add(before.wins);
                    entry.games = entry.games.saturating_add(before.games);
                }
            }
        }
        self.entries.extend(entries);
        self.entries.sort_by_key(|entry| std::cmp::Reverse(entry.wins));
        self.entries.truncate(MOST);
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// Whether its evening is still going on, and has had this person in it.
    pub fn goes_on_with(&self, now: SystemTime, scorer: &Scorer) -> bool {
        let is_same = |known: &Scorer| known.is_the_person(scorer) || known.has_the_name_of(scorer);
        seconds(now).abs_diff(self.ended) < BREAK.as_secs()
            && self.entries.iter().any(|entry| is_same(&entry.scorer))
    }

    pub fn scores(&self) -> Vec<Score> {
        let score =
            |entry: &Entry| Score { name: entry.scorer.name.clone(), wins: entry.wins, games: entry.games };
        self.entries.iter().map(score).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::key;

    #[test]
    fn the_tally_follows_a_person_through_a_new_name_or_token_until_the_evening_is_over() {
        let person = |id, name| Scorer::new(Some(Who { computer: key(1), person: PersonId(id) }), name);
        let (mut tally, now) = (EveningTally::default(), SystemTime::UNIX_EPOCH);
        tally.count(
            now,
            vec![(Scorer::new(None, "Quill"), true), (person(0, "Ann"), true), (person(1, "Bo"), false)],
        );
        tally.count(
            now,
            vec![(person(0, "Annie"), true), (Scorer::new(None, "Quill"), false), (person(2, "Bo"), false)],
        );
        let scores: Vec<_> =
            tally.scores().into_iter().map(|it| format!("{} {}/{}", it.name, it.wins, it.games)).collect();
        assert_eq!(scores, ["Annie 2/2", "Quill 1/2", "Bo 0/2"]);
        assert!(tally.goes_on_with(now + BREAK / 2, &person(2, "Bo")));
        assert!(
            !tally.goes_on_with(now + BREAK, &person(2, "Bo")) && !tally.goes_on_with(now, &person(3, "Cy"))
        );
    }
}
