//! The two dice of a move.

use serde::Serialize;

/// The pips of the two dice. The second shows "?" in place of a 1, which stands here as 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Dice(pub u8, pub u8);

impl Dice {
    /// The dice that two numbers from 0 to 5 stand for.
    pub(super) fn rolled(plain: u32, marked: u32) -> Self {
        Self(plain as u8 + 1, if marked == 0 { 0 } else { marked as u8 + 1 })
    }

    /// How many steps they allow.
    pub fn steps(self) -> u8 {
        self.0 + self.1
    }

    /// Whether the "?" is up.
    pub fn intrigue(self) -> bool {
        self.1 == 0
    }
}
