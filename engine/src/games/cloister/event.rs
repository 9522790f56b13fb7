//! What happens, in public or in secret.

use super::{Blessing, Guard, Pace, RouteId, Space, WishId};
use crate::Seat;
use serde::Serialize;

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
