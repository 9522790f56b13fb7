//! Motions, and the votes on them.

use super::terms::MachineId;
use serde::{Deserialize, Serialize};

/// What a ballot is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Motion {
    /// Give this silent machine's seats to a bot. The machine has no vote.
    TakeOver(MachineId),
    /// Give this machine's seats to a bot, at its own wish.
    HandOver(MachineId),
    /// Give this machine its seats back.
    Return(MachineId),
    /// Stop the game and open every seal. If a silent machine is named, it has no vote.
    Stop(Option<MachineId>),
}

/// The body of a vote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Vote {
    /// The voter is against every motion in this ballot.
    No,
    Yes(Motion),
}

impl Motion {
    /// The machine that has no vote on this motion.
    pub fn leaves_out(self) -> Option<MachineId> {
        match self {
            Self::TakeOver(machine) | Self::Stop(Some(machine)) => Some(machine),
            Self::HandOver(_) | Self::Return(_) | Self::Stop(None) => None,
        }
    }

    /// Whether a vote on this motion can show which side the voter is on.
    pub(crate) fn is_secret(self) -> bool {
        matches!(self, Self::TakeOver(_) | Self::Stop(_))
    }

    /// Whether both motions move the same seats to the same machine, or are the same stop.
    pub(crate) fn has_effect_of(self, other: Self) -> bool {
        match (self, other) {
            (Self::TakeOver(one) | Self::HandOver(one), Self::TakeOver(two) | Self::HandOver(two)) => {
                one == two
            }
            _ => self == other,
        }
    }

    pub(crate) fn is_stop(self) -> bool {
        matches!(self, Self::Stop(_))
    }
}

impl Vote {
    /// The motion of a yes.
    pub fn motion(self) -> Option<Motion> {
        match self {
            Self::No => None,
            Self::Yes(motion) => Some(motion),
        }
    }
}
