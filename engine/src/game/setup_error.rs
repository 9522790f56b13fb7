//! Why a game cannot start.

use crate::content::ContentError;
use crate::{Text, text};

/// Why a game cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The game does not take that many players.
    Seats {
        /// The game's id.
        game: &'static str,
        /// How many were asked for.
        seats: usize,
        /// The fewest that it takes.
        least: usize,
        /// The most that it takes.
        most: usize,
    },
    /// The game has no such option.
    UnknownOption {
        /// The game's id.
        game: &'static str,
        /// The key that was given.
        key: String,
        /// Advice that names the keys that it has.
        known: Text,
    },
    /// The option does not take that value.
    OptionValue {
        /// The option's key.
        key: &'static str,
        /// The value that was given.
        value: String,
        /// The values that it takes, in words.
        expected: Text,
    },
    /// This release does not play that version of the game's rules.
    RulesVersion {
        /// The game's id.
        game: &'static str,
        /// The version that was asked for.
        version: u16,
    },
    /// The content has a mistake.
    Content(#[from] ContentError),
}

impl SetupError {
    /// The cause and the remedy, as a clause.
    pub fn text(&self) -> Text {
        match self {
            Self::Seats { game, seats, least, most } => {
                text!("setup-seats", game = *game, seats = *seats, least = *least, most = *most)
            }
            Self::UnknownOption { game, key, known } => {
                text!("setup-unknown-option", game = *game, key = format!("{key:?}"), known = known.clone())
            }
            Self::OptionValue { key, value, expected } => {
                text!(
                    "setup-option-value",
                    key = *key,
                    value = format!("{value:?}"),
                    expected = expected.clone()
                )
            }
            Self::RulesVersion { game, version } => {
                text!("setup-rules-version", game = *game, version = *version)
            }
            Self::Content(error) => text!("setup-content", mistake = error.text()),
        }
    }
}
