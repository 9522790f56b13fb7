//! The state of one player's turn (P7 to P12).

use super::Choice;
use crate::Seat;
use serde::Serialize;

/// Playing or discarding this many cards feeds the Plague. Nobody may play more (P10).
pub(super) const TOO_MANY: u8 = 4;
/// The id of the message that says why something is not allowed.
pub(super) type Refusal = &'static str;

pub(super) fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

/// How far a turn has come. Doing something from a later stage skips the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// He may still move.
    Movement,
    /// He may still produce.
    Production,
    /// He may play and discard cards.
    Actions,
    /// An activation has followed his actions, and so ended them.
    Closed,
}

/// What the player has done in this turn.
#[derive(Clone, Debug, Serialize)]
pub struct Turn {
    /// Whose turn it is.
    pub seat: Seat,
    /// How far it has come.
    pub stage: Stage,
    /// How many blue cards he has played.
    pub played: u8,
    /// How many he has discarded.
    pub discarded: u8,
    /// Whether he has activated or repaired.
    pub activated: bool,
    pub(super) built: bool,
    pub(super) discount: u8,
    pub(super) drew_blue: bool,
    pub(super) gazed: bool,
    pub(super) paved: bool,
    pub(super) transfers: u8,
}

impl Turn {
    pub(super) fn of(seat: Seat) -> Self {
        Self {
            seat,
            stage: Stage::Movement,
            played: 0,
            discarded: 0,
            activated: false,
            built: false,
            discount: 0,
            drew_blue: false,
            gazed: false,
            paved: false,
            transfers: 0,
        }
    }

    pub(super) fn used_cards(&self) -> bool {
        self.played + self.discarded > 0
    }

    /// The stage that the turn is in after this choice.
    pub(super) fn stage_after(&self, choice: Choice) -> Stage {
        self.stage.max(match choice {
            Choice::Move(_) | Choice::PullDown { paying: false, .. } => Stage::Production,
            Choice::Activate(_) | Choice::Repair(_) if self.used_cards() => Stage::Closed,
            Choice::Produce(_) | Choice::Build { .. } | Choice::Activate(_) | Choice::Repair(_) => {
                Stage::Actions
            }
            Choice::Play { .. } | Choice::Discard(_) => Stage::Actions,
            Choice::EndTurn => Stage::Closed,
            _ => Stage::Movement,
        })
    }
}
