//! Who may come to a table. The host decides, and every member keeps a copy, so all let in the same people.

use super::password::Password;
use crate::limits;
use serde::{Deserialize, Serialize};
use waxseal_protocol::{MachineKey, Name};

/// The rules of entry to a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Door {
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
    /// A player has typed the password again on resuming, and may have got it wrong.
    Retyped(Password),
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

impl Lock {
    /// Whether both are locked, and this one is surer of the password.
    fn knows_better_than(&self, other: &Self) -> bool {
        matches!(
            (self, other),
            (Self::Password(_), Self::Retyped(_) | Self::Forgotten) | (Self::Retyped(_), Self::Forgotten)
        )
    }
}

impl Door {
    pub(crate) fn new(password: Option<Password>) -> Self {
        Self { lock: password.into(), allows_spectators: true, removed: Vec::new() }
    }

    pub(crate) fn password(&self) -> Option<&Password> {
        if let Lock::Password(password) | Lock::Retyped(password) = &self.lock {
            Some(password)
        } else {
            None
        }
    }

    pub(crate) fn is_locked(&self) -> bool {
        self.lock != Lock::Open
    }

    pub(crate) fn has_removed(&self, key: MachineKey) -> bool {
        self.removed.iter().any(|(removed, _)| *removed == key)
    }

    /// Keeps somebody out.
    pub(crate) fn remove(&mut self, key: MachineKey, name: Name) {
        self.removed.push((key, name));
        self.trim();
    }

    /// Takes the host's copy, but keeps a password that the host has forgotten.
    pub(crate) fn replace(&mut self, door: Self) {
        let own = std::mem::replace(self, door);
        self.learn_password(own);
        self.trim();
    }

    /// Takes the password from another player's copy, if it was forgotten here. Only the host can change the rest.
    pub(crate) fn learn_password(&mut self, door: Self) {
        if door.lock.knows_better_than(&self.lock) {
            self.lock = door.lock;
        }
    }

    fn trim(&mut self) {
        self.removed.drain(..self.removed.len().saturating_sub(limits::REMOVED));
    }
}
