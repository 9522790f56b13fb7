//! Who may come to a table. The host decides, and every member keeps a copy, so all let in the same people.

use super::password::Password;
use crate::limits;
use serde::{Deserialize, Serialize};
use waxseal_protocol::{MachineKey, Name};

/// The rules of entry to a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Door {
    /// How often it has changed. Of two copies, the later edition counts.
    pub edition: u32,
    pub lock: Lock,
    pub allows_spectators: bool,
    /// Those whom the host has removed, the latest last.
    pub removed: Vec<(MachineKey, Name)>,
}

/// What a newcomer must know.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Lock {
    Open,
    Password(Password),
    /// There is a password, but this computer has not known it since it resumed. No newcomer gets in.
    Forgotten,
}

impl Default for Door {
    fn default() -> Self {
        Self::new(None)
    }
}

impl From<Option<Password>> for Lock {
    fn from(password: Option<Password>) -> Self {
        password.map_or(Self::Open, Self::Password)
    }
}

impl Door {
    pub(crate) fn new(password: Option<Password>) -> Self {
        Self { edition: 0, lock: password.into(), allows_spectators: true, removed: Vec::new() }
    }

    pub(crate) fn password(&self) -> Option<&Password> {
        if let Lock::Password(password) = &self.lock { Some(password) } else { None }
    }

    pub(crate) fn is_locked(&self) -> bool {
        self.lock != Lock::Open
    }

    pub(crate) fn has_removed(&self, key: MachineKey) -> bool {
        self.removed.iter().any(|(removed, _)| *removed == key)
    }

    /// Makes a change, as a new edition.
    pub(crate) fn edit(&mut self, change: impl FnOnce(&mut Self)) {
        change(self);
        self.edition = self.edition.saturating_add(1);
        self.trim();
    }

    /// Takes the host's copy.
    pub(crate) fn replace(&mut self, door: Self) {
        let lock = std::mem::replace(self, door).lock;
        if self.lock == Lock::Forgotten && lock != Lock::Open {
            self.lock = lock;
        }
        self.trim();
    }

    /// Takes what is new in another player's copy: a later edition, or a password that was forgotten here.
    pub(crate) fn merge(&mut self, door: Self) {
        if door.edition > self.edition {
            self.replace(door);
        } else if self.lock == Lock::Forgotten {
            self.lock = door.lock;
        }
    }

    fn trim(&mut self) {
        self.removed.drain(..self.removed.len().saturating_sub(limits::REMOVED));
    }
}
