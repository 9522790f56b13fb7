//! The numbered spaces, sets of them, and tables by them.

use serde::{Deserialize, Serialize, Serializer};
use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Index, IndexMut, Sub};

/// One of the convent's spaces. They are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Space(u8);

impl Space {
    /// How many spaces a convent has.
    pub const COUNT: u8 = 155;

    /// The space with that number, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    /// Every space, in ascending order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=Self::COUNT).map(Self)
    }

    /// The number that is printed on it.
    pub fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Space {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        Self::new(number).ok_or_else(|| crate::content::refusal("cloister-wants-space", Self::COUNT.into()))
    }
}

impl fmt::Display for Space {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Space> for crate::Arg {
    fn from(space: Space) -> Self {
        space.0.into()
    }
}

/// A set of spaces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Spaces([u64; 3]);

impl Spaces {
    /// Whether `space` is in the set.
    pub fn contains(self, space: Space) -> bool {
        self.0[usize::from(space.0 / 64)] >> (space.0 % 64) & 1 == 1
    }

    /// The set, with `space` in it.
    pub fn with(mut self, space: Space) -> Self {
        self.0[usize::from(space.0 / 64)] |= 1 << (space.0 % 64);
        self
    }

    /// Whether it has no space.
    pub fn is_empty(self) -> bool {
        self.0 == [0; 3]
    }

    /// The set's spaces, in ascending order.
    pub fn iter(mut self) -> impl Iterator<Item = Space> + Clone {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&bits| bits != 0)?;
            let bit = self.0[word].trailing_zeros();
            self.0[word] &= self.0[word] - 1;
            Some(Space(64 * word as u8 + bit as u8))
        })
    }

    fn merge(self, other: Self, word: impl Fn(u64, u64) -> u64) -> Self {
        Self([word(self.0[0], other.0[0]), word(self.0[1], other.0[1]), word(self.0[2], other.0[2])])
    }
}

impl BitOr for Spaces {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.merge(other, |ours, theirs| ours | theirs)
    }
}

impl BitOrAssign for Spaces {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl BitAnd for Spaces {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.merge(other, |ours, theirs| ours & theirs)
    }
}

impl Sub for Spaces {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.merge(other, |ours, theirs| ours & !theirs)
    }
}

impl FromIterator<Space> for Spaces {
    fn from_iter<I: IntoIterator<Item = Space>>(spaces: I) -> Self {
        spaces.into_iter().fold(Self::default(), Self::with)
    }
}

impl Serialize for Spaces {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.iter().collect::<Vec<_>>().serialize(serializer)
    }
}

/// One value for each space.
#[derive(Clone, Debug)]
pub(super) struct PerSpace<T>(pub [T; Space::COUNT as usize]);

impl<T> PerSpace<T> {
    pub fn new(mut make: impl FnMut(Space) -> T) -> Self {
        Self(std::array::from_fn(|index| make(Space(index as u8 + 1))))
    }
}

impl<T: Copy> PerSpace<T> {
    pub fn filled(value: T) -> Self {
        Self([value; Space::COUNT as usize])
    }
}

impl<T> Index<Space> for PerSpace<T> {
    type Output = T;

    fn index(&self, space: Space) -> &T {
        &self.0[usize::from(space.0) - 1]
    }
}

impl<T> IndexMut<Space> for PerSpace<T> {
    fn index_mut(&mut self, space: Space) -> &mut T {
        &mut self.0[usize::from(space.0) - 1]
    }
}
