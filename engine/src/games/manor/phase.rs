//! The phases of a game.

use super::{Room, Theory};
use crate::Seat;
use serde::Serialize;

/// The current phase. A variant with no seat is for the player whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Lots are drawn for who plays first.
    Lots,
    /// A player chooses a pawn.
    Cast(Seat),
    /// The suspects, weapons, rooms and intrigue cards are each shuffled.
    Shuffle,
    /// What is not in the envelope is shuffled together.
    Mix,
    /// The players look at their hands.
    Deal,
    /// The player chooses how to move.
    Start,
    /// The dice are rolled.
    Roll,
    /// The player moves up to this many steps.
    Move(u8),
    /// The player starts a rumour.
    Rumour {
        /// The room that it is about.
        room: Room,
        /// How many players are to show a card.
        answers: u8,
    },
    /// A player replies to the rumour.
    Ask(Seat),
    /// Others may come to the keyhole, before this player shows a card.
    Keyhole(Seat),
    /// A player shows a card.
    Show(Seat),
    /// A player whose pawn the rumour moved may draw an intrigue card.
    Offer(Seat),
    /// A player looks at the top intrigue card.
    Draw(Seat),
    /// That player says whether it is a clock.
    Declare(Seat),
    /// That player's clock is turned up.
    Clock(Seat),
    /// That player drew the last clock again, and rolls a die.
    Fate(Seat),
    /// A player's cards are turned up.
    LayOpen(Seat),
    /// The used keepers are shuffled into the intrigue deck.
    Restock {
        /// Whether the last clock goes in with them.
        clock: bool,
    },
    /// A player's hand is shuffled, so that a card of it can be seen at random.
    Fan(Seat),
    /// The player looks at a card of that hand.
    Glimpse(Seat),
    /// The player looks at the pool's cards.
    Peer,
    /// The player seals an accusation, or none.
    Accuse,
    /// What they sealed is opened.
    Accusing,
    /// The player looks into the envelope.
    Check(Theory),
    /// The player says whether they were right.
    Verdict(Theory),
    /// The envelope is opened, after this accusation was called right or when all are out.
    Reveal(Option<Theory>),
    /// The player seals how the turn ends, and which keepers are armed.
    Close,
    /// How the turn ends is opened.
    Closing,
    /// The game has ended.
    Over,
}
