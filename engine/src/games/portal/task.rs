//! The tasks that can be on the agenda.

use super::choice::Purchase;
use super::{Deck, Destination, Event, Shop, Target};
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
    // Rules version 2 adds these.
    Stray(Vec<Handle>),
    TurnLine,
    Heed(u8),
    Trim(Seat),
    Trimmed { seat: Seat, card: Handle },
}

impl Task {
    /// Whether no action is in progress before this task, so that the Plague may strike and the game may end.
    pub fn is_pause(&self) -> bool {
        use Task::*;
        matches!(self, BeginTurn(_) | Turn | Dusk | Omen(_) | Heed(_) | Midnight | Doom | EndRound)
    }
}

/// What several players decide under seal, to be opened together.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Ballot {
    /// Who becomes the Saviour.
    Election { candidates: Vec<Seat>, is_second: bool },
    /// Whether the Saviour stays.
    Confidence,
    /// Which card each says that he laid.
    Claims,
    /// Whom each accuses or trusts, and what he says that he has seen.
    Talk,
}
