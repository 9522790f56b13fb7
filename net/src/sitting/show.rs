//! A game as its player, and the network, get to see it.

use super::{Sitting, chair};
use crate::wire::Advert;
use crate::{Ballot, Motion, Person, Phase, Sitter, Table};
use waxseal_engine::Seat;
use waxseal_protocol::{self as protocol, MachineKey, Name};

impl Sitting {
    /// Settles how each player is shown, before this game makes them all known.
    pub fn introduce(&mut self, person: impl Fn(&Name, MachineKey) -> Person) {
        self.people = self.terms().seats.iter().map(|it| person(&it.name, self.key_of(it.machine))).collect();
    }

    /// Every player offers a game to spectators, until it has ended.
    pub fn advert(&self) -> Option<Advert> {
        let terms = self.terms();
        (!self.is_watched() && !self.notes.alone && self.stored.is_none()).then(|| Advert {
            title: terms.title.to_string(),
            host: terms.seats[0].name.to_string(),
            game: terms.game.clone(),
            rules_version: terms.rules_version,
            seats: terms.seats.len() as u8,
            free: 0,
            locked: self.notes.password.is_some(),
            playing: Some(self.id),
            after: None,
        })
    }

    pub fn show(&self, next_host: Option<String>) -> Table {
        let (terms, me) = (self.terms(), self.machine.id());
        let may = |motion| self.machine.may_propose(motion);
        Table {
            id: self.id,
            title: terms.title.to_string(),
            game: terms.game.clone(),
            seats: Seat::all(terms.seats.len()).map(|seat| self.sitter(seat)).collect(),
            seat: me.map(|me| chair(terms, me)),
            phase: match self.shown.status.phase {
                _ if self.stored.is_some() => Phase::Finished,
                protocol::Phase::SettingUp => Phase::SettingUp,
                protocol::Phase::Playing | protocol::Phase::Reseating => Phase::Playing,
                _ => Phase::Revealing,
            },
            play: self.shown.play.clone(),
            prompt: self.shown.prompt,
            hints: self.notes.hints,
            own_content: self.own_content,
            can_take_over: self
                .shown
                .status
                .holders
                .iter()
                .any(|&holder| may(protocol::Motion::TakeOver(holder))),
            ballot: self.shown.status.ballot.map(|ballot| self.ballot(ballot)),
            finish: self.finish(),
            next_host,
        }
    }

    fn sitter(&self, seat: Seat) -> Sitter {
        let (status, player) = (&self.shown.status, &self.terms().seats[seat.index()]);
        let holder = status.holders[seat.index()];
        let away = status.away.iter().find(|(machine, _)| *machine == holder);
        Sitter {
            person: self.people[seat.index()].clone(),
            bot: player.bot,
            held_by: (holder != player.machine).then(|| chair(self.terms(), holder)),
            awaited: status.awaited.contains(&seat).then(|| self.opened + status.since),
            // Whoever has left a finished game is not missed.
            away: away.filter(|_| self.stored.is_none()).map(|(_, since)| self.opened + *since),
        }
    }

    fn ballot(&self, ballot: protocol::Ballot) -> Ballot {
        let motion = match ballot.motion {
            protocol::Motion::TakeOver(machine) => Motion::TakeOver(chair(self.terms(), machine)),
            protocol::Motion::HandOver(_) => Motion::HandOver,
            protocol::Motion::Return(_) => Motion::Return,
            protocol::Motion::Stop(_) => Motion::Stop,
        };
        Ballot { motion, proposer: chair(self.terms(), ballot.proposer), asks_you: ballot.asks_you }
    }
}
