//! Files that give no audit.

use crate::words::english;
use crate::{FileDamage, Format, RECORD_LIMIT, RecordStep};
use std::fmt;
use waxseal_engine::{Text, text};

/// Why a file gives no audit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// The verdict is `damaged`.
    Damaged(FileDamage),
    /// A later release wrote the file, in this format.
    LaterFormat(Format),
    /// The record is of a game, or a version of its rules, that this release lacks.
    LaterRules {
        /// The game's id.
        game: String,
        /// The version of its rules.
        version: u16,
    },
}

impl Unreadable {
    /// One sentence for a person, from [`WORDS`](crate::WORDS).
    pub fn text(&self) -> Text {
        match *self {
            Self::Damaged(FileDamage::Empty) => text!("damage-empty"),
            Self::Damaged(FileDamage::NoRecord) => text!("damage-no-record"),
            Self::Damaged(FileDamage::TooLarge) => text!("damage-too-large", limit = RECORD_LIMIT >> 20),
            Self::Damaged(FileDamage::CutShort) => text!("damage-cut-short"),
            Self::Damaged(FileDamage::Altered) => text!("damage-altered"),
            Self::Damaged(FileDamage::Malformed) => text!("damage-malformed"),
            Self::Damaged(FileDamage::Terms) => text!("damage-terms"),
            Self::Damaged(FileDamage::Signature(RecordStep::FIRST)) => text!("damage-start"),
            Self::Damaged(FileDamage::Signature(step)) => text!("damage-signature", step = step.0),
            Self::Damaged(FileDamage::Step(step)) => text!("damage-step", step = step.0),
            Self::Damaged(FileDamage::Reveal) => text!("damage-reveal"),
            Self::LaterFormat(format) => text!("record-later-format", version = format.0),
            Self::LaterRules { ref game, version } => {
                text!("record-later-rules", game = format!("{game:?}"), version = version)
            }
        }
    }
}

impl From<FileDamage> for Unreadable {
    fn from(damage: FileDamage) -> Self {
        Self::Damaged(damage)
    }
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&english(&self.text()))
    }
}

impl std::error::Error for Unreadable {}
