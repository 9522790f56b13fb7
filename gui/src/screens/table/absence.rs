//! What a player is told and asked about seats whose players are away or idle.

use crate::panel::{Group, Line, Panel};
use crate::widgets::motion::has_lasted;
use crate::widgets::{Button, Say, icons, relay};
use egui::Context;
use std::time::{Duration, Instant};
use waxseal_engine::{Seat, Text, text};
use waxseal_node::{Action, SeatStatus, TablePhase, TableView};

/// An absence that is shorter than this raises no question.
const BRIEF_ABSENCE: Duration = Duration::from_secs(5);
/// How long the owner of a locked phone has to pick it up, once their turn has come.
const UNLOCKING: Duration = Duration::from_secs(15);
/// How long a player may think before the others are asked what to do.
const IDLE_AFTER: Duration = Duration::from_secs(120);
/// How long Wait postpones the question.
const WAIT_TIME: Duration = Duration::from_secs(60);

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
    (status.bot.is_none() || status.played_by.is_some()) && status.held_by.is_none() && !status.stand_in
}

/// Says so if a bot is playing the viewer's own seat, and returns whether one is.
pub fn own(panel: &mut Panel<'_>, table: &TableView, out: &mut Vec<Action>) -> bool {
    let (ctx, Some(me)) = (panel.ctx(), table.seat) else { return false };
    let status = &table.seats[me.index()];
    if is_person(status) || table.phase != TablePhase::Playing {
        return false;
    }
    panel.line(Line::story(ctx.word("replaced")));
    if panel.button(Button::main(ctx.word("take-seat-back"))).clicked {
        if status.held_by.is_some() {
            out.push(Action::ProposeReturn);
        } else if !relay::is_remote(ctx) {
            // A screen reader presses with no click or key, which would have taken the seat back already.
            out.push(Action::PlayForMe(false));
        }
    }
    true
}

/// Asks the player what to do about others who are away or idle.
#[derive(Default)]
pub struct Absence {
    waiting_since: Option<Instant>,
    /// The seat that the player has asked a bot to stand in for, and since when it was awaited then.
    asked_for: Option<(Seat, Option<Instant>)>,
}

impl Absence {
    /// Describes the current question, if there is one. Returns whether the player wants to end the game.
    pub fn describe(&mut self, panel: &mut Panel<'_>, table: &TableView, out: &mut Vec<Action>) -> bool {
        let ctx = panel.ctx();
        if table.phase == TablePhase::Finished
            || self.waiting_since.is_some_and(|since| !has_lasted(ctx, since, WAIT_TIME))
        {
            return false;
        }
        let Some((seat, sentence)) = missing(ctx, table) else { return false };
        let status = &table.seats[seat.index()];
        let can_vote = table.can_take_over && table.phase == TablePhase::Playing;
        let vote = |id| {
            let why = ctx.word(if can_vote { "hand-to-bot-does" } else { "hand-to-bot-cannot" });
            Button::plain(ctx.word(id)).icon(icons::BOT).explain(why).enabled(can_vote)
        };

        let mut ends = false;
        panel.line(Line::story(ctx.say(&sentence)));
        panel.group(Group::wrap(), |row| {
            if row.button(Button::main(ctx.word("wait")).icon(icons::HOURGLASS)).clicked {
                self.waiting_since = Some(Instant::now());
            }
            if status.can_stand_in {
                let bot = Button::plain(ctx.word("hand-to-bot")).icon(icons::BOT);
                if row.button(bot.explain(ctx.word("stand-in-does"))).clicked {
                    out.push(Action::StandIn(seat));
                    self.asked_for = Some((seat, status.awaited));
                }
            } else if row.button(vote("hand-to-bot")).clicked {
                out.push(Action::ProposeTakeOver(seat));
            }
            ends = row.button(Button::plain(ctx.word("end-game")).explain(ctx.word("end-game-does"))).clicked;
            // A changed program can ignore the request.
            let is_ignored = status.can_stand_in && self.asked_for == Some((seat, status.awaited));
            if is_ignored && row.button(vote("replace-computer")).clicked {
                out.push(Action::ProposeTakeOver(seat));
            }
        });
        ends
    }
}

/// The first other player who has been away for too long, or else the first seat that has held the table up.
fn missing(ctx: &Context, table: &TableView) -> Option<(Seat, Text)> {
    let others =
        || Seat::all(table.seats.len()).zip(&table.seats).filter(|&(seat, _)| Some(seat) != table.seat);
    let is_needed = |seat: Seat| !table.play.is_optional(seat);
    let awaited_for =
        |status: &SeatStatus, time| status.awaited.is_some_and(|since| has_lasted(ctx, since, time));
    for (seat, status) in others().filter(|(_, status)| is_person(status)) {
        // A guest whose lender is there holds the table up only on their own turn.
        if let Some(since) = status.away
            && (!status.can_stand_in || is_needed(seat) && awaited_for(status, UNLOCKING))
            && has_lasted(ctx, since, BRIEF_ABSENCE)
        {
            return Some((seat, text!("is-away", name = seat, time = how_long(ctx, since))));
        }
    }
    // That a bot plays a seat is only its computer's word, so such a seat counts too.
    let none_is_needed = !Seat::all(table.seats.len()).any(|seat| is_awaited(table, seat));
    let (seat, status) = others()
        .find(|&(seat, status)| (none_is_needed || is_needed(seat)) && awaited_for(status, IDLE_AFTER))?;
    let id = if is_person(status) { "is-idle" } else { "is-stalled" };
    Some((seat, text!(id, name = seat, time = how_long(ctx, status.awaited?))))
}

/// Whether the table is waiting for that seat. It does not wait for a decision that is optional.
pub fn is_awaited(table: &TableView, seat: Seat) -> bool {
    table.seats[seat.index()].awaited.is_some() && !table.play.is_optional(seat)
}
