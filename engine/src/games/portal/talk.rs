//! What players say in public, true or false, and the watch that their accusations can set.

use super::task::{Ballot, Log, Task};
use super::{Choice, Deck, Effect, Event, Ground, Omen, Portal, Role, Word};
use crate::Seat;

impl Ground {
    const AGAINST: &[Self] =
        &[Self::Story, Self::Nights, Self::Deeds, Self::Violence, Self::Delay, Self::Look];
    const FOR: &[Self] = &[Self::Record, Self::Work, Self::Look];
}

impl Choice {
    /// The reasons that can follow it in a sealed move.
    fn grounds(self) -> Vec<Ground> {
        match self {
            Self::Say(Word::Accuse(_)) => Ground::AGAINST.to_vec(),
            Self::Depose(true) => [Ground::AGAINST, &[Ground::Rival]].concat(),
            Self::Say(Word::Trust(_)) | Self::Vote(_) | Self::Depose(false) => Ground::FOR.to_vec(),
            _ => Vec::new(),
        }
    }
}

/// The reason at the end of a sealed move, if it has one.
pub(super) fn ground_of(parts: &[Choice]) -> Option<Ground> {
    if let Some(&Choice::Because(ground)) = parts.last() { Some(ground) } else { None }
}

impl Portal {
    /// Whether the table watches a player, and so keeps him from doing harm.
    pub fn is_watched(&self, seat: Seat) -> bool {
        self.standing(seat).watched
    }

    /// Whether a vote follows the present talk: the first election, or a "Save us" that is not cancelled.
    pub fn is_vote_ahead(&self) -> bool {
        let calls = |omen: &Omen| {
            !omen.cancelled && omen.face.is_some_and(|card| self.rules.effect(card) == Effect::SaveUs)
        };
        self.office.is_none() || self.night.line.iter().any(calls)
    }

    /// The ways to give a reason for a choice, or to give none. A choice that takes no reason has no ways.
    pub(super) fn reasons(&self, choice: Choice) -> Vec<Choice> {
        let grounds = choice.grounds();
        if grounds.is_empty() || !self.rules.switches.talk {
            return Vec::new();
        }
        [Choice::Pass].into_iter().chain(grounds.into_iter().map(Choice::Because)).collect()
    }

    /// A player claims any card of the line, or says nothing.
    pub(super) fn claims(&self) -> Vec<Choice> {
        let mut options = vec![Choice::Pass];
        for card in self.night.line.iter().filter_map(|omen| omen.face) {
            if !options.contains(&Choice::Say(Word::Laid(card))) {
                options.push(Choice::Say(Word::Laid(card)));
            }
        }
        options
    }

    /// A player may first report each look that he has had. He then accuses, trusts or passes.
    pub(super) fn remarks(&self, seat: Seat, picked: &[Choice]) -> Vec<Choice> {
        let standing = self.standing(seat);
        let (gazed_at, unmasked) = match picked.last() {
            None => (standing.gazed_at, standing.unmasked),
            Some(Choice::Say(Word::Held { .. })) => (None, standing.unmasked),
            Some(Choice::Say(Word::Is { .. })) => (None, None),
            Some(&last) => return self.reasons(last),
        };
        let others = || self.players.seats().filter(move |&other| other != seat);
        let mut words: Vec<Word> = others().map(Word::Accuse).chain(others().map(Word::Trust)).collect();
        if let Some(player) = gazed_at {
            words.extend(self.rules.faces(Deck::Grey).map(|card| Word::Held { player, card }));
        }
        if let Some(player) = unmasked {
            words.extend([Role::Revenant, Role::Madman].map(|role| Word::Is { player, role }));
        }
        [Choice::Pass].into_iter().chain(words.into_iter().map(Choice::Say)).collect()
    }

    /// Calls for claims or for talk, unless nobody but the Saviour is left on the board.
    pub(super) fn call_for(&mut self, ballot: Ballot) {
        if self.rules.switches.talk && self.mortals().next().is_some() {
            self.schedule([Task::Seal(ballot)]);
        }
    }

    pub(super) fn hear_claims(&mut self, opened: &[(Seat, Vec<Choice>)], log: &mut Log) {
        self.hear(opened, log);
        for option in self.claims() {
            let Choice::Say(Word::Laid(card)) = option else { continue };
            let claimed = opened.iter().filter(|(_, parts)| parts.contains(&option));
            let seats: Vec<Seat> = claimed.map(|&(seat, _)| seat).collect();
            let copies = self.night.line.iter().filter(|omen| omen.face == Some(card)).count();
            if seats.len() > copies {
                log.push(Event::Clashed { card, seats, copies: copies as u8 });
            }
        }
    }

    /// A player whom more than half of the others accuse is watched until the next talk.
    pub(super) fn hear_talk(&mut self, opened: &[(Seat, Vec<Choice>)], log: &mut Log) {
        self.hear(opened, log);
        // A talk can set two watches, and somebody must be free to stand in the first election.
        let leaves_a_candidate = self.office.is_some() || self.playing().count() > 2;
        for seat in self.players.seats() {
            let accusation = Choice::Say(Word::Accuse(seat));
            let accusers = opened.iter().filter(|(_, parts)| parts.contains(&accusation)).count();
            let can_be = leaves_a_candidate && !self.is_saviour(seat) && self.lays_cards(seat);
            let watched = can_be && 2 * accusers > self.players.len() - 1;
            if watched {
                log.push(Event::Watched { seat, accusers: accusers as u8 });
            } else if can_be && self.is_watched(seat) {
                log.push(Event::Released(seat));
            }
            self.change_standing(seat, |standing| (standing.watched, standing.gazed_at) = (watched, None));
        }
    }

    fn hear(&mut self, opened: &[(Seat, Vec<Choice>)], log: &mut Log) {
        for &(seat, ref parts) in opened {
            if parts[..] == [Choice::Pass] {
                log.push(Event::Silent(seat));
            }
            for (at, &part) in parts.iter().enumerate() {
                let Choice::Say(word) = part else { continue };
                let is_last_word = at + 2 == parts.len();
                log.push(Event::Said {
                    seat,
                    word,
                    ground: if is_last_word { ground_of(parts) } else { None },
                });
                if matches!(word, Word::Is { .. }) {
                    self.change_standing(seat, |standing| standing.unmasked = None);
                }
            }
        }
    }
}
