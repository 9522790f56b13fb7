//! The deck of a game in which every secret has been opened.
//!
//! Each shuffle's order then follows from its seat's secret, and so each card's face with no group operation.
//! The audit can play on with those faces, which always make a possible game, and put every equation by to
//! check many at once. What it finds counts only if they all hold.

use crate::crypto::elgamal::Ciphertext;
use crate::crypto::equations::Equations;
use crate::crypto::group::Point;
use rayon::prelude::*;
use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use waxseal_engine::Face;

/// How many points wait before they are checked. More would save little, and take memory.
const WAITING: usize = 16_384;

#[derive(Default)]
pub(crate) struct Hindsight {
    /// By the masked half of each ciphertext that there has been.
    faces: Mutex<HashMap<[u8; 32], Face>>,
    /// Whether a false shuffle has given one point two faces. No card may be looked at after that.
    is_muddled: AtomicBool,
    put_by: Mutex<Waiting>,
}

#[derive(Default)]
struct Waiting {
    all: Vec<Equations>,
    points: usize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Hindsight {
    pub(super) fn note(&self, masked: &Point, face: Face) {
        let before = lock(&self.faces).insert(masked.bytes(), face);
        self.is_muddled.fetch_or(before.is_some_and(|before| before != face), Ordering::Relaxed);
    }

    pub(super) fn face(&self, card: &Ciphertext) -> Option<Face> {
        lock(&self.faces).get(&card.masked.bytes()).copied()
    }

    pub(super) fn put_by(&self, equations: Equations) {
        let mut waiting = lock(&self.put_by);
        waiting.points += equations.points();
        waiting.all.push(equations);
    }

    /// Checks what has been put by, if that is enough, and says whether the next step may be played.
    pub fn holds_so_far(&self) -> bool {
        let is_due = lock(&self.put_by).points >= WAITING;
        !self.is_muddled.load(Ordering::Relaxed) && (!is_due || self.holds())
    }

    /// Checks all that has been put by, with one batch for each core.
    pub fn holds(&self) -> bool {
        let Waiting { all, points } = std::mem::take(&mut *lock(&self.put_by));
        let (share, mut batches) = (points / rayon::current_num_threads() + 1, Vec::new());
        let mut before = 0;
        for equations in all {
            batches.resize_with(before / share + 1, Vec::new);
            let batch = &mut batches[before / share];
            before += equations.points();
            batch.push(equations);
        }
        batches.into_par_iter().all(|batch| Equations::merged(batch).hold())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use curve25519_dalek::Scalar;

    #[test]
    fn a_point_may_be_noted_again_but_not_with_another_face() {
        let hindsight = Hindsight::default();
        let goes_on = [1, 1, 2].map(|face| {
            hindsight.note(&Point::G, Face(face));
            hindsight.holds_so_far()
        });
        assert_eq!(goes_on, [true, true, false]);
    }

    #[test]
    fn one_false_equation_is_found_wherever_it_waits() {
        for false_one in [0, WAITING / 2, WAITING - 1] {
            let hindsight = Hindsight::default();
            for at in 0..WAITING {
                assert!(hindsight.holds_so_far());
                let mut equations = Equations::new();
                equations.require([(Scalar::from(u8::from(at == false_one)), Equations::G)]);
                hindsight.put_by(equations);
            }
            assert!(!hindsight.holds_so_far());
        }
    }
}
