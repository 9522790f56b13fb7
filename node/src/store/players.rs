//! The names and keys of the people who were played with.

use super::folder::Folder;
use crate::api::{Acquaintance, Notice};
use crate::names;
use serde::{Deserialize, Serialize};
use waxseal_engine::typed;
use waxseal_protocol::MachineKey;

const FILE: &str = "players.toml";
const MOST: usize = 2000;

#[derive(PartialEq, Serialize, Deserialize)]
struct KnownPlayer {
    name: String,
    key: String,
}

/// Everybody who was played with, the latest last.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct KnownPlayers {
    #[serde(default, rename = "player")]
    players: Vec<KnownPlayer>,
}

impl KnownPlayer {
    fn new(name: &str, key: MachineKey) -> Self {
        Self { name: typed::folded(name), key: key.to_string() }
    }
}

impl KnownPlayers {
    pub(super) fn load(folder: &Folder, notices: &mut Vec<Notice>) -> Self {
        folder.or_set_aside(FILE, folder.load(FILE), notices)
    }

    pub fn recognise(&self, name: &str, key: MachineKey) -> Acquaintance {
        let player = KnownPlayer::new(name, key);
        if self.players.contains(&player) {
            Acquaintance::Known
        } else if self
            .players
            .iter()
            .any(|known| known.key != player.key && names::look_alike(&known.name, name))
        {
            Acquaintance::NewKey
        } else if self.players.iter().any(|known| known.key == player.key) {
            Acquaintance::Known
        } else {
            Acquaintance::New
        }
    }

    /// Adds these players, and returns whether any was new.
    pub fn remember<'a>(&mut self, met: impl Iterator<Item = (&'a str, MachineKey)>) -> bool {
        let met: Vec<_> = met.map(|(name, key)| KnownPlayer::new(name, key)).collect();
        if met.iter().all(|player| self.players.contains(player)) {
            return false;
        }
        self.players.retain(|player| !met.contains(player));
        self.players.extend(met);
        self.players.drain(..self.players.len().saturating_sub(MOST));
        true
    }

    pub(super) fn save(&self, folder: &Folder) -> Result<(), Notice> {
        folder.save(FILE, self)
    }
}
