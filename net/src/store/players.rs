//! The keys of those who were played with.

use super::files;
use crate::{Acquaintance, Trouble, typed};
use serde::{Deserialize, Serialize};
use std::path::PathBuf;
use waxseal_protocol::MachineKey;

const MOST: usize = 2000;

#[derive(PartialEq, Serialize, Deserialize)]
struct Player {
    name: String,
    key: String,
}

/// Everybody who was played with, the latest last.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Players {
    #[serde(skip)]
    path: PathBuf,
    #[serde(skip)]
    has_changed: bool,
    #[serde(default, rename = "player")]
    players: Vec<Player>,
}

impl Players {
    pub(super) fn load(path: PathBuf, troubles: &mut Vec<Trouble>) -> Self {
        let Self { players, .. } = files::load_or_set_aside(&path, troubles);
        Self { path, has_changed: false, players }
    }

    pub fn recognise(&self, name: &str, key: MachineKey) -> Acquaintance {
        let (name, key) = (typed::folded(name), hex::encode(key.0));
        let mut namesakes = self.players.iter().filter(|player| player.name == name).peekable();
        if namesakes.peek().is_some() {
            if namesakes.any(|player| player.key == key) { Acquaintance::Known } else { Acquaintance::NewKey }
        } else if self.players.iter().any(|player| player.key == key) {
            Acquaintance::Known
        } else {
            Acquaintance::New
        }
    }

    pub fn remember<'a>(&mut self, met: impl Iterator<Item = (&'a str, MachineKey)>) {
        let met: Vec<_> =
            met.map(|(name, key)| Player { name: typed::folded(name), key: hex::encode(key.0) }).collect();
        if met.iter().all(|player| self.players.contains(player)) {
            return;
        }
        self.players.retain(|player| !met.contains(player));
        self.players.extend(met);
        self.players.drain(..self.players.len().saturating_sub(MOST));
        self.has_changed = true;
    }

    /// Stores them, if somebody new has been remembered.
    pub fn save(&mut self) -> Result<(), Trouble> {
        if std::mem::take(&mut self.has_changed) { files::save(&self.path, self) } else { Ok(()) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::key;

    #[test]
    fn a_known_name_with_another_key_is_noticed() {
        let folder = tempfile::tempdir().unwrap();
        let load = || Players::load(folder.path().join("players.toml"), &mut Vec::new());
        let mut first = load();
        first.remember([("Ann", key(1)), ("Bo", key(2))].into_iter());
        first.save().unwrap();
        let players = load();
        assert_eq!(players.recognise("ANN", key(1)), Acquaintance::Known);
        assert_eq!(players.recognise("Annie", key(1)), Acquaintance::Known);
        assert_eq!(players.recognise("Ann", key(2)), Acquaintance::NewKey);
        assert_eq!(players.recognise("ann", key(3)), Acquaintance::NewKey);
        assert_eq!(players.recognise("Cy", key(3)), Acquaintance::New);
    }
}
