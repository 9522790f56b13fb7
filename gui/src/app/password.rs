//! Asks for a table's password.

use crate::panel::Panel;
use crate::screens::notices;
use crate::widgets::theme::{BAD, GOLD};
use crate::widgets::{Button, Field, Say, dialog, form, icons};
use egui::{Color32, Context};
use waxseal_engine::{Text, text, typed};
use waxseal_node::{Action, Command, Joining, Notice, PersonView, PostedNotice, TablePhase};
use waxseal_protocol::TableId;

/// Holds the password while it is typed.
#[derive(Default)]
pub struct PasswordDialog {
    typed: String,
    /// Whether the player has chosen to type a resumed game's password.
    is_retyping: bool,
    /// The game for which they have declined to.
    declined: Option<TableId>,
}

impl PasswordDialog {
    /// Offers to take the password of a resumed game, while no player's computer knows it.
    pub fn offer(&mut self, panel: &mut Panel<'_>, owner: &PersonView) {
        let is_needed = owner.group.needs_password && !owner.group.bars_spectators;
        let game = owner.table().filter(|table| is_needed && table.phase != TablePhase::Finished);
        let Some(game) = game.map(|table| table.id).filter(|&game| Some(game) != self.declined) else {
            return;
        };
        let ctx = panel.ctx();
        if notices::dismissed(panel, Some(u64::MAX), GOLD, &text!("password-forgotten")) {
            self.declined = Some(game);
        }
        self.is_retyping |=
            panel.button(Button::plain(ctx.word("retype-password-field")).icon(icons::LOCK)).clicked;
    }

    /// Shows the dialog, if the player or one of the notices asks for it.
    pub fn show(&mut self, ctx: &Context, notices: &[PostedNotice], out: &mut Vec<Command>) {
        let wanted = notices.iter().rev().find_map(|posted| match &posted.notice {
            Notice::NeedsPassword(joining) => Some((posted, joining, GOLD)),
            Notice::WrongPassword(joining) => Some((posted, joining, BAD)),
            _ => None,
        });
        if let Some((posted, joining, colour)) = wanted {
            let Some(password) = self.ask(ctx, colour, &posted.notice.text(), "join") else { return };
            if password.is_some() {
                out.push(Command::Join(Joining { password, ..Joining::clone(joining) }));
            }
            out.push(Action::Dismiss(posted.id).into());
        } else if self.is_retyping
            && let Some(password) = self.ask(ctx, GOLD, &text!("password-forgotten"), "password-use")
        {
            out.extend(password.map(Command::Retype));
            self.is_retyping = false;
        }
    }

    /// Returns the player's answer once they have given one: the password, or none if they closed the dialog.
    fn ask(
        &mut self,
        ctx: &Context,
        colour: Color32,
        why: &Text,
        verb: &'static str,
    ) -> Option<Option<String>> {
        let mut answered = false;
        let closed = dialog::modal(ctx, ctx.word("password"), 440.0, |ui| {
            form::remark(ui, icons::LOCK, colour, ui.say(why));
            let field =
                Field::new(ui.word("password-field"), &mut self.typed, Field::PASSWORD).secret().show(ui);
            answered = Field::entered(&field);
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            let is_typed = !typed::appearance(&self.typed).is_empty();
            answered |=
                dialog::buttons(ui, |ui| Button::main(ui.word(verb)).enabled(is_typed).show(ui)).clicked();
            answered &= is_typed;
        });
        (answered || closed).then(|| Some(std::mem::take(&mut self.typed)).filter(|_| answered))
    }
}
