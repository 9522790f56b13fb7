//! The nodes, the network between them, and the clock.
//!
//! A machine runs only when it has an input, or at the time that its `poll_timeout` gave.

use super::Coverage;
use super::adversary::{Outgoing, Trick};
use super::disk::Damage;
use super::invariants::Invariants;
use super::limits::Survivors;
use super::node::Node;
use super::outcome;
use super::plan::{Crash, CrashPoint, Mishap, Plan, Time};
use crate::{Machine, MachineId, Motion, Phase};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeMap;
use std::time::Duration;
use waxseal_engine::Listing;

/// How often the simulation checks whether the run is over.
const CHECK_INTERVAL: Time = 500;
/// Once the faults have stopped, a table that makes no step for this long counts as waiting.
const STALL: Time = 20_000;
/// A table that waits for secrets or for a ballot gets this long, because its own timeouts are longer.
const LONG_STALL: Time = 70_000;
/// How long machines go on talking once all have finished, in case one has found a lie that another has not.
const LINGER: Time = 2_000;
/// How often the players of a table that waits propose to stop, and for how long.
const STOP_INTERVAL: Time = 5_000;
const STOPPING: Time = 100_000;

pub struct World {
    pub now: Time,
    plan: Plan,
    /// The first node of each machine is at that machine's index.
    nodes: Vec<Node>,
    rng: ChaCha8Rng,
    /// The events by time and then in the order of scheduling, each with the index of its node.
    events: BTreeMap<(Time, u64), (usize, Event)>,
    scheduled: u64,
    /// The time until which each one-way link loses every packet.
    cuts: BTreeMap<(MachineId, MachineId), Time>,
    invariants: Invariants,
}

enum Event {
    Packet {
        from: MachineId,
        bytes: Vec<u8>,
        trick: Option<Trick>,
    },
    Link(MachineId, bool),
    Timeout,
    Decide,
    Mishap(Mishap),
    /// The node starts, and is cut off from every other for that long.
    Resume(Time),
}

impl World {
    pub fn new(game: Listing, seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let plan = Plan::new(game, seed, &mut rng);
        let mut nodes: Vec<_> = plan.terms.machine_ids().map(|id| Node::new(&plan, id, false)).collect();
        let twins = nodes.iter().filter(|node| node.parted_over(Time::MAX).is_some());
        nodes.extend(twins.map(|node| Node::new(&plan, node.id, true)).collect::<Vec<_>>());
        for node in &mut nodes {
            let entropy = plan.demo.secret("entropy", node.id.index());
            node.machine =
                Some(Machine::start(&[game], plan.terms.clone(), &node.identity, entropy).unwrap());
        }
        plan.trace(format_args!("{plan}"));
        let (invariants, (events, cuts)) = (Invariants::new(&plan), Default::default());
        let mut world = Self { plan, nodes, now: 0, rng, events, scheduled: 0, cuts, invariants };
        for at in 0..world.nodes.len() {
            world.connect(at);
            world.flush(at);
        }
        for (when, machine, mishap) in world.plan.mishaps.clone() {
            world.schedule(when, machine.index(), Event::Mishap(mishap));
        }
        world
    }

    /// Runs until the game is over, or waits for good.
    pub fn run(&mut self) -> Coverage {
        let has_finished = self.play();
        if !has_finished {
            let limits = self.survivors().explain_waits();
            self.invariants.coverage.extend(limits);
            self.stop();
        }
        self.plan.calm_from = self.plan.calm_from.min(self.now);
        if self.invariants.has_lied || !self.honest().all(|machine| machine.status().complete) {
            self.run_until(self.now + LINGER);
        }
        // A machine that has given up on a secret waits for it again, for a while, if its holder comes back.
        if has_finished && self.honest().any(|machine| machine.status().phase == Phase::Revealing) {
            self.play();
        }
        let mut coverage = outcome::check(&self.plan, &self.nodes, &self.survivors(), &self.invariants);
        coverage.extend(&self.invariants.coverage);
        coverage
    }

    /// Returns whether every honest machine has finished. If not, the table has stalled.
    fn play(&mut self) -> bool {
        let (mut last_steps, mut last_progress) = (0, 0);
        loop {
            self.run_until(self.now + CHECK_INTERVAL);
            let statuses: Vec<_> = self.honest().map(Machine::status).collect();
            let steps = statuses.iter().map(|status| status.step.0).sum();
            let will_resume = self.events.values().any(|(_, event)| matches!(event, Event::Resume(_)));
            if steps != last_steps || self.now < self.plan.calm_from || will_resume {
                (last_steps, last_progress) = (steps, self.now);
            }
            let is_slow = !self.survivors().has_liar
                && statuses.iter().any(|status| status.phase == Phase::Revealing || status.ballot.is_some());
            if !will_resume && statuses.iter().all(|status| status.phase == Phase::Finished) {
                return true;
            } else if self.now > last_progress + if is_slow { LONG_STALL } else { STALL } {
                return false;
            }
        }
    }

    /// The liars leave, and every other player keeps proposing to stop.
    fn stop(&mut self) {
        for at in 0..self.nodes.len() {
            if self.nodes[at].adversary.is_some() && self.nodes[at].machine.is_some() {
                self.crash(at, Crash::FOR_GOOD);
            }
        }
        let end = self.now + STOPPING;
        while self.now < end && self.survivors().must_go_on() {
            self.run_until(self.now + STOP_INTERVAL);
            for at in 0..self.nodes.len() {
                let Some(machine) = &self.nodes[at].machine else { continue };
                let stop = Motion::Stop(self.survivors().stopped_alone(machine));
                // A machine that is not away has time to object, which a new proposal would start again.
                if stop == Motion::Stop(None) || machine.own_proposal().is_none_or(|own| own.motion != stop) {
                    self.handle(at, Event::Mishap(Mishap::Propose(Motion::Stop(None))));
                }
            }
            self.run_until(self.now + CHECK_INTERVAL);
        }
        if self.honest().all(|machine| machine.status().phase == Phase::Finished) {
            self.invariants.coverage.insert("stopped by its players");
        }
    }

    fn run_until(&mut self, end: Time) {
        while let Some(next) = self.events.first_entry()
            && next.key().0 <= end
        {
            let ((now, _), (at, event)) = next.remove_entry();
            self.now = now;
            self.handle(at, event);
        }
        self.now = end;
    }

    /// The honest machines that are running.
    fn honest(&self) -> impl Iterator<Item = &Machine> {
        self.nodes.iter().filter(|node| node.adversary.is_none()).filter_map(|node| node.machine.as_ref())
    }

    fn survivors(&self) -> Survivors<'_> {
        Survivors::new(&self.plan, &self.nodes)
    }

    pub fn records(&self) -> Vec<Vec<u8>> {
        self.honest().map(Machine::record).collect()
    }

    fn schedule(&mut self, after: Time, at: usize, event: Event) {
        self.scheduled += 1;
        self.events.insert((self.now + after, self.scheduled), (at, event));
    }

    fn is_calm(&self) -> bool {
        self.now >= self.plan.calm_from
    }

    fn handle(&mut self, at: usize, event: Event) {
        match event {
            Event::Timeout if self.nodes[at].timeout != Some(self.now) => return,
            Event::Mishap(mishap @ (Mishap::Isolate(_) | Mishap::Cut { .. })) => {
                return self.inject(at, mishap);
            }
            Event::Resume(alone) => self.resume(at, alone),
            _ if self.plan.checks_timers => self.nodes[at].check_nothing_was_due(self.now),
            _ => {}
        }
        let (is_calm, node, members) = (self.is_calm(), &mut self.nodes[at], &self.plan.terms.machines);
        let Some(machine) = &mut node.machine else { return };
        machine.handle_time(Duration::from_millis(self.now - node.started_at));
        match event {
            Event::Packet { from, mut bytes, trick } => {
                self.invariants.on_delivery(&self.plan, (at, node.id), self.now, &bytes, trick);
                if let Some(adversary) = &mut node.adversary {
                    bytes = adversary.receive(machine, &bytes);
                }
                machine.handle_packet(members[from.index()].key, &bytes);
            }
            Event::Link(peer, up) => machine.handle_link(members[peer.index()].key, up),
            Event::Decide => {
                let has_moved = !machine.prompts().is_empty();
                node.decide(&mut self.rng, is_calm);
                if let Some(crash) = &mut node.pending_crash
                    && has_moved
                    && crash.point == CrashPoint::AfterDeciding
                {
                    crash.point = CrashPoint::AfterSending;
                }
            }
            Event::Mishap(Mishap::Propose(motion)) => {
                if machine.propose(motion).is_ok() {
                    self.invariants.on_proposal(node.id, motion);
                }
            }
            Event::Mishap(mishap) if !is_calm => self.inject(at, mishap),
            Event::Mishap(_) | Event::Timeout | Event::Resume(_) => {}
        }
        self.flush(at);
    }

    fn inject(&mut self, at: usize, mishap: Mishap) {
        let id = self.nodes[at].id;
        match mishap {
            Mishap::Crash(crash) if crash.point == CrashPoint::Now => self.crash(at, crash),
            Mishap::Crash(crash) => self.nodes[at].pending_crash = Some(crash),
            Mishap::Isolate(lasting) => {
                for to in self.plan.terms.machine_ids() {
                    self.inject(at, Mishap::Cut { to, both: true, lasting });
                }
            }
            Mishap::Cut { to, both, lasting } => {
                self.cuts.insert((id, to), self.now + lasting);
                if both {
                    self.cuts.insert((to, id), self.now + lasting);
                }
            }
            Mishap::Copy(after) => {
                let mut copy = Node::new(&self.plan, id, true);
                copy.disk = self.nodes[at].disk.clone();
                self.nodes.push(copy);
                self.invariants.on_copy(id);
                self.schedule(after, self.nodes.len() - 1, Event::Resume(0));
            }
            Mishap::Propose(_) => unreachable!("a proposal is an input of the machine"),
        }
    }

    fn crash(&mut self, at: usize, Crash { damage, down, alone, .. }: Crash) {
        let node = &mut self.nodes[at];
        let id = node.id;
        self.plan.trace(format_args!("{}: node {at} crashes, with its journal {damage:?}", self.now));
        (node.machine, node.timeout, node.pending_crash) = (None, None, None);
        if node.disk.suffer(damage, &mut self.rng) {
            let accident = if damage == Damage::Rotten { "rotten frame" } else { "restored backup" };
            self.invariants.on_amnesia(id, accident);
        }
        if self.nodes.iter().all(|node| node.id != id || node.machine.is_none()) {
            for peer in 0..self.nodes.len() {
                self.schedule(50, peer, Event::Link(id, false));
            }
        }
        if let Some(down) = down {
            self.invariants.coverage.insert("crash");
            self.schedule(down, at, Event::Resume(alone));
        }
    }

    fn resume(&mut self, at: usize, alone: Time) {
        if alone > 0 {
            self.inject(at, Mishap::Isolate(alone));
        }
        let node = &mut self.nodes[at];
        let (mut machine, good) =
            Machine::resume(&[self.plan.demo.game], &node.identity, &node.disk.bytes).unwrap();
        machine.set_nonce(self.now);
        if good < node.disk.bytes.len() {
            self.invariants.coverage.insert("torn");
        }
        self.plan.trace(format_args!("{}: node {at} resumes at step {}", self.now, machine.status().step));
        node.disk.truncate(good);
        self.invariants.on_resume(at);
        (node.machine, node.started_at, node.is_thinking) = (Some(machine), self.now, false);
        self.connect(at);
    }

    fn connect(&mut self, at: usize) {
        let id = self.nodes[at].id;
        let machine = self.nodes[at].machine.as_mut().unwrap();
        machine.set_attended(self.plan.characters[id.index()].attended);
        machine.set_takeover_after(self.plan.takeover_after.map(Duration::from_millis));
        for peer in 0..self.nodes.len() {
            // At the start, each node's own call links it.
            if self.nodes[peer].machine.is_some() && self.nodes[peer].id != id {
                self.schedule(60, at, Event::Link(self.nodes[peer].id, true));
                if self.now > 0 {
                    self.schedule(60, peer, Event::Link(id, true));
                }
            }
        }
    }

    /// Flushes a machine and sends its packets, unless it crashes on the way.
    fn flush(&mut self, at: usize) {
        let (is_calm, node) = (self.is_calm(), &mut self.nodes[at]);
        let Some(machine) = &mut node.machine else { return };
        let crash = node.pending_crash.filter(|crash| !is_calm && crash.point != CrashPoint::AfterDeciding);
        let (stored, point) = (node.disk.bytes.len(), crash.map(|crash| crash.point));
        node.disk.fails_to_sync = point == Some(CrashPoint::WhileWriting);
        let flushed = match &mut node.adversary {
            Some(adversary) => {
                adversary.flush(self.now, machine, &mut node.disk, &mut self.invariants.coverage)
            }
            None => machine.flush(&mut node.disk).map(|all| all.into_iter().map(|one| (one, None)).collect()),
        };
        let Ok(mut packets) = flushed else { return self.crash(at, crash.unwrap()) };

        let (status, timeout) = (machine.status(), machine.poll_timeout());
        let is_asked = node.is_asked(&status);
        let starts_thinking = is_asked && !node.is_thinking;
        node.is_thinking |= is_asked;
        let timeout = timeout.map(|time| node.started_at + time.as_millis() as Time);
        assert!(timeout.is_none_or(|time| time > self.now), "a machine asks to be woken in the past: {at}");
        let is_new_timeout = timeout != node.timeout;
        (node.flushed_at, node.timeout) = (self.now, timeout);
        self.invariants.check_flush(&self.plan, at, node, &status, &packets);

        let has_new_message = node.disk.bytes.len() > stored && !packets.is_empty();
        match point {
            Some(CrashPoint::BeforeSending) if has_new_message => packets.clear(),
            Some(CrashPoint::WhileSending) if has_new_message => packets.retain(|_| self.rng.random()),
            _ => {}
        }
        let walks_out = node.adversary.as_ref().is_some_and(|adversary| adversary.walks_out);

        for packet in packets {
            self.send(at, packet);
        }
        if starts_thinking {
            let thinking = self.rng.random_range(0..self.plan.thinking);
            self.schedule(thinking, at, Event::Decide);
        }
        if is_new_timeout && let Some(time) = timeout {
            self.schedule(time - self.now, at, Event::Timeout);
        }
        // A player who is told that a second copy runs closes this one.
        if walks_out || status.has_second_copy {
            self.crash(at, Crash::FOR_GOOD);
        } else if has_new_message && let Some(crash) = crash {
            self.crash(at, crash);
        }
    }

    fn send(&mut self, sender: usize, (packet, mut trick): Outgoing) {
        let (from, to) = (self.nodes[sender].id, self.plan.terms.machine_with(packet.to).unwrap());
        let is_cut = !self.is_calm() && self.cuts.get(&(from, to)).is_some_and(|&until| self.now < until);
        if is_cut || !self.nodes[sender].talks_to(to, self.now) {
            return;
        }
        if self.nodes[sender].is_second && self.nodes[sender].parted_over(self.now).is_some() {
            trick = trick.or(Some(Trick::Twins));
        }
        let (loss, duplication, delay) =
            if self.is_calm() { (0, 0, 1) } else { (self.plan.loss, self.plan.duplication, self.plan.delay) };
        for at in 0..self.nodes.len() {
            let is_addressed = self.nodes[at].id == to && self.nodes[at].talks_to(from, self.now);
            if !is_addressed || self.rng.random_ratio(loss, 100) {
                continue;
            }
            for _ in 0..1 + u8::from(self.rng.random_ratio(duplication, 100)) {
                let delay = self.rng.random_range(1..=delay);
                self.schedule(delay, at, Event::Packet { from, bytes: packet.bytes.clone(), trick });
            }
        }
    }
}
