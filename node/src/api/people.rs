//! How the people at a computer are told apart.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use std::fmt;
use waxseal_protocol::MachineKey;

/// One of a computer's people. It stays the same from game to game, and after a resume.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PersonId(pub(crate) u32);

impl PersonId {
    /// The person whose computer it is.
    pub const OWNER: Self = Self(0);
    /// Stands for everybody in the room, in the public view. It can do nothing.
    pub const PUBLIC: Self = Self(u32::MAX);

    /// The id with this number, for a view with no node behind it.
    pub const fn numbered(number: u32) -> Self {
        Self(number)
    }
}

/// Anybody at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Who {
    /// The key of the computer that they play on.
    pub computer: MachineKey,
    /// Which of its people they are.
    pub person: PersonId,
}

impl Who {
    /// The owner of a computer.
    pub fn owner(computer: MachineKey) -> Self {
        Self { computer, person: PersonId::OWNER }
    }

    /// Whether the computer is their own.
    pub fn is_owner(self) -> bool {
        self.person == PersonId::OWNER
    }
}

/// What a person looks at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Screen {
    /// The computer's own window, which several people can take in turns.
    #[default]
    Window,
    /// A browser that can hold a seat.
    Phone,
    /// A screen for the room, which never holds a seat.
    Tv,
}

/// The part that a computer's owner takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Role {
    /// They take a seat.
    #[default]
    Player,
    /// Nobody is at the computer, which only lends seats.
    None,
    /// The window is a TV.
    Tv,
}

/// An index into the seats' colours and shapes. It is below [`Seat::MOST`](waxseal_engine::Seat::MOST).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Colour(pub u8);

/// The random secret that opens one browser's seat. A node keeps only its hash.
#[derive(Clone)]
pub struct Token(pub [u8; 32]);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TokenHash(String);

impl Token {
    pub(crate) fn hash(&self) -> TokenHash {
        TokenHash(hex::encode(
            Sha256::new_with_prefix("waxseal: a seat's token").chain_update(self.0).finalize(),
        ))
    }
}

/// What the web server needs in order to come back with the same links. The node stores it, and does not read it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ServerState(pub String);

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}

impl fmt::Debug for ServerState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
