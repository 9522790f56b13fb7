//! The tasks that can be on the agenda.

use super::choice::Purchase;
use super::{Choice, Deck, Destination, Event, Shop, Target};
use crate::{Face, Handle, Seat};
use serde::Serialize;

pub(super) type Log = Vec<Event>;

/// One thing to do. Unless it names a seat, it is for the player whose turn it is, or the Saviour.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Task {
    // These need no step.
    BeginRound,
    BeginTurn(Seat),
    Draw { seat: Seat, deck: Deck, up_to: u8 },
    Elect { barred: Option<Seat> },
    Dusk,
    Midnight,
    EndRound,
    // Decisions.
    Colour(Seat),
    Turn,
    Aim(Face),
    Consent { card: Face, target: Target },
    Pay(Purchase),
    Lay,
    Cancel,
    Decree(Face),
    Doom,
    Condemn,
    Seal(Ballot),
    // Shuffles.
    Deal,
    Reshuffle(Deck),
    MixHand(Seat),
    MixLine(Vec<Handle>),
    // Dice.
    Survey,
    Produce { dice: u8, into: Destination },
    Warehouse(Shop),
    Strike { victims: Vec<Seat>, kills_on: u8 },
    Chance(Face),
    Gift { seat: Seat, count: u8 },
    Lot(Vec<Seat>),
    // Looking and turning up.
    Look,
    Gaze(Seat),
    Unmask(Seat),
    Explore(Shop),
    Revalue { workshop: Shop, spare: Handle },
    Shed { card: Handle, played_as: Option<Face> },
    Omen(u8),
    Destruction { mixed: bool },
    Count(Ballot),
    Unveil,
}

impl Task {
    /// Whether no action is in progress before this task, so that the Plague may strike and the game may end.
    pub fn is_pause(&self) -> bool {
        use Task::*;
        matches!(self, BeginTurn(_) | Turn | Dusk | Omen(_) | Midnight | Doom | EndRound)
    }
}

/// What is being voted on.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ballot {
    Election { candidates: Vec<Seat>, is_second: bool },
    Confidence,
}

impl Ballot {
    pub fn options(&self) -> Vec<Choice> {
        match self {
            Self::Election { candidates, .. } => candidates.iter().copied().map(Choice::Vote).collect(),
            Self::Confidence => vec![Choice::Depose(false), Choice::Depose(true)],
        }
    }
}
