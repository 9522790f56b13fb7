//! Shows errors, warnings and nudges, and asks for a table's password.

use crate::widgets::paint::Cut;
use crate::widgets::theme::{BAD, GOLD};
use crate::widgets::{Button, Field, Say, TextLabel, dialog, form, icons};
use egui::{Color32, Context, Ui, vec2};
use waxseal_engine::{Text, text, typed};
use waxseal_node::{Action, Command, Joining, Location, Notice, Snapshot};

const WIDTH: f32 = 640.0;
/// The most notices that are shown at once.
const SHOWN: usize = 3;
/// How long a nudge is shown, in seconds.
const NUDGE_SHOWN: f64 = 4.0;

/// The node's notices, and the window's own.
#[derive(Default)]
pub struct Notices {
    own: Option<Text>,
    password: String,
    /// The latest nudge's id, and the time at which it disappears.
    nudge: Option<(u64, f64)>,
}

impl Notices {
    /// Shows `text` until the player dismisses it.
    pub fn report(&mut self, text: Text) {
        self.own = Some(text);
    }

    pub fn show(&mut self, ctx: &Context, snapshot: &Snapshot, out: &mut Vec<Command>) {
        let mut lines = Vec::new();
        for posted in snapshot.owner.notices.iter().rev().take(SHOWN) {
            match &posted.notice {
                Notice::NeedsPassword(joining) | Notice::WrongPassword(joining) => {
                    if self.ask_password(ctx, &posted.notice, joining, out) {
                        out.push(Action::Dismiss(posted.id).into());
                    }
                    return;
                }
                // The lobby has already shown this notice, and at the table it would cover the headline.
                Notice::NameMended(_) if matches!(snapshot.owner.location, Location::Table(_)) => {
                    out.push(Action::Dismiss(posted.id).into());
                }
                notice => lines.push((posted.id, notice)),
            }
        }
        let nudge = snapshot.owner.group.nudge.as_ref().filter(|nudge| self.is_recent(ctx, nudge.id));
        if lines.is_empty() && self.own.is_none() && nudge.is_none() {
            return;
        }

        dialog::banner(ctx, "notices", ctx.content_rect().center_top() + vec2(0.0, 6.0), WIDTH, |ui| {
            if let Some(nudge) = nudge {
                form::remark(ui, icons::BELL, GOLD, ui.say(&text!("nudged", name = nudge.name.as_str())));
            }
            if let Some(text) = &self.own
                && dismissed(ui, BAD, text)
            {
                self.own = None;
            }
            for (id, notice) in lines {
                let colour = if notice.is_warning() { GOLD } else { BAD };
                if dismissed(ui, colour, &notice.text()) {
                    out.push(Action::Dismiss(id).into());
                }
            }
        });
    }

    /// Whether that nudge is still to be shown. If so, it schedules the repaint that removes it.
    fn is_recent(&mut self, ctx: &Context, nudge: u64) -> bool {
        let until = match self.nudge {
            Some((id, until)) if id == nudge => until,
            _ => ctx.time() + NUDGE_SHOWN,
        };
        self.nudge = Some((nudge, until));
        let left = until - ctx.time();
        if left > 0.0 {
            ctx.request_repaint_after_secs(left as f32);
        }
        left > 0.0
    }

    /// Shows the password dialog. Returns whether the player has answered or closed it.
    fn ask_password(
        &mut self,
        ctx: &Context,
        notice: &Notice,
        joining: &Joining,
        out: &mut Vec<Command>,
    ) -> bool {
        let mut answered = false;
        let closed = dialog::modal(ctx, ctx.word("password"), 440.0, |ui| {
            let colour = if matches!(notice, Notice::WrongPassword(_)) { BAD } else { GOLD };
            form::remark(ui, icons::LOCK, colour, ui.say(&notice.text()));
            let field =
                Field::new(ui.word("password-field"), &mut self.password, Field::PASSWORD).secret().show(ui);
            answered = Field::entered(&field);
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
            let is_typed = !typed::appearance(&self.password).is_empty();
            answered |=
                dialog::buttons(ui, |ui| Button::main(ui.word("join")).enabled(is_typed).show(ui)).clicked();
            answered &= is_typed;
        });
        if answered {
            let mut joining = joining.clone();
            joining.password = Some(std::mem::take(&mut self.password));
            out.push(Command::Join(joining));
        }
        answered || closed
    }
}

/// Adds a line with a button that dismisses it, and returns whether that was pressed.
fn dismissed(ui: &mut Ui, colour: Color32, text: &Text) -> bool {
    let words = TextLabel::plain(ui.say(text), 15.5).left();
    let (id, mut line) = ui.allocate_space(vec2(WIDTH, words.height(ui.painter(), WIDTH - 76.0).max(30.0)));
    icons::WARNING.paint(ui.painter(), line.cut_left(24.0, 12.0), colour);
    let button = line.cut_right(30.0, 10.0).with_max_y(line.top() + 30.0);
    words.put(ui, line);
    Button::quiet(ui.word("dismiss")).key(id).only_icon(icons::CLOSE).at(ui, button).clicked()
}
