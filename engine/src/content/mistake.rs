//! What a game's own check of its content can find.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// What a game's own check found wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The way to the value, such as `wishes[2].key`. Lists count from 0.
    pub field: String,
    /// What should stand there, such as "a space from 1 to 155".
    pub expected: String,
}

impl Mistake {
    /// A mistake in `field`, where `expected` should stand.
    pub fn new(field: impl Into<String>, expected: impl Into<String>) -> Self {
        Self { field: field.into(), expected: expected.into() }
    }

    /// The mistake, unless `holds`.
    pub fn unless(holds: bool, field: impl Into<String>, expected: impl Into<String>) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::new(field, expected)) }
    }

    /// A mistake in `field`, unless `count` is within `range`. `what` names the things counted.
    pub fn unless_within<T: PartialOrd + Display>(
        count: T,
        range: RangeInclusive<T>,
        field: impl Into<String>,
        what: &str,
    ) -> Result<(), Self> {
        Self::unless(range.contains(&count), field, format!("{} to {} {what}", range.start(), range.end()))
    }

    /// A mistake at the first of `values` that repeats an earlier one. They are the `key` of each
    /// entry of `list`.
    pub fn unless_distinct<T: PartialEq>(
        values: impl IntoIterator<Item = T>,
        list: &str,
        key: &str,
        expected: &str,
    ) -> Result<(), Self> {
        let values: Vec<T> = values.into_iter().collect();
        match (0..values.len()).find(|&at| values[..at].contains(&values[at])) {
            Some(at) => Err(Self::new(format!("{list}[{at}].{key}"), expected)),
            None => Ok(()),
        }
    }
}
