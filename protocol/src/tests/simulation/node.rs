//! One simulated computer: its machine, its disk and its player.

use super::adversary::{Adversary, Trick};
use super::disk::Disk;
use super::plan::{Crash, Plan, Time};
use crate::demo::liar::picks_by;
use crate::{Identity, Machine, MachineId, Status};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::time::Duration;

/// Twins and a copied data folder are each two nodes with one id.
pub struct Node {
    pub id: MachineId,
    /// This is `None` while the node is down.
    pub machine: Option<Machine>,
    pub adversary: Option<Adversary>,
    pub identity: Identity,
    pub disk: Disk,
    /// Whether another node had this id first.
    pub is_second: bool,
    /// Whether a person answers its ballots.
    is_attended: bool,
    pub started_at: Time,
    /// When the machine was last flushed.
    pub flushed_at: Time,
    /// When the machine asked to be woken.
    pub timeout: Option<Time>,
    /// The crash that will hit its next message.
    pub pending_crash: Option<Crash>,
    pub is_thinking: bool,
}

impl Node {
    /// A node that is down, and has an empty disk.
    pub fn new(plan: &Plan, id: MachineId, is_second: bool) -> Self {
        let identity = plan.demo.identity(id.index());
        let scheme = plan.characters[id.index()].scheme.clone();
        Self {
            id,
            machine: None,
            adversary: scheme.map(|scheme| Adversary::new(scheme, identity.clone())),
            identity,
            disk: Disk::default(),
            is_second,
            is_attended: plan.characters[id.index()].attended,
            started_at: 0,
            flushed_at: 0,
            timeout: None,
            pending_crash: None,
            is_thinking: false,
        }
    }

    pub fn has_acted(&self) -> bool {
        self.adversary.as_ref().is_some_and(|adversary| adversary.has_acted)
    }

    /// The victim, if this is one of twins that have parted.
    pub fn parted_over(&self, now: Time) -> Option<MachineId> {
        let scheme = &self.adversary.as_ref()?.scheme;
        (scheme.tactic == Some(Trick::Twins) && now >= scheme.strikes_at).then_some(scheme.victim)
    }

    pub fn talks_to(&self, peer: MachineId, now: Time) -> bool {
        self.parted_over(now).is_none_or(|victim| self.is_second == (peer == victim))
    }

    /// Whether the machine waits for its player.
    pub fn is_asked(&self, status: &Status) -> bool {
        self.machine.as_ref().is_some_and(|machine| !machine.prompts().is_empty())
            || (self.is_attended && status.ballot.is_some_and(|ballot| ballot.asks_you))
    }

    /// The player picks at random, so that a decision that a crash has lost is not simply repeated.
    pub fn decide(&mut self, rng: &mut ChaCha8Rng, is_calm: bool) {
        self.is_thinking = false;
        let Some(machine) = &mut self.machine else { return };
        if self.is_attended && machine.status().ballot.is_some_and(|ballot| ballot.asks_you) {
            machine.vote(is_calm || rng.random_ratio(3, 4));
        }
        let mut seed = rng.random();
        if let Some(Adversary { scheme, .. }) = &self.adversary
            && scheme.tactic == Some(Trick::Twins)
        {
            // Twins decide alike, so that only their ballots part them. Half of them stop that in the last rounds.
            let differs = self.is_second && scheme.seed % 2 == 0 && machine.play().round() > 1;
            seed = scheme.seed ^ u64::from(machine.play().round()) << 1 ^ u64::from(differs);
        }
        for prompt in machine.prompts() {
            let mut rng = ChaCha8Rng::seed_from_u64(seed ^ u64::from(prompt.seat.0) << 32);
            let picks = picks_by(machine.play(), prompt.seat, |options| rng.random_range(0..options));
            machine.decide(&prompt, &picks).unwrap();
        }
    }

    /// Checks that time alone changes nothing before the machine's timeout.
    ///
    /// Without this check, the next heartbeat would cover for a timer that `poll_timeout` forgets.
    pub fn check_nothing_was_due(&mut self, now: Time) {
        let Some(machine) = &mut self.machine else { return };
        let last_idle = if self.timeout == Some(now) { now - 1 } else { now };
        if last_idle > self.flushed_at {
            let (before, mut journal) = ((machine.status(), machine.prompts()), Vec::new());
            machine.handle_time(Duration::from_millis(last_idle - self.started_at));
            let packets = machine.flush(&mut journal).unwrap();
            let after = (machine.status(), machine.prompts());
            let is_idle = packets.is_empty() && journal.is_empty() && before == after;
            assert!(is_idle, "a machine had work before its timeout: {before:?} became {after:?}");
        }
    }
}
