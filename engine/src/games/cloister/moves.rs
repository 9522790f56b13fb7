//! What seats choose, what their computers answer, and what happens.

use super::{Blessing, Guard, Pace, RouteId, Space, WishId};
use crate::Seat;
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

/// Something that happened. `seat` is the novice that it concerns, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// This seat plays the guards.
    Guards { seat: Seat },
    /// A round begins.
    Round { number: u32 },
    /// She showed her card, and rolled her hearing die.
    Played { seat: Seat, pace: Pace, pips: u8 },
    /// This seat, which may be the guards', played its blessing.
    Blessed { seat: Seat, blessing: Blessing },
    /// Her blessing replaced a die on which a guard would have heard her with a spare die, which is one of
    /// these.
    Rerolled { seat: Seat, pips: Vec<u8> },
    /// She was seen on these spaces, one after another, during her own move.
    Glimpsed { seat: Seat, spaces: Vec<Space> },
    /// Her next step from this space took her out of sight.
    Vanished { seat: Seat, space: Space },
    /// The guard, who stood on `from`, heard her through the space `toward`.
    Heard { seat: Seat, guard: Guard, from: Space, toward: Space },
    /// She is in her cell with her wish.
    Home { seat: Seat },
    /// While caught, she walked along this path, which starts where she stood.
    WentHome { seat: Seat, path: Vec<Space>, at_large: bool },
    /// The guard took a route card.
    Route { guard: Guard, route: RouteId },
    /// The guard began her move.
    SetOut { guard: Guard, pace: Pace },
    /// The guard took one step.
    Stepped { guard: Guard, from: Space, to: Space },
    /// The guard ended her move.
    Halted { guard: Guard, pace: Pace, space: Space },
    /// The guard's step brought her into sight.
    Spotted { seat: Seat, guard: Guard, space: Space },
    /// The guard caught her.
    Caught { seat: Seat, guard: Guard, space: Space },
    /// The guards' seat rolled this guard's hearing die.
    Rolled { seat: Seat, guard: Guard, pips: u8 },
    /// The guard listened with this die, after any blessing.
    Listened { guard: Guard, pips: u8 },
    /// With nothing left to chase, the guard must keep to her route again.
    Calmed { guard: Guard },
    /// In secret: she was dealt this wish.
    Wishes { seat: Seat, wish: WishId },
    /// In secret: this seat, which may be the guards', was dealt this blessing.
    Holds { seat: Seat, blessing: Blessing },
    /// In secret: she sealed this path, which starts where she stood.
    Moved { seat: Seat, path: Vec<Space> },
    /// In secret: she took her key.
    TookKey { seat: Seat, space: Space },
    /// In secret: she took her wish.
    TookWish { seat: Seat, wish: WishId },
    /// In secret: she lost her wish by being caught.
    LostWish { seat: Seat, wish: WishId },
    /// In secret: she laid a false noise.
    Feigned { seat: Seat, guard: Guard, toward: Space },
    /// She starts with this much grace, to make up for her cell or for being the only novice.
    HeadStart { seat: Seat, grace: u8 },
    /// Being caught has brought her grace up to this.
    Repented { seat: Seat, grace: u8 },
    /// She spent grace on one more step and on silence, and has this much left.
    Graced { seat: Seat, left: u8 },
    /// The novices move a second time in round 1.
    MoveAgain,
}

impl Event {
    /// The seat that it concerns, unless it is about a guard alone or the whole table.
    pub fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Guards { seat }
            | Self::Played { seat, .. }
            | Self::Blessed { seat, .. }
            | Self::Rerolled { seat, .. }
            | Self::Glimpsed { seat, .. }
            | Self::Vanished { seat, .. }
            | Self::Heard { seat, .. }
            | Self::Home { seat }
            | Self::WentHome { seat, .. }
            | Self::Spotted { seat, .. }
            | Self::Caught { seat, .. }
            | Self::Rolled { seat, .. }
            | Self::Wishes { seat, .. }
            | Self::Holds { seat, .. }
            | Self::Moved { seat, .. }
            | Self::TookKey { seat, .. }
            | Self::TookWish { seat, .. }
            | Self::LostWish { seat, .. }
            | Self::HeadStart { seat, .. }
            | Self::Repented { seat, .. }
            | Self::Graced { seat, .. }
            | Self::Feigned { seat, .. } => Some(seat),
            Self::Round { .. }
            | Self::MoveAgain
            | Self::Route { .. }
            | Self::SetOut { .. }
            | Self::Stepped { .. }
            | Self::Halted { .. }
            | Self::Listened { .. }
            | Self::Calmed { .. } => None,
        }
    }
}
