//! What a player can decide.

use super::{Cell, Colour, Damage, Goods, Ground, Piece, Resource, Shop, Word};
use crate::{Face, Handle, Seat};
use serde::{Deserialize, Serialize};

/// One option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    /// Wear this colour.
    Colour(Colour),
    /// End the turn.
    EndTurn,
    /// Go through the open Portal.
    Leave,
    /// Walk to this cell.
    Move(Cell),
    /// Pull down a wall, `paying` for it or in place of the move.
    PullDown { wall: Cell, paying: bool },
    /// Roll for this workshop's resource. What does not fit goes to the other place.
    Produce(Destination),
    /// Move resources from the store to the hand.
    Take { resource: Resource, count: u8 },
    /// Move resources from the hand to the store.
    Store { resource: Resource, count: u8 },
    /// Build a piece, to `carry` or to leave here.
    Build { piece: Piece, carry: bool },
    /// Install the modification that you carry.
    Install,
    /// Pick up a piece that waits here.
    PickUp(Piece),
    /// Activate this workshop's modification.
    Activate(Target),
    /// Repair something here, in place of the activation.
    Repair(Damage),
    /// Draw two more blue cards, near the Saviour.
    DrawBlue,
    /// Draw a third grey card, near the Saviour.
    DrawGrey,
    /// Play a blue card, and say what it is. It is then turned up.
    Play { card: Handle, face: Face },
    /// Discard a blue card face up.
    Discard(Handle),
    /// As the Saviour, look at one of this player's grey cards.
    Gaze(Seat),
    /// As the Saviour, join two cells with a new road.
    Road { from: Cell, to: Cell },
    /// As the Saviour, change this workshop's Value token for a spare.
    Revalue,
    /// Say what a card is used on.
    Aim(Target),
    /// Pay with these resources.
    Pay(Goods),
    /// As the Saviour, allow a blue card marked S.
    Agree,
    /// As the Saviour, forbid a blue card marked S, or keep what a grey one demands.
    Refuse,
    /// Lay this grey card face down.
    Lay(Handle),
    /// As the Saviour, let the line of grey cards be turned up.
    Proceed,
    /// As the Saviour, cancel the grey card at this place in the line, counting from 0.
    Cancel(u8),
    /// As the Saviour, draw the red card: the top one, or one `mixed` with the discards.
    Red { mixed: bool },
    /// Vote for this Saviour.
    Vote(Seat),
    /// Vote to depose the Saviour, or to keep him.
    Depose(bool),
    /// As the Saviour, give this player to the Plague.
    Condemn(Seat),
    /// Say this to the table, true or false.
    Say(Word),
    /// Give this reason for an accusation, for trust or for a vote.
    Because(Ground),
    /// Say nothing more.
    Pass,
}

/// Where produced resources go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Destination {
    Store,
    Hand,
}

/// What a card or a modification is used on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// There is no target.
    Nothing,
    /// A cell.
    Cell(Cell),
    /// A workshop.
    Workshop(Shop),
    /// A player.
    Player(Seat),
    /// One kind of resource in a workshop's store.
    Stock { workshop: Shop, resource: Resource },
    /// A player, with what you `give` him and what you `take` from him.
    Trade { player: Seat, give: Option<Resource>, take: Option<Resource> },
    /// The workshop to which a Cannon fires one kind of resource.
    Delivery { workshop: Shop, resource: Resource },
    /// The kind of resource in your hand that you `give` up, and the kind that you `take` for it.
    Exchange { give: Resource, take: Resource },
}

/// Something that is paid for in resources.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Purchase {
    PullDown(Cell),
    Repair(Damage),
    Build { piece: Piece, carry: bool },
    Road { from: Cell, to: Cell },
    Tithe { count: u8, steps: u8 },
}

impl Choice {
    /// What it buys.
    pub(super) fn purchase(self) -> Option<Purchase> {
        Some(match self {
            Self::PullDown { wall, paying: true } => Purchase::PullDown(wall),
            Self::Repair(damage) => Purchase::Repair(damage),
            Self::Build { piece, carry } => Purchase::Build { piece, carry },
            Self::Road { from, to } => Purchase::Road { from, to },
            _ => return None,
        })
    }
}
