//! One figure, with its reference and its target.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Debug, Serialize, Deserialize)]
pub struct Row {
    name: String,
    value: f64,
    /// This is in the same unit as the value.
    reference: Option<f64>,
    unit: String,
    target: String,
    met: bool,
}

#[derive(Clone, Copy)]
pub enum Target {
    /// The value is at most this many times the reference.
    Times(f64),
    /// The reference is at least this many times the value.
    Faster(f64),
    /// The value is at least this share of the reference.
    Share(f64),
    /// The value is at most this much more than the reference.
    Above(f64),
    Under(f64),
    AtMost(f64),
    /// The figure is only reported.
    None,
}

impl Row {
    pub fn new(
        name: impl Into<String>,
        value: f64,
        reference: Option<f64>,
        unit: &str,
        target: Target,
    ) -> Self {
        let against = |holds: &dyn Fn(f64) -> bool| reference.is_some_and(holds);
        let (target, met) = match target {
            Target::Times(most) => (format!("at most {most} times"), against(&|it| value <= most * it)),
            Target::Faster(least) => {
                (format!("at least {least} times as fast"), against(&|it| least * value <= it))
            }
            Target::Share(least) => (format!("at least {least} times"), against(&|it| value >= least * it)),
            Target::Above(most) => (format!("at most {most} more"), against(&|it| value <= it + most)),
            Target::AtMost(most) => (format!("at most {most}"), value <= most),
            Target::Under(limit) => (format!("under {limit}"), value < limit),
            Target::None => ("none".to_owned(), true),
        };
        Self { name: name.into(), value, reference, unit: unit.to_owned(), target, met }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, value, reference, unit, target, met } = self;
        let beside = reference.map(|it| format!("{it:.2} (×{:.3})", value / it)).unwrap_or_default();
        let verdict = if *met { "" } else { "  MISSED" };
        write!(f, "{name:<52}{value:>12.2} {unit:<12}{beside:<22}{target}{verdict}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_is_met_only_on_its_right_side_and_never_without_its_reference() {
        let met = |value, reference, target| Row::new("", value, reference, "", target).met;
        for (target, good, bad) in [
            (Target::Times(1.5), 45.0, 46.0),
            (Target::Faster(15.0), 2.0, 2.1),
            (Target::Share(0.8), 24.0, 23.9),
            (Target::Above(60.0), 90.0, 91.0),
            (Target::AtMost(2.0), 2.0, 2.1),
            (Target::Under(40.0), 39.0, 40.0),
        ] {
            assert!(met(good, Some(30.0), target) && !met(bad, Some(30.0), target));
        }
        assert!(!met(0.0, None, Target::Faster(15.0)));
    }
}
