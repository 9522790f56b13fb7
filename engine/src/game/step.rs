//! The game's own count of steps.

use crate::Arg;
use serde::{Deserialize, Serialize};
use std::fmt;

/// A point in a game: how many times [`Game::apply`](crate::Game::apply) has run before it.
///
/// A record counts its steps separately, because one step of the game can take several of the record's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameStep(pub u32);

impl GameStep {
    /// The step after this one.
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }

    /// The step's number, for indexing.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for GameStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<GameStep> for Arg {
    fn from(step: GameStep) -> Self {
        step.0.into()
    }
}
