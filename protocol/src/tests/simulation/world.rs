//! The machines, the network between them, and the clock.

use super::disk::Disk;
use super::plan::{Mishap, Moment, Plan, Time};
use super::watch::Watch;
use crate::demo::liar::{Liar, picks_by};
use crate::message::{Message, MessageKind};
use crate::packet::Payload;
use crate::seating::Vote;
use crate::{Identity, Machine, MachineId, Motion, Packet, Phase};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::BTreeMap;
use std::time::Duration;
use waxseal_engine::Listing;

const TICK: Time = 333;
/// Once the faults have stopped, a table that makes no step for this long is waiting.
const STALL: Time = 40_000;
/// The same, for one that has stopped and waits for secrets.
const STALL_AT_THE_REVEAL: Time = 70_000;

pub struct World {
    pub plan: Plan,
    pub nodes: Vec<Node>,
    pub now: Time,
    rng: ChaCha8Rng,
    events: BTreeMap<(Time, u64), (usize, Event)>,
    scheduled: u64,
    /// Until when each link, from and to, loses everything.
    cuts: BTreeMap<(usize, usize), Time>,
    watch: Watch,
}

pub struct Node {
    /// Nothing, while it is down.
    pub machine: Option<Machine>,
    pub liar: Liar,
    identity: Identity,
    disk: Disk,
    born: Time,
    /// The crash that awaits its next message, and how long it will then be down.
    doom: Option<(Moment, Option<Time>)>,
    is_thinking: bool,
}

enum Event {
    Packet(usize, Vec<u8>),
    Link(usize, bool),
    Tick,
    Decide,
    Mishap(Mishap),
    Resume,
}

impl World {
    pub fn new(game: Listing, seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let plan = Plan::new(game, seed, &mut rng);
        let node = |(at, character): (usize, &super::plan::Character)| {
            let (identity, entropy) = (plan.demo.identity(at), plan.demo.secret("entropy", at));
            Node {
                machine: Machine::start(&[game], plan.terms.clone(), &identity, entropy).ok(),
                liar: Liar::new(character.cheat.clone(), None),
                identity,
                disk: Disk::default(),
                born: 0,
                doom: None,
                is_thinking: false,
            }
        };
        let nodes = plan.characters.iter().enumerate().map(node).collect();
        let (events, cuts, watch) = Default::default();
        let mut world = Self { plan, nodes, now: 0, rng, events, scheduled: 0, cuts, watch };
        for at in 0..world.nodes.len() {
            world.connect(at);
            world.act(at);
            let first_tick = world.rng.random_range(0..TICK);
            world.schedule(first_tick, at, Event::Tick);
        }
        for (when, at, mishap) in world.plan.mishaps.clone() {
            world.schedule(when, at, Event::Mishap(mishap));
        }
        world
    }

    /// Plays to the end, or until nothing more happens, and says what kinds of thing happened.
    pub fn run(&mut self) -> Vec<&'static str> {
        let (mut progress, mut last_progress) = (0, 0);
        while let Some(((now, _), (at, event))) = self.events.pop_first() {
            self.now = now;
            let is_tick = matches!(event, Event::Tick);
            self.happen(at, event);
            if !is_tick {
                continue;
            }
            let statuses: Vec<_> =
                self.nodes.iter().flat_map(|node| &node.machine).map(Machine::status).collect();
            let steps = statuses.iter().map(|status| status.step).sum();
            if std::mem::replace(&mut progress, steps) != steps || now < self.plan.calm_from {
                last_progress = now;
            }
            let is_coming_back = self.events.values().any(|(_, event)| matches!(event, Event::Resume));
            let is_polling =
                statuses.iter().any(|status| status.phase == Phase::Revealing || status.ballot.is_some());
            let patience = if is_polling { STALL_AT_THE_REVEAL } else { STALL };
            if !is_coming_back
                && (statuses.iter().all(|status| status.complete) || now > last_progress + patience)
            {
                break;
            }
        }
        std::mem::take(&mut self.watch).conclude(self)
    }

    pub fn records(&self) -> Vec<Vec<u8>> {
        self.nodes.iter().flat_map(|node| &node.machine).map(Machine::record).collect()
    }

    fn schedule(&mut self, after: Time, at: usize, event: Event) {
        self.scheduled += 1;
        self.events.insert((self.now + after, self.scheduled), (at, event));
    }

    fn happen(&mut self, at: usize, event: Event) {
        match event {
            Event::Tick => self.schedule(TICK, at, Event::Tick),
            Event::Resume => self.resume(at),
            _ => {}
        }
        let (node, keys) = (&mut self.nodes[at], &self.plan.terms.machines);
        let Some(machine) = &mut node.machine else { return };
        machine.handle_time(Duration::from_millis(self.now - node.born));
        match event {
            Event::Packet(from, bytes) => machine.handle_packet(keys[from].key, &bytes),
            Event::Link(peer, up) => machine.handle_link(keys[peer].key, up),
            Event::Decide => {
                node.is_thinking = false;
                decide(machine, &mut self.rng, self.now >= self.plan.calm_from);
            }
            Event::Mishap(mishap) => self.befall(at, mishap),
            Event::Tick | Event::Resume => {}
        }
        self.act(at);
    }

    fn befall(&mut self, at: usize, mishap: Mishap) {
        let mut cut = |links: &[(usize, usize)], lasting| {
            self.cuts.extend(links.iter().map(|&link| (link, self.now + lasting)))
        };
        let motion = match mishap {
            Mishap::Crash(Moment::Now, down) => return self.crash(at, down),
            Mishap::Crash(moment, down) => return self.nodes[at].doom = Some((moment, down)),
            Mishap::Isolate(lasting) => {
                return (0..self.nodes.len()).for_each(|to| cut(&[(at, to), (to, at)], lasting));
            }
            Mishap::Cut { to, both, lasting } => {
                return cut(&[(at, to), (to, at)][..1 + usize::from(both)], lasting);
            }
            Mishap::HandOver => Motion::HandOver(MachineId(at as u8)),
            Mishap::CallStop => Motion::Stop(None),
            Mishap::CallTakeOver(other) => Motion::TakeOver(MachineId(other as u8)),
        };
        if self.nodes[at].machine.as_mut().is_some_and(|machine| machine.propose(motion).is_ok()) {
            self.watch.stop_was_called |= motion.is_stop();
        }
    }

    fn crash(&mut self, at: usize, down: Option<Time>) {
        let node = &mut self.nodes[at];
        (node.machine, node.doom) = (None, None);
        node.disk.crash(&mut self.rng);
        self.watch.note("crash");
        (0..self.nodes.len()).for_each(|peer| self.schedule(50, peer, Event::Link(at, false)));
        down.into_iter().for_each(|down| self.schedule(down, at, Event::Resume));
    }

    fn resume(&mut self, at: usize) {
        let node = &mut self.nodes[at];
        let (machine, good) =
            Machine::resume(&[self.plan.demo.game], &node.identity, &node.disk.bytes).unwrap();
        if good < node.disk.bytes.len() {
            self.watch.note("torn");
        }
        node.disk.cut(good);
        (node.machine, node.born, node.is_thinking) = (Some(machine), self.now, false);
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

    /// Flushes a machine, and sends what it gives, unless it crashes on the way.
    fn act(&mut self, at: usize) {
        let node = &mut self.nodes[at];
        let Some(machine) = &mut node.machine else { return };
        let (stored, doom) = (node.disk.bytes.len(), node.doom.filter(|_| self.now < self.plan.calm_from));
        node.disk.doomed = matches!(doom, Some((Moment::WhileWriting, _)));
        let Ok(mut packets) = node.liar.flush(machine, &node.identity, &mut node.disk) else {
            return self.crash(at, doom.unwrap().1);
        };
        self.watch.see(&self.plan, at, machine, node.liar.lie.is_some(), &packets);
        let wants_the_player =
            !machine.prompts().is_empty() || machine.status().ballot.is_some_and(|ballot| ballot.asks_you);
        let starts_thinking = wants_the_player && !std::mem::replace(&mut node.is_thinking, true);
        let doom = doom.filter(|_| node.disk.bytes.len() > stored && !packets.is_empty());
        match doom {
            Some((Moment::BeforeSending, _)) => packets.clear(),
            Some(_) => packets.retain(|_| self.rng.random()),
            None => {}
        }
        if let Some(packet) = packets.first_mut().filter(|_| self.plan.characters[at].two_faced) {
            self.watch.has_lied |= turn_coat(packet, &node.identity, machine);
        }

        packets.into_iter().for_each(|packet| self.send(at, packet));
        if starts_thinking {
            let thinking = self.rng.random_range(0..self.plan.thinking);
            self.schedule(thinking, at, Event::Decide);
        }
        doom.into_iter().for_each(|(_, down)| self.crash(at, down));
    }

    fn send(&mut self, from: usize, packet: Packet) {
        let to = self.plan.terms.machine_with(packet.to).unwrap().index();
        let is_stormy = self.now < self.plan.calm_from;
        let is_cut = self.cuts.get(&(from, to)).is_some_and(|&until| self.now < until);
        if is_stormy && (is_cut || self.rng.random_ratio(self.plan.loss, 100)) {
            return;
        }
        for _ in 0..=u8::from(is_stormy && self.rng.random_ratio(self.plan.doubling, 100)) {
            let delay = if is_stormy { self.rng.random_range(1..=self.plan.delay) } else { 1 };
            self.schedule(delay, to, Event::Packet(from, packet.bytes.clone()));
        }
    }
}

/// The player picks at random, so that a decision that a crash has lost is not made the same again.
fn decide(machine: &mut Machine, rng: &mut ChaCha8Rng, is_calm: bool) {
    if machine.status().ballot.is_some_and(|ballot| ballot.asks_you) {
        machine.vote(is_calm || rng.random_ratio(3, 4));
    }
    for prompt in machine.prompts() {
        let picks = picks_by(machine.play(), prompt.seat, |options| rng.random_range(0..options));
        machine.decide(&prompt, &picks).unwrap();
    }
}

/// Turns the sender's yeses in a packet into noes, and says whether there was one.
fn turn_coat(packet: &mut Packet, identity: &Identity, machine: &Machine) -> bool {
    let Some(Payload::Messages { mut messages, more }) = Payload::read(&packet.bytes, machine.table()) else {
        return false;
    };
    let before = messages.clone();
    for message in messages.iter_mut().filter(|message| Some(message.header.by) == machine.id()) {
        if let MessageKind::Vote(_) = message.header.kind {
            *message = Message::sign(identity, machine.table(), message.header, &Vote::None);
        }
    }
    let has_lied = messages != before;
    *packet = Payload::Messages { messages, more }.to(packet.to, machine.table());
    has_lied
}
