//! The reference for a game's start: its group operations alone, with no hash, disk, network or rules.

use crate::clock::time;
use curve25519_dalek::ristretto::CompressedRistretto;
use curve25519_dalek::traits::{MultiscalarMul, VartimeMultiscalarMul};
use curve25519_dalek::{RistrettoPoint, Scalar};
use rayon::prelude::*;
use std::hint::black_box;
use std::time::Duration;
use waxseal_engine::Seat;
use waxseal_protocol::testing::workload::{Chore, ChoreKind};

/// This exceeds the number of terms in the largest sum.
const TERMS: usize = 4096;

/// A group operation, with its count.
#[derive(Clone, Copy)]
enum Work {
    /// Multiples of a point that has a table.
    Fixed(usize),
    /// Multiples of any point.
    Variable(usize),
    Encode(usize),
    Decode(usize),
    /// One sum of that many multiples, in constant time.
    SecretSum(usize),
    PublicSum(usize),
}

pub struct Floor {
    seats: usize,
    scalars: Vec<Scalar>,
    points: Vec<RistrettoPoint>,
    encoded: CompressedRistretto,
}

impl Floor {
    pub fn new(seats: usize) -> Self {
        let scalars: Vec<_> = (2..).take(TERMS).map(|number: u32| Scalar::from(number).invert()).collect();
        let points: Vec<_> = scalars.iter().map(RistrettoPoint::mul_base).collect();
        Self { seats, encoded: points[0].compress(), scalars, points }
    }

    /// In each step the machines make their messages, and then check the others'. They share this
    /// computer's cores, as the nodes do.
    pub fn time(&self, steps: &[Vec<Chore>]) -> Duration {
        let seats: Vec<_> = Seat::all(self.seats).collect();
        let all = |work: &(dyn Fn(Seat) -> Vec<Work> + Sync)| {
            seats.par_iter().with_max_len(1).for_each(|&seat| {
                for operation in work(seat) {
                    self.run(operation);
                }
            });
        };
        time(|| {
            for step in steps {
                all(&|me| self.making(step, me));
                let others = |me| seats.iter().filter(move |&&other| other != me);
                all(&|me| others(me).flat_map(|&other| self.checking(step, other, me)).collect());
            }
        })
    }

    fn making(&self, step: &[Chore], me: Seat) -> Vec<Work> {
        use Work::*;
        let keepers = self.seats - 1;
        let work = |kind| match kind {
            ChoreKind::Key => vec![Fixed(2), Encode(2)],
            ChoreKind::Split => vec![Fixed(2 * keepers), Variable(keepers), Encode(3 * keepers)],
            ChoreKind::Shuffle(n) => {
                vec![Fixed(7 * n), SecretSum(n), SecretSum(n), SecretSum(n), Encode(3 * n)]
            }
            ChoreKind::Look(_, n) | ChoreKind::TurnUp(n) => vec![Fixed(n), Variable(2 * n), Encode(3 * n)],
            ChoreKind::Receipt | ChoreKind::Plain => vec![],
        };
        message(step, me, [Fixed(1), Encode(1)], work)
    }

    fn checking(&self, step: &[Chore], sender: Seat, me: Seat) -> Vec<Work> {
        use Work::*;
        let work = |kind| match kind {
            ChoreKind::Key => vec![Decode(2), PublicSum(2)],
            ChoreKind::Split => vec![Decode(self.seats), Variable(1), Fixed(1), Encode(1)],
            ChoreKind::Shuffle(n) => vec![Decode(5 * n), PublicSum(8 * n)],
            ChoreKind::Look(viewer, _) if viewer != me => vec![],
            ChoreKind::Look(_, n) | ChoreKind::TurnUp(n) => vec![Decode(3 * n), PublicSum(4 * n + 2)],
            ChoreKind::Receipt | ChoreKind::Plain => vec![],
        };
        message(step, sender, [PublicSum(2), Encode(1)], work)
    }

    fn run(&self, work: Work) {
        let (scalar, point) = (&self.scalars[0], &self.points[0]);
        fn repeat<T>(count: usize, operation: impl Fn() -> T) {
            for _ in 0..count {
                black_box(operation());
            }
        }
        match work {
            Work::Fixed(count) => repeat(count, || RistrettoPoint::mul_base(black_box(scalar))),
            Work::Variable(count) => repeat(count, || black_box(scalar) * point),
            Work::Encode(count) => repeat(count, || black_box(point).compress()),
            Work::Decode(count) => repeat(count, || black_box(self.encoded).decompress()),
            Work::SecretSum(n) => {
                repeat(1, || RistrettoPoint::multiscalar_mul(&self.scalars[..n], &self.points[..n]))
            }
            Work::PublicSum(n) => {
                repeat(1, || RistrettoPoint::vartime_multiscalar_mul(&self.scalars[..n], &self.points[..n]));
            }
        }
    }
}

/// Lists the work for each item of the seat's message and for its signature, if it sends a message.
fn message(
    step: &[Chore],
    by: Seat,
    signature: [Work; 2],
    item: impl Fn(ChoreKind) -> Vec<Work>,
) -> Vec<Work> {
    let kinds: Vec<_> = step.iter().filter(|chore| chore.by.contains(&by)).map(|chore| chore.kind).collect();
    if kinds.is_empty() {
        return Vec::new();
    }
    kinds.iter().flat_map(|&kind| item(kind)).chain(signature).collect()
}
