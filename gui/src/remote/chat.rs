//! The chat in a browser.

use super::page::Chat;
use crate::panel::{Group, Line};
use crate::screens::chat::SHOWN;
use crate::widgets::theme::MUTED;
use crate::widgets::{Button, Pawn, Say, icons};
use egui::Context;
use waxseal_engine::text;
use waxseal_node::limits::CHAT_LENGTH;
use waxseal_node::{Action, GroupView};

/// Holds the line that the player is typing.
#[derive(Default)]
pub struct ChatBox {
    typed: String,
    /// How many lines were sent. Each line has a field of its own, so that late input cannot bring an old one back.
    sent: u64,
}

impl ChatBox {
    pub fn describe(
        &mut self,
        ctx: &Context,
        group: &GroupView,
        pawns: &[Pawn],
        can_type: bool,
        out: &mut Vec<Action>,
    ) -> Chat {
        let lines = Group::column().fill(ctx, "chat", |panel| {
            if !group.spectators.is_empty() && can_type {
                let names: Vec<&str> =
                    group.spectators.iter().map(|spectator| spectator.name.as_str()).collect();
                panel.line(Line::note(ctx.say(&text!("watching", names = names))));
            }
            for line in &group.chat[group.chat.len().saturating_sub(SHOWN)..] {
                let pawn = line.seat.and_then(|seat| pawns.get(seat.index()));
                let name = Line::body(format!("{}: ", line.name))
                    .colour(pawn.map_or(MUTED, |pawn| pawn.text_colour()));
                panel.line(name.then(&line.text));
            }
        });
        let field = Group::row().fill(ctx, "chat-field", |row| {
            let entered =
                row.field(("chat", self.sent), ctx.word("chat-field"), &mut self.typed, CHAT_LENGTH).entered;
            let pressed = row.button(Button::main(ctx.word("send")).only_icon(icons::NEXT)).clicked;
            if (entered || pressed) && !self.typed.trim().is_empty() {
                out.push(Action::Chat(std::mem::take(&mut self.typed)));
                self.sent += 1;
            }
        });
        let count = group.chat.last().map_or(0, |line| line.id + 1);
        Chat { name: ctx.word("chat"), icon: icons::SPEECH, lines, field: can_type.then_some(field), count }
    }
}
