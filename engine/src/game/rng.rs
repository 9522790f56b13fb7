//! The bots' random numbers.

use rand::distr::uniform::{SampleRange, SampleUniform};
use rand::distr::{Distribution, StandardUniform};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// A bot's random number generator. It is never used for a game's dice or for a secret.
#[derive(Clone, Debug)]
pub struct BotRng(pub(crate) ChaCha8Rng);

impl BotRng {
    /// The same seed gives the same numbers.
    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// A uniform number from 0 to `count - 1`.
    ///
    /// # Panics
    /// If `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count)
    }

    pub(crate) fn from_bytes(seed: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(seed))
    }

    /// The generator for one of many games that share a seed.
    pub(crate) fn of_game(seed: u64, number: u64) -> Self {
        let mut rng = Self::seeded(seed);
        rng.0.set_stream(number);
        rng
    }

    pub(crate) fn random<T>(&mut self) -> T
    where
        StandardUniform: Distribution<T>,
    {
        self.0.random()
    }

    pub(crate) fn random_range<T: SampleUniform>(&mut self, range: impl SampleRange<T>) -> T {
        self.0.random_range(range)
    }

    pub(crate) fn random_ratio(&mut self, numerator: u32, denominator: u32) -> bool {
        self.0.random_ratio(numerator, denominator)
    }
}
