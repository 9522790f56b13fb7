//! What a step requests, and what a seat responds.

use super::dice::DiceShare;
use super::rekey::Rekey;
use super::seal::{Opening, Seal};
use super::show::Show;
use super::split::EncryptedShare;
use super::terms::MachineId;
use crate::crypto::cipher::Encrypted;
use crate::crypto::hash::Digest;
use crate::crypto::proof::{DleqProof, SchnorrProof};
use crate::crypto::shuffle::Shuffle;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use waxseal_engine::{Card, Face, Handle, Seat};

/// One request of a step. The first four and the last manage the seats' secrets, and the others are the engine's requests.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum StepRequest {
    /// Every seat publishes its key.
    Key,
    /// Every seat splits its secret among those `keepers` that do not hold the seat.
    Split {
        keepers: Vec<MachineId>,
    },
    /// Each keeper says whether its shares were good. `seats` has the first seat of each.
    Receipt {
        seats: Vec<Seat>,
    },
    /// Each keeper gives the heir its shares of the `inherited` seats. `seats` has the first seat of each.
    ShareTransfer {
        seats: Vec<Seat>,
        inherited: Vec<Seat>,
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
    /// One seat shuffles a pile. Every seat has a turn, and each turn is a step.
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
    /// Each seat of a machine that has returned publishes a new key. Format 1 never requests this.
    Rekey {
        seats: Vec<Seat>,
    },
}

/// One seat's response to the [`StepRequest`] of the same name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum StepResponse {
    /// The seat's key, and its commitment to its first dice share.
    Key(Box<SchnorrProof>, Digest),
    Split(Vec<EncryptedShare>),
    Receipt(bool),
    ShareTransfer(Vec<EncryptedShare>),
    Choose(u32),
    Seal(Seal),
    Open(Vec<Opening>),
    Roll(DiceShare),
    Shuffle(Box<Shuffle>),
    /// A `Vec<DleqProof>` with a share of each card, whispered to the viewer.
    Look(Encrypted),
    Show(Show),
    TurnUp(Vec<DleqProof>),
    Claim(Vec<u8>),
    Rekey(Box<Rekey>),
}

/// A response together with its request. Checks match on this, so that each must handle every kind.
#[derive(Clone, Copy)]
pub(crate) enum Exchange<'a> {
    Key { key: &'a SchnorrProof, dice: Digest },
    Split { keepers: &'a [MachineId], shares: &'a [EncryptedShare] },
    Receipt { good: bool },
    ShareTransfer { inherited: &'a [Seat], heir: MachineId, shares: &'a [EncryptedShare] },
    Choose { options: u32, index: u32 },
    Seal { parts: u8, seal: &'a Seal },
    Open { parts: &'a Range<u8>, openings: &'a [Opening] },
    Roll { dice: &'a DiceShare },
    Shuffle { cards: &'a [Card], shuffle: &'a Shuffle },
    Look { viewer: Seat, cards: &'a [Handle], whisper: &'a Encrypted },
    Show { to: &'a [Seat], among: &'a [Handle], wanted: &'a [Face], show: &'a Show },
    TurnUp { cards: &'a [Handle], shares: &'a [DleqProof] },
    Claim { answer: &'a [u8] },
    Rekey { rekey: &'a Rekey },
}

impl StepRequest {
    /// Whether the seat must respond to this request.
    pub fn awaits(&self, who: Seat) -> bool {
        match self {
            Self::Key | Self::Split { .. } | Self::Roll { .. } | Self::TurnUp { .. } => true,
            Self::Choose { seat, .. } | Self::Shuffle { seat, .. } | Self::Show { seat, .. } => *seat == who,
            Self::Look { seat, .. } => *seat != who,
            Self::Receipt { seats }
            | Self::ShareTransfer { seats, .. }
            | Self::Seal { seats, .. }
            | Self::Open { seats, .. }
            | Self::Rekey { seats }
            | Self::Claim { seats } => seats.contains(&who),
        }
    }
}

impl<'a> Exchange<'a> {
    /// Returns `None` if the response is of another kind than the request.
    pub fn new(request: &'a StepRequest, response: &'a StepResponse) -> Option<Self> {
        macro_rules! pair {
            ($($request:pat, $response:pat => $exchange:expr;)*) => {
                match request {
                    $($request => if let $response = response { Some($exchange) } else { None },)*
                }
            };
        }
        use {StepRequest as Q, StepResponse as R};
        pair! {
            Q::Key, R::Key(key, dice) => Self::Key { key, dice: *dice };
            Q::Split { keepers }, R::Split(shares) => Self::Split { keepers, shares };
            Q::Receipt { .. }, R::Receipt(good) => Self::Receipt { good: *good };
            Q::ShareTransfer { inherited, heir, .. }, R::ShareTransfer(shares) =>
                Self::ShareTransfer { inherited, heir: *heir, shares };
            Q::Choose { options, .. }, R::Choose(index) => Self::Choose { options: *options, index: *index };
            Q::Seal { parts, .. }, R::Seal(seal) => Self::Seal { parts: *parts, seal };
            Q::Open { parts, .. }, R::Open(openings) => Self::Open { parts, openings };
            Q::Roll { .. }, R::Roll(dice) => Self::Roll { dice };
            Q::Shuffle { cards, .. }, R::Shuffle(shuffle) => Self::Shuffle { cards, shuffle };
            Q::Look { seat, cards }, R::Look(whisper) => Self::Look { viewer: *seat, cards, whisper };
            Q::Show { to, among, wanted, .. }, R::Show(show) => Self::Show { to, among, wanted, show };
            Q::TurnUp { cards }, R::TurnUp(shares) => Self::TurnUp { cards, shares };
            Q::Claim { .. }, R::Claim(answer) => Self::Claim { answer };
            Q::Rekey { .. }, R::Rekey(rekey) => Self::Rekey { rekey };
        }
    }
}
