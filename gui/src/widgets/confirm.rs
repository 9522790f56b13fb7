//! The bar with which a player confirms a selection or takes it back.

use super::paint::Cut;
use super::theme::{GOLD, PARCHMENT};
use super::{Button, Say, TextLabel, icons, keyboard};
use egui::{Context, Key, Rect, Ui, Vec2, vec2};

/// What the player did with a [`ConfirmBar`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirmation {
    Confirmed,
    TakenBack,
}

/// A summary of the selection, above the buttons Take back and Confirm. Backspace and Ctrl+Enter press them.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct ConfirmBar {
    summary: String,
    verb: Option<String>,
    ready: bool,
    begun: bool,
    takes_focus: bool,
}

impl ConfirmBar {
    /// The bar's usual size. In an area less than 64 points tall, it uses a single line.
    pub const SIZE: Vec2 = vec2(230.0, 110.0);

    pub fn new(summary: impl Into<String>) -> Self {
        Self { summary: summary.into(), verb: None, ready: false, begun: false, takes_focus: false }
    }

    /// Replaces the label "Confirm".
    pub fn verb(self, verb: impl Into<String>) -> Self {
        Self { verb: Some(verb.into()), ..self }
    }

    /// Sets whether Confirm is enabled.
    pub fn ready(self, ready: bool) -> Self {
        Self { ready, ..self }
    }

    /// Sets whether Take back is enabled.
    pub fn begun(self, begun: bool) -> Self {
        Self { begun, ..self }
    }

    /// Sets whether Confirm takes a keyboard player's focus when it is enabled.
    pub fn takes_focus(self, takes_focus: bool) -> Self {
        Self { takes_focus, ..self }
    }

    pub fn summary(&self) -> &str {
        &self.summary
    }

    /// Take back and Confirm.
    pub fn buttons(&self, ctx: &Context) -> [Button; 2] {
        let back = Button::plain(ctx.word("take-back")).only_icon(icons::UNDO).enabled(self.begun);
        let verb = self.verb.clone().unwrap_or_else(|| ctx.word("confirm"));
        [back, Button::main(verb).key("confirm").icon(icons::TICK).enabled(self.ready)]
    }

    /// Shows the bar over `rect`.
    pub fn show(&self, ui: &Ui, mut rect: Rect) -> Option<Confirmation> {
        let mut buttons = if rect.height() < 64.0 {
            rect.cut_right((rect.width() * 0.5).min(Self::SIZE.x), 10.0)
        } else {
            rect.cut_bottom(40.0, 4.0)
        };
        buttons = buttons.shrink2(vec2(0.0, (buttons.height() - 40.0).max(0.0) / 2.0));
        TextLabel::plain(&self.summary, 15.0).colour(if self.ready { PARCHMENT } else { GOLD }).put(ui, rect);

        let [back, confirm] = self.buttons(ui);
        let back = back.explain(ui.word("take-back-key")).at(ui, buttons.cut_left(44.0, 8.0));
        let confirm = confirm.at(ui, buttons);
        let confirmed = self.ready && (confirm.clicked() || keyboard::confirms(ui));
        keyboard::focus_when(&confirm, self.ready && self.takes_focus);

        let taken_back = self.begun && (back.clicked() || keyboard::shortcut(ui, Key::Backspace));
        if !confirmed && !taken_back {
            return None;
        }
        ui.request_repaint();
        Some(if confirmed { Confirmation::Confirmed } else { Confirmation::TakenBack })
    }
}
