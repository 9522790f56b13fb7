//! What happens in a game.

use super::{Armed, Clue, Dice, Keeper, Power, Reply, Spot, Suspect, Theory};
use crate::Seat;
use crate::deduction::Holder;
use serde::Serialize;

/// How a pawn got somewhere on its own turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    /// By the dice.
    Foot,
    /// By a secret passage.
    Passage,
    /// By the Servants' stair.
    Stair,
}

/// Why a player is out of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Downfall {
    /// They drew the last clock.
    Clock,
    /// They accused wrongly.
    Accusation,
}

/// Something that happened. `seat` is the player that it is about.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// The lot fell on this seat to play first.
    First { seat: Seat },
    /// A player chose a pawn.
    Cast { seat: Seat, suspect: Suspect },
    /// Each player got `each` cards, and `pool` were left over.
    Dealt { each: u8, pool: u8 },
    /// A round began.
    Round { round: u32 },
    /// A turn began.
    Turn { seat: Seat },
    /// The dice were rolled.
    Rolled { seat: Seat, dice: Dice },
    /// A player moved.
    Moved { seat: Seat, from: Spot, to: Spot, by: Way },
    /// A player stayed, to start a rumour.
    Stayed { seat: Seat },
    /// A player had no way out.
    ShutIn { seat: Seat },
    /// A rumour was started. Its suspect and weapon are now in its room.
    Rumour { seat: Seat, theory: Theory },
    /// A player replied to a rumour.
    Replied { seat: Seat, theory: Theory, reply: Reply },
    /// A player showed a card to the asker, who is first in `to`, and to those at the keyhole.
    Showed { seat: Seat, to: Vec<Seat> },
    /// The asking went all the way round, and nobody showed a card.
    Unanswered { seat: Seat, theory: Theory },
    /// A player looked at the pool's cards.
    Peered { seat: Seat },
    /// A player saw a random card of another.
    Glimpsed { seat: Seat, of: Seat },
    /// A player drew a keeper.
    Kept { seat: Seat },
    /// A player drew a clock: the one with this number, or the last one `again`.
    Clock { seat: Seat, number: u8, again: bool },
    /// A player who drew the last clock again rolled this.
    Fate { seat: Seat, pips: u8 },
    /// The used intrigue cards were shuffled into the deck.
    Restocked,
    /// A player played a keeper.
    Played { seat: Seat, keeper: Keeper },
    /// A pawn was sent back to its start.
    SentBack { suspect: Suspect },
    /// A player used their power.
    Used { seat: Seat, power: Power },
    /// A player accused.
    Accused { seat: Seat, theory: Theory },
    /// The accuser looked into the envelope.
    Checked { seat: Seat },
    /// The accusation was wrong.
    Wrong { seat: Seat, theory: Theory },
    /// A player is out of the game.
    Out { seat: Seat, by: Downfall },
    /// A player's cards were turned face up.
    LaidOpen { seat: Seat, cards: Vec<Clue> },
    /// The envelope was opened for all to see.
    Opened { theory: Theory },

    /// In secret: a player saw these cards, and who holds them.
    Saw { seat: Seat, holder: Holder, cards: Vec<Clue> },
    /// In secret: this card of a player's own was seen by others.
    Exposed { seat: Seat, to: Vec<Seat>, card: Clue },
    /// In secret: the keeper that a player drew.
    Drew { seat: Seat, keeper: Keeper },
    /// In secret: a player changed which keepers are armed.
    Armed { seat: Seat, armed: Armed },
}
