//! Files that give no audit.

use crate::{RECORD_LIMIT, WORDS};
use std::fmt;
use waxseal_engine::{Text, Words, text};

/// What is wrong with a damaged file, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Damage {
    /// It has no bytes.
    Empty,
    /// It does not start as a record does.
    NoRecord,
    /// It is past [`RECORD_LIMIT`].
    TooLarge,
    /// It stops early.
    CutShort,
    /// Its checksum is wrong, and nothing tells where.
    Altered,
    /// It is not laid out as a record.
    Malformed,
    /// No game can be played on its terms.
    Terms,
    /// A message of this step is not signed over all that stands before it.
    Signature(u32),
    /// This step is not what the game gives.
    Step(u32),
    /// Something is wrong or missing in the secrets that were published, or in the reason for it.
    Reveal,
}

/// Why a file gives no audit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unreadable {
    /// The verdict is `damaged`.
    Damaged(Damage),
    /// A later release wrote it, in this version of the format.
    LaterFormat(u16),
    /// It is of a game, or a version of its rules, that this release lacks.
    LaterRules {
        /// The game's id.
        game: String,
        /// The version of its rules.
        version: u16,
    },
}

impl Unreadable {
    /// One sentence for a person, from [`WORDS`].
    pub fn text(&self) -> Text {
        match *self {
            Self::Damaged(Damage::Empty) => text!("damage-empty"),
            Self::Damaged(Damage::NoRecord) => text!("damage-no-record"),
            Self::Damaged(Damage::TooLarge) => text!("damage-too-large", limit = RECORD_LIMIT >> 20),
            Self::Damaged(Damage::CutShort) => text!("damage-cut-short"),
            Self::Damaged(Damage::Altered) => text!("damage-altered"),
            Self::Damaged(Damage::Malformed) => text!("damage-malformed"),
            Self::Damaged(Damage::Terms) => text!("damage-terms"),
            Self::Damaged(Damage::Signature(0)) => text!("damage-start"),
            Self::Damaged(Damage::Signature(step)) => text!("damage-signature", step = step),
            Self::Damaged(Damage::Step(step)) => text!("damage-step", step = step),
            Self::Damaged(Damage::Reveal) => text!("damage-reveal"),
            Self::LaterFormat(version) => text!("record-later-format", version = version),
            Self::LaterRules { ref game, version } => {
                text!("record-later-rules", game = format!("{game:?}"), version = version)
            }
        }
    }
}

impl From<Damage> for Unreadable {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Words::new("en", &[WORDS]).say(&self.text()))
    }
}

impl std::error::Error for Unreadable {}
