//! The options that a table can set.

use crate::{Seat, SetupError, Text, text};
use std::collections::BTreeMap;

/// A table's options, by key. One that is absent has its default.
pub type Options = BTreeMap<String, String>;

/// An option that a table can set. Its name for players is the message `GAME-option-KEY`.
///
/// Options are the same under every rules version, and older rules ignore one that came later.
#[derive(Debug)]
pub struct OptionSpec {
    /// Its name in `--option KEY=VALUE`.
    pub key: &'static str,
    /// What values it takes.
    pub kind: OptionKind,
}

/// What values an option takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionKind {
    /// `on` or `off`, which is the default.
    Flag,
    /// The seats that ask for a role, such as `0,2`, or `lots`, which is the default. The game draws lots
    /// among them. In a simulation, only seat 0 asks for a role that is a side.
    Volunteers,
    /// `classic` or `house`, which is the default. Only [`OptionSpec::RULES`] is of this kind.
    Rules,
    /// One of these values, of which the first is the default. Each is named by `GAME-option-KEY-VALUE`.
    OneOf(&'static [&'static str]),
}

impl OptionSpec {
    /// The option `rules=classic`, which turns a game's house rules off. All games share its words.
    pub const RULES: Self = Self { key: "rules", kind: OptionKind::Rules };

    /// The values that it takes, with the default first. A switch has off and then on, and seats have no list.
    pub fn values(&self) -> &'static [&'static str] {
        match self.kind {
            OptionKind::Flag => &["off", "on"],
            OptionKind::Volunteers => &[],
            OptionKind::Rules => &["house", "classic"],
            OptionKind::OneOf(values) => values,
        }
    }

    /// Which of its [`values`](Self::values) a table with these options has.
    pub fn value(&self, options: &Options) -> Option<&'static str> {
        match options.get(self.key) {
            Some(typed) => self.parse(typed),
            None => self.values().first().copied(),
        }
    }

    fn parse(&self, typed: &str) -> Option<&'static str> {
        match self.kind {
            OptionKind::Flag => parse_flag(typed).map(|on| self.values()[usize::from(on)]),
            _ => self.values().iter().copied().find(|value| value.eq_ignore_ascii_case(typed.trim())),
        }
    }

    pub(crate) fn check(&self, value: &str, seats: usize) -> Result<(), SetupError> {
        let expected = match self.kind {
            OptionKind::Flag if parse_flag(value).is_none() => Text::one_of(&["on", "off"]),
            OptionKind::Volunteers if parse_seats(value, seats).is_none() => {
                text!("setup-volunteers", last = seats - 1)
            }
            OptionKind::Rules | OptionKind::OneOf(_) if self.parse(value).is_none() => {
                Text::one_of(self.values())
            }
            _ => return Ok(()),
        };
        Err(SetupError::OptionValue { key: self.key, value: value.to_owned(), expected })
    }
}

pub(crate) fn parse_flag(value: &str) -> Option<bool> {
    match value.trim().to_ascii_lowercase().as_str() {
        "on" | "true" | "yes" => Some(true),
        "off" | "false" | "no" => Some(false),
        _ => None,
    }
}

pub(crate) fn parse_seats(value: &str, count: usize) -> Option<Vec<Seat>> {
    if value.trim().eq_ignore_ascii_case("lots") {
        return Some(Vec::new());
    }
    let seat = |number: &str| number.trim().parse().ok().map(Seat).filter(|seat| seat.index() < count);
    let mut seats = value.split(',').map(seat).collect::<Option<Vec<_>>>()?;
    seats.sort();
    seats.dedup();
    Some(seats)
}
