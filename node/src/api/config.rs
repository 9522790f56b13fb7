//! What a node is given when it starts.

use super::{Endpoint, Role};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};
use waxseal_engine::{Listing, Skill, games};

/// How a [`Node`](crate::Node) behaves. The default suits a person at the window.
#[derive(Clone, Debug)]
pub struct NodeConfig {
    /// The games that can be played.
    pub games: &'static [Listing],
    /// The player's name for this run, in place of the remembered one.
    pub name: Option<String>,
    /// The password of a game that is resumed, which is not stored. With it, spectators can come in again.
    pub password: Option<String>,
    /// The part that the computer's owner takes.
    pub role: Role,
    /// How many seats are kept for this computer's phones in every lobby. If it is not attended, it lends no more.
    pub phones: usize,
    /// Whether bots pause before they move, for as long as the settings say. They always do if a phone has a seat.
    pub paced: bool,
    /// Whether there is a window. A node with neither a window nor a seated guest agrees to end a game, and
    /// agrees to a takeover only after `takeover_after`.
    pub attended: bool,
    /// The bot that makes the owner's decisions.
    pub autoplay: Option<Skill>,
    /// Votes to replace a computer that has been away this long.
    pub takeover_after: Option<Duration>,
    /// Where to write a copy of each record.
    pub record_copy: Option<PathBuf>,
}

impl NodeConfig {
    pub(crate) fn lends_only_kept_seats(&self) -> bool {
        !self.attended && self.phones > 0
    }
}

impl Default for NodeConfig {
    fn default() -> Self {
        Self {
            games: games::all(),
            name: None,
            password: None,
            role: Role::Player,
            phones: 0,
            paced: true,
            attended: true,
            autoplay: None,
            takeover_after: None,
            record_copy: None,
        }
    }
}

/// What the driver knows of the computer that a node runs on.
pub struct Environment {
    /// The source of keys, secrets and nonces.
    pub entropy: Entropy,
    /// The transport, if there is one.
    pub endpoint: Option<Endpoint>,
    /// Addresses to dial for as long as the node runs.
    pub addresses: Vec<SocketAddr>,
    /// The name of the user's account, which a new player is called by.
    pub account: Option<String>,
    /// The date and time at which the node starts.
    pub time: SystemTime,
}

/// A source of unpredictable bytes. Outside tests it must be the operating system's.
pub struct Entropy(Box<dyn FnMut() -> [u8; 32] + Send>);

impl Entropy {
    /// Draws from `source`.
    pub fn new(source: impl FnMut() -> [u8; 32] + Send + 'static) -> Self {
        Self(Box::new(source))
    }

    pub(crate) fn draw(&mut self) -> [u8; 32] {
        (self.0)()
    }

    pub(crate) fn draw_number(&mut self) -> u64 {
        let bytes = self.draw();
        u64::from_le_bytes(std::array::from_fn(|at| bytes[at]))
    }
}
