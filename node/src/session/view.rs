//! A game as its player, and the network, get to see it.

use super::{GameSession, own_view, seat_of};
use crate::api::{BallotOutcome, BallotView, Proposal, SeatStatus, TablePhase, TableView};
use crate::wire::Advert;
use waxseal_engine::Seat;
use waxseal_protocol::{Motion, OpenBallot, Phase};

impl GameSession {
    /// The table as it is offered to spectators. Every player offers it until it has ended.
    pub fn advert(&self, locked: bool) -> Option<Advert> {
        if self.is_spectating() || self.notes.alone || self.is_finished() {
            return None;
        }
        let terms = self.terms();
        Some(Advert {
            title: terms.title.to_string(),
            host: terms.seats[0].name.to_string(),
            game: terms.game.clone(),
            rules_version: terms.rules_version,
            seats: terms.seats.len() as u8,
            free: 0,
            locked,
            playing: Some(self.id),
            after: None,
        })
    }

    /// Brings what is shown up to date with the machine. Returns whether that was a change.
    pub fn refresh_view(&mut self) -> bool {
        let (status, prompt) = (self.machine.status(), self.own_prompt().map(|prompt| prompt.step));
        if status.head != self.shown.status.head {
            self.shown.play = own_view(&self.machine);
        }
        let changed = status != self.shown.status || prompt != self.shown.prompt;
        (self.shown.status, self.shown.prompt) = (status, prompt);
        changed
    }

    pub fn view(&self, next_host: Option<String>) -> TableView {
        let (terms, status) = (self.terms(), &self.shown.status);
        TableView {
            id: self.id,
            title: terms.title.to_string(),
            game: terms.game.clone(),
            seats: Seat::all(terms.seats.len()).map(|seat| self.seat_status(seat)).collect(),
            seat: self.machine.id().map(|me| seat_of(terms, me)),
            phase: match status.phase {
                _ if self.is_finished() => TablePhase::Finished,
                Phase::SettingUp => TablePhase::SettingUp,
                Phase::Playing | Phase::Reseating => TablePhase::Playing,
                Phase::Ended | Phase::Revealing | Phase::Finished => TablePhase::Revealing,
            },
            play: self.shown.play.clone(),
            prompt: self.shown.prompt,
            hints: self.notes.hints,
            own_content: self.own_content,
            can_take_over: status
                .holders
                .iter()
                .any(|&holder| self.machine.may_propose(Motion::TakeOver(holder))),
            ballot: status.ballot.map(|ballot| self.ballot_view(ballot)),
            last_ballot: status.last_ballot.map(|result| BallotOutcome {
                proposal: self.proposal(result.motion),
                carried: result.carried,
                at: self.opened + result.at,
            }),
            finish: self.finish(),
            next_host,
        }
    }

    fn seat_status(&self, seat: Seat) -> SeatStatus {
        let (status, player) = (&self.shown.status, &self.terms().seats[seat.index()]);
        let holder = status.holders[seat.index()];
        // A player who leaves a finished game is not shown as away.
        let away = status.away.iter().find(|(machine, _)| *machine == holder && !self.is_finished());
        SeatStatus {
            person: self.people[seat.index()].clone(),
            bot: player.bot,
            held_by: (holder != player.machine).then(|| seat_of(self.terms(), holder)),
            awaited: status.awaited.contains(&seat).then(|| self.opened + status.since),
            away: away.map(|(_, since)| self.opened + *since),
        }
    }

    fn proposal(&self, motion: Motion) -> Proposal {
        match motion {
            Motion::TakeOver(machine) => Proposal::TakeOver(seat_of(self.terms(), machine)),
            Motion::HandOver(_) => Proposal::HandOver,
            Motion::Return(_) => Proposal::Return,
            Motion::Stop(_) => Proposal::Stop,
        }
    }

    fn ballot_view(&self, ballot: OpenBallot) -> BallotView {
        BallotView {
            proposal: self.proposal(ballot.motion),
            proposer: match ballot.motion {
                Motion::HandOver(machine) | Motion::Return(machine) => Some(seat_of(self.terms(), machine)),
                Motion::TakeOver(_) | Motion::Stop(_) => None,
            },
            is_yours: ballot.is_yours,
            yes: ballot.yeses,
            voters: ballot.voters,
            deadline: self.opened + ballot.deadline,
            asks_you: ballot.asks_you,
        }
    }
}
