//! What a player sees of a table whose game has not started.

use waxseal_engine::{Options, Seat, Skill};

/// A table whose game has not started.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LobbyView {
    /// Its title.
    pub title: String,
    /// The id of its game.
    pub game: String,
    /// Who sits where. The host has seat 0.
    pub seats: Vec<LobbySeat>,
    /// This player's seat; none for a spectator.
    pub seat: Option<Seat>,
    /// The game's options, except those that take volunteers.
    pub options: Options,
    /// Each option that takes volunteers, with the seats that ask for its part.
    pub volunteers: Vec<(String, Vec<Seat>)>,
    /// Whether the content differs from the one that is built in here.
    pub own_content: bool,
    /// Whether the host chose strict secrecy. A table of two computers has it anyway.
    pub strict: bool,
    /// Whether players may ask for hints.
    pub hints: bool,
    /// Whether it has a password.
    pub locked: bool,
    /// Whether enough seats are filled, and every guest is present and ready.
    pub can_start: bool,
}

impl LobbyView {
    /// Whether this player is its host.
    pub fn is_host(&self) -> bool {
        self.seat == Some(Seat(0))
    }
}

/// One seat in a lobby.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LobbySeat {
    /// Nobody has it yet.
    Empty,
    /// The host's computer will play it.
    Bot {
        /// Its name.
        name: String,
        /// How well it plays.
        skill: Skill,
    },
    /// A person has it.
    Person {
        /// Who they are.
        person: Person,
        /// Whether they have agreed to the table as it stands. A host always has.
        ready: bool,
        /// Whether their computer is answering.
        present: bool,
    },
}

/// Somebody at a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    /// Their name.
    pub name: String,
    /// The fingerprint of their computer's key.
    pub fingerprint: String,
    /// Whether this player has played with them before.
    pub acquaintance: Acquaintance,
}

/// Whether this player has played with somebody before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Acquaintance {
    /// Neither the name nor the key is known.
    New,
    /// The key is known, or is this computer's.
    Known,
    /// The name is known, but it came with another key then.
    NewKey,
}
