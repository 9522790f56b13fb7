//! What is printed on the cards.

use crate::Face;
use serde::{Deserialize, Serialize};
use std::ops::{Index, IndexMut};

/// How many faces are set aside for each kind of card.
const BLOCK: u16 = 16;

macro_rules! numbered {
    ($(#[$doc:meta] $name:ident,)*) => {$(
        #[$doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u8);

        impl $name {
            /// Its place in the content's list.
            pub fn index(self) -> usize {
                usize::from(self.0)
            }
        }

        impl From<$name> for Clue {
            fn from(card: $name) -> Self {
                Self::$name(card)
            }
        }
    )*};
}

numbered! {
    /// A suspect, and its pawn.
    Suspect,
    /// A weapon, and its token.
    Weapon,
    /// A room.
    Room,
}

/// One of the three kinds of [`Clue`]. It can index an array of three.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClueKind {
    Suspect,
    Weapon,
    Room,
}

impl ClueKind {
    /// All three, in the order of a [`Theory`].
    pub const ALL: [Self; 3] = [Self::Suspect, Self::Weapon, Self::Room];
}

impl<T> Index<ClueKind> for [T; 3] {
    type Output = T;

    fn index(&self, kind: ClueKind) -> &T {
        &self[kind as usize]
    }
}

impl<T> IndexMut<ClueKind> for [T; 3] {
    fn index_mut(&mut self, kind: ClueKind) -> &mut T {
        &mut self[kind as usize]
    }
}

/// A card that may be in the envelope.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clue {
    /// The suspect.
    Suspect(Suspect),
    /// The weapon.
    Weapon(Weapon),
    /// The room.
    Room(Room),
}

impl Clue {
    /// Whether it is a suspect, a weapon or a room.
    pub fn kind(self) -> ClueKind {
        match self {
            Self::Suspect(_) => ClueKind::Suspect,
            Self::Weapon(_) => ClueKind::Weapon,
            Self::Room(_) => ClueKind::Room,
        }
    }

    /// Its face. Suspects count from 0, weapons from 16 and rooms from 32.
    pub fn face(self) -> Face {
        let (Self::Suspect(Suspect(number)) | Self::Weapon(Weapon(number)) | Self::Room(Room(number))) = self;
        Face(self.kind() as u16 * BLOCK + u16::from(number))
    }

    /// The clue with that face.
    pub fn of(face: Face) -> Option<Self> {
        let number = (face.0 % BLOCK) as u8;
        match face.0 / BLOCK {
            0 => Some(Suspect(number).into()),
            1 => Some(Weapon(number).into()),
            2 => Some(Room(number).into()),
            _ => None,
        }
    }
}

/// A rumour, an accusation, or the truth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Theory {
    /// The suspect.
    pub suspect: Suspect,
    /// The weapon.
    pub weapon: Weapon,
    /// The room.
    pub room: Room,
}

impl Theory {
    /// Its suspect, weapon and room.
    pub fn clues(self) -> [Clue; 3] {
        [self.suspect.into(), self.weapon.into(), self.room.into()]
    }

    /// Builds a theory from exactly one suspect, one weapon and one room, in that order.
    pub fn of(clues: impl IntoIterator<Item = Clue>) -> Option<Self> {
        let mut clues = clues.into_iter();
        match std::array::from_fn(|_| clues.next()) {
            [Some(Clue::Suspect(suspect)), Some(Clue::Weapon(weapon)), Some(Clue::Room(room)), None] => {
                Some(Self { suspect, weapon, room })
            }
            _ => None,
        }
    }
}

/// An intrigue card that is held in secret until it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Keeper {
    /// After rolling, add steps.
    SecondWind,
    /// In place of rolling, move to any room or the pool.
    ServantsStair,
    /// In place of moving, stay in your room and start a rumour.
    Linger,
    /// When asked, pass without saying whether you hold a card.
    NoComment,
    /// See a card that is shown to another player.
    Keyhole,
    /// Take another turn.
    Restless,
    /// See a random card of the player on your right.
    LightFingers,
    /// Send a pawn back to its start.
    FalseErrand,
}

impl Keeper {
    /// Every kind.
    pub const ALL: [Self; 8] = [
        Self::SecondWind,
        Self::ServantsStair,
        Self::Linger,
        Self::NoComment,
        Self::Keyhole,
        Self::Restless,
        Self::LightFingers,
        Self::FalseErrand,
    ];

    pub(super) fn face(self) -> Face {
        Face(CLOCK.0 + 1 + self as u16)
    }

    pub(super) fn of(face: Face) -> Option<Self> {
        Self::ALL.get(face.index().checked_sub(CLOCK.index() + 1)?).copied()
    }
}

/// The face of every clock. The keepers follow it.
pub(super) const CLOCK: Face = Face(3 * BLOCK);

/// What a personality card lets its player do, once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Power {
    /// Move twice in a turn.
    MoveTwice,
    /// Start a second rumour in the same room.
    SecondRumour,
    /// Start a rumour about a room that you are not in.
    Afar,
    /// See a random card of any one player.
    Glimpse,
    /// Look at the pool's cards from anywhere, and draw an intrigue card or not.
    Survey,
    /// Have a rumour answered by the first two players who can.
    TwoAnswers,
}
