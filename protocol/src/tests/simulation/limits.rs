//! The limits in `docs/fairness.md` that may leave a game waiting after the faults have stopped.

use crate::{Machine, MachineId, Motion};

/// The machines of a table at the end of a run. One that is gone for good, or has lied, is `None`.
pub struct Survivors<'a> {
    pub machines: Vec<Option<&'a Machine>>,
    pub has_liar: bool,
    pub takes_over: bool,
}

pub const OUTVOTED: &str = "waits: a ballot against a machine that is back lacks a lost voter";
pub const ALL_HAND_OVER: &str = "waits: every other machine proposes its own handover";

impl Survivors<'_> {
    /// The limit that explains why a machine waits, or `None` if no stated limit does.
    pub fn limit(&self, machine: &Machine) -> Option<&'static str> {
        if self.awaited(machine).any(|holder| self.is_missing(holder)) {
            return self.limit_on_takeover(machine);
        }
        // A machine with no vote in a ballot sees only that the ballot's frozen voters do not move.
        let me = machine.id()?;
        let has_no_vote = |motion: Motion| {
            motion.leaves_out() == Some(me) || !machine.replica().public.seating.is_present(me)
        };
        let frozen = self.awaited(machine).filter_map(|holder| self.machines[holder.index()]);
        frozen
            .filter(|other| self.stuck_ballots(other).any(has_no_vote))
            .find_map(|other| self.limit_on_takeover(other))
    }

    /// Why the table does not replace the missing machine that this one waits for.
    fn limit_on_takeover(&self, machine: &Machine) -> Option<&'static str> {
        let public = &machine.replica().public;
        let seating = &public.seating;
        let mut missing = seating.present();
        missing.retain(|&other| self.is_missing(other));
        let lost = *missing.first()?;
        let hands_over = |other: &Machine| {
            other.own_proposal().is_some_and(|own| matches!(own.motion, Motion::HandOver(_)))
        };
        let running = || self.machines.iter().flatten();
        if self.has_liar {
            Some("waits: a liar stalls")
        } else if missing.len() > 1 {
            Some("waits: two are away")
        } else if public.has_ended() {
            (!self.takes_over && !public.can_open(lost))
                .then_some("waits: the shares cannot open the last voter")
        } else if seating.voters(Motion::TakeOver(lost)).is_none() {
            Some("waits: no takeover is in order")
        } else if !self.takes_over {
            Some("waits: nobody proposes a takeover")
        } else if seating.present().iter().filter_map(|other| self.machines[other.index()]).all(hands_over) {
            Some(ALL_HAND_OVER)
        } else if running().any(|other| self.stuck_ballots(other).any(Motion::is_stop)) {
            Some("waits: only a stop overtakes a stop")
        } else if running().any(|other| self.has_outvoted_one_that_is_back(other)) {
            Some(OUTVOTED)
        } else {
            None
        }
    }

    /// Whether a stuck ballot of this machine leaves out one that is running and has since followed another ballot.
    fn has_outvoted_one_that_is_back(&self, frozen: &Machine) -> bool {
        let step = frozen.status().step.index();
        let mut left_out =
            self.stuck_ballots(frozen).filter_map(|motion| self.machines[motion.leaves_out()?.index()]);
        left_out.any(|other| other.blocks().iter().skip(step).any(|block| block.ballot().is_some()))
    }

    /// The motions that freeze a machine, and that lack the vote of a missing one.
    fn stuck_ballots(&self, machine: &Machine) -> impl Iterator<Item = Motion> {
        let ballots = machine.frozen_by().into_iter();
        ballots
            .filter(|(_, voters)| voters.iter().any(|&voter| self.is_missing(voter)))
            .map(|(motion, _)| motion)
    }

    /// The machines that this one says it waits for.
    fn awaited(&self, machine: &Machine) -> impl Iterator<Item = MachineId> {
        let status = machine.status();
        machine.awaited().into_iter().map(move |seat| status.holders[seat.index()]).chain(status.unheard)
    }

    fn is_missing(&self, machine: MachineId) -> bool {
        self.machines[machine.index()].is_none()
    }
}
