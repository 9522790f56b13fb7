//! The sizes and areas that the screens share.

use crate::widgets::paint::Cut;
use egui::{Rect, vec2};

/// The margin around the home screen and the lobby, and the gap between their parts.
pub const MARGIN: f32 = 16.0;
/// The gap between two areas of the table or the reveal.
pub const GAP: f32 = 8.0;
/// The height of a replay's timeline.
pub const TIMELINE: f32 = 52.0;
/// The log's least height, which is four lines.
pub const LEAST_LOG: f32 = 100.0;
/// The chat's least height, which shows only its field.
pub const LEAST_CHAT: f32 = 42.0;
const BAR: f32 = 40.0;
const SIDE: f32 = 280.0;

/// The area of the home screen or the lobby. It is centred in a window that is larger than they need.
pub fn page(screen: Rect) -> Rect {
    Rect::from_center_size(screen.center(), screen.size().min(vec2(1440.0, 900.0))).shrink(MARGIN)
}

/// The areas of the table and of the reveal.
pub struct TableLayout {
    /// The bar above the stage.
    pub headline: Rect,
    /// The buttons above the side panel.
    pub tools: Rect,
    /// The board and its strip.
    pub stage: Rect,
    /// The side panel: the players, then the log and the chat.
    pub side: Rect,
}

impl TableLayout {
    pub fn of(screen: Rect) -> Self {
        let mut stage = screen.shrink(GAP);
        let mut side = stage.cut_right(SIDE, GAP);
        Self { headline: stage.cut_top(BAR, GAP), tools: side.cut_top(BAR, GAP), stage, side }
    }
}
