//! The facts on a game's box.

use crate::words::Catalogue;
use crate::{OptionSpec, Options, SetupError};
use serde::Serialize;
use std::ops::RangeInclusive;

/// The facts on a game's box.
#[derive(Debug)]
#[non_exhaustive]
pub struct Info {
    /// Its name in commands and records. Its title is the message `ID-title`, its one-line
    /// description `ID-blurb`, and its rules in brief `ID-rules`.
    pub id: &'static str,
    /// Raised by any change that alters play, or the encoding of the state, a choice or an answer.
    pub rules_version: u16,
    /// How many can play: from 2 to [`Seat::MOST`](crate::Seat::MOST) at the widest.
    pub seats: RangeInclusive<usize>,
    /// How long people take.
    pub minutes: RangeInclusive<u16>,
    /// The teams, if it has any.
    pub sides: &'static [Side],
    /// What a table may choose.
    pub options: &'static [OptionSpec],
    /// The built-in content, as TOML. It starts with `game = "ID"` and `version = 1`.
    pub content: &'static str,
    /// Its words.
    pub words: Catalogue,
}

/// The name of a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Side(pub &'static str);

impl Info {
    /// Version 1 of a game with no sides and no options. Set the fields that differ afterwards.
    pub const fn new(
        id: &'static str,
        seats: RangeInclusive<usize>,
        minutes: RangeInclusive<u16>,
        content: &'static str,
        words: Catalogue,
    ) -> Self {
        Self { id, rules_version: 1, seats, minutes, sides: &[], options: &[], content, words }
    }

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
