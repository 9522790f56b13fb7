//! The four screens, and the parts that they share. A screen draws a snapshot, and reports what the player
//! asks for in a [`ScreenOutput`].

pub mod chat;
mod door;
pub mod home;
pub mod layout;
pub mod lobby;
mod option_value;
pub mod reveal;
mod rules;
pub mod table;
mod tally;

use crate::board::Board;
use crate::widgets::theme::SEPIA;
use crate::widgets::{Say, paint};
use egui::{CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType};
use std::path::PathBuf;
use waxseal_engine::{Info, Text, text};
use waxseal_node::Command;

/// What a screen asks for in one frame.
#[derive(Default)]
pub struct ScreenOutput {
    /// Commands for the node.
    pub commands: Vec<Command>,
    pub action: Option<UiAction>,
}

/// A request that the window handles itself, without the node.
pub enum UiAction {
    Settings,
    /// Turns tips on or off for the game that is about to start.
    Guide(bool),
    Replay(PathBuf),
    PickRecord,
    PickContent,
    /// Closes the reveal.
    Home,
}

/// One of a game's own messages, such as its `title`.
fn game_text(info: &Info, what: &str) -> Text {
    Text::new(format!("{}-{what}", info.id))
}

/// Paints the framed picture on a game's box. It is clickable, but takes no keyboard focus.
fn cover(ui: &Ui, rect: Rect, board: &dyn Board) -> Response {
    let (painter, (_, colour)) = (ui.painter(), board.emblem());
    paint::gradient(painter, rect, colour, paint::darker(colour, 0.45));
    board.cover(painter, rect);
    painter.rect_stroke(rect, 3, Stroke::new(2.0, SEPIA), StrokeKind::Middle);
    let response = ui.interact(rect, ui.id().with(("cover", board.info().id)), Sense::CLICK);
    let label = ui.say(&text!("cover", game = game_text(board.info(), "title")));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Image, true, &label));
    response.on_hover_cursor(CursorIcon::PointingHand)
}
