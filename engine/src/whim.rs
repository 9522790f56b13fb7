//! Chance for bots.

use rand::{RngExt, SeedableRng, TryRng};
use rand_chacha::ChaCha8Rng;
use std::convert::Infallible;

/// Where a bot gets its whims. It is never used for a game's dice or for a secret.
#[derive(Clone, Debug)]
pub struct BotRng(ChaCha8Rng);

impl BotRng {
    /// The same seed gives the same whims.
    pub fn seeded(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    /// One of the numbers from 0 to `count - 1`, evenly.
    ///
    /// # Panics
    /// If `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        self.0.random_range(0..count)
    }

    pub(crate) fn from_bytes(seed: [u8; 32]) -> Self {
        Self(ChaCha8Rng::from_seed(seed))
    }

    /// The whims of one among many games that share a seed.
    pub(crate) fn of_game(seed: u64, number: u64) -> Self {
        let mut whims = Self::seeded(seed);
        whims.0.set_stream(number);
        whims
    }
}

/// Hidden, so that the API is not tied to one version of `rand`.
#[doc(hidden)]
impl TryRng for BotRng {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        self.0.try_next_u32()
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        self.0.try_fill_bytes(bytes)
    }
}
