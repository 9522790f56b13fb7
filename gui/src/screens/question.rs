//! A dialog that is data, so that the window and a phone ask in the same words.

use super::parts::lay_out;
use crate::panel::{Group, Line, Panel};
use crate::widgets::{Button, Say, WidgetKey, dialog, relay, slips};
use egui::{Context, Id, vec2};
use serde::Serialize;

/// The most height that the window gives a question's content.
const TALLEST: f32 = 540.0;

/// A modal dialog.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[must_use]
pub struct Question {
    /// Its heading.
    pub title: String,
    /// What it says. It scrolls.
    pub content: Group,
    /// The buttons, which stay in sight.
    pub buttons: Option<Group>,
    /// The key that is pressed to close it.
    pub close: WidgetKey,
}

impl Question {
    pub(crate) fn new(ctx: &Context, title: String, add: impl FnOnce(&mut Panel<'_>)) -> Self {
        let (content, close) =
            (Group::column().fill(ctx, ("question", &title), add), Id::new(("close", &title)));
        Self { title, content, buttons: None, close: WidgetKey::of(close) }
    }

    pub(crate) fn buttons(self, ctx: &Context, add: impl FnOnce(&mut Panel<'_>)) -> Self {
        let buttons = Group::wrap().centred().fill(ctx, ("answers", &self.title), add);
        Self { buttons: Some(buttons).filter(|buttons| !buttons.is_empty()), ..self }
    }

    /// Asks before something that cannot be undone. It also returns the answer, once there is one.
    pub(crate) fn sure(ctx: &Context, title: String, means: String, verb: String) -> (Self, Option<bool>) {
        let mut answer = None;
        let question = Self::new(ctx, title, |panel| panel.line(Line::story(means))).buttons(ctx, |row| {
            if row.button(Button::plain(ctx.word("cancel")).key("not-sure")).clicked {
                answer = Some(false);
            }
            if commits(row, Button::main(verb).key("sure")) {
                answer = Some(true);
            }
        });
        let answer = if question.is_closed(ctx) { Some(false) } else { answer };
        if answer.is_some() {
            ctx.request_repaint();
        }
        (question, answer)
    }

    /// Whether the player has just closed it.
    pub(crate) fn is_closed(&self, ctx: &Context) -> bool {
        relay::is_pressed(ctx, self.close)
    }

    /// Shows it in the window.
    pub(crate) fn show(&self, ctx: &Context, width: f32) {
        let closed = dialog::modal(ctx, self.title.clone(), width, |ui| {
            for group in [Some(&self.content), self.buttons.as_ref()].into_iter().flatten() {
                let (_, rect) = ui.allocate_space(vec2(width, group.natural_height(ui, width).min(TALLEST)));
                lay_out(ui, group, rect);
                ui.add_space(4.0);
            }
        });
        if closed {
            relay::press(ctx, self.close);
        }
    }
}

/// Adds a button whose press cannot be taken back, and returns whether it was pressed on purpose.
pub fn commits(panel: &mut Panel<'_>, button: Button) -> bool {
    panel.button(button).clicked && !slips::is_second_click(panel.ctx())
}

/// Asks before proposing to end the game.
pub fn end_game(ctx: &Context) -> (Question, Option<bool>) {
    Question::sure(ctx, ctx.word("end-title"), ctx.word("end-game-does"), ctx.word("end-sure"))
}
