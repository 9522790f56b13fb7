//! The options of a table, and the switches that they set.

use crate::{OptionKind, OptionSpec, Setup};
use serde::Serialize;

pub(super) const BOARD: OptionSpec =
    OptionSpec { key: "board", kind: OptionKind::OneOf(&["convent", "priory"]) };
pub(super) const DOUBLE_MOVE: OptionSpec = OptionSpec { key: "double-move", kind: OptionKind::Flag };

/// One of the content's two boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Board {
    /// The board at the top of the content file.
    Convent,
    /// The board in its `priory` table.
    Priory,
}

/// What a table has chosen. Rules version 1 has no choices, and no grace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Variant {
    /// Where the game is played.
    pub board: Board,
    /// Whether the guards see all round, and there are no blessings and no grace.
    pub classic: bool,
    /// Whether the novices move twice in round 1.
    pub double_move: bool,
}

impl Variant {
    pub(super) fn of(setup: &Setup) -> Self {
        Self {
            board: if setup.one_of(&BOARD) == "priory" { Board::Priory } else { Board::Convent },
            classic: setup.classic(),
            double_move: setup.flag(DOUBLE_MOVE.key),
        }
    }
}
