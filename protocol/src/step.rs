//! What a step asks for, and what a seat answers.

use crate::MachineId;
use crate::crypto::cipher::Locked;
use crate::crypto::hash::Digest;
use crate::crypto::proof::{KnownPoint, Product};
use crate::crypto::shuffle::Shuffle;
use crate::dice::DiceShare;
use crate::message::Place;
use crate::seal::{Opening, Seal};
use crate::split::Parcel;
use crate::{TableId, show};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use waxseal_engine::{Card, Face, Handle, Seat};

/// One request of a step: the engine's nine, and four that keep the secrets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ask {
    /// Every seat publishes its key.
    Key,
    /// Every seat splits its secret among those `keepers` that do not hold the seat.
    Split {
        keepers: Vec<MachineId>,
    },
    /// Each keeper, in the name of one of `seats`, says whether its shares were good.
    Receipt {
        seats: Vec<Seat>,
    },
    /// Each keeper, in the name of one of `seats`, gives the heir its shares of `estate`.
    Bequest {
        seats: Vec<Seat>,
        estate: Vec<Seat>,
        heir: MachineId,
    },
    Choose {
        seat: Seat,
        options: u32,
    },
    Seal {
        seats: Vec<Seat>,
        parts: u8,
    },
    Open {
        seats: Vec<Seat>,
        parts: Range<u8>,
    },
    Roll {
        sides: Vec<u32>,
    },
    /// One seat's turn at a pile. There are as many turns as seats, each a step.
    Shuffle {
        seat: Seat,
        turn: u8,
        cards: Vec<Card>,
    },
    Look {
        seat: Seat,
        cards: Vec<Handle>,
    },
    Show {
        seat: Seat,
        to: Vec<Seat>,
        among: Vec<Handle>,
        wanted: Vec<Face>,
    },
    TurnUp {
        cards: Vec<Handle>,
    },
    Claim {
        seats: Vec<Seat>,
    },
}

/// One seat's answer to the [`Ask`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Item {
    /// The seat's key, and its commitment to its first dice share.
    Key(Box<KnownPoint>, Digest),
    Split(Vec<Parcel>),
    Receipt(bool),
    Bequest(Vec<Parcel>),
    Choose(u32),
    Seal(Seal),
    Open(Vec<Opening>),
    Roll(DiceShare),
    Shuffle(Box<Shuffle>),
    /// A `Vec<Product>`, one for each card, whispered to the viewer.
    Look(Locked),
    Show(show::Show),
    TurnUp(Vec<Product>),
    Claim(Vec<u8>),
}

impl Ask {
    /// Whether the seat must answer it.
    pub fn awaits(&self, who: Seat) -> bool {
        match self {
            Self::Key | Self::Split { .. } | Self::Roll { .. } | Self::TurnUp { .. } => true,
            Self::Choose { seat, .. } | Self::Shuffle { seat, .. } | Self::Show { seat, .. } => *seat == who,
            Self::Look { seat, .. } => *seat != who,
            Self::Receipt { seats }
            | Self::Bequest { seats, .. }
            | Self::Seal { seats, .. }
            | Self::Open { seats, .. }
            | Self::Claim { seats } => seats.contains(&who),
        }
    }

    /// Whether it needs the player, not just the computer.
    pub fn is_decision(&self) -> bool {
        matches!(self, Self::Choose { .. } | Self::Seal { .. } | Self::Show { .. })
    }
}

/// Where an item stands. It is bound into all that is derived, committed to or proved there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) struct Context {
    pub table: TableId,
    pub place: Place,
    pub seat: Seat,
    /// Which of the step's asks, counting from 0.
    pub ask: u32,
}
