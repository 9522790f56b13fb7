//! How things stand at a table, for a window or a script.

use super::Machine;
use crate::ledger::Stage;
use crate::{Head, MachineId, Motion};
use std::time::Duration;
use waxseal_engine::Seat;

/// What a table is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Keys and shares are being exchanged, before the game.
    SettingUp,
    /// The game is on.
    Playing,
    /// Seats have changed hands, and their secrets are being passed on and split afresh.
    Reseating,
    /// The game has ended, and waits for the ballot to stop.
    Ended,
    /// It has stopped, and the seals are being opened.
    Revealing,
    /// The record is ready.
    Finished,
}

/// A motion that the table is deciding.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ballot {
    /// What is proposed.
    pub motion: Motion,
    /// Who called for it.
    pub proposer: MachineId,
    /// When.
    pub since: Duration,
    /// Whether this machine's player may still answer with [`Machine::vote`]. One who would be left out
    /// can only object.
    pub asks_you: bool,
}

/// How things stand. Times are as given to [`Machine::handle_time`], so it changes only with the table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// What the table is busy with.
    pub phase: Phase,
    /// How many steps and ballots the record has.
    pub step: u32,
    /// The last head.
    pub head: Head,
    /// The seats whose move, vote or secret is awaited.
    pub awaited: Vec<Seat>,
    /// When this step began.
    pub since: Duration,
    /// For each seat, the machine that holds it.
    pub holders: Vec<MachineId>,
    /// The machines that hold a seat and cannot be reached, each with the time of its last sign.
    pub away: Vec<(MachineId, Duration)>,
    /// The motion that is being decided.
    pub ballot: Option<Ballot>,
    /// Whether the record can gain nothing more. A finished one that is not complete still can, if a
    /// missing machine comes back.
    pub complete: bool,
    /// The other machines that hold a seat and have not said that their record is complete. Stay a while
    /// for their sake.
    pub unserved: Vec<MachineId>,
}

impl Machine {
    /// How things stand.
    pub fn status(&self) -> Status {
        let ledger = &self.course.ledger;
        let phase = match ledger.stage {
            _ if self.is_finished() => Phase::Finished,
            _ if self.has_stopped() => Phase::Revealing,
            _ if !ledger.started => Phase::SettingUp,
            _ if ledger.has_ended() => Phase::Ended,
            Stage::Play => Phase::Playing,
            _ => Phase::Reseating,
        };
        let others = || ledger.seating.present().into_iter().filter(|&machine| Some(machine) != self.id());
        Status {
            phase,
            step: ledger.place.step,
            head: ledger.place.head,
            awaited: self.awaited(),
            since: self.since,
            holders: self.table.seats().map(|seat| ledger.seating.holder(seat)).collect(),
            away: others()
                .filter_map(|machine| Some((machine, self.now - self.away_for(machine)?)))
                .collect(),
            ballot: self.ballot(),
            complete: self.is_complete(),
            unserved: others()
                .filter(|&machine| !self.peers.pulse(machine).is_some_and(|pulse| pulse.done))
                .collect(),
        }
    }

    pub(super) fn awaited(&self) -> Vec<Seat> {
        let ledger = &self.course.ledger;
        if self.has_stopped() {
            return self.unopened();
        }
        let mut awaited: Vec<Seat> =
            ledger.awaited().filter(|seat| !self.pending.contains_key(seat)).collect();
        let ballot = self
            .live_yeses(self.anchor())
            .next_back()
            .or(self.yeses(self.place()).next_back().filter(|_| ledger.has_ended()));
        if let Some((ballot, motion)) = ballot {
            // A machine that is left out is still what the table has been waiting for.
            awaited.retain(|&seat| motion.leaves_out() == Some(ledger.seating.holder(seat)));
            let seating = self.history.seating(self.anchor());
            let voters = seating.and_then(|seating| seating.voters(motion)).into_iter().flatten();
            awaited.extend(
                voters
                    .filter(|&voter| ballot.of(voter) != Some(Some(motion)))
                    .map(|voter| self.table.chair(voter)),
            );
            awaited.sort();
        }
        awaited
    }
}
