//! What a card does to a player.

use serde::{Deserialize, Serialize};

pub(super) const COIN_POINTS: u8 = 1;
pub(super) const SUPPORTER_POINTS: u8 = 3;

/// What an answer or a turn card does to a player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effect {
    /// Coins gained, or lost if negative.
    pub coins: i8,
    /// Supporters gained, or lost if negative.
    pub supporters: i8,
    /// Whether the player misses a turn.
    pub miss_turn: bool,
}

impl Effect {
    /// What its coins and supporters are worth at the end.
    pub fn points(self) -> i32 {
        i32::from(self.coins) * i32::from(COIN_POINTS)
            + i32::from(self.supporters) * i32::from(SUPPORTER_POINTS)
    }

    /// Whether it does nothing.
    pub(super) fn is_nothing(self) -> bool {
        self == Self::default()
    }

    pub(super) fn coins(coins: u8) -> Self {
        Self { coins: coins as i8, ..Self::default() }
    }
}
