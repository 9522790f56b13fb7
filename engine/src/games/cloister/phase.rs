//! The phases of the night.

use super::Guard;
use serde::Serialize;

/// What the table is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// Lots are drawn for the guards.
    Lots,
    /// The wishes are shuffled, and so are the blessings that the guards can use.
    Shuffle,
    /// The guards' blessing is put aside, and the others are shuffled with the false noises.
    Reshuffle,
    /// Everybody looks at their cards.
    Deal,
    /// The novices at large seal their moves, and those who are caught walk in the open.
    Plot,
    /// The novices show their cards, and roll.
    ShowCards,
    /// They say what was seen and heard of them.
    Report,
    /// This guard has a choice to make.
    Patrol(Guard),
    /// The hidden novices say whether this guard's step has brought them into sight.
    Search(Guard),
    /// The guards who listen roll.
    Roll,
    /// The guards may play a blessing on those dice.
    Weigh,
    /// This guard's die is rolled again.
    Reroll(Guard),
    /// The novices say whether the listening guards hear them.
    Listen,
    /// The night has ended.
    Over,
    /// Lots are drawn for the cells, before the deal.
    Cells,
}
