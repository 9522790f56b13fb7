//! Everything that is signed, sent or stored, as `docs/record.md` specifies it.
//!
//! The encodings are frozen. Fields keep their order and their types, and a new variant goes last.

pub(crate) mod block;
mod body;
pub(crate) mod dice;
pub(crate) mod evidence;
pub(crate) mod identity;
pub(crate) mod journal;
pub(crate) mod key_chain;
pub(crate) mod message;
pub(crate) mod name;
pub(crate) mod packet;
mod phrase;
pub(crate) mod position;
pub(crate) mod record;
pub(crate) mod rekey;
pub(crate) mod seal;
pub(crate) mod show;
pub(crate) mod split;
pub(crate) mod step;
pub(crate) mod terms;
pub(crate) mod vote;

use serde::{Deserialize, Serialize};
use std::fmt;

/// The version of a table's terms, messages, journal and record. A table keeps its format for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Format(pub u16);

impl Format {
    /// The format of the first release.
    pub const FIRST: Self = Self(1);
    /// Heirs go round the machines, a player who returns gets new secrets, and shares are sent under proved keys.
    pub const SECOND: Self = Self(2);
    /// The format of new tables.
    pub const NEWEST: Self = Self::SECOND;

    /// Whether this release can play and audit a table of this format.
    pub fn is_supported(self) -> bool {
        (Self::FIRST..=Self::NEWEST).contains(&self)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
