//! A player's own marks and words.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a player has noted in one game, by keys that the view chooses. It is stored with the game, so a key's
/// meaning never changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Notes(BTreeMap<String, String>);

impl Notes {
    /// What is noted under `key`. It is empty if nothing is.
    pub fn get(&self, key: &str) -> &str {
        self.0.get(key).map_or("", String::as_str)
    }

    /// Notes `value` under `key`. An empty value removes the note.
    pub fn set(&mut self, key: impl Into<String>, value: impl Into<String>) {
        let (key, value) = (key.into(), value.into());
        if value.is_empty() {
            self.0.remove(&key);
        } else {
            self.0.insert(key, value);
        }
    }
}
