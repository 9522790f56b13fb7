//! Sets of cards.

use super::FACES;
use crate::Face;
use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub, SubAssign};

/// A set of faces, with `|`, `&` and `-` for union, intersection and difference.
///
/// # Panics
/// On making one with a face of [`FACES`] or more.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cards(u64);

impl Cards {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Whether the card is in it.
    pub fn contains(self, card: Face) -> bool {
        card.index() < FACES && self.0 >> card.0 & 1 == 1
    }

    /// How many cards are in it.
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it has none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl From<Face> for Cards {
    fn from(card: Face) -> Self {
        assert!(card.index() < FACES, "the solver takes faces below {FACES}");
        Self(1 << card.0)
    }
}

impl<const N: usize> From<[Face; N]> for Cards {
    fn from(cards: [Face; N]) -> Self {
        cards.into_iter().collect()
    }
}

impl FromIterator<Face> for Cards {
    fn from_iter<I: IntoIterator<Item = Face>>(cards: I) -> Self {
        cards.into_iter().fold(Self::NONE, |set, card| set | card.into())
    }
}

impl IntoIterator for Cards {
    type Item = Face;
    type IntoIter = CardsIter;

    fn into_iter(self) -> CardsIter {
        CardsIter(self.0)
    }
}

/// The cards of a set, lowest first.
#[derive(Clone, Debug)]
pub struct CardsIter(u64);

impl Iterator for CardsIter {
    type Item = Face;

    fn next(&mut self) -> Option<Face> {
        let lowest = self.0.trailing_zeros() as u16;
        self.0 &= self.0.checked_sub(1)?;
        Some(Face(lowest))
    }
}

impl BitOr for Cards {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cards {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cards {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl BitOrAssign for Cards {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl SubAssign for Cards {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.into_iter().map(|card| card.0)).finish()
    }
}
