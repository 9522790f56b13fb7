//! A table's status, for a window or a script.

use super::Machine;
use super::ballot_status::{BallotResult, OpenBallot};
use crate::replica::public::Stage;
use crate::{Head, MachineId, RecordStep};
use std::time::Duration;
use waxseal_engine::Seat;

/// What a table is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The machines exchange keys and shares before the game.
    SettingUp,
    /// The game is in play.
    Playing,
    /// Seats have changed hands. The machines transfer their secrets, and split every secret again.
    Reseating,
    /// The game has ended, and waits for the ballot to stop.
    Ended,
    /// The game has stopped, and the machines publish their secrets.
    Revealing,
    /// The record is ready.
    Finished,
}

/// A table's status. Its times are on the clock of [`Machine::handle_time`], so they do not change as time passes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// What the table is doing.
    pub phase: Phase,
    /// The record's current step, which is also the number of steps and ballots before it.
    pub step: RecordStep,
    /// The last head.
    pub head: Head,
    /// The seats whose move, vote or secret the table waits for. While it votes on a takeover or an early stop, this
    /// has no seat of another voter that can be reached.
    pub awaited: Vec<Seat>,
    /// When the current step began.
    pub since: Duration,
    /// The machine that holds each seat.
    pub holders: Vec<MachineId>,
    /// The machines that hold a seat and cannot be reached, each with the time at which it was last seen.
    pub away: Vec<(MachineId, Duration)>,
    /// The motion that the table is deciding.
    pub ballot: Option<OpenBallot>,
    /// How the last ballot came out. The ballot that stops an ended game does not count.
    pub last_ballot: Option<BallotResult>,
    /// Whether the record can gain nothing more, except evidence of a lie. A finished record that is not complete
    /// still grows if a missing machine comes back.
    pub complete: bool,
    /// Whether this machine has evidence of a lie. A complete record changes when this does.
    pub has_evidence: bool,
    /// The other machines of the terms that have not said that their record is complete. They may still need
    /// messages from this machine.
    pub unserved: Vec<MachineId>,
    /// The machines that a resumed machine has yet to hear. It makes no move before it has heard them all.
    pub unheard: Vec<MachineId>,
    /// Whether another copy of this machine is running at the table. This one then signs nothing until it is resumed.
    pub has_second_copy: bool,
}

impl Machine {
    /// The table's status.
    pub fn status(&self) -> Status {
        let public = &self.replica.public;
        let others = || public.seating.present().into_iter().filter(|&machine| !self.is_me(machine));
        let is_done = |machine| self.peers.heartbeat(machine).is_some_and(|heartbeat| heartbeat.done);
        Status {
            phase: self.phase(),
            step: public.position.step,
            head: public.position.head,
            awaited: self.shown_as_awaited(),
            since: self.step_began,
            holders: self.table.seats().map(|seat| public.seating.holder(seat)).collect(),
            away: others()
                .filter_map(|machine| Some((machine, self.now - self.away_for(machine)?)))
                .collect(),
            ballot: self.open_ballot(),
            last_ballot: self.ballot_log.last,
            complete: self.is_complete(),
            has_evidence: self.has_evidence(),
            unserved: self
                .table
                .terms
                .machine_ids()
                .filter(|&one| !self.is_me(one) && !is_done(one))
                .collect(),
            unheard: self.unheard(),
            has_second_copy: self.recovery.has_running_copy(),
        }
    }

    fn phase(&self) -> Phase {
        let public = &self.replica.public;
        if self.is_finished() {
            Phase::Finished
        } else if self.has_stopped() {
            Phase::Revealing
        } else if !public.started {
            Phase::SettingUp
        } else if public.has_ended() {
            Phase::Ended
        } else if public.stage == Stage::Play {
            Phase::Playing
        } else {
            Phase::Reseating
        }
    }

    /// The seats whose move, vote or secret the table waits for. This shows how machines have voted.
    pub(crate) fn awaited(&self) -> Vec<Seat> {
        let public = &self.replica.public;
        if self.has_stopped() {
            return self.unopened();
        }
        let mut awaited: Vec<Seat> =
            public.awaited().filter(|seat| !self.pending.contains_key(seat)).collect();
        let mut last_yes = self.live_yeses(self.voting_position()).next_back();
        if last_yes.is_none() && public.has_ended() {
            last_yes = self.yeses(self.position()).next_back();
        }
        if let Some((ballot, motion)) = last_yes {
            // The table waits for the ballot's voters, and still for the machine that the ballot leaves out.
            awaited.retain(|&seat| motion.leaves_out() == Some(public.seating.holder(seat)));
            awaited.extend(
                self.missing_voters(ballot, motion).iter().map(|&voter| self.table.first_seat(voter)),
            );
            awaited.sort();
        }
        awaited
    }
}
