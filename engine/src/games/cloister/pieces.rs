//! The guards, the movement cards, the blessings and the markers.

use super::Space;
use crate::{Face, Seat, Text, text};
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut, RangeInclusive};

/// One of the two guards. It can index an array of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Guard {
    /// She moves first.
    Abbess,
    /// She moves second.
    Prioress,
}

impl Guard {
    /// Both, in the order in which they move.
    pub const BOTH: [Self; 2] = [Self::Abbess, Self::Prioress];

    /// The other one.
    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    /// Her name in a message's selector.
    pub fn key(self) -> &'static str {
        ["abbess", "prioress"][self]
    }
}

impl<T> Index<Guard> for [T; 2] {
    type Output = T;

    fn index(&self, guard: Guard) -> &T {
        &self[guard as usize]
    }
}

impl<T> IndexMut<Guard> for [T; 2] {
    fn index_mut(&mut self, guard: Guard) -> &mut T {
        &mut self[guard as usize]
    }
}

/// A movement card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Still,
    Sneak,
    Walk,
    Run,
}

impl Pace {
    /// A novice's cards, quietest first.
    pub const ALL: [Self; 4] = [Self::Still, Self::Sneak, Self::Walk, Self::Run];
    /// A guard's cards.
    pub const GUARDS: [Self; 2] = [Self::Walk, Self::Run];

    /// How many steps a novice takes with it.
    pub const fn steps(self) -> RangeInclusive<u8> {
        match self {
            Self::Still => 0..=0,
            Self::Sneak => 1..=2,
            Self::Walk => 3..=4,
            Self::Run => 1..=5,
        }
    }

    /// How many steps a guard takes with it.
    pub fn guard_steps(self) -> RangeInclusive<u8> {
        if self == Self::Run { 5..=6 } else { 3..=4 }
    }

    /// Its name in a message's selector.
    pub fn key(self) -> &'static str {
        ["still", "sneak", "walk", "run"][self as usize]
    }

    /// Its name for players.
    pub fn name(self) -> Text {
        text!("cloister-pace", pace = self.key())
    }
}

/// The most steps of a novice's move, without a blessing.
pub(super) const BEST_SPEED: u8 = *Pace::Run.steps().end();

/// A secret card that is good for one use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blessing {
    /// One step more than the movement card allows.
    ExtraStep,
    /// A hearing die is rolled again.
    Reroll,
    /// A hearing die changes by 1.
    Nudge,
    /// A noise marker that nobody can tell from a true one. It is for novices alone.
    FalseNoise,
}

impl Blessing {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::ExtraStep, Self::Reroll, Self::Nudge, Self::FalseNoise];

    /// The blessings' faces follow the wishes'.
    pub(super) fn face(self) -> Face {
        Face(WishId::COUNT as u16 + self as u16)
    }

    pub(super) fn of(face: Face) -> Option<Self> {
        Self::ALL.into_iter().find(|blessing| blessing.face() == face)
    }

    /// Whether it changes a hearing die, so that a novice arms it beforehand.
    pub fn is_for_a_die(self) -> bool {
        matches!(self, Self::Reroll | Self::Nudge)
    }

    /// Its name in a message's selector.
    pub fn key(self) -> &'static str {
        ["extra-step", "reroll", "nudge", "false-noise"][self as usize]
    }

    /// Its name for players.
    pub fn name(self) -> Text {
        text!("cloister-blessing", blessing = self.key())
    }
}

/// A wish card, by its place in the content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct WishId(u8);

impl WishId {
    pub(super) const COUNT: usize = 8;

    /// Every wish card.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    pub(super) fn face(self) -> Face {
        Face(self.0.into())
    }

    pub(super) fn of(face: Face) -> Option<Self> {
        Self::all().nth(face.index())
    }

    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// A route card, by its place in the content.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RouteId(pub(super) u8);

/// A hearing die, with the spare that is always rolled beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Dice {
    /// What the die shows, from 1 to 6.
    pub pips: u8,
    /// What it will show if a novice's blessing rolls it again.
    pub spare: u8,
}

impl Dice {
    /// Splits a roll into pairs of a die and its spare.
    pub(super) fn pairs(roll: &[u8]) -> impl Iterator<Item = Self> {
        roll.as_chunks().0.iter().map(|&[pips, spare]| Self { pips, spare })
    }
}

/// A trace that a novice has left on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Marker {
    /// The novice who left it.
    pub seat: Seat,
    /// Where it lies.
    pub space: Space,
    /// What it stands for.
    pub trace: Trace,
}

/// What a marker stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Trace {
    /// A noise reached a guard through the marker's space. The guard stood on the given space.
    Noise(Space),
    /// She was last seen here.
    Vanished,
}
