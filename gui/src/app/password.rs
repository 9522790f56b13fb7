//! Asks for a table's password.

use crate::widgets::theme::{BAD, GOLD};
use crate::widgets::{Button, Field, Say, dialog, form, icons};
use egui::Context;
use waxseal_engine::typed;
use waxseal_node::{Action, Command, Joining, Notice, PostedNotice};

/// Holds the password while it is typed.
#[derive(Default)]
pub struct PasswordDialog(String);

impl PasswordDialog {
    /// Shows the dialog, if one of the notices asks for it.
    pub fn show(&mut self, ctx: &Context, notices: &[PostedNotice], out: &mut Vec<Command>) {
        let wanted = notices.iter().rev().find_map(|posted| match &posted.notice {
            Notice::NeedsPassword(joining) => Some((posted, joining, GOLD)),
            Notice::WrongPassword(joining) => Some((posted, joining, BAD)),
            _ => None,
        });
        let Some((posted, joining, colour)) = wanted else { return };
        let mut answered = false;
        let closed = dialog::modal(ctx, ctx.word("password"), 440.0, |ui| {
            form::remark(ui, icons::LOCK, colour, ui.say(&posted.notice.text()));
            let field = Field::new(ui.word("password-field"), &mut self.0, Field::PASSWORD).secret().show(ui);
            answered = Field::entered(&field);
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            let is_typed = !typed::appearance(&self.0).is_empty();
            answered |=
                dialog::buttons(ui, |ui| Button::main(ui.word("join")).enabled(is_typed).show(ui)).clicked();
            answered &= is_typed;
        });
        if answered {
            out.push(Command::Join(Joining {
                password: Some(std::mem::take(&mut self.0)),
                ..Joining::clone(joining)
            }));
        }
        if answered || closed {
            out.push(Action::Dismiss(posted.id).into());
        }
    }
}
