//! What a browser tells its screen.

use crate::widgets::WidgetKey;
use serde::Deserialize;

/// One thing that a browser says.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Input {
    /// The languages that its user reads, the best first.
    Languages {
        /// Their tags.
        tags: Vec<String>,
    },
    /// Its user wants nothing to be animated.
    LessMotion,
    /// Its user turned the sounds off on an earlier visit.
    Muted,
    /// A button or a hotspot was tapped.
    Press {
        /// Which one.
        key: WidgetKey,
        /// The [`Page::epoch`](super::Page::epoch) that was on screen.
        epoch: u32,
    },
    /// The bare board was tapped.
    Point {
        /// Where, in the board's points.
        at: [f32; 2],
    },
    /// A field has new text.
    Typed {
        /// Which one.
        key: WidgetKey,
        /// All that it holds.
        text: String,
        /// Whether Enter was pressed.
        entered: bool,
    },
}
