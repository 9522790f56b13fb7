//! The players, and what each holds.

use super::{Cell, Goods, Piece};
use crate::{Face, Handle, Seat};
use serde::{Deserialize, Serialize};

/// The secret that a player keeps to the end (P4).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// A Revenant wants the Portal open, and everybody through it.
    Revenant,
    /// The Madman wants the Revenants dead.
    Madman,
}

impl Role {
    /// The role on a role card.
    pub fn on(face: Face) -> Self {
        if face == Self::Madman.face() { Self::Madman } else { Self::Revenant }
    }

    pub(super) fn face(self) -> Face {
        Face(self as u16)
    }
}

/// The colour of a player's cloak (P5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Colour {
    White,
    Red,
    Sky,
    Green,
    Yellow,
    Blue,
    Pink,
}

impl Colour {
    /// All seven.
    pub const ALL: [Self; 7] =
        [Self::White, Self::Red, Self::Sky, Self::Green, Self::Yellow, Self::Blue, Self::Pink];
}

/// What has become of a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    /// He is on the board.
    Playing,
    /// He went through the Portal.
    Left,
    /// He died.
    Dead,
}

/// All that is public about a player.
#[derive(Clone, Debug, Serialize)]
pub struct Player {
    /// His colour, once he has picked it.
    pub colour: Option<Colour>,
    /// His role card, once it is dealt.
    pub role: Option<Handle>,
    /// Whether he is still on the board.
    pub fate: Fate,
    /// Where he stands, or last stood.
    pub cell: Cell,
    /// The resources in his hand.
    pub goods: Goods,
    /// The modification that he carries.
    pub load: Option<Piece>,
    /// His blue cards.
    pub blue: Vec<Handle>,
    /// His grey cards.
    pub grey: Vec<Handle>,
    /// Whether he will survive the next attack that hits.
    pub warded: bool,
    /// How many workshop modifications he has built.
    pub modifications_built: u8,
    /// How many Portal modifications he has built.
    pub parts_built: u8,
}

/// What is public about a player from rules version 2 on.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Standing {
    /// Whether he has been near the Saviour in this round.
    pub blessed: bool,
    /// The grey card that he has laid in this round.
    pub laid: Option<Handle>,
    /// Whether the table watches him.
    pub watched: bool,
    /// Whose grey card he has gazed at since the last talk.
    pub gazed_at: Option<Seat>,
    /// Whose role he has seen, and not yet spoken of.
    pub unmasked: Option<Seat>,
}

impl Player {
    pub(super) fn new() -> Self {
        Self {
            colour: None,
            role: None,
            fate: Fate::Playing,
            cell: Cell::PORTAL,
            goods: Goods::NONE,
            load: None,
            blue: Vec::new(),
            grey: Vec::new(),
            warded: false,
            modifications_built: 0,
            parts_built: 0,
        }
    }

    /// Whether he is on the board.
    pub fn is_playing(&self) -> bool {
        self.fate == Fate::Playing
    }
}
