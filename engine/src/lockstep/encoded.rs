//! Decisions and results in the protocol's form: indices and bytes.

use super::{PrivateResult, SealedPart};
use crate::{Face, Handle, Seat, Tampering};

/// A player's complete decision.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    /// For a `Choose`: an index into the public menu.
    Index(u32),
    /// For a `Seal`: the parts of the move, padded to the request's count.
    Parts(Vec<SealedPart>),
    /// For a `Show`: the card.
    Card(Handle),
}

/// The public result of one request.
#[derive(Clone, Debug, PartialEq)]
pub enum PublicResult {
    /// A `Choose` gave this index into the menu.
    Chosen(u32),
    /// An `Open` gave these parts, for each of its seats.
    Opened(Vec<Vec<SealedPart>>),
    /// A `Roll` gave these numbers.
    Rolled(Vec<u32>),
    /// A `TurnUp` gave these faces.
    TurnedUp(Vec<Face>),
    /// A `Claim` gave this encoded answer, for each of its seats.
    Claimed(Vec<Vec<u8>>),
    /// A `Seal`, `Shuffle`, `Look` or `Show` was done.
    Done,
}

/// The public and private results of one step.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Resolution {
    /// The public result of each request.
    pub outcomes: Vec<PublicResult>,
    /// What the seats that are known here learned.
    pub private: Vec<(Seat, PrivateResult<Vec<SealedPart>>)>,
}

/// What a cheat would do at this step.
#[derive(Clone, Debug, PartialEq)]
pub enum CheatAction {
    /// Make this illegal decision.
    Decide(Decision),
    /// Make this legal decision, on the way to a lie. It is not the cheat itself.
    LeadUp(Decision),
    /// Give this false answer.
    Answer(Vec<u8>),
    /// Tamper with its message, if the step gives it the chance.
    Tamper(Tampering),
}
