//! The four screens, and the parts that they share. A screen draws a snapshot, and reports what the player
//! asks for in a [`ScreenOutput`].

pub mod calls;
pub mod chat;
pub mod controls;
mod door;
pub mod guests;
pub mod home;
pub mod labels;
pub mod layout;
pub mod leaving;
pub mod lobby;
pub mod notices;
pub mod parts;
pub mod password;
pub mod question;
pub mod reveal;
pub mod rules;
pub mod table;
pub mod tally;

use crate::board::{Board, Mood};
use crate::widgets::theme::SEPIA;
use crate::widgets::{Say, paint};
use egui::{CursorIcon, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType};
use std::path::PathBuf;
use waxseal_engine::{Info, Listing, Text, text};
use waxseal_node::{Action, Command, PersonId};

/// What a screen asks for in one frame.
#[derive(Default)]
pub struct ScreenOutput {
    /// Commands for the node.
    pub commands: Vec<Command>,
    pub action: Option<UiAction>,
    /// The person who is at the window.
    pub person: PersonId,
    /// The mood of a big moment that has just begun.
    pub cue: Option<Mood>,
}

impl ScreenOutput {
    /// Adds what the person at the window does.
    pub fn act(&mut self, actions: impl IntoIterator<Item = Action>) {
        self.commands.extend(actions.into_iter().map(|action| Command::Act(self.person, action)));
    }
}

/// A request that the window handles itself, without the node.
pub enum UiAction {
    Settings,
    /// Turns tips on or off for the game that is about to start.
    Guide(bool),
    Replay(PathBuf),
    PickRecord,
    PickContent,
    /// Opens the game's editor for its content.
    Edit(Listing),
    /// Starts the web server, and shows its code.
    Phones,
    /// Takes everybody at the window on to the next game.
    Again(Option<Listing>),
    /// Saves the reveal as a page.
    SavePage,
    /// Leaves the table, after a question if anything is at stake, or closes a record's reveal.
    Leave,
}

/// One of a game's own messages, such as its `title`.
pub fn game_text(info: &Info, what: &str) -> Text {
    Text::new(format!("{}-{what}", info.id))
}

/// The board of the game with that id.
pub fn board_of<'a>(boards: &'a [Box<dyn Board>], game: &str) -> Option<&'a dyn Board> {
    boards.iter().map(AsRef::as_ref).find(|board| board.info().id == game)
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
