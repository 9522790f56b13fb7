//! Asks for a table's password.

use super::parts::remark;
use super::question::Question;
use crate::widgets::theme::{BAD, GOLD};
use crate::widgets::{Button, Field, Say, dialog, form, icons};
use egui::{Color32, Context};
use waxseal_engine::typed;
use waxseal_node::{Action, Command, Joining, Notice, PostedNotice};

/// Holds the password while it is typed.
#[derive(Default)]
pub struct PasswordDialog(String);

impl PasswordDialog {
    /// Shows the dialog, if one of the notices asks for it.
    pub fn show(&mut self, ctx: &Context, notices: &[PostedNotice], out: &mut Vec<Command>) {
        let Some((posted, joining, colour)) = wanted(notices) else { return };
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
        self.finish((posted, joining), answered, closed, out);
    }

    /// The same dialog for a browser.
    pub fn question(
        &mut self,
        ctx: &Context,
        notices: &[PostedNotice],
        out: &mut Vec<Command>,
    ) -> Option<Question> {
        let (posted, joining, colour) = wanted(notices)?;
        let mut answered = false;
        let question = Question::new(ctx, ctx.word("password"), |panel| {
            remark(panel, icons::LOCK, colour, ctx.say(&posted.notice.text()));
            answered = panel
                .secret_field("password", ctx.word("password-field"), &mut self.0, Field::PASSWORD)
                .entered;
        });
        let question =
            question.buttons(ctx, |row| answered |= row.button(Button::main(ctx.word("join"))).clicked);
        answered &= !typed::appearance(&self.0).is_empty();
        self.finish((posted, joining), answered, question.is_closed(ctx), out);
        Some(question)
    }

    fn finish(
        &mut self,
        (posted, joining): (&PostedNotice, &Joining),
        answered: bool,
        closed: bool,
        out: &mut Vec<Command>,
    ) {
        if answered {
            out.push(Command::Join(Joining {
                password: Some(std::mem::take(&mut self.0)),
                ..joining.clone()
            }));
        }
        if answered || closed {
            out.push(Action::Dismiss(posted.id).into());
        }
    }
}

/// The latest notice that asks for a password, with the colour to say it in.
fn wanted(notices: &[PostedNotice]) -> Option<(&PostedNotice, &Joining, Color32)> {
    notices.iter().rev().find_map(|posted| match &posted.notice {
        Notice::NeedsPassword(joining) => Some((posted, &**joining, GOLD)),
        Notice::WrongPassword(joining) => Some((posted, &**joining, BAD)),
        _ => None,
    })
}
