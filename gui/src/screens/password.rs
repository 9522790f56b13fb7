//! Asks for a table's password.

use crate::panel::Panel;
use crate::screens::notices;
use crate::screens::parts::remark;
use crate::screens::question::Question;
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

    /// Shows the dialog in the window, if the player or one of the notices asks for it.
    pub fn show(&mut self, ctx: &Context, notices: &[PostedNotice], out: &mut Vec<Command>) {
        let Some(request) = self.request(notices) else { return };
        let mut answered = false;
        let closed = dialog::modal(ctx, ctx.word("password"), 440.0, |ui| {
            form::remark(ui, icons::LOCK, request.colour, ui.say(&request.why));
            let field =
                Field::new(ui.word("password-field"), &mut self.typed, Field::PASSWORD).secret().show(ui);
            answered = Field::entered(&field);
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            let is_typed = !typed::appearance(&self.typed).is_empty();
            answered |= dialog::buttons(ui, |ui| request.button(ui).enabled(is_typed).show(ui)).clicked();
        });
        self.finish(&request, answered, closed, out);
    }

    /// The same dialog for a browser.
    pub fn question(
        &mut self,
        ctx: &Context,
        notices: &[PostedNotice],
        out: &mut Vec<Command>,
    ) -> Option<Question> {
        let (request, mut answered) = (self.request(notices)?, false);
        let question = Question::new(ctx, ctx.word("password"), |panel| {
            remark(panel, icons::LOCK, request.colour, ctx.say(&request.why));
            answered = panel
                .secret_field("password", ctx.word("password-field"), &mut self.typed, Field::PASSWORD)
                .entered;
        });
        let question = question.buttons(ctx, |row| answered |= row.button(request.button(ctx)).clicked);
        self.finish(&request, answered, question.is_closed(ctx), out);
        Some(question)
    }

    fn request<'a>(&self, notices: &'a [PostedNotice]) -> Option<Request<'a>> {
        let to_join = notices.iter().rev().find_map(|posted| {
            let (joining, colour) = match &posted.notice {
                Notice::NeedsPassword(joining) => (joining, GOLD),
                Notice::WrongPassword(joining) => (joining, BAD),
                _ => return None,
            };
            Some(Request { why: posted.notice.text(), colour, to_join: Some((posted.id, joining)) })
        });
        to_join.or_else(|| {
            self.is_retyping.then(|| Request {
                why: text!("password-forgotten"),
                colour: GOLD,
                to_join: None,
            })
        })
    }

    /// Ends the dialog if it was closed, or answered with a password that is not blank.
    fn finish(&mut self, request: &Request<'_>, answered: bool, closed: bool, out: &mut Vec<Command>) {
        let answered = answered && !typed::appearance(&self.typed).is_empty();
        if !answered && !closed {
            return;
        }
        let password = Some(std::mem::take(&mut self.typed)).filter(|_| answered);
        if let Some((notice, joining)) = request.to_join {
            if password.is_some() {
                out.push(Command::Join(Joining { password, ..joining.clone() }));
            }
            out.push(Action::Dismiss(notice).into());
        } else {
            out.extend(password.map(Command::Retype));
            self.is_retyping = false;
        }
    }
}

/// Why a password is asked for.
struct Request<'a> {
    why: Text,
    colour: Color32,
    /// The id of the notice that asks, and the table that it is about. A resumed game has none.
    to_join: Option<(u64, &'a Joining)>,
}

impl Request<'_> {
    fn button(&self, ctx: &Context) -> Button {
        Button::main(ctx.word(if self.to_join.is_some() { "join" } else { "password-use" }))
    }
}
