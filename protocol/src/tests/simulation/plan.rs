//! The table, the liars and the faults that a seed picks.

use super::adversary::{Lie, Scheme, Trick};
use super::disk::Damage;
use crate::demo::Demo;
use crate::{Format, MachineId, Motion, TableId, Terms};
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;
use std::fmt;
use waxseal_engine::Listing;

/// Milliseconds since the table opened.
pub type Time = u64;

/// The longest time that any packet takes.
const LONGEST_DELAY: Time = 400;
/// A flood costs as much as several other runs, so each kind has one seed in this many.
const FLOOD_INTERVAL: u64 = 100;

pub struct Plan {
    pub demo: Demo,
    pub terms: Terms,
    pub table: TableId,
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
    /// Whether to check that no machine has work before its timeout, which doubles the number of flushes.
    pub checks_timers: bool,
    /// Whether something happens to an honest machine's data folder.
    pub has_accident: bool,
    /// Whether to print what happens. `WAXSEAL_TRACE` turns this on.
    is_traced: bool,
    pub characters: Vec<Character>,
    pub mishaps: Vec<(Time, MachineId, Mishap)>,
}

#[derive(Clone, Debug, Default)]
pub struct Character {
    /// Whether a person answers its ballots.
    pub attended: bool,
    /// This is `None` for an honest machine.
    pub scheme: Option<Scheme>,
}

#[derive(Clone, Copy, Debug)]
pub enum Mishap {
    Crash(Crash),
    /// The machine is cut off from every other for that long.
    Isolate(Time),
    /// Packets to that machine are lost for that long. With `both`, so are the packets from it.
    Cut {
        to: MachineId,
        both: bool,
        lasting: Time,
    },
    /// The machine's player proposes a ballot.
    Propose(Motion),
    /// The machine's data folder is copied. After that long, a second computer starts from the copy.
    Copy(Time),
}

#[derive(Clone, Copy, Debug)]
pub struct Crash {
    pub point: CrashPoint,
    pub damage: Damage,
    /// The machine starts again after this long, or never.
    pub down: Option<Time>,
    /// How long it is cut off from every other once it has started again.
    pub alone: Time,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrashPoint {
    Now,
    WhileWriting,
    BeforeSending,
    WhileSending,
    AfterSending,
    /// The crash waits for the player's next decision, and comes once that is sent.
    AfterDeciding,
}

impl Crash {
    pub const FOR_GOOD: Self = Self { point: CrashPoint::Now, damage: Damage::Torn, down: None, alone: 0 };
}

fn pick<T: Copy>(rng: &mut ChaCha8Rng, choices: &[T]) -> T {
    *choices.choose(rng).unwrap()
}

impl Plan {
    pub fn new(game: Listing, seed: u64, rng: &mut ChaCha8Rng) -> Self {
        let flood = Trick::FLOODS.get((seed % FLOOD_INTERVAL) as usize).copied();
        let (least, is_tiny) = (*game.info().seats.start(), game.info().minutes.end() < &5);
        let seats = match flood {
            Some(_) => least.max(3),
            None => (least + pick(rng, &[0, 0, 1, 1, 1, 1, 2, 2, 3])).min(*game.info().seats.end()),
        };
        let machines = seats - usize::from(flood.is_none() && seats > 2 && rng.random_ratio(1, 6));
        let demo = Demo { strict: rng.random_ratio(1, 10), ..Demo::new(game, seats, seed) };
        let mut terms = demo.terms().unwrap();
        terms.format = pick(rng, &[Format::FIRST, Format::NEWEST, Format::NEWEST]);
        terms.machines.truncate(machines);
        for extra in &mut terms.seats[machines..] {
            extra.machine = MachineId(rng.random_range(0..machines as u8));
        }

        let character = |_| Character { attended: rng.random_ratio(1, 4), scheme: None };
        let mut plan = Self {
            characters: (0..machines).map(character).collect(),
            mishaps: Vec::new(),
            has_accident: false,
            is_traced: std::env::var_os("WAXSEAL_TRACE").is_some(),
            demo,
            table: terms.id(),
            terms,
            calm_from: rng.random_range(4_000..16_000),
            loss: pick(rng, &[0, 0, 5, 30]),
            duplication: pick(rng, &[0, 10]),
            delay: pick(rng, &[2, 50, LONGEST_DELAY]),
            thinking: if is_tiny { rng.random_range(300..3000) } else { 40 },
            takeover_after: rng.random_ratio(3, 4).then_some(4_000),
            checks_timers: rng.random_ratio(1, 3),
        };
        // Liars come from the front of this list, and accidents happen to its last machine.
        let mut cast: Vec<MachineId> = plan.terms.machine_ids().collect();
        cast.shuffle(rng);
        let liars = if flood.is_some() { 1 } else { pick(rng, &[0, 0, 0, 1, 1, 1, 1, 2]).min(machines - 1) };
        plan.add_liars(&cast[..liars], &cast[liars..], flood, rng);
        if rng.random_ratio(1, if liars == 0 { 2 } else { 10 }) {
            plan.add_accident(cast[machines - 1], rng);
        }
        if rng.random_ratio(1, 8) {
            plan.add_absence(pick(rng, &cast), rng);
        }
        for _ in 0..rng.random_range(0..if liars == 0 { 8 } else { 4 }) {
            let (at, other) = (pick(rng, &cast), pick(rng, &cast));
            plan.mishaps.push((plan.early(rng), at, Mishap::new(at, other, rng)));
        }
        plan
    }

    pub fn is_honest(&self, machine: MachineId) -> bool {
        self.characters[machine.index()].scheme.is_none()
    }

    pub fn trace(&self, line: fmt::Arguments<'_>) {
        if self.is_traced {
            println!("{line}");
        }
    }

    /// A time that leaves a fault room to do harm.
    fn early(&self, rng: &mut ChaCha8Rng) -> Time {
        rng.random_range(1..(self.calm_from * 2 / 3).min(6_000))
    }

    fn add_liars(
        &mut self,
        liars: &[MachineId],
        honest: &[MachineId],
        flood: Option<Trick>,
        rng: &mut ChaCha8Rng,
    ) {
        let mut first: Option<Scheme> = None;
        for &liar in liars {
            let own = self.scheme(pick(rng, honest), flood, rng);
            // Two liars mostly work together: they play the same trick on the same victim, at the same time.
            let scheme = match &first {
                Some(first) if rng.random_ratio(2, 3) => Scheme { lie: own.lie, ..first.clone() },
                _ => own,
            };
            self.set_stage(liar, &scheme, honest, rng);
            first = Some(scheme.clone());
            self.characters[liar.index()].scheme = Some(scheme);
        }
    }

    fn scheme(&self, victim: MachineId, flood: Option<Trick>, rng: &mut ChaCha8Rng) -> Scheme {
        let cheat = self.demo.game.cheats().choose(rng).map(|&cheat| Lie::Cheat(cheat.to_owned()));
        let lie = match rng.random_range(0..14) {
            0..8 if cheat.is_some() => cheat,
            0..3 | 8 => Some(Lie::LoadedDice),
            9 => Some(Lie::BorrowedKey),
            10 => Some(Lie::FalseLock),
            _ => None,
        };
        let is_plain = lie.is_some() && rng.random_ratio(1, 3);
        let tactic = flood.or(if is_plain { None } else { Some(pick(rng, &Trick::TACTICS)) });
        let (hides, strikes_at) = (rng.random_ratio(1, 3), self.early(rng) / 2);
        Scheme { lie, tactic, hides, victim, strikes_at, seed: rng.random() }
    }

    /// Adds the mishaps that give a liar its chance, since an adversary also controls the network.
    fn set_stage(&mut self, liar: MachineId, scheme: &Scheme, honest: &[MachineId], rng: &mut ChaCha8Rng) {
        let (victim, time) = (scheme.victim, scheme.strikes_at + 1);
        let splits_the_table = matches!(scheme.tactic, Some(Trick::Twins | Trick::YesToEverybody));
        if (splits_the_table || scheme.lie.is_some())
            && rng.random_ratio(1, if splits_the_table { 1 } else { 4 })
        {
            let lasting = rng.random_range(0..12_000);
            self.calm_from = self.calm_from.max(time + lasting);
            for &to in honest {
                self.mishaps.push((time, victim, Mishap::Cut { to, both: true, lasting }));
            }
        }
        match scheme.lie {
            Some(Lie::BorrowedKey) => self.add_absence(pick(rng, honest), rng),
            Some(Lie::FalseLock) => self.add_absence(liar, rng),
            _ => {}
        }
        if matches!(scheme.tactic, Some(Trick::LateVotes | Trick::TwoFacedVotes | Trick::YesToEverybody)) {
            let motions = [Motion::HandOver(victim), Motion::Stop(None), Motion::TakeOver(liar)];
            self.mishaps.push((time + self.early(rng) / 2, victim, Mishap::Propose(pick(rng, &motions))));
        }
    }

    /// Has a player hand over, and soon ask to return.
    fn add_absence(&mut self, at: MachineId, rng: &mut ChaCha8Rng) {
        // Nobody can hand over until the three steps of set-up are done.
        let time = self.early(rng) / 6 + 100 + 3 * self.delay;
        self.mishaps.push((time, at, Mishap::Propose(Motion::HandOver(at))));
        let pause = rng.random_range(1..2_000) / 2 + self.delay;
        for attempt in 1..=3 {
            self.mishaps.push((time + attempt * pause, at, Mishap::Propose(Motion::Return(at))));
        }
    }

    /// Adds an accident to an honest machine's data folder. After half of the crashes, the others are out of reach.
    fn add_accident(&mut self, at: MachineId, rng: &mut ChaCha8Rng) {
        self.has_accident = true;
        // No restart is quicker than a packet.
        let (mut time, down) = (self.early(rng) / 2 + 1, rng.random_range(LONGEST_DELAY + 1..3_000));
        if rng.random_ratio(1, 3) {
            // After an earlier crash, a backup can also lack a whole run.
            let earlier = Crash { down: Some(LONGEST_DELAY + 1), ..Crash::FOR_GOOD };
            self.mishaps.push((time, at, Mishap::Crash(earlier)));
            time += LONGEST_DELAY + rng.random_range(2..2_000);
        }
        let alone = if rng.random() { rng.random_range(3_000..9_000) } else { 0 };
        let crash = |point, damage| Mishap::Crash(Crash { point, damage, down: Some(down), alone });
        let accidents = [
            crash(CrashPoint::Now, Damage::Restored(rng.random_range(1..8))),
            crash(CrashPoint::WhileSending, Damage::Restored(1)),
            crash(CrashPoint::AfterDeciding, Damage::Restored(pick(rng, &[1, 5]))),
            crash(CrashPoint::AfterDeciding, Damage::Rotten),
            Mishap::Copy(down),
        ];
        self.mishaps.push((time, at, pick(rng, &accidents)));
        self.calm_from = self.calm_from.max(time + self.thinking + down + alone);
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { terms, calm_from, loss, delay, takeover_after, characters, mishaps, .. } = self;
        let owners: Vec<u8> = terms.seats.iter().map(|player| player.machine.0).collect();
        writeln!(
            f,
            "{} in format {}, seats of {owners:?}, strict: {}",
            terms.game, terms.format, terms.strict
        )?;
        writeln!(f, "{loss}% loss and {delay} ms until {calm_from}, takeover after {takeover_after:?}")?;
        write!(f, "{characters:?}\n{mishaps:?}")
    }
}

impl Mishap {
    fn new(at: MachineId, other: MachineId, rng: &mut ChaCha8Rng) -> Self {
        use CrashPoint::*;
        let lasting = rng.random_range(100..12_000);
        let point = pick(rng, &[Now, WhileWriting, BeforeSending, WhileSending]);
        match rng.random_range(0..21) {
            0..8 => Self::Crash(Crash { point, down: Some(lasting), ..Crash::FOR_GOOD }),
            8..10 => Self::Crash(Crash { point, ..Crash::FOR_GOOD }),
            10..13 => Self::Isolate(lasting),
            13..16 => Self::Cut { to: other, both: rng.random(), lasting },
            16..18 => Self::Propose(Motion::HandOver(at)),
            18 => Self::Propose(Motion::Return(at)),
            19 => Self::Propose(Motion::Stop(None)),
            _ => Self::Propose(Motion::TakeOver(other)),
        }
    }
}
