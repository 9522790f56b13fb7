//! Face-down cards, and what a seat knows of them.

use serde::{Deserialize, Serialize, Serializer};

/// A face-down card. A shuffle gives its cards the next unused handles, in their new order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Handle(pub u32);

impl Handle {
    /// The handle's number, for indexing.
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// What is printed on a card, in the game's own numbering.
///
/// Copies of one card share a face, so that nobody can tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Face(pub u16);

impl Face {
    /// The face's number, for indexing.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }
}

/// A card that goes into a shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Card {
    /// A card that everybody can see: a new one, or one from a face-up pile.
    Up(Face),
    /// A card that is face down already.
    Down(Handle),
}

impl From<Face> for Card {
    fn from(face: Face) -> Self {
        Self::Up(face)
    }
}

impl From<Handle> for Card {
    fn from(card: Handle) -> Self {
        Self::Down(card)
    }
}

/// The faces that somebody knows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faces(Vec<Option<Face>>);

impl Faces {
    /// The face of `card`, if it is known.
    pub fn of(&self, card: Handle) -> Option<Face> {
        self.0.get(card.index()).copied().flatten()
    }

    /// Records the face of `card`.
    #[inline]
    pub fn insert(&mut self, card: Handle, face: Face) {
        if self.0.len() <= card.index() {
            // Handles rise all through a game, so this makes room for the next few shuffles too.
            self.0.resize((card.index() + 1).next_multiple_of(256), None);
        }
        self.0[card.index()] = Some(face);
    }

    /// Every known card, in ascending order of handle.
    pub fn known(&self) -> impl Iterator<Item = (Handle, Face)> {
        (0..).zip(&self.0).filter_map(|(number, face)| Some((Handle(number), (*face)?)))
    }
}

impl Serialize for Faces {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.known().collect::<Vec<_>>())
    }
}
