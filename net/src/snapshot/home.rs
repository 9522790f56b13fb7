//! What a player sees before they sit down.

use serde::{Deserialize, Serialize};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::SystemTime;
use waxseal_engine::Seat;
use waxseal_protocol::Verdict;

/// How the network is doing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Network {
    /// Where friends can reach this computer, the likeliest first.
    pub addresses: Vec<SocketAddr>,
    /// Whether tables can be found without an address.
    pub discovery: Discovery,
}

/// Whether tables can be found without an address.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Discovery {
    /// This computer is on no network.
    #[default]
    NoNetwork,
    /// It was switched off.
    Off,
    /// As far as is known, they can.
    On,
    /// A computer that was reached by its address cannot be heard: the network blocks multicast.
    Blocked,
}

/// The computer that offers a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HostRef(pub [u8; 32]);

/// A table on the network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nearby {
    /// How to join it.
    pub id: HostRef,
    /// What it is called.
    pub title: String,
    /// Who opened it.
    pub host: String,
    /// The id of its game, which may be unknown here unless it fits.
    pub game: String,
    /// How many seats it has.
    pub seats: usize,
    /// How many of them are empty.
    pub free: usize,
    /// Whether its game has started.
    pub stage: Stage,
    /// Whether it has a password.
    pub locked: bool,
    /// Where it is.
    pub address: SocketAddr,
    /// The release of Waxseal that it runs.
    pub version: String,
    /// Whether that release can play with this one.
    pub fit: Fit,
}

/// How far a table nearby has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// It is waiting for players.
    Lobby,
    /// It is playing, and can be watched.
    Playing,
    /// It is playing, and this player has a seat to go back to.
    Yours,
}

/// Whether two releases can play together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    /// They can.
    Same,
    /// The other computer must update.
    Older,
    /// This computer must update.
    Newer,
}

/// A game in the data folder: its table's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameRef(pub [u8; 32]);

impl std::fmt::Display for GameRef {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// A game in the data folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// Which one it is.
    pub id: GameRef,
    /// What its table was called.
    pub title: String,
    /// The id of the game that was played.
    pub game: String,
    /// The names, by seat.
    pub players: Vec<String>,
    /// When it was last played.
    pub played: SystemTime,
    /// What the audit of its record found.
    pub verdict: Option<Verdict>,
    /// Who won.
    pub winners: Vec<Seat>,
    /// Its record, once it has one.
    pub record: Option<PathBuf>,
}
