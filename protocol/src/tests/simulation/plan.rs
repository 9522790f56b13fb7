//! The table and the faults that a seed picks.

use crate::demo::Demo;
use crate::{MachineId, Terms};
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use waxseal_engine::Listing;

/// Milliseconds since the table opened.
pub type Time = u64;

pub struct Plan {
    pub demo: Demo,
    pub terms: Terms,
    /// Faults happen only before this time.
    pub calm_from: Time,
    /// The percentage of packets that are lost.
    pub loss: u32,
    /// The percentage of packets that arrive twice.
    pub duplication: u32,
    /// The longest time that a packet takes.
    pub delay: Time,
    /// The longest time that a decision takes.
    pub thinking: Time,
    pub takeover_after: Option<Time>,
    pub characters: Vec<Character>,
    pub mishaps: Vec<(Time, usize, Mishap)>,
}

#[derive(Clone, Debug, Default)]
pub struct Character {
    /// Whether a person answers its ballots.
    pub attended: bool,
    pub cheat: Option<String>,
    /// Whether it sends one peer a no for each yes.
    pub two_faced: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Mishap {
    /// The machine stops. It starts again after that long, or never.
    Crash(CrashPoint, Option<Time>),
    /// The machine is cut off from every other for that long.
    Isolate(Time),
    /// Packets to that machine are lost for that long. With `both`, so are the packets from it.
    Cut {
        to: usize,
        both: bool,
        lasting: Time,
    },
    HandOver,
    ProposeStop,
    ProposeTakeOver(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrashPoint {
    Now,
    WhileWriting,
    BeforeSending,
    WhileSending,
}

impl Character {
    pub fn is_honest(&self) -> bool {
        self.cheat.is_none() && !self.two_faced
    }
}

impl Plan {
    pub fn new(game: Listing, seed: u64, rng: &mut ChaCha8Rng) -> Self {
        let (least, is_tiny) = (*game.info().seats.start(), game.info().minutes.end() < &5);
        let seats = rng.random_range(least..=(least + 3).min(*game.info().seats.end()));
        let machines = seats - usize::from(seats > 2 && rng.random_ratio(1, 4));
        let demo = Demo { strict: rng.random_ratio(1, 10), ..Demo::new(game, seats, seed) };
        let mut terms = demo.terms().unwrap();
        terms.machines.truncate(machines);
        for extra in &mut terms.seats[machines..] {
            extra.machine = MachineId(rng.random_range(0..machines as u8));
        }

        let mut characters: Vec<_> = (0..machines)
            .map(|_| Character { attended: rng.random_ratio(1, 4), ..Character::default() })
            .collect();
        let liars = [0, 0, 0, 0, 1, 1, 2].choose(rng).copied().unwrap().min(machines - 1);
        for _ in 0..liars {
            let liar = &mut characters[rng.random_range(0..machines)];
            liar.two_faced = rng.random_ratio(1, 5);
            let cheat = game.cheats().choose(rng).map(|&cheat| cheat.to_owned());
            liar.cheat = if liar.two_faced { None } else { cheat };
        }

        let calm_from = rng.random_range(5_000..20_000);
        let mishaps = (0..rng.random_range(0..8)).map(|_| {
            let (at, to) = (rng.random_range(0..machines), rng.random_range(0..machines));
            (rng.random_range(1..calm_from * 2 / 3), at, Mishap::new(to, rng))
        });
        Self {
            mishaps: mishaps.collect(),
            demo,
            terms,
            calm_from,
            loss: [0, 0, 5, 30].choose(rng).copied().unwrap(),
            duplication: [0, 10].choose(rng).copied().unwrap(),
            delay: [2, 50, 400].choose(rng).copied().unwrap(),
            thinking: if is_tiny { rng.random_range(500..4000) } else { 40 },
            takeover_after: rng.random_ratio(3, 4).then_some(4_000),
            characters,
        }
    }
}

impl Mishap {
    fn new(other: usize, rng: &mut ChaCha8Rng) -> Self {
        let lasting = rng.random_range(100..12_000);
        let points =
            [CrashPoint::Now, CrashPoint::WhileWriting, CrashPoint::BeforeSending, CrashPoint::WhileSending];
        match rng.random_range(0..20) {
            0..8 => Self::Crash(*points.choose(rng).unwrap(), Some(lasting)),
            8..10 => Self::Crash(*points.choose(rng).unwrap(), None),
            10..13 => Self::Isolate(lasting),
            13..16 => Self::Cut { to: other, both: rng.random(), lasting },
            16..18 => Self::HandOver,
            18 => Self::ProposeStop,
            _ => Self::ProposeTakeOver(other),
        }
    }
}
