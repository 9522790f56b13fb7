//! What a player sees before they sit down.

use crate::api::LinkId;
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::SystemTime;
use waxseal_engine::Seat;
use waxseal_protocol::{TableId, Verdict};

/// How the network is doing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NetworkStatus {
    /// Where friends can reach this computer, the likeliest first.
    pub addresses: Vec<SocketAddr>,
    /// Whether tables can be found without an address.
    pub discovery: Discovery,
    /// The computers that are heard, but cannot be reached. Their firewalls are the likely cause.
    pub unreachable: Vec<SocketAddr>,
}

/// Whether tables can be found without an address.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Discovery {
    /// This computer is on no network.
    #[default]
    NoNetwork,
    /// mDNS was switched off.
    Off,
    /// mDNS is running, and nothing shows that it is blocked.
    On,
    /// A computer that was reached by its address cannot be heard: the network blocks multicast.
    Blocked,
}

/// A table on the network.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearbyTable {
    /// The link to the computer that offers it.
    pub id: LinkId,
    /// Its title.
    pub title: String,
    /// The name of its host.
    pub host: String,
    /// The id of its game, which may be unknown here unless the releases are compatible.
    pub game: String,
    /// How many seats it has.
    pub seats: usize,
    /// How many of them are empty.
    pub free: usize,
    /// Whether its game has started.
    pub stage: TableStage,
    /// Whether it has a password.
    pub locked: bool,
    /// The address of the computer that offers it.
    pub address: SocketAddr,
    /// The release of Waxseal that it runs.
    pub version: String,
    /// Whether that release can play with this one.
    pub compatibility: Compatibility,
}

/// How far a table nearby has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableStage {
    /// It is waiting for players.
    Lobby,
    /// It is playing, and can be watched.
    Playing,
    /// It is playing, and this player has a seat to go back to.
    Yours,
}

/// Whether two releases can play together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compatibility {
    /// They can.
    Same,
    /// The other computer must update.
    Older,
    /// This computer must update.
    Newer,
}

/// A game in the data folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// The id of its table.
    pub id: TableId,
    /// The title of its table.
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

/// How one person has done in one of the games, counting those that were fair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wins {
    /// Their name.
    pub name: String,
    /// The id of the game.
    pub game: String,
    /// How often they won it.
    pub wins: u32,
    /// How often they played it.
    pub games: u32,
}
