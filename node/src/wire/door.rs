//! Who may come to a table. The host decides, and every member keeps a copy, so all let in the same people.

use super::password::Password;
use crate::api::{Notice, PersonId, Who};
use crate::limits;
use crate::lobby::Company;
use serde::{Deserialize, Serialize};
use waxseal_protocol::{MachineKey, Name};

/// The rules of entry to a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Door {
    /// The computer that decides all this. It need not hold a seat.
    pub host: Option<MachineKey>,
    pub lock: Lock,
    pub allows_spectators: bool,
    /// Whether a computer other than the host's may have guests.
    pub allows_lending: bool,
    /// Those whom the host has removed, the latest last. An owner's computer stays out with them.
    pub removed: Vec<(Who, Name)>,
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
        Self {
            host: None,
            lock: password.into(),
            allows_spectators: true,
            allows_lending: true,
            removed: Vec::new(),
        }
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

    /// Takes the password as a player has typed it again, if it was forgotten here.
    pub(crate) fn retype(&mut self, typed: &str) -> Result<(), Notice> {
        if self.lock == Lock::Forgotten
            && let Some(password) = Password::parse(Some(typed))?
        {
            self.lock = Lock::Retyped(password);
        }
        Ok(())
    }

    pub(crate) fn has_removed(&self, who: Who) -> bool {
        self.removed.iter().any(|(removed, _)| *removed == who)
    }

    pub(crate) fn lets_lend(&self, computer: MachineKey) -> bool {
        self.allows_lending || self.host == Some(computer)
    }

    /// A computer's company, without the guests who are kept out.
    pub(crate) fn filter(&self, computer: MachineKey, mut company: Company) -> Company {
        let may_lend = self.lets_lend(computer);
        company.people.retain(|person| {
            let may_stay = may_lend && !self.has_removed(Who { computer, person: person.id });
            person.id == PersonId::OWNER || may_stay && (person.wants_seat || self.allows_spectators)
        });
        if !may_lend {
            company.kept = 0;
        }
        company
    }

    /// Keeps somebody out.
    pub(crate) fn remove(&mut self, who: Who, name: Name) {
        self.removed.retain(|(removed, _)| *removed != who);
        self.removed.push((who, name));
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
