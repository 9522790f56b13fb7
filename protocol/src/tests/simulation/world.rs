//! The machines, the network between them, and the clock.
//!
//! A machine runs only when it has an input, or at the time that its `poll_timeout` gave.

use super::disk::Disk;
use super::invariants::Invariants;
use super::plan::{Character, CrashPoint, Mishap, Plan, Time};
use crate::demo::liar::{Liar, picks_by};
use crate::format::message::{Message, MessageKind};
use crate::format::packet::Payload;
use crate::format::vote::Vote;
use crate::{Identity, Machine, MachineId, Motion, Packet, Phase};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeMap;
use std::time::Duration;
use waxseal_engine::Listing;

/// How often the simulation checks whether the run is over.
const CHECK_INTERVAL: Time = 1000;
/// Once the faults have stopped, a table that makes no step for this long counts as waiting.
const STALL: Time = 40_000;
/// A table that waits for secrets or for a ballot gets this long, because its own timeouts are longer.
const LONG_STALL: Time = 70_000;

pub struct World {
    pub now: Time,
    plan: Plan,
    nodes: Vec<Node>,
    rng: ChaCha8Rng,
    /// The events by time and then in the order of scheduling, each with the index of its node.
    events: BTreeMap<(Time, u64), (usize, Event)>,
    scheduled: u64,
    /// The time until which each one-way link loses every packet.
    cuts: BTreeMap<(usize, usize), Time>,
    invariants: Invariants,
}

struct Node {
    /// This is `None` while the node is down.
    machine: Option<Machine>,
    liar: Liar,
    identity: Identity,
    disk: Disk,
    started_at: Time,
    /// When the machine was last flushed.
    flushed_at: Time,
    /// When the machine asked to be woken.
    timeout: Option<Time>,
    /// The crash that will hit its next message, and how long it will then be down.
    pending_crash: Option<(CrashPoint, Option<Time>)>,
    is_thinking: bool,
}

enum Event {
    Packet(usize, Vec<u8>),
    Link(usize, bool),
    Timeout,
    Decide,
    Mishap(Mishap),
    Resume,
}

impl World {
    pub fn new(game: Listing, seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let plan = Plan::new(game, seed, &mut rng);
        let node = |(at, character): (usize, &Character)| {
            let (identity, entropy) = (plan.demo.identity(at), plan.demo.secret("entropy", at));
            Node {
                machine: Some(Machine::start(&[game], plan.terms.clone(), &identity, entropy).unwrap()),
                liar: Liar::new(character.cheat.clone(), None),
                identity,
                disk: Disk::default(),
                started_at: 0,
                flushed_at: 0,
                timeout: None,
                pending_crash: None,
                is_thinking: false,
            }
        };
        let nodes = plan.characters.iter().enumerate().map(node).collect();
        let (events, cuts, invariants) = Default::default();
        let mut world = Self { plan, nodes, now: 0, rng, events, scheduled: 0, cuts, invariants };
        for at in 0..world.nodes.len() {
            world.connect(at);
            world.flush(at);
        }
        for (when, at, mishap) in world.plan.mishaps.clone() {
            world.schedule(when, at, Event::Mishap(mishap));
        }
        world
    }

    /// Runs until the game is over or has stalled. Returns the kinds of event that the run had.
    pub fn run(&mut self) -> Vec<&'static str> {
        let (mut last_steps, mut last_progress) = (0, 0);
        loop {
            self.run_until(self.now + CHECK_INTERVAL);
            let statuses: Vec<_> = self.machines().flatten().map(Machine::status).collect();
            let steps = statuses.iter().map(|status| status.step.0).sum();
            if steps != last_steps || self.now < self.plan.calm_from {
                (last_steps, last_progress) = (steps, self.now);
            }
            let will_resume = self.events.values().any(|(_, event)| matches!(event, Event::Resume));
            let is_slow =
                statuses.iter().any(|status| status.phase == Phase::Revealing || status.ballot.is_some());
            let has_stalled = self.now > last_progress + if is_slow { LONG_STALL } else { STALL };
            if !will_resume && (has_stalled || statuses.iter().all(|status| status.complete)) {
                break;
            }
        }
        let invariants = std::mem::take(&mut self.invariants);
        let liars: Vec<_> = self.nodes.iter().map(|node| &node.liar).collect();
        invariants.check_end(&self.plan, &self.machines().collect::<Vec<_>>(), &liars)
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

    fn machines(&self) -> impl Iterator<Item = Option<&Machine>> {
        self.nodes.iter().map(|node| node.machine.as_ref())
    }

    pub fn records(&self) -> Vec<Vec<u8>> {
        self.machines().flatten().map(Machine::record).collect()
    }

    fn schedule(&mut self, after: Time, at: usize, event: Event) {
        self.scheduled += 1;
        self.events.insert((self.now + after, self.scheduled), (at, event));
    }

    fn handle(&mut self, at: usize, event: Event) {
        match event {
            Event::Timeout if self.nodes[at].timeout != Some(self.now) => return,
            Event::Resume => self.resume(at),
            _ => self.nodes[at].check_nothing_was_due(self.now),
        }
        let (node, members) = (&mut self.nodes[at], &self.plan.terms.machines);
        let Some(machine) = &mut node.machine else { return };
        machine.handle_time(Duration::from_millis(self.now - node.started_at));
        match event {
            Event::Packet(from, bytes) => machine.handle_packet(members[from].key, &bytes),
            Event::Link(peer, up) => machine.handle_link(members[peer].key, up),
            Event::Decide => {
                node.is_thinking = false;
                decide(machine, &mut self.rng, self.now >= self.plan.calm_from);
            }
            Event::Mishap(mishap) => self.inject(at, mishap),
            Event::Timeout | Event::Resume => {}
        }
        self.flush(at);
    }

    fn inject(&mut self, at: usize, mishap: Mishap) {
        match mishap {
            Mishap::Crash(CrashPoint::Now, down) => self.crash(at, down),
            Mishap::Crash(point, down) => self.nodes[at].pending_crash = Some((point, down)),
            Mishap::Isolate(lasting) => {
                for to in 0..self.nodes.len() {
                    self.inject(at, Mishap::Cut { to, both: true, lasting });
                }
            }
            Mishap::Cut { to, both, lasting } => {
                self.cuts.insert((at, to), self.now + lasting);
                if both {
                    self.cuts.insert((to, at), self.now + lasting);
                }
            }
            Mishap::HandOver => self.propose(at, Motion::HandOver(MachineId(at as u8))),
            Mishap::ProposeStop => self.propose(at, Motion::Stop(None)),
            Mishap::ProposeTakeOver(other) => self.propose(at, Motion::TakeOver(MachineId(other as u8))),
        }
    }

    fn propose(&mut self, at: usize, motion: Motion) {
        if self.nodes[at].machine.as_mut().unwrap().propose(motion).is_ok() {
            self.invariants.stop_was_proposed |= motion.is_stop();
        }
    }

    fn crash(&mut self, at: usize, down: Option<Time>) {
        let node = &mut self.nodes[at];
        (node.machine, node.timeout, node.pending_crash) = (None, None, None);
        node.disk.crash(&mut self.rng);
        self.invariants.cover("crash");
        for peer in 0..self.nodes.len() {
            self.schedule(50, peer, Event::Link(at, false));
        }
        if let Some(down) = down {
            self.schedule(down, at, Event::Resume);
        }
    }

    fn resume(&mut self, at: usize) {
        let node = &mut self.nodes[at];
        let (machine, good) =
            Machine::resume(&[self.plan.demo.game], &node.identity, &node.disk.bytes).unwrap();
        if good < node.disk.bytes.len() {
            self.invariants.cover("torn");
        }
        node.disk.truncate(good);
        (node.machine, node.started_at, node.is_thinking) = (Some(machine), self.now, false);
        self.connect(at);
    }

    fn connect(&mut self, at: usize) {
        let machine = self.nodes[at].machine.as_mut().unwrap();
        machine.set_attended(self.plan.characters[at].attended);
        machine.set_takeover_after(self.plan.takeover_after.map(Duration::from_millis));
        for peer in 0..self.nodes.len() {
            self.schedule(60, peer, Event::Link(at, true));
            self.schedule(60, at, Event::Link(peer, true));
        }
    }

    /// Flushes a machine and sends its packets, unless it crashes on the way.
    fn flush(&mut self, at: usize) {
        let node = &mut self.nodes[at];
        let Some(machine) = &mut node.machine else { return };
        let crash = if self.now < self.plan.calm_from { node.pending_crash } else { None };
        let stored = node.disk.bytes.len();
        node.disk.fails_to_sync = matches!(crash, Some((CrashPoint::WhileWriting, _)));
        let Ok(mut packets) = node.liar.flush(machine, &node.identity, &mut node.disk) else {
            return self.crash(at, crash.unwrap().1);
        };
        self.invariants.has_lied |= node.liar.lie.is_some();
        self.invariants.check_flush(&self.plan, at, machine, &packets);

        let is_asked =
            !machine.prompts().is_empty() || machine.status().ballot.is_some_and(|ballot| ballot.asks_you);
        let starts_thinking = is_asked && !node.is_thinking;
        node.is_thinking |= is_asked;
        let timeout = machine.poll_timeout().map(|time| node.started_at + time.as_millis() as Time);
        assert!(timeout.is_none_or(|time| time > self.now), "machine {at} asks to be woken in the past");
        let is_new_timeout = timeout != node.timeout;
        (node.flushed_at, node.timeout) = (self.now, timeout);

        let has_new_message = node.disk.bytes.len() > stored && !packets.is_empty();
        match crash {
            Some((CrashPoint::BeforeSending, _)) if has_new_message => packets.clear(),
            Some(_) if has_new_message => packets.retain(|_| self.rng.random()),
            _ => {}
        }
        if self.plan.characters[at].two_faced
            && let Some(packet) = packets.first_mut()
        {
            self.invariants.has_lied |= turn_yeses_to_noes(packet, &node.identity, machine);
        }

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
        if has_new_message && let Some((_, down)) = crash {
            self.crash(at, down);
        }
    }

    fn send(&mut self, from: usize, packet: Packet) {
        let to = self.plan.terms.machine_with(packet.to).unwrap().index();
        if self.now >= self.plan.calm_from {
            return self.schedule(1, to, Event::Packet(from, packet.bytes));
        }
        let is_cut = self.cuts.get(&(from, to)).is_some_and(|&until| self.now < until);
        if is_cut || self.rng.random_ratio(self.plan.loss, 100) {
            return;
        }
        let copies = if self.rng.random_ratio(self.plan.duplication, 100) { 2 } else { 1 };
        for _ in 0..copies {
            let delay = self.rng.random_range(1..=self.plan.delay);
            self.schedule(delay, to, Event::Packet(from, packet.bytes.clone()));
        }
    }
}

impl Node {
    /// Checks that time alone changes nothing before the machine's timeout.
    ///
    /// Without this check, the next heartbeat would cover for a timer that `poll_timeout` forgets.
    fn check_nothing_was_due(&mut self, now: Time) {
        let Some(machine) = &mut self.machine else { return };
        let last_idle = if self.timeout == Some(now) { now - 1 } else { now };
        if last_idle > self.flushed_at {
            let (before, mut journal) = ((machine.status(), machine.prompts()), Vec::new());
            machine.handle_time(Duration::from_millis(last_idle - self.started_at));
            let packets = machine.flush(&mut journal).unwrap();
            assert!(packets.is_empty() && journal.is_empty(), "{before:?} had work before its timeout");
            assert_eq!(
                before,
                (machine.status(), machine.prompts()),
                "the status changed before the timeout"
            );
        }
    }
}

/// The player picks at random, so that a decision that a crash has lost is not simply repeated.
fn decide(machine: &mut Machine, rng: &mut ChaCha8Rng, is_calm: bool) {
    if machine.status().ballot.is_some_and(|ballot| ballot.asks_you) {
        machine.vote(is_calm || rng.random_ratio(3, 4));
    }
    for prompt in machine.prompts() {
        let picks = picks_by(machine.play(), prompt.seat, |options| rng.random_range(0..options));
        machine.decide(&prompt, &picks).unwrap();
    }
}

/// Replaces the sender's yeses in a packet with noes. Returns whether there was one.
fn turn_yeses_to_noes(packet: &mut Packet, identity: &Identity, machine: &Machine) -> bool {
    let Some(Payload::Messages { mut messages, more }) = Payload::decode(&packet.bytes, machine.table())
    else {
        return false;
    };
    let before = messages.clone();
    for message in messages.iter_mut().filter(|message| Some(message.header.by) == machine.id()) {
        if let MessageKind::Vote(_) = message.header.kind {
            *message = Message::sign(identity, machine.table(), message.header, &Vote::No);
        }
    }
    let has_lied = messages != before;
    *packet = Payload::Messages { messages, more }.to_packet(packet.to, machine.table());
    has_lied
}
