//! What seats choose, and what their computers answer.

use super::{Blessing, Guard, Pace, RouteId, Space};
use serde::{Deserialize, Serialize};

/// One option.
///
/// A novice seals a `Pace`, a `Step` for each space of her path, and then one of `Stop`, `Arm`,
/// `ExtraStep` and `FalseNoise`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    /// Plays a movement card.
    Pace(Pace),
    /// Takes one step.
    Step(Space),
    /// Ends the move.
    Stop,
    /// Takes a step past the card's limit, with grace or that blessing.
    ExtraStep(Space),
    /// A novice ends her move, and arms her die blessing for this round.
    Arm,
    /// A novice ends her move, and lays a false noise with that blessing.
    FalseNoise {
        /// Who is to hear it.
        guard: Guard,
        /// The space beside her from which it seems to come.
        toward: Space,
    },
    /// A caught novice walks toward her cell.
    GoHome {
        /// Where she stops.
        to: Space,
        /// Whether she then goes at large.
        at_large: bool,
    },
    /// A guard takes her next route card.
    Route(RouteId),
    /// A guard who walked ends her move, and will listen.
    Listen,
    /// The guards keep their hearing dice as they fell.
    Keep,
    /// The guards' blessing rolls this guard's hearing die again.
    Reroll(Guard),
    /// The guards' blessing adds 1 to this guard's hearing die.
    Raise(Guard),
}

impl Choice {
    /// The space that it steps onto, if it is a step.
    pub fn step(&self) -> Option<Space> {
        match *self {
            Self::Step(space) | Self::ExtraStep(space) => Some(space),
            _ => None,
        }
    }

    /// The blessing that the choice needs, if any.
    pub(super) fn blessing(self) -> Option<Blessing> {
        match self {
            Self::ExtraStep(_) => Some(Blessing::ExtraStep),
            Self::FalseNoise { .. } => Some(Blessing::FalseNoise),
            Self::Reroll(_) => Some(Blessing::Reroll),
            Self::Raise(_) => Some(Blessing::Nudge),
            _ => None,
        }
    }
}

/// What a novice's computer says for her.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// The public results of her move.
    Moved(Report),
    /// Where she stands, if the guard who has just stepped sees her.
    InSight(Option<Space>),
    /// What the listening guards hear of her.
    Listened(Noise),
}

/// All that the rules announce of a novice's move.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub(super) extra_step: bool,
    pub(super) glimpses: Vec<Glimpse>,
    pub(super) noise: Noise,
    pub(super) home: bool,
}

/// A stretch of a path that lay in sight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Glimpse {
    pub spaces: Vec<Space>,
    /// Whether her next step took her out of sight.
    pub vanished: bool,
}

/// What the guards hear of one novice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Noise {
    /// For each guard who hears her, the space from which the noise comes.
    pub(super) heard: [Option<Space>; 2],
    /// The die blessing that was played for her.
    pub(super) blessing: Option<Blessing>,
}
