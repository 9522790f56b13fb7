//! A network of whole nodes in simulated time. One seed decides every delay, so a run can be repeated.

mod links;
mod programs;

use crate::testing::MemoryStorage;
use crate::wire::Signer;
use crate::*;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::net::SocketAddr;
use std::ops::{Index, IndexMut, RangeInclusive};
use std::sync::Arc;
use std::time::{Duration, Instant};
use waxseal_protocol::{Identity, MachineKey};

pub const ROOT: &str = "/data";
/// How often the transports dial, and look for silent links.
const TICK: Duration = Duration::from_millis(250);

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
}
