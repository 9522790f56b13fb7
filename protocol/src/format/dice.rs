//! Dice. Every seat commits to its share of a roll one roll ahead.

use super::terms::TableId;
use crate::crypto::hash::{Digest, hash};
use crate::crypto::secret::Secret;
use serde::{Deserialize, Serialize};
use waxseal_engine::Seat;

/// A seat's share of this roll, and its commitment to its share of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DiceShare {
    pub share: [u8; 32],
    pub next: Digest,
}

/// One roll at a table. It is bound to no step or head, so a step that restarts has the same dice.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Roll {
    pub table: TableId,
    /// How many rolls came before.
    pub number: u32,
}

impl Roll {
    pub fn next(self) -> Self {
        Self { number: self.number + 1, ..self }
    }

    pub fn share(self, secret: &Secret, seat: Seat) -> [u8; 32] {
        secret.kdf().bytes("dice share", &(self, seat))
    }

    pub fn commitment(self, seat: Seat, share: &[u8; 32]) -> Digest {
        hash("dice commitment", &(self, seat, share))
    }

    /// The commitment to the share that is derived from the seat's secret.
    pub fn commit(self, secret: &Secret, seat: Seat) -> Digest {
        self.commitment(seat, &self.share(secret, seat))
    }

    /// Rolls a number below each of `sides`. `shares` has every seat's share, in seat order.
    pub fn numbers(self, shares: &[[u8; 32]], sides: &[u32]) -> Vec<u32> {
        let seed = hash("roll", &(self, shares));
        let mut draws = (0u32..).map(|index| hash("draw", &(seed, index)).number() as u32);
        sides.iter().map(|&sides| draws.find_map(|draw| unbiased(draw, sides)).unwrap_or(0)).collect()
    }
}

/// Rejects a draw in the last, partial run of `sides`, which would favour low numbers.
fn unbiased(draw: u32, sides: u32) -> Option<u32> {
    let runs = (1u64 << 32) / u64::from(sides);
    (u64::from(draw) < runs * u64::from(sides)).then_some(draw % sides)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draw_that_would_bias_the_die_is_drawn_again() {
        assert_eq!(unbiased(u32::MAX - 4, 6), Some(5));
        assert_eq!(unbiased(u32::MAX - 3, 6), None);
        assert_eq!(unbiased(u32::MAX, 4), Some(3));
    }

    #[test]
    fn every_face_comes_up_about_as_often_and_every_share_counts() {
        let roll = Roll { table: TableId::from_bytes([0; 32]), number: 0 };
        let numbers = roll.numbers(&[[1; 32], [2; 32]], &[6; 6000]);
        for face in 0..6 {
            assert!((900..1100).contains(&numbers.iter().filter(|&&number| number == face).count()));
        }
        assert_ne!(numbers, roll.numbers(&[[1; 32], [3; 32]], &[6; 6000]));
        assert_ne!(numbers, roll.numbers(&[[3; 32], [2; 32]], &[6; 6000]));
    }
}
