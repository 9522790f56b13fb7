//! The referee's dice and shuffles.

use crate::Face;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::collections::VecDeque;

/// The referee's random results. They come from a seed, unless a test has fixed them beforehand.
#[derive(Clone)]
pub struct Luck {
    rng: ChaCha8Rng,
    numbers: VecDeque<u32>,
    orders: VecDeque<Vec<Face>>,
}

impl Luck {
    /// The same seed gives the same results.
    pub fn seeded(seed: u64) -> Self {
        Self { rng: ChaCha8Rng::seed_from_u64(seed), numbers: VecDeque::new(), orders: VecDeque::new() }
    }

    /// Fixes the next numbers to be rolled, each counting from 0.
    pub fn will_roll(&mut self, numbers: impl IntoIterator<Item = u32>) -> &mut Self {
        self.numbers.extend(numbers);
        self
    }

    /// Fixes the first faces of the next shuffle that is not fixed yet. A face that the shuffle lacks is
    /// skipped.
    pub fn will_shuffle(&mut self, first: impl IntoIterator<Item = Face>) -> &mut Self {
        self.orders.push_back(first.into_iter().collect());
        self
    }

    pub(crate) fn roll(&mut self, sides: u32) -> u32 {
        match self.numbers.pop_front() {
            Some(number) => number % sides,
            None => self.rng.random_range(0..sides),
        }
    }

    pub(crate) fn shuffle(&mut self, faces: &mut [Face]) {
        faces.shuffle(&mut self.rng);
        let mut placed = 0;
        for wanted in self.orders.pop_front().unwrap_or_default() {
            if let Some(ahead) = faces[placed..].iter().position(|&face| face == wanted) {
                faces.swap(placed, placed + ahead);
                placed += 1;
            }
        }
    }
}
