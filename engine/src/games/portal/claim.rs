//! What a player can say to the table, and the reasons that he can give.

use super::Role;
use crate::{Face, Seat};
use serde::{Deserialize, Serialize};

/// Something that a player says to the table. No rule checks whether it is true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Word {
    /// "I laid this card."
    Laid(Face),
    /// "I gazed at this player, and saw this card."
    Held { player: Seat, card: Face },
    /// "I looked at this player's role."
    Is { player: Seat, role: Role },
    /// "I accuse this player."
    Accuse(Seat),
    /// "I trust this player."
    Trust(Seat),
}

/// The reason that a player gives for an accusation, for his trust or for a vote.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ground {
    /// A claim clashed with another, or was withheld.
    Story,
    /// The cards that a player owns up to were harmful.
    Nights,
    /// A player did harm in his turn.
    Deeds,
    /// A player attacked another.
    Violence,
    /// A player holds up the Portal, or the leaving.
    Delay,
    /// Somebody has looked at a card or a role.
    Look,
    /// Nothing speaks against a player.
    Record,
    /// A player has built the Portal, or carried its parts.
    Work,
    /// Another player is more trusted.
    Rival,
}
