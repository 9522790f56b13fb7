//! What players choose, and what their computers answer.

use super::{Clue, Keeper, Power, Room, Spot, Suspect, Weapon};
use crate::Seat;
use serde::{Deserialize, Serialize};

/// One option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    /// Play as this suspect.
    Pawn(Suspect),
    /// Roll the dice.
    Roll,
    /// Take the room's secret passage.
    Passage,
    /// Stay in the room that a rumour brought you to, and start a rumour.
    Stay,
    /// Stay where you are, because every way is shut.
    Wait,
    /// End the move here.
    Go(Spot),
    /// Start a rumour about the room in question.
    Rumour {
        /// The suspect.
        suspect: Suspect,
        /// The weapon.
        weapon: Weapon,
    },
    /// Show this card.
    Show(Clue),
    /// Draw an intrigue card.
    Draw,
    /// Accuse. A `Name` follows for the suspect, the weapon and the room.
    Accuse,
    /// One part of an accusation.
    Name(Clue),
    /// Do not draw, or do not accuse.
    Decline,
    /// End the turn. An `Arm` follows if you hold a keeper that can be armed.
    EndTurn,
    /// Arm these keepers, and no others.
    Arm(Armed),
    /// Play a keeper.
    Play(Ploy),
    /// Use your power.
    Use(Feat),
}

/// A keeper as it is played on your own turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ploy {
    /// Add steps to the roll.
    SecondWind,
    /// Move to this room, or to the pool.
    ServantsStair(Spot),
    /// Stay, and start a rumour.
    Linger,
    /// Take another turn.
    Restless,
    /// See a random card of the player on your right.
    LightFingers,
    /// Send this pawn back to its start.
    FalseErrand(Suspect),
}

impl Ploy {
    /// The keeper that this play uses up.
    pub fn keeper(self) -> Keeper {
        match self {
            Self::SecondWind => Keeper::SecondWind,
            Self::ServantsStair(_) => Keeper::ServantsStair,
            Self::Linger => Keeper::Linger,
            Self::Restless => Keeper::Restless,
            Self::LightFingers => Keeper::LightFingers,
            Self::FalseErrand(_) => Keeper::FalseErrand,
        }
    }
}

/// A power as it is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    /// Move again.
    MoveTwice,
    /// Start another rumour here.
    SecondRumour,
    /// Start a rumour about this room.
    Afar(Room),
    /// See a random card of this player.
    Glimpse(Seat),
    /// Look at the pool's cards.
    Survey {
        /// Whether to draw an intrigue card too.
        draw: bool,
    },
    /// Have the coming rumour answered twice.
    TwoAnswers,
}

impl Feat {
    /// The power that this uses up.
    pub fn power(self) -> Power {
        match self {
            Self::MoveTwice => Power::MoveTwice,
            Self::SecondRumour => Power::SecondRumour,
            Self::Afar(_) => Power::Afar,
            Self::Glimpse(_) => Power::Glimpse,
            Self::Survey { .. } => Power::Survey,
            Self::TwoAnswers => Power::TwoAnswers,
        }
    }
}

/// The keepers that a player's computer will play at the next chance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Armed {
    /// Whether No comment is armed.
    pub no_comment: bool,
    /// Whether Keyhole is armed.
    pub keyhole: bool,
}

impl Armed {
    /// Whether this keeper is armed.
    pub fn has(self, keeper: Keeper) -> bool {
        (keeper == Keeper::NoComment && self.no_comment) || (keeper == Keeper::Keyhole && self.keyhole)
    }
}

/// What a player says when the asking reaches them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    /// "I hold none of the three."
    HoldsNone,
    /// "I will show you one."
    HoldsOne,
    /// The player plays the keeper No comment.
    NoComment,
}

/// What a computer answers for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    /// The reply to a rumour.
    Rumour(Reply),
    /// Whether it plays Keyhole on the card that is about to be shown.
    Keyhole(bool),
    /// Whether the intrigue card that it drew is a clock.
    Clock(bool),
    /// Whether its accusation was right.
    Right(bool),
}
