//! A network of whole nodes in simulated time. One seed decides every delay, so a run can be repeated.
//!
//! It keeps the transport's contract. A link delivers frames in order, and loses those in flight when it ends.
//! A silent link ends after `limits::SILENCE`, and a frame or a backlog past its allowance ends a link at once.

use crate::testing::{GAMBLE, MemoryStorage, POCKET, seeded_entropy};
use crate::wire::{Frame, Hello, Signer};
use crate::*;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::net::SocketAddr;
use std::ops::{Index, IndexMut, RangeInclusive};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant, UNIX_EPOCH};
use waxseal_protocol::{Identity, MachineKey};

pub const ROOT: &str = "/data";
/// How often the transports dial, and look for silent links.
const TICK: Duration = Duration::from_millis(250);
/// A node that asks this often to be woken at the same instant is in a busy loop.
const BUSY: u32 = 10_000;

/// One computer on the network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pc(pub usize);

pub struct Lan {
    pub now: Instant,
    began: Instant,
    pub rng: ChaCha8Rng,
    /// The milliseconds that a frame takes.
    pub delay: RangeInclusive<u64>,
    /// Whether every computer finds every other without its address.
    pub mdns: bool,
    computers: Vec<Computer>,
    /// The pairs that cannot reach each other, the lower first.
    cuts: BTreeSet<(Pc, Pc)>,
    next_tick: Instant,
    links_made: u64,
}

pub struct Computer {
    pub config: NodeConfig,
    pub storage: MemoryStorage,
    pub snapshot: Arc<Snapshot>,
    pub address: SocketAddr,
    /// The addresses that it is told to dial when it starts.
    pub dials: Vec<SocketAddr>,
    /// The seed of its own profile's key.
    seed: [u8; 32],
    pub link: LinkId,
    program: Program,
    wants: Wants,
    /// Who it has been told is at each wanted address.
    reached: BTreeMap<SocketAddr, LinkId>,
    links: BTreeMap<Pc, LinkEnd>,
    /// The links to earlier runs of a peer, each with the time at which its silence ends it.
    dead_links: Vec<(Instant, LinkId)>,
    /// When the node must be woken, and how often it has been woken at this instant.
    wake: (Option<Instant>, u32),
}

enum Program {
    Off,
    Node(Box<Node>),
    /// A peer that the test speaks for, with the frames that it has received.
    Scripted(Vec<(LinkId, Vec<u8>)>),
}

struct LinkEnd {
    id: u64,
    /// The far end, as it was when the link was made.
    peer: LinkId,
    last_heard: Instant,
    /// The frames on their way to this end, each with its time of arrival. `None` is the end of the stream.
    incoming: VecDeque<(Instant, Option<Arc<[u8]>>)>,
}

impl Computer {
    pub fn key(&self) -> MachineKey {
        self.identity().key()
    }

    pub fn identity(&self) -> Identity {
        Identity::from_seed(self.seed)
    }

    pub fn signer(&self) -> Signer {
        Signer::new(self.seed)
    }

    pub fn search(&self) -> Search {
        self.wants.search
    }

    pub fn is_on(&self) -> bool {
        !matches!(self.program, Program::Off)
    }

    fn trust(&self, peer: LinkId) -> Trust {
        match self.program {
            Program::Scripted(_) => Trust::Player,
            _ => self.wants.trusted.get(&peer).copied().unwrap_or_default(),
        }
    }
}

impl Index<Pc> for Lan {
    type Output = Computer;

    fn index(&self, pc: Pc) -> &Computer {
        &self.computers[pc.0]
    }
}

impl IndexMut<Pc> for Lan {
    fn index_mut(&mut self, pc: Pc) -> &mut Computer {
        &mut self.computers[pc.0]
    }
}

impl Lan {
    pub fn new(seed: u64) -> Self {
        let (now, rng) = (Instant::now(), ChaCha8Rng::seed_from_u64(seed));
        Self {
            now,
            began: now,
            rng,
            delay: 1..=5,
            mdns: false,
            computers: Vec::new(),
            cuts: BTreeSet::new(),
            next_tick: now,
            links_made: 0,
        }
    }

    pub fn all(&self) -> impl Iterator<Item = Pc> + use<> {
        (0..self.computers.len()).map(Pc)
    }

    /// Adds a computer that is switched off.
    pub fn plug_in(&mut self, name: &str) -> Pc {
        let pc = Pc(self.computers.len());
        let name = (!name.is_empty()).then(|| name.to_owned());
        self.computers.push(Computer {
            config: NodeConfig { games: &[POCKET, GAMBLE], name, paced: false, ..NodeConfig::default() },
            storage: MemoryStorage::default(),
            snapshot: Arc::default(),
            address: ([192, 0, 2, 1 + pc.0 as u8], DEFAULT_PORT).into(),
            dials: Vec::new(),
            seed: self.rng.random(),
            link: LinkId(self.rng.random()),
            program: Program::Off,
            wants: Wants { search: Search::Off, ..Wants::default() },
            reached: BTreeMap::new(),
            links: BTreeMap::new(),
            dead_links: Vec::new(),
            wake: (None, 0),
        });
        pc
    }

    /// Adds a second copy of the program, which is switched off, on the data folder of `first`.
    pub fn plug_in_copy(&mut self, first: Pc) -> Pc {
        let pc = self.plug_in("");
        (self[pc].storage, self[pc].config) = (self[first].storage.clone(), self[first].config.clone());
        self[pc].address = (self[first].address.ip(), DEFAULT_PORT + pc.0 as u16).into();
        pc
    }

    /// Adds a computer, and starts Waxseal on it.
    pub fn add(&mut self, name: &str) -> Pc {
        let pc = self.plug_in(name);
        self.boot(pc);
        pc
    }

    pub fn boot(&mut self, pc: Pc) {
        self.try_boot(pc, None).unwrap();
    }

    /// Starts Waxseal, at home or at the game that `resume` names.
    pub fn try_boot(&mut self, pc: Pc, resume: Option<&str>) -> Result<(), Notice> {
        let (mut entropy, storage) = (seeded_entropy(self.rng.random()), Arc::new(self[pc].storage.clone()));
        let profile = match resume {
            Some(wanted) => Profile::open_to_resume(storage, Path::new(ROOT), wanted, &mut entropy)?,
            None => Profile::open(storage, Path::new(ROOT), &mut entropy)?,
        };
        (self[pc].seed, self[pc].link) = (profile.key.seed, LinkId(self.rng.random()));
        let endpoint =
            Some(Endpoint { link: self[pc].link, port: Some(self[pc].address.port()), mdns: self.mdns });
        let time = UNIX_EPOCH + (self.now - self.began);
        let environment =
            Environment { entropy, endpoint, addresses: self[pc].dials.clone(), account: None, time };
        self[pc].program =
            Program::Node(Node::new(self[pc].config.clone(), profile, environment, self.now)?.into());
        self.deliver(pc, NetworkEvent::Listening(vec![self[pc].address]));
        self.advance(pc);
        Ok(())
    }

    /// Adds a peer that the test speaks for. It is linked to `target`, and has said hello.
    pub fn add_scripted(&mut self, target: Pc) -> Pc {
        let pc = self.plug_in("");
        self.script(pc);
        self.greet(pc, target);
        pc
    }

    /// Lets the test speak for a computer that is switched off.
    pub fn script(&mut self, pc: Pc) {
        self[pc].program = Program::Scripted(Vec::new());
    }

    /// Links a scripted peer to `target`, and says hello.
    pub fn greet(&mut self, pc: Pc, target: Pc) {
        self.link(pc, target);
        self.say_hello(pc, target, &Hello::new(Endpoint::default()));
    }

    /// Sends a hello from a scripted peer, with the claim to its key.
    pub fn say_hello(&mut self, from: Pc, to: Pc, hello: &Hello) {
        self.transmit(from, to, hello.encode(Some(self[from].signer().claim(self[from].link, false))));
    }

    /// Sends a frame from a scripted peer.
    pub fn say(&mut self, from: Pc, to: Pc, frame: &Frame) {
        self.transmit(from, to, frame.encode(&[]));
    }

    /// Takes the frames that a scripted peer has received, each with its sender.
    pub fn take_frames(&mut self, pc: Pc) -> Vec<(LinkId, Vec<u8>)> {
        let Program::Scripted(frames) = &mut self[pc].program else { panic!("{pc:?} is not scripted") };
        std::mem::take(frames)
    }

    pub fn send(&mut self, pc: Pc, command: Command) {
        self.send_all(pc, [command]);
    }

    /// Gives a node several commands in one batch.
    pub fn send_all(&mut self, pc: Pc, commands: impl IntoIterator<Item = Command>) {
        let now = self.now;
        let Program::Node(node) = &mut self[pc].program else { panic!("{pc:?} is not running") };
        for command in commands {
            node.handle_command(now, command);
        }
        self.advance(pc);
    }

    /// Closes Waxseal in good order.
    pub fn quit(&mut self, pc: Pc) {
        let now = self.now;
        if let Program::Node(node) = &mut self[pc].program {
            node.shut_down(now);
        }
        self.run_actions(pc);
        self.kill(pc);
    }

    /// Kills the process. Its system closes the links.
    pub fn kill(&mut self, pc: Pc) {
        for peer in self.all() {
            self.enqueue(pc, peer, None);
        }
        self.switch_off(pc);
    }

    /// Cuts the power. The links go silent, and any part of what was not synced is lost.
    pub fn cut_power(&mut self, pc: Pc) {
        self.switch_off(pc);
        self[pc].storage.clone().cut_power(|unsynced| self.rng.random_range(0..=unsynced));
    }

    fn switch_off(&mut self, pc: Pc) {
        let computer = &mut self[pc];
        (computer.program, computer.wants, computer.snapshot) =
            (Program::Off, Wants { search: Search::Off, ..Wants::default() }, Arc::default());
        computer.wake = (None, 0);
        computer.links.clear();
        computer.dead_links.clear();
        computer.reached.clear();
    }

    /// Breaks a link, with the loss of all that is in flight. Each end learns of it in its own time.
    pub fn reset_link(&mut self, a: Pc, b: Pc) {
        for (end, peer) in [(a, b), (b, a)] {
            let arrival = self.arrival();
            if let Some(link) = self[end].links.get_mut(&peer) {
                link.incoming = [(arrival, None)].into();
            }
        }
    }

    /// Stops, or allows again, all traffic between two computers.
    pub fn set_cut(&mut self, a: Pc, b: Pc, is_cut: bool) {
        let pair = (a.min(b), a.max(b));
        if is_cut {
            self.cuts.insert(pair);
        } else {
            self.cuts.remove(&pair);
        }
    }

    pub fn is_linked(&self, pc: Pc, peer: Pc) -> bool {
        self[pc].links.contains_key(&peer)
    }

    fn can_reach(&self, a: Pc, b: Pc) -> bool {
        !self.cuts.contains(&(a.min(b), a.max(b)))
    }

    pub fn run_for(&mut self, time: Duration) {
        let end = self.now + time;
        while self.step(end).is_some() {}
    }

    /// Runs the next thing that is due by `end`, and returns the computers that it may have changed. If nothing
    /// is due, it moves the clock to `end`.
    pub fn step(&mut self, end: Instant) -> Option<Vec<Pc>> {
        let due = |pc: Pc| {
            let arrivals = self[pc].links.iter().filter(|(peer, _)| self.can_reach(pc, **peer));
            arrivals.filter_map(|(_, link)| Some(link.incoming.front()?.0)).chain(self[pc].wake.0).min()
        };
        let next =
            self.all().filter_map(|pc| Some((due(pc)?, pc))).min().filter(|(time, _)| *time < self.next_tick);
        let time = next.map_or(self.next_tick, |(time, _)| time);
        if time > end {
            self.now = self.now.max(end);
            return None;
        }
        if time > self.now {
            self.now = time;
            for computer in &mut self.computers {
                computer.wake.1 = 0;
            }
        }
        let Some((_, pc)) = next else {
            self.next_tick += TICK;
            self.tick();
            return Some(self.all().collect());
        };
        for peer in self.all() {
            self.receive(pc, peer);
        }
        self.advance(pc);
        Some(vec![pc])
    }

    /// Delivers what has arrived on one link.
    fn receive(&mut self, pc: Pc, peer: Pc) {
        let now = self.now;
        while self.can_reach(pc, peer)
            && let Some(link) = self[pc].links.get_mut(&peer)
            && let Some((_, frame)) = link.incoming.pop_front_if(|(arrival, _)| *arrival <= now)
        {
            let key = link.peer;
            match frame {
                Some(frame) if frame.len() <= self[pc].trust(key).allowance().frame => {
                    self.deliver(pc, NetworkEvent::Frame(key, frame.to_vec()));
                }
                _ => self.unlink(pc, peer),
            }
        }
    }

    /// Ends the links that have been silent for too long, and dials.
    fn tick(&mut self) {
        for pc in self.all() {
            let now = self.now;
            for (_, link) in self[pc].dead_links.extract_if(.., |(end, _)| *end < now).collect::<Vec<_>>() {
                self.deliver(pc, NetworkEvent::Unlinked(link));
                self.advance(pc);
            }
        }
        for (pc, peer) in self.all().flat_map(|pc| self.all().map(move |peer| (pc, peer))).collect::<Vec<_>>()
        {
            let (now, reachable) = (self.now, pc != peer && self.can_reach(pc, peer));
            let far_id = self[peer].links.get(&pc).map(|link| link.id);
            if let Some(link) = self[pc].links.get_mut(&peer) {
                if reachable && far_id == Some(link.id) {
                    link.last_heard = now;
                } else if now > link.last_heard + limits::SILENCE {
                    self.unlink(pc, peer);
                    self.advance(pc);
                }
            }
            if reachable && [pc, peer].iter().all(|&end| matches!(self[end].program, Program::Node(_))) {
                self.dial(pc, peer);
            }
        }
    }

    fn dial(&mut self, pc: Pc, peer: Pc) {
        let (address, link) = (self[peer].address, self[peer].link);
        let is_wanted = self[pc].wants.addresses.contains_key(&address);
        if is_wanted && self[pc].reached.insert(address, link) != Some(link) {
            self.deliver(pc, NetworkEvent::Reached(address, link));
            self.advance(pc);
        }
        let is_heard = self.mdns && [pc, peer].iter().all(|&end| self[end].search() != Search::Off);
        if (is_wanted || is_heard) && !self.is_linked(pc, peer) {
            self.link(pc, peer);
        }
    }

    pub fn link(&mut self, dialler: Pc, listener: Pc) {
        self.links_made += 1;
        for (end, peer) in [(dialler, listener), (listener, dialler)] {
            let (key, remote) = (self[peer].link, self[peer].address);
            let link =
                LinkEnd { id: self.links_made, peer: key, last_heard: self.now, incoming: VecDeque::new() };
            // The link to a process that has died without a word goes on being silent for a while.
            if let Some(old) = self[end].links.insert(peer, link)
                && old.peer != key
            {
                self[end].dead_links.push((old.last_heard + limits::SILENCE, old.peer));
            }
            self.deliver(end, NetworkEvent::Linked { peer: key, remote, dialled: end == dialler });
            if self.mdns {
                self.deliver(end, NetworkEvent::Heard(key));
            }
        }
        self.advance(dialler);
        self.advance(listener);
    }

    fn unlink(&mut self, pc: Pc, peer: Pc) {
        self.enqueue(pc, peer, None);
        if let Some(link) = self[pc].links.remove(&peer) {
            self.deliver(pc, NetworkEvent::Unlinked(link.peer));
        }
    }

    fn arrival(&mut self) -> Instant {
        self.now + Duration::from_millis(self.rng.random_range(self.delay.clone()))
    }

    /// Puts a frame, or the end of the stream, on its way. It is lost if the far end has given the link up.
    fn enqueue(&mut self, from: Pc, to: Pc, frame: Option<Arc<[u8]>>) {
        let (id, arrival) = (self[from].links.get(&to).map(|link| link.id), self.arrival());
        if let Some(link) = self[to].links.get_mut(&from)
            && Some(link.id) == id
        {
            link.incoming.push_back((arrival, frame));
        }
    }

    /// Sends any bytes as a frame.
    pub fn transmit(&mut self, from: Pc, to: Pc, frame: Arc<[u8]>) {
        let in_flight = self[to].links.get(&from).into_iter().flat_map(|link| &link.incoming);
        let backlog: usize = in_flight.filter_map(|(_, frame)| Some(frame.as_ref()?.len())).sum();
        if backlog > self[from].trust(self[to].link).allowance().backlog {
            self.reset_link(from, to);
        } else {
            self.enqueue(from, to, Some(frame));
        }
    }

    /// Gives a node an event, which it acts on when it next advances.
    pub fn deliver(&mut self, pc: Pc, event: NetworkEvent) {
        let now = self.now;
        match (&mut self[pc].program, event) {
            (Program::Node(node), event) => node.handle_event(now, &event),
            (Program::Scripted(frames), NetworkEvent::Frame(from, bytes)) => frames.push((from, bytes)),
            _ => {}
        }
    }

    /// Does what the real driver does after a batch of inputs.
    fn advance(&mut self, pc: Pc) {
        let (now, computer) = (self.now, &mut self.computers[pc.0]);
        let Program::Node(node) = &mut computer.program else { return };
        node.advance(now);
        if let Some(snapshot) = node.poll_snapshot() {
            computer.snapshot = snapshot;
        }
        computer.wake = (node.poll_timeout(), computer.wake.1 + 1);
        assert!(computer.wake.1 < BUSY, "{pc:?} is in a busy loop at {:#?}", computer.snapshot);
        self.run_actions(pc);
    }

    fn run_actions(&mut self, pc: Pc) {
        while let Program::Node(node) = &mut self[pc].program
            && let Some(action) = node.poll_action()
        {
            match action {
                NetworkAction::Send(key, frame) => {
                    if let Some((&peer, _)) = self[pc].links.iter().find(|(_, link)| link.peer == key) {
                        self.transmit(pc, peer, frame);
                    }
                }
                NetworkAction::Want(wants) => {
                    self[pc].reached.retain(|address, _| wants.addresses.contains_key(address));
                    self[pc].wants = wants;
                }
                NetworkAction::Resolve(address) => {
                    let found = if let Address::Ip(ip) = address { vec![ip] } else { Vec::new() };
                    self.deliver(pc, NetworkEvent::Resolved(address, found));
                    self[pc].wake.0 = Some(self.now);
                }
            }
        }
    }
}
