//! The errors of a game's own check of its content.

use crate::{Arg, Text, text};
use std::fmt::Display;
use std::ops::RangeInclusive;

/// A wrong value that a game's own check found.
///
/// What was expected is a [`Text`], or a plain string in a game that has only one language.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The path to the value, such as `wishes[2].key`. Lists count from 0.
    pub field: String,
    /// What was expected, such as "a space from 1 to 155".
    pub expected: Arg,
}

impl Mistake {
    /// A mistake in `field`, which should have been `expected`.
    pub fn new(field: impl Into<String>, expected: impl Into<Arg>) -> Self {
        Self { field: field.into(), expected: expected.into() }
    }

    /// Fails with a mistake in `field` unless `holds`.
    pub fn unless(holds: bool, field: impl Into<String>, expected: impl Into<Arg>) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::new(field, expected)) }
    }

    /// Fails with a mistake in `field` unless `count` is within `range`. `what` names the things counted.
    pub fn unless_within<T: PartialOrd + Display>(
        count: T,
        range: RangeInclusive<T>,
        field: impl Into<String>,
        what: impl Into<Arg>,
    ) -> Result<(), Self> {
        let (least, most) = (range.start().to_string(), range.end().to_string());
        Self::unless(
            range.contains(&count),
            field,
            text!("content-range", least = least, most = most, what = what),
        )
    }

    /// Fails at the first of `values` that repeats an earlier one. Each value is the `key` of one entry of
    /// `list`.
    pub fn unless_distinct<T: PartialEq>(
        values: impl IntoIterator<Item = T>,
        list: &str,
        key: &str,
        expected: impl Into<Arg>,
    ) -> Result<(), Self> {
        let values: Vec<T> = values.into_iter().collect();
        match (0..values.len()).find(|&at| values[..at].contains(&values[at])) {
            Some(at) => Err(Self::new(format!("{list}[{at}].{key}"), expected)),
            None => Ok(()),
        }
    }

    /// Adds what the file has in its place.
    pub(crate) fn found(self, found: impl Into<Arg>) -> Self {
        Self::new(self.field, text!("content-not", expected = self.expected, found = found))
    }

    /// Adds the reason for it: a message that is given what was `$expected`.
    pub(crate) fn because(self, reason: Text) -> Self {
        Self::new(self.field, reason.with("expected", self.expected))
    }

    pub(crate) fn problem(&self) -> Text {
        text!("content-expected", what = self.expected.clone())
    }
}
