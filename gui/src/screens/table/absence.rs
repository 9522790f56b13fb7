//! The banners about absent or idle players, and the dialog for leaving.

use crate::widgets::motion::has_lasted;
use crate::widgets::{Button, Say, TextLabel, dialog, icons, keyboard};
use egui::{Context, Pos2, Ui};
use std::time::{Duration, Instant};
use waxseal_engine::{Seat, Text, text};
use waxseal_node::{Action, Command, SeatStatus, TablePhase, TableView};

/// An absence that is shorter than this raises no question.
const BRIEF_ABSENCE: Duration = Duration::from_secs(5);
/// How long a player may think before the others are asked what to do.
const IDLE_AFTER: Duration = Duration::from_secs(120);
/// How long Wait postpones the question.
const WAIT_TIME: Duration = Duration::from_secs(60);
pub const WIDTH: f32 = 600.0;

/// The time since `start`, in seconds up to a minute and then in minutes. It schedules a repaint for when
/// that changes.
pub fn how_long(ctx: &Context, start: Instant) -> Text {
    let (text, changes_at) = match start.elapsed().as_secs() {
        seconds @ ..60 => (text!("seconds", seconds = seconds), seconds + 1),
        seconds => (text!("minutes", minutes = seconds / 60), seconds - seconds % 60 + 60),
    };
    has_lasted(ctx, start, Duration::from_secs(changes_at));
    text
}

/// Whether a person, and no bot, makes this seat's decisions now.
pub fn is_person(status: &SeatStatus) -> bool {
    status.bot.is_none() && status.held_by.is_none()
}

/// Asks the player what to do about others who are away or idle.
#[derive(Default)]
pub struct Absence {
    waiting_since: Option<Instant>,
}

impl Absence {
    /// Shows the current question, if there is one, in a banner at `top`.
    pub fn show(&mut self, ctx: &Context, top: Pos2, table: &TableView, out: &mut Vec<Command>) {
        let Some(me) = table.seat else { return };
        if table.phase == TablePhase::Finished {
            return;
        }
        if table.seats[me.index()].held_by.is_some() && table.phase == TablePhase::Playing {
            dialog::banner(ctx, "replaced", top, WIDTH, |ui| {
                TextLabel::serif(ui.word("replaced"), 18.0).show(ui);
                if dialog::buttons(ui, |ui| Button::main(ui.word("take-seat-back")).show(ui)).clicked() {
                    out.push(Action::ProposeReturn.into());
                }
            });
        } else if self.waiting_since.is_none_or(|since| has_lasted(ctx, since, WAIT_TIME))
            && let Some((seat, sentence)) = missing(ctx, table, me)
        {
            dialog::banner(ctx, "absence", top, WIDTH, |ui| self.ask(ui, table, seat, &sentence, out));
        }
    }

    fn ask(&mut self, ui: &mut Ui, table: &TableView, seat: Seat, sentence: &Text, out: &mut Vec<Command>) {
        TextLabel::serif(ui.say(sentence), 18.0).show(ui);
        dialog::buttons(ui, |ui| {
            if Button::main(ui.word("wait")).icon(icons::HOURGLASS).show(ui).clicked() {
                self.waiting_since = Some(Instant::now());
            }
            let possible = table.can_take_over && table.phase == TablePhase::Playing;
            let why = ui.word(if possible { "hand-to-bot-does" } else { "hand-to-bot-cannot" });
            let bot = Button::plain(ui.word("hand-to-bot")).icon(icons::BOT).enabled(possible).explain(why);
            if bot.show(ui).clicked() {
                out.push(Action::ProposeTakeOver(seat).into());
            }
            if Button::plain(ui.word("end-game")).explain(ui.word("end-game-does")).show(ui).clicked() {
                out.push(Action::ProposeStop.into());
            }
        });
    }
}

/// The first other player who has been away, or else idle, for too long.
fn missing(ctx: &Context, table: &TableView, me: Seat) -> Option<(Seat, Text)> {
    let others = || {
        Seat::all(table.seats.len())
            .zip(&table.seats)
            .filter(|&(seat, status)| seat != me && is_person(status))
    };
    let first = |id: &'static str, start: fn(&SeatStatus) -> Option<Instant>, wait| {
        others().find_map(|(seat, status)| {
            let start = start(status).filter(|&start| has_lasted(ctx, start, wait))?;
            Some((seat, text!(id, name = seat, time = how_long(ctx, start))))
        })
    };
    first("is-away", |status| status.away, BRIEF_ABSENCE)
        .or_else(|| first("is-idle", |status| status.awaited, IDLE_AFTER))
}

/// Asks a leaving player what to do with their seat. Returns whether the dialog is finished. A player who
/// closes it stays.
pub fn ask_on_leaving(ctx: &Context, table: &TableView, out: &mut Vec<Command>) -> bool {
    let alone = table.seats.iter().filter(|status| status.bot.is_none()).count() == 1;
    let sent = out.len();
    let closed = dialog::modal(ctx, ctx.word("leave-title"), 620.0, |ui| {
        TextLabel::plain(ui.word(if alone { "leave-alone" } else { "leave-others" }), 16.0).show(ui);
        dialog::buttons(ui, |ui| {
            if !alone {
                let why = ui.word(if table.can_take_over { "hand-over-does" } else { "hand-to-bot-cannot" });
                let bot = Button::main(ui.word("hand-over")).icon(icons::BOT).explain(why);
                if bot.enabled(table.can_take_over).show(ui).clicked() {
                    out.push(Command::HandOver);
                }
            }
            let leave = if alone { Button::main } else { Button::plain }(ui.word("leave-for-now")).show(ui);
            keyboard::focus_when(&leave, true);
            if leave.clicked() {
                out.push(Command::Leave);
            }
            if Button::plain(ui.word("end-game")).explain(ui.word("end-game-does")).show(ui).clicked() {
                out.push(Action::ProposeStop.into());
            }
        });
    });
    closed || out.len() > sent
}
