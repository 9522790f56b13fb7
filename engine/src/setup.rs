//! What a table settles before its game starts.

use crate::content::{self, ContentError};
use crate::{Game, Info, Seat};
use std::collections::BTreeMap;
use std::sync::Arc;

/// A table's options, by key. One that is absent has its default.
pub type Options = BTreeMap<String, String>;

/// Something that a table may choose. Its name for players is the message `GAME-option-KEY`.
#[derive(Debug)]
pub struct OptionSpec {
    /// Its name in `--option KEY=VALUE`.
    pub key: &'static str,
    /// What values it takes.
    pub kind: OptionKind,
}

/// What values an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionKind {
    /// `on` or `off`, which is the default.
    Flag,
    /// The seats that ask for a part, such as `0,2`, or `lots`, which is the default. The game
    /// draws lots among them. In a simulation, seat 0 alone asks for a part that is a side.
    Volunteers,
}

/// All that a game needs to start.
#[derive(Clone, Debug, PartialEq, Eq)]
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
#[allow(missing_docs)]
pub enum SetupError {
    /// The game does not take that many players.
    #[error("{game} cannot be played with {seats} seats: choose {least} to {most}")]
    Seats { game: &'static str, seats: usize, least: usize, most: usize },
    /// The game has no such option.
    #[error("{game} has no option {key:?}: {known}")]
    UnknownOption { game: &'static str, key: String, known: String },
    /// The option does not take that value.
    #[error("the option {key} cannot be {value:?}: give {expected}")]
    OptionValue { key: &'static str, value: String, expected: String },
    /// The content has a mistake.
    #[error("the content is wrong at {0}")]
    Content(#[from] ContentError),
}

impl Setup {
    /// The built-in content and default options, with each seat on a computer of its own.
    pub fn plain<G: Game>(seats: usize) -> Self {
        Self::of(G::INFO, seats)
    }

    /// As [`Setup::plain`], for a game that is known only by its facts.
    pub fn of(info: &Info, seats: usize) -> Self {
        Self {
            computers: (0..=u8::MAX).take(seats).collect(),
            options: Options::new(),
            content: info.content.to_owned(),
        }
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

    /// Whether an [`OptionKind::Flag`] is on.
    pub fn flag(&self, key: &str) -> bool {
        self.options.get(key).and_then(|value| parse_flag(value)).unwrap_or(false)
    }

    /// Who asked for an [`OptionKind::Volunteers`] part; everybody, if nobody did.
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

impl Info {
    /// Checks a seat count and options against this game.
    pub fn check_table(&self, seats: usize, options: &Options) -> Result<(), SetupError> {
        if !self.seats.contains(&seats) {
            let (least, most) = (*self.seats.start(), *self.seats.end());
            return Err(SetupError::Seats { game: self.id, seats, least, most });
        }
        options.iter().try_for_each(|(key, value)| self.option(key)?.check(value, seats))
    }

    fn option(&self, key: &str) -> Result<&OptionSpec, SetupError> {
        self.options.iter().find(|spec| spec.key == key).ok_or_else(|| {
            let keys: Vec<_> = self.options.iter().map(|spec| spec.key).collect();
            let known = match keys.as_slice() {
                [] => "it takes none".to_owned(),
                keys => format!("use {}", keys.join(" or ")),
            };
            SetupError::UnknownOption { game: self.id, key: key.to_owned(), known }
        })
    }
}

impl OptionSpec {
    fn check(&self, value: &str, seats: usize) -> Result<(), SetupError> {
        let expected = match self.kind {
            OptionKind::Flag if parse_flag(value).is_none() => "on or off".to_owned(),
            OptionKind::Volunteers if parse_seats(value, seats).is_none() => {
                format!("lots, or seats from 0 to {} with commas between", seats - 1)
            }
            _ => return Ok(()),
        };
        Err(SetupError::OptionValue { key: self.key, value: value.to_owned(), expected })
    }
}

fn parse_flag(value: &str) -> Option<bool> {
    match value.trim().to_ascii_lowercase().as_str() {
        "on" | "true" | "yes" => Some(true),
        "off" | "false" | "no" => Some(false),
        _ => None,
    }
}

fn parse_seats(value: &str, count: usize) -> Option<Vec<Seat>> {
    if value.trim().eq_ignore_ascii_case("lots") {
        return Some(Vec::new());
    }
    let seat = |number: &str| number.trim().parse().ok().map(Seat).filter(|seat| seat.index() < count);
    let mut seats = value.split(',').map(seat).collect::<Option<Vec<_>>>()?;
    seats.sort();
    seats.dedup();
    Some(seats)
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
