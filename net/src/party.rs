//! The group around a table, which stays together from game to game.

use crate::password::Password;
use crate::rate::Rate;
use crate::sitting::Whereabouts;
use crate::wire::Contact;
use crate::{ChatLine, Company, Nudge, Score, Shared, limits, typed};
use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::sync::Arc;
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
    /// This player's last lines of chat, for those who were not linked when they were said.
    pub unsent: BTreeMap<MachineKey, Vec<String>>,
    chatter: BTreeMap<MachineKey, Rate>,
    chat: Shared<Vec<ChatLine>>,
    nudge: Option<Nudge>,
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
        self.unsent.retain(|key, _| members.contains_key(key));
        self.chatter.retain(|key, _| members.contains_key(key));
        self.vouched.retain(|key, _| members.get(key).is_some_and(|member| member.seat.is_some()));
    }

    /// Adds to where somebody may be. The oldest addresses make room.
    pub fn locate(&mut self, key: MachineKey, addresses: impl Iterator<Item = SocketAddr>) {
        let known = self.whereabouts.entry(key).or_default();
        let new: Vec<_> = addresses.filter(|address| !known.contains(address)).collect();
        known.splice(..0, new);
        known.truncate(limits::ADDRESSES_PER_PEER);
    }

    /// Whether somebody may say one more thing, or nudge once more.
    pub fn may_speak(&mut self, key: MachineKey) -> bool {
        self.chatter.entry(key).or_default().allows(limits::CHAT_RATE)
    }

    /// Adds a line to the chat, and returns it as it was kept, unless it is blank.
    pub fn hear(&mut self, id: u64, speaker: &Speaker, said: &str) -> Option<String> {
        let text = Some(typed::line(said, limits::CHAT_LENGTH)).filter(|text| !text.is_empty())?;
        let mut lines = self.chat[self.chat.len().saturating_sub(limits::CHAT_LINES - 1)..].to_vec();
        lines.push(ChatLine { id, name: speaker.name.to_string(), seat: speaker.seat, text: text.clone() });
        self.chat = Shared(Arc::new(lines));
        Some(text)
    }

    pub fn nudged(&mut self, id: u64, speaker: &Speaker) {
        self.nudge = Some(Nudge { id, name: speaker.name.to_string() });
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
            chat: self.chat.clone(),
            nudge: self.nudge.clone(),
            tally: self.tally.iter().map(|(_, score)| score.clone()).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::key;

    #[test]
    fn chat_is_harmless_and_bounded() {
        let (mut party, ann) = (Party::default(), Speaker { name: typed::name("Ann").unwrap(), seat: None });
        assert_eq!(party.hear(0, &ann, " \n"), None);
        assert_eq!(party.hear(0, &ann, "<b>\u{1b}[31m\r\n../\u{202e}x").as_deref(), Some("<b>[31m ../x"));
        for id in 1..=600 {
            party.hear(id, &ann, &"я".repeat(400));
        }
        let chat = party.show().chat;
        assert_eq!((chat.len(), chat[0].id, chat[0].text.chars().count()), (limits::CHAT_LINES, 101, 300));
        assert_eq!((0..100).filter(|_| party.may_speak(key(1))).count(), limits::CHAT_RATE);
        assert!(party.may_speak(key(2)));
    }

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
