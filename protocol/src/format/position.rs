//! Positions in a table's chain of blocks.

use super::terms::TableId;
use crate::crypto::hash::{Digest, hash};
use serde::{Deserialize, Serialize};
use std::fmt;
use waxseal_engine::Seat;

/// The number of a step in the record, counting from 0.
///
/// The record also counts set-up, ballots and each turn of a shuffle, so this is not the game's step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RecordStep(pub u32);

/// A hash of the whole game so far, and of what it asks for next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Head(pub(crate) Digest);

/// A step's number, and the head that the step starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct ChainPosition {
    pub step: RecordStep,
    pub head: Head,
}

/// Identifies one response of one seat. Every derived value, commitment and proof in the response is bound to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Context {
    pub table: TableId,
    pub position: ChainPosition,
    pub seat: Seat,
    /// The index of the request among all the step's requests.
    pub request: u32,
}

impl RecordStep {
    /// The first step, in which the seats publish their keys.
    pub const FIRST: Self = Self(0);

    /// Its number, for indexing.
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl ChainPosition {
    /// The position of a table's first step.
    pub fn first(table: TableId) -> Self {
        Self { step: RecordStep::FIRST, head: Head(hash("first head", &table)) }
    }
}

impl fmt::Display for RecordStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Display for Head {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
