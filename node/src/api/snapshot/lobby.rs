//! What a player sees of a table whose game has not started.

use crate::api::{Colour, Screen, Who};
use std::time::Duration;
use waxseal_engine::{Options, Seat, Skill};
use waxseal_protocol::MachineKey;

/// A table whose game has not started.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LobbyView {
    /// Its title.
    pub title: String,
    /// The id of its game.
    pub game: String,
    /// The name of its host, who need not have a seat.
    pub host: String,
    /// Whether this person is its host.
    pub is_host: bool,
    /// Who sits where.
    pub seats: Vec<LobbySeat>,
    /// The colour of each seat.
    pub colours: Vec<Colour>,
    /// The names of those who wait for a seat.
    pub knocking: Vec<String>,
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
    /// The time for a decision.
    pub clock: Option<Duration>,
    /// Whether it has a password.
    pub locked: bool,
    /// Whether enough seats are filled, and every guest is present and ready.
    pub can_start: bool,
    /// Whether this person can start the game now.
    pub may_start: bool,
}

impl LobbyView {
    /// How many seats are empty, or kept for a phone.
    pub fn free(&self) -> usize {
        self.seats.iter().filter(|seat| matches!(seat, LobbySeat::Empty | LobbySeat::Kept { .. })).count()
    }
}

/// One seat in a lobby.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LobbySeat {
    /// Nobody has it yet.
    Empty,
    /// It is kept for a phone.
    Kept {
        /// The name of the computer that will lend it.
        lender: String,
    },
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
        /// Whether they have agreed to the table as it stands. Those at the host's window always have.
        ready: bool,
        /// Whether their computer and their browser are answering.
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
    /// Who they are. A bot counts as its computer's owner.
    pub who: Who,
    /// What they look at.
    pub screen: Screen,
    /// The name of the computer that holds their seat, unless it is their own.
    pub lender: Option<String>,
}

impl Person {
    /// An acquaintance at their own window, for a table with no node behind it.
    pub fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            fingerprint: "0000".to_owned(),
            acquaintance: Acquaintance::Known,
            who: Who::owner(MachineKey([0; 32])),
            screen: Screen::Window,
            lender: None,
        }
    }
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
