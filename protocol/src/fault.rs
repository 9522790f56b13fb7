//! Lies, and who told them.

use crate::{MachineId, RecordStep};
use serde::Serialize;
use std::fmt;
use waxseal_engine::{GameStep, Seat, Text, text};

/// A kind of lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum FaultKind {
    /// A message that does not respond to what its step requested.
    Malformed,
    /// A key without proof that its secret is known.
    FalseKey,
    /// A share of a seat's secret that does not match its commitment.
    FalseSplit,
    /// A decision that the rules do not allow.
    IllegalMove,
    /// A move other than the one sealed.
    ChangedMove,
    /// An answer that the seat's secrets do not give.
    FalseClaim,
    /// A dice share other than the one committed.
    FalseDiceShare,
    /// A shuffle whose proof fails.
    FalseShuffle,
    /// A decryption share whose proof fails.
    FalseShare,
    /// A card shown that was not the seat's to show, or not asked for.
    FalseShow,
    /// A commitment or a shuffle that is valid, but not derived from the seat's secret.
    NotDerived,
    /// Two different messages for one step or one ballot.
    TwoMessages,
    /// A complaint about a whisper that was valid.
    FalseComplaint,
}

/// A lie that a machine signed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Fault {
    /// The machine that signed it.
    pub machine: MachineId,
    /// The seat that the machine lied for if it is the machine's own, and else the machine's first seat.
    pub seat: Seat,
    /// The record's step.
    pub step: RecordStep,
    /// The game's step, by which a replay finds the lie.
    pub game_step: GameStep,
    /// What kind of lie it was.
    pub kind: FaultKind,
    /// A sentence on what was said and what was true.
    pub text: Text,
}

/// A lie that has not been tied to a signer and a step yet.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lie {
    pub kind: FaultKind,
    pub text: Text,
}

impl FaultKind {
    /// The kind's name in JSON, such as `false-claim`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Malformed => "malformed",
            Self::FalseKey => "false-key",
            Self::FalseSplit => "false-split",
            Self::IllegalMove => "illegal-move",
            Self::ChangedMove => "changed-move",
            Self::FalseClaim => "false-claim",
            Self::FalseDiceShare => "false-dice-share",
            Self::FalseShuffle => "false-shuffle",
            Self::FalseShare => "false-share",
            Self::FalseShow => "false-show",
            Self::NotDerived => "not-derived",
            Self::TwoMessages => "two-messages",
            Self::FalseComplaint => "false-complaint",
        }
    }

    /// Fails with this lie unless `holds`.
    pub(crate) fn unless(self, holds: bool) -> Result<(), Lie> {
        if holds { Ok(()) } else { Err(self.into()) }
    }

    /// Fails with this lie if the game has an objection.
    pub(crate) fn if_objected(self, objection: Option<Text>) -> Result<(), Lie> {
        match objection {
            Some(text) => Err(Lie { kind: self, text }),
            None => Ok(()),
        }
    }
}

impl From<FaultKind> for Lie {
    fn from(kind: FaultKind) -> Self {
        Self { kind, text: text!(format!("fault-{kind}")) }
    }
}

impl fmt::Display for FaultKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

impl Serialize for FaultKind {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}
