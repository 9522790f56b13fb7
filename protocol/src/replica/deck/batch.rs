//! Checks the proofs about cards in batches, once every secret has been opened.
//!
//! Each shuffle's permutation then follows from its seat's secret, and so each card's face is known with no
//! group operation. Those faces always make a possible game, so the audit can go on with them and defer every
//! equation. Its result counts only if all the deferred equations hold.

use crate::crypto::elgamal::Ciphertext;
use crate::crypto::equations::Equations;
use crate::crypto::group::Point;
use rayon::prelude::*;
use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use waxseal_engine::Face;

/// The deferred equations are checked once they have this many points. A larger batch would save little time.
const BATCH_POINTS: usize = 16_384;

#[derive(Default)]
pub(crate) struct BatchVerifier {
    /// The face of every ciphertext so far, by its masked half.
    faces: Mutex<HashMap<[u8; 32], Face>>,
    /// Whether a false shuffle has given one point two faces. No card may be looked at after that.
    has_conflict: AtomicBool,
    deferred: Mutex<Deferred>,
}

#[derive(Default)]
struct Deferred {
    all: Vec<Equations>,
    points: usize,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl BatchVerifier {
    pub(super) fn track(&self, masked: &Point, face: Face) {
        let before = lock(&self.faces).insert(masked.bytes(), face);
        self.has_conflict.fetch_or(before.is_some_and(|before| before != face), Ordering::Relaxed);
    }

    pub(super) fn face(&self, card: &Ciphertext) -> Option<Face> {
        lock(&self.faces).get(&card.masked.bytes()).copied()
    }

    pub(super) fn defer(&self, equations: Equations) {
        let mut deferred = lock(&self.deferred);
        deferred.points += equations.points();
        deferred.all.push(equations);
    }

    /// Checks the deferred equations if they fill a batch. Returns whether the next step may be applied.
    pub fn holds_so_far(&self) -> bool {
        let is_due = lock(&self.deferred).points >= BATCH_POINTS;
        !self.has_conflict.load(Ordering::Relaxed) && (!is_due || self.holds())
    }

    /// Checks all the deferred equations, with one batch for each core.
    pub fn holds(&self) -> bool {
        let Deferred { all, points } = std::mem::take(&mut *lock(&self.deferred));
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
    fn a_point_may_be_tracked_again_but_not_with_another_face() {
        let verifier = BatchVerifier::default();
        let goes_on = [1, 1, 2].map(|face| {
            verifier.track(&Point::G, Face(face));
            verifier.holds_so_far()
        });
        assert_eq!(goes_on, [true, true, false]);
    }

    #[test]
    fn one_false_equation_is_found_anywhere_in_a_batch() {
        for false_one in [0, BATCH_POINTS / 2, BATCH_POINTS - 1] {
            let verifier = BatchVerifier::default();
            for at in 0..BATCH_POINTS {
                assert!(verifier.holds_so_far());
                let mut equations = Equations::new();
                equations.require([(Scalar::from(u8::from(at == false_one)), Equations::G)]);
                verifier.defer(equations);
            }
            assert!(!verifier.holds_so_far());
        }
    }
}
