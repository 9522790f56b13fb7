//! The options that a table can set.

use crate::{Seat, SetupError};
use std::collections::BTreeMap;

/// A table's options, by key. One that is absent has its default.
pub type Options = BTreeMap<String, String>;

/// An option that a table can set. Its name for players is the message `GAME-option-KEY`.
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
}

impl OptionSpec {
    pub(crate) fn check(&self, value: &str, seats: usize) -> Result<(), SetupError> {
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
