//! What happens in a game.

use super::{
    Cell, Colour, Damage, Deck, Goods, Modification, Part, Piece, Resource, Role, Shop, Target, Tokens, Value,
};
use super::{Ground, Word};
use crate::{Face, Handle, Seat};
use serde::Serialize;

/// Something that happened. A `card` is a face, and dice are given in pips.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Event {
    Surveyed { workshops: u8 },
    Coloured { seat: Seat, colour: Colour },
    Round(u32),
    Turn(Seat),
    Walked { seat: Seat, from: Cell, to: Cell },
    Flew { seat: Seat, to: Cell },
    Explored { workshop: Shop, tokens: Tokens },
    Produced { seat: Seat, workshop: Shop, dice: Vec<u8>, goods: Goods },
    Took { seat: Seat, workshop: Shop, goods: Goods },
    Stored { seat: Seat, workshop: Shop, goods: Goods },
    Paid { seat: Seat, goods: Goods },
    Built { seat: Seat, workshop: Shop, piece: Piece },
    Installed { seat: Seat, workshop: Shop, modification: Modification },
    PickedUp { seat: Seat, piece: Piece },
    PutDown { seat: Seat, workshop: Shop, piece: Piece },
    Set { seat: Seat, part: Part },
    Opened,
    Activated { seat: Seat, workshop: Shop, modification: Modification },
    Harvested { goods: Goods },
    Broke { workshop: Shop, damage: Damage },
    Repaired { workshop: Shop, damage: Damage },
    Spoiled { workshop: Shop, goods: Goods },
    Lost { seat: Seat, goods: Goods },
    Gained { seat: Seat, goods: Goods },
    Passed { from: Seat, to: Seat, resource: Resource },
    WallRaised(Cell),
    WallFell(Cell),
    DrewExtra { seat: Seat, deck: Deck },
    Played { seat: Seat, card: Face },
    Aimed { seat: Seat, card: Face, target: Target },
    Fizzled { card: Face },
    Discarded { seat: Seat, card: Face },
    Ruled { saviour: Seat, card: Face, agreed: bool },
    Attacked { seat: Seat, victim: Seat, die: u8, hit: bool },
    WardSpent(Seat),
    Died { seat: Seat, death: Death },
    Left(Seat),
    Plague { steps: u8, cause: Cause },
    Cured { steps: u8 },
    Laid { seat: Seat, card: Handle },
    Cancelled { saviour: Seat, place: u8 },
    Omen { place: u8, card: Face, cancelled: bool },
    Destruction { card: Face, mixed: bool },
    Voted { seat: Seat, candidate: Seat, #[serde(skip_serializing_if = "Option::is_none")] ground: Option<Ground> },
    Tied { candidates: Vec<Seat>, lots: bool },
    Elected(Seat),
    Judged { seat: Seat, depose: bool, #[serde(skip_serializing_if = "Option::is_none")] ground: Option<Ground> },
    Verdict { saviour: Seat, deposed: bool },
    Gazed { saviour: Seat, at: Seat },
    Paved { saviour: Seat, from: Cell, to: Cell },
    Revalued { workshop: Shop, value: Value },
    Unveiled { madman: Seat },
    Scored { seat: Seat, points: i16 },
    // Told to one or two seats only.
    Dealt { seat: Seat, role: Role },
    Chose { seat: Seat, card: Face },
    Glimpsed { saviour: Seat, of: Seat, card: Face },
    Unmasked { saviour: Seat, of: Seat, role: Role },
    // Rules version 2 adds these, and tells them to everybody.
    Line(Vec<Face>),
    Said { seat: Seat, word: Word, ground: Option<Ground> },
    Silent(Seat),
    Clashed { card: Face, seats: Vec<Seat>, copies: u8 },
    Watched { seat: Seat, accusers: u8 },
    Released(Seat),
    Fired { seat: Seat, to: Shop, goods: Goods },
    Unearthed { workshop: Shop, goods: Goods },
}

/// How a player died.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Death {
    /// The Saviour gave him to the Plague.
    Plague,
    /// Another player killed him.
    Killed,
    /// He was still on the board after the last round.
    Time,
}

/// Why the Plague advances.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The round ends.
    Night,
    /// A card says so.
    Card,
    /// A player played four cards.
    Haste(Seat),
    /// A player discarded four cards.
    Waste(Seat),
    /// A player neither played nor discarded.
    Idleness(Seat),
    /// The Saviour rolled a 1.
    Toil,
    /// A modification was built or activated.
    Machine(Modification),
    /// A player was killed.
    Killing,
}
