//! What a table settles before its game starts.

use crate::content::{self, ContentError};
use crate::option::{parse_flag, parse_seats};
use crate::{Game, Info, Options, Seat};
use std::sync::Arc;

/// All that a game needs to start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// For each seat, a number that it shares with the seats on the same computer.
    pub computers: Vec<u8>,
    /// The table's options.
    pub options: Options,
    /// The content, as TOML.
    pub content: String,
}

/// Why a game cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// The game does not take that many players.
    #[error("{game} cannot be played with {seats} seats: choose {least} to {most}")]
    #[non_exhaustive]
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
    #[non_exhaustive]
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
    #[non_exhaustive]
    OptionValue {
        /// The option's key.
        key: &'static str,
        /// The value that was given.
        value: String,
        /// The values that it takes, in words.
        expected: String,
    },
    /// The content has a mistake.
    #[error("the content is wrong at {0}")]
    Content(#[from] ContentError),
}

impl Setup {
    /// A table as it is given. It is checked when its game starts.
    pub fn new(computers: Vec<u8>, options: Options, content: String) -> Self {
        Self { computers, options, content }
    }

    /// The built-in content and default options, with each seat on a computer of its own.
    pub fn plain<G: Game>(seats: usize) -> Self {
        Self::of(G::INFO, seats)
    }

    /// As [`Setup::plain`], for a game that is known only by its facts.
    pub fn of(info: &Info, seats: usize) -> Self {
        Self::new((0..=u8::MAX).take(seats).collect(), Options::new(), info.content.to_owned())
    }

    /// The same, with one option set.
    pub fn with(mut self, key: &str, value: &str) -> Self {
        self.options.insert(key.to_owned(), value.to_owned());
        self
    }

    /// How many seats there are.
    pub fn seats(&self) -> usize {
        self.computers.len()
    }

    /// Whether an [`Flag`](crate::OptionKind::Flag) is on.
    pub fn flag(&self, key: &str) -> bool {
        self.options.get(key).and_then(|value| parse_flag(value)).unwrap_or(false)
    }

    /// Who asked for an [`Volunteers`](crate::OptionKind::Volunteers) part; everybody, if nobody did.
    pub fn volunteers(&self, key: &str) -> Vec<Seat> {
        self.options
            .get(key)
            .and_then(|value| parse_seats(value, self.seats()))
            .filter(|seats| !seats.is_empty())
            .unwrap_or_else(|| Seat::all(self.seats()).collect())
    }

    /// Checks everything, and gives the rules to start `G` with.
    pub(crate) fn rules<G: Game>(&self) -> Result<Arc<G::Rules>, SetupError> {
        G::INFO.check_table(self.seats(), &self.options)?;
        Ok(Arc::new(content::load::<G>(&self.content)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Pocket;

    fn refusal(setup: Setup) -> String {
        setup.rules::<Pocket>().err().map(|error| error.to_string()).unwrap_or_default()
    }

    #[test]
    fn a_wrong_table_is_told_what_to_choose() {
        let table = Setup::plain::<Pocket>;
        assert_eq!(refusal(table(8)), "pocket cannot be played with 8 seats: choose 2 to 7");
        assert_eq!(refusal(table(3).with("x", "1")), "pocket has no option \"x\": use first or long");
        assert_eq!(refusal(table(3).with("long", "2")), "the option long cannot be \"2\": give on or off");
        assert!(refusal(table(3).with("first", "3")).contains("seats from 0 to 2"));
    }

    #[test]
    fn with_no_volunteer_everybody_is_one() {
        let setup = Setup::plain::<Pocket>(3);
        assert_eq!(setup.volunteers("first"), [Seat(0), Seat(1), Seat(2)]);
        assert_eq!(setup.with("first", "2, 0,2").volunteers("first"), [Seat(0), Seat(2)]);
    }
}
