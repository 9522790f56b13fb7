//! A game's own editor for its content.

use egui::Context;

/// A dialog in which a group writes content of its own. The home screen and the host's lobby open it.
pub trait ContentEditor {
    /// Shows the dialog for one frame, and returns how it ended if it has.
    fn show(&mut self, ctx: &Context) -> Option<EditorExit>;
}

/// Makes an editor. That reads and checks the content, which is too slow for each frame that shows its button.
pub type OpenEditor = fn() -> Box<dyn ContentEditor>;

/// How a [`ContentEditor`] ended.
pub enum EditorExit {
    Closed,
    /// The group wants to play with this content, in TOML.
    Play(String),
}
