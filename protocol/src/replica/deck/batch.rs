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

/// A batch is full once it has this many points. A larger one would take more memory, and save little time.
const BATCH_POINTS: usize = 8192;

#[derive(Default)]
pub(crate) struct BatchVerifier {
    /// The face of every ciphertext so far, by its masked half.
    faces: Mutex<HashMap<[u8; 32], Face>>,
    has_conflict: AtomicBool,
    deferred: Mutex<Batch>,
}

/// Equations that have been deferred.
#[derive(Default)]
pub(crate) struct Batch {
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

    pub fn defer(&self, mut equations: Equations) {
        equations.shrink_to_fit();
        let mut deferred = lock(&self.deferred);
        deferred.points += equations.points();
        deferred.all.push(equations);
    }

    /// Whether a false shuffle has given one point two faces. No step may be applied after that.
    pub fn has_conflict(&self) -> bool {
        self.has_conflict.load(Ordering::Relaxed)
    }

    pub fn is_full(&self) -> bool {
        lock(&self.deferred).points >= BATCH_POINTS
    }

    /// Takes the equations that have been deferred since the last call.
    pub fn take(&self) -> Batch {
        std::mem::take(&mut lock(&self.deferred))
    }
}

impl Batch {
    /// Checks the equations in a part for each of that many cores. More parts are more work, since they share no points.
    pub fn holds(self, cores: usize) -> bool {
        let (share, mut parts) = (self.points / cores + 1, Vec::new());
        let mut before = 0;
        for equations in self.all {
            parts.resize_with(before / share + 1, Vec::new);
            let part = &mut parts[before / share];
            before += equations.points();
            part.push(equations);
        }
        parts.par_iter().all(|part| Equations::all_hold(part))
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
            !verifier.has_conflict()
        });
        assert_eq!(goes_on, [true, true, false]);
    }

    #[test]
    fn one_false_equation_is_found_anywhere_in_a_batch() {
        let batch = |false_one| {
            let verifier = BatchVerifier::default();
            for at in 0..BATCH_POINTS {
                assert!(!verifier.is_full());
                let mut equations = Equations::new();
                equations.require([(Scalar::from(u8::from(Some(at) == false_one)), Equations::G)]);
                verifier.defer(equations);
            }
            assert!(verifier.is_full());
            verifier.take()
        };
        for false_one in [None, Some(0), Some(BATCH_POINTS / 2), Some(BATCH_POINTS - 1)] {
            assert_eq!([1, 3].map(|cores| batch(false_one).holds(cores)), [false_one.is_none(); 2]);
        }
    }
}
