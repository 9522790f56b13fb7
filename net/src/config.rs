//! How a node is set up.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;
use waxseal_engine::{Listing, Skill, games};

/// How a [`Node`](crate::Node) is set up.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Config {
    /// The folder for keys, journals and records; by default, the platform's.
    pub data_dir: Option<PathBuf>,
    /// How to use the network, if at all.
    pub network: Option<NetworkConfig>,
    /// The games that can be played.
    pub games: &'static [Listing],
    /// The player's name for this run, in place of the remembered one.
    pub name: Option<String>,
    /// Rejoins the unfinished game with this title or id at once; the latest, if it is empty.
    pub resume: Option<String>,
    /// Whether bots pause before they move, for as long as the settings say.
    pub paced: bool,
    /// Whether a person answers ballots. If not, the node agrees to end a game, and to no takeover
    /// but by `takeover_after`.
    pub attended: bool,
    /// The bot that makes the player's own decisions.
    pub autoplay: Option<Skill>,
    /// Votes to replace a computer that has been away this long.
    pub takeover_after: Option<Duration>,
    /// Where to write a copy of each record.
    pub record_copy: Option<PathBuf>,
}

/// How to find others, and be found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NetworkConfig {
    /// Where to listen; by default, on every interface. Port 0 picks one.
    pub listen: Option<SocketAddr>,
    /// Whether to find tables by mDNS.
    pub mdns: bool,
    /// Addresses to try besides, as a person typed them.
    pub addresses: Vec<String>,
}

impl Config {
    /// A node for a person, with every listed game.
    pub fn new(data_dir: Option<PathBuf>, network: Option<NetworkConfig>) -> Self {
        Self {
            data_dir,
            network,
            games: games::all(),
            name: None,
            resume: None,
            paced: true,
            attended: true,
            autoplay: None,
            takeover_after: None,
            record_copy: None,
        }
    }
}

impl NetworkConfig {
    /// With no addresses to try besides.
    pub fn new(listen: Option<SocketAddr>, mdns: bool) -> Self {
        Self { listen, mdns, addresses: Vec::new() }
    }

    /// On this computer alone, where tables are joined by address.
    pub fn loopback() -> Self {
        Self::new(Some(([127, 0, 0, 1], 0).into()), false)
    }
}
