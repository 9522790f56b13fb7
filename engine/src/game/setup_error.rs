//! Why a game cannot start.

use crate::content::ContentError;

/// Why a game cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// The game does not take that many players.
    #[error("{game} cannot be played with {seats} seats: choose {least} to {most}")]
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
    #[error("{game} has no option {key:?}: {known}")]
    UnknownOption {
        /// The game's id.
        game: &'static str,
        /// The key that was given.
        key: String,
        /// Advice that names the keys that it has.
        known: String,
    },
    /// The option does not take that value.
    #[error("the option {key} cannot be {value:?}: give {expected}")]
    OptionValue {
        /// The option's key.
        key: &'static str,
        /// The value that was given.
        value: String,
        /// The values that it takes, in words.
        expected: String,
    },
    /// This release does not play that version of the game's rules.
    #[error("this Waxseal does not play version {version} of the rules of {game}")]
    RulesVersion {
        /// The game's id.
        game: &'static str,
        /// The version that was asked for.
        version: u16,
    },
    /// The content has a mistake.
    #[error("the content is wrong at {0}")]
    Content(#[from] ContentError),
}
