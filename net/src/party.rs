//! The group around a table, which stays together from game to game.

mod chat;

use crate::password::Password;
use crate::rate::Rate;
use crate::store::Whereabouts;
use crate::wire::Contact;
use crate::{Company, Score, limits};
use chat::Chat;
use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use waxseal_engine::Seat;
use waxseal_protocol::{MachineKey, Name};

/// Somebody who is listened to.
#[derive(Clone)]
pub(crate) struct Speaker {
    pub name: Name,
    pub seat: Option<Seat>,
}

#[derive(Default)]
pub(crate) struct Party {
    pub password: Option<Password>,
    pub wrong_passwords: Rate,
    pub answers: Rate,
    pub removed: BTreeSet<MachineKey>,
    /// The spectators who were let in here.
    pub spectators: BTreeMap<MachineKey, Name>,
    /// The spectators whom each player has let in.
    pub vouched: BTreeMap<MachineKey, Vec<(MachineKey, Name)>>,
    /// The last game's players, until the next one starts.
    pub last_game: BTreeMap<MachineKey, Name>,
    /// Where each was last reached.
    pub whereabouts: Whereabouts,
    /// The roster that was last sent.
    pub roster: Vec<Contact>,
    pub chat: Chat,
    /// A person is known by their key, and a bot by its name.
    tally: Vec<(Option<MachineKey>, Score)>,
}

impl Party {
    pub fn new(password: Option<&str>) -> Self {
        Self { password: Password::new(password), ..Self::default() }
    }

    /// Every spectator that is known of.
    pub fn watchers(&self) -> BTreeMap<MachineKey, &Name> {
        let vouched = self.vouched.values().flatten().map(|(key, name)| (*key, name));
        vouched.chain(self.spectators.iter().map(|(key, name)| (*key, name))).collect()
    }

    /// Forgets about all but these.
    pub fn keep_only(&mut self, members: &BTreeMap<MachineKey, Speaker>) {
        self.whereabouts.retain(|key, _| members.contains_key(key));
        self.chat.keep_only(|key| members.contains_key(key));
        self.vouched.retain(|key, _| members.get(key).is_some_and(|member| member.seat.is_some()));
    }

    /// Adds to where somebody may be. The oldest addresses make room.
    pub fn locate(&mut self, key: MachineKey, addresses: impl Iterator<Item = SocketAddr>) {
        let known = self.whereabouts.entry(key).or_default();
        let new: Vec<_> = addresses.filter(|address| !known.contains(address)).collect();
        known.splice(..0, new);
        known.truncate(limits::ADDRESSES_PER_PEER);
    }

    /// Counts one seat's game. A bot has no key.
    pub fn score(&mut self, key: Option<MachineKey>, name: &str, won: bool) {
        let same = |(known, score): &(_, Score)| *known == key && (key.is_some() || score.name == name);
        let (wins, games) = match self.tally.iter().position(same).map(|at| self.tally.remove(at)) {
            Some((_, Score { wins, games, .. })) => (wins, games),
            None => (0, 0),
        };
        self.tally
            .push((key, Score { name: name.to_owned(), wins: wins + u32::from(won), games: games + 1 }));
        self.tally.sort_by_key(|(_, score)| std::cmp::Reverse(score.wins));
    }

    pub fn show(&self) -> Company {
        Company {
            spectators: self.watchers().values().map(ToString::to_string).collect(),
            chat: self.chat.lines.clone(),
            nudge: self.chat.nudge.clone(),
            tally: self.tally.iter().map(|(_, score)| score.clone()).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::key;

    #[test]
    fn the_tally_follows_a_person_through_a_change_of_name() {
        let mut party = Party::default();
        party.score(None, "Quill", true);
        party.score(Some(key(1)), "Ann", true);
        party.score(Some(key(1)), "Annie", true);
        party.score(None, "Quill", false);
        let tally: Vec<_> = party.show().tally.into_iter().map(|it| (it.name, it.wins, it.games)).collect();
        assert_eq!(tally, [("Annie".to_owned(), 2, 2), ("Quill".to_owned(), 1, 2)]);
    }
}
