//! Where things are at a table and in a replay.

use crate::kit::paint::Cut;
use egui::Rect;

/// The room between two parts.
pub const GAP: f32 = 8.0;
/// How much of the stage a replay gives to its timeline.
pub const TIMELINE: f32 = 52.0;
/// The log keeps room for four lines, whatever else is in the side panel.
pub const LEAST_LOG: f32 = 100.0;
/// The chat with only its field.
pub const LEAST_CHAT: f32 = 42.0;
const BAR: f32 = 40.0;
const SIDE: f32 = 280.0;

/// The parts of the screen.
pub struct Layout {
    /// Above the stage.
    pub headline: Rect,
    /// Above the side panel.
    pub tools: Rect,
    /// The board and its strip.
    pub stage: Rect,
    /// The players, then log and chat.
    pub side: Rect,
}

impl Layout {
    pub fn of(screen: Rect) -> Self {
        let mut stage = screen.shrink(GAP);
        let mut side = stage.cut_right(SIDE, GAP);
        Self { headline: stage.cut_top(BAR, GAP), tools: side.cut_top(BAR, GAP), stage, side }
    }
}
