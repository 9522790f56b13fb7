//! The limits in `docs/fairness.md` that may leave a game waiting after the faults have stopped.

use super::Coverage;
use super::node::Node;
use super::plan::Plan;
use crate::{Machine, MachineId, Motion, Phase};
use std::collections::BTreeSet;

/// The machines of a table once the faults have stopped.
pub struct Survivors<'a> {
    /// Whether a liar that has acted is still running.
    pub has_liar: bool,
    /// A machine that is gone for good, or has lied, is `None`.
    machines: Vec<Option<&'a Machine>>,
    honest: Vec<&'a Machine>,
    takes_over: bool,
}

impl<'a> Survivors<'a> {
    pub fn new(plan: &Plan, nodes: &'a [Node]) -> Self {
        let running = |id| {
            let mut trusted = nodes.iter().filter(|node| node.id == id && !node.has_acted());
            trusted.find_map(|node| node.machine.as_ref())
        };
        Self {
            has_liar: nodes.iter().any(|node| node.has_acted() && node.machine.is_some()),
            machines: plan.terms.machine_ids().map(running).collect(),
            honest: nodes
                .iter()
                .filter(|node| node.adversary.is_none())
                .flat_map(|node| &node.machine)
                .collect(),
            takes_over: plan.takeover_after.is_some(),
        }
    }

    fn unfinished(&self) -> impl Iterator<Item = &'a Machine> {
        self.honest.iter().copied().filter(|machine| machine.status().phase != Phase::Finished)
    }

    /// Checks that a stated limit explains each machine's wait, and returns those limits.
    pub fn explain_waits(&self) -> Coverage {
        if self.has_liar {
            return ["waits", "waits: a liar stalls"].into();
        }
        let explain = |machine| {
            self.limit(machine)
                .unwrap_or_else(|| panic!("a game waits for no stated reason: {}", self.describe()))
        };
        self.unfinished().map(explain).chain(["waits"]).collect()
    }

    /// Whether some machine that has not finished has no stated reason to wait, now that its players ask to stop.
    pub fn must_go_on(&self) -> bool {
        let is_bound_to_finish = |machine: &Machine| {
            machine.status().phase == Phase::Revealing || self.needed_and_gone(machine).len() < 2
        };
        self.unfinished().any(is_bound_to_finish)
    }

    /// Checks that the players could stop the game, unless two machines are away.
    pub fn explain_unstopped(&self) -> Option<&'static str> {
        assert!(self.has_liar || !self.must_go_on(), "the players cannot stop a game: {}", self.describe());
        self.unfinished().next().map(|_| "limit: two are away, so nobody can stop")
    }

    fn describe(&self) -> String {
        let describe = |one: &Machine| {
            let ballots: Vec<_> =
                (0..).zip(one.blocks()).filter_map(|(at, block)| Some((at, block.ballot()?))).collect();
            format!("\n{:?} after {ballots:?}, frozen by {:?}: {:?}", one.id(), one.frozen_by(), one.status())
        };
        self.honest.iter().copied().map(describe).collect()
    }

    /// The machines that hold a seat on this machine's chain, and are gone.
    fn missing(&self, machine: &Machine) -> Vec<MachineId> {
        let mut missing = machine.replica().public.seating.present();
        missing.retain(|&other| self.is_missing(other));
        missing
    }

    /// The machines that are gone, and that hold a seat on this machine's chain, or have a vote in a ballot that
    /// freezes it, or whose return has carried where it cannot follow yet.
    fn needed_and_gone(&self, machine: &Machine) -> BTreeSet<MachineId> {
        let mut needed = BTreeSet::from_iter(self.missing(machine));
        for (motion, lacking) in machine.frozen_by() {
            match motion {
                Motion::Return(one) if lacking.is_empty() => needed.extend([one]),
                _ => needed.extend(lacking),
            }
        }
        needed.retain(|&one| self.is_missing(one));
        needed
    }

    /// The running machine that this one waits for, if that has stopped the game by its own vote alone.
    pub fn stopped_alone(&self, machine: &Machine) -> Option<MachineId> {
        self.awaited(machine).filter(|&holder| Some(holder) != machine.id()).find(|holder| {
            let last = self.machines[holder.index()].and_then(|other| other.blocks().last());
            last.is_some_and(|last| last.is_stop() && last.entries.len() == 1)
        })
    }

    /// The limit that explains why a machine waits, or `None` if no stated limit does.
    fn limit(&self, machine: &Machine) -> Option<&'static str> {
        if self.awaited(machine).any(|holder| self.is_missing(holder)) {
            return self.limit_on_takeover(machine);
        }
        if self.stopped_alone(machine).is_some() {
            return Some("waits: the other has stopped alone");
        }
        // A resumed machine does not move until it has heard every other.
        let lacks_one = |other: &&Machine| other.status().unheard.iter().any(|&one| self.is_missing(one));
        let awaited = self.awaited(machine).filter_map(|holder| self.machines[holder.index()]);
        if let Some(resumed) = awaited.chain([machine]).find(lacks_one) {
            return self.limit_on_takeover(resumed);
        }
        // A machine with no vote in a ballot sees only that the ballot's frozen voters do not move.
        let (me, public) = (machine.id()?, &machine.replica().public);
        if public.has_ended() && !public.seating.is_present(me) {
            return self.limit_on_takeover(machine);
        }
        let has_no_vote = |motion: Motion| motion.leaves_out() == Some(me) || !public.seating.is_present(me);
        let frozen = self.awaited(machine).filter_map(|holder| self.machines[holder.index()]);
        frozen
            .filter(|other| self.stuck_ballots(other).any(has_no_vote))
            .find_map(|other| self.limit_on_takeover(other))
    }

    /// Why the table does not replace the missing machine that this one waits for.
    fn limit_on_takeover(&self, machine: &Machine) -> Option<&'static str> {
        let public = &machine.replica().public;
        let seating = &public.seating;
        let missing = self.missing(machine);
        let lost = *missing.first()?;
        let running = || self.machines.iter().flatten();
        if missing.len() > 1 {
            Some("waits: two are away")
        } else if public.has_ended() {
            (!self.takes_over && !public.can_open(lost))
                .then_some("waits: the shares cannot open the last voter")
        } else if seating.voters(Motion::TakeOver(lost)).is_none() {
            Some("waits: no takeover is in order")
        } else if !self.takes_over {
            Some("waits: nobody proposes a takeover")
        } else if running().any(|other| self.stuck_ballots(other).any(Motion::is_stop)) {
            Some("waits: only a stop overtakes a stop")
        } else if running().any(|other| self.has_outvoted_one_that_cannot_return(other)) {
            Some("waits: a ballot against a machine that is back lacks a lost voter")
        } else {
            None
        }
    }

    /// Whether a stuck ballot of this machine leaves out one that has since passed secrets on, or come to the end.
    fn has_outvoted_one_that_cannot_return(&self, frozen: &Machine) -> bool {
        let step = frozen.status().step.index();
        let cannot_return = |other: &Machine| {
            let mut later = other.blocks().iter().skip(step);
            other.replica().public.has_ended()
                || (later.any(|block| block.ballot().is_some()) && later.next().is_some())
        };
        self.stuck_ballots(frozen)
            .filter_map(|motion| self.machines[motion.leaves_out()?.index()])
            .any(cannot_return)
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
        machine.awaited().into_iter().map(move |seat| status.holders[seat.index()])
    }

    fn is_missing(&self, machine: MachineId) -> bool {
        self.machines[machine.index()].is_none()
    }
}
