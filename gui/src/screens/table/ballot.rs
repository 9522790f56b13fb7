//! The banner of a ballot: its count, its deadline and its result.
//!
//! It never says who voted how, nor who proposed a stop or a takeover, since that can give a role away.

use super::absence::WIDTH;
use crate::widgets::motion::has_lasted;
use crate::widgets::theme::{GOLD, GOOD, MUTED};
use crate::widgets::{Button, Say, TextLabel, dialog, form, icons, keyboard};
use egui::{Context, Pos2, Ui};
use std::time::{Duration, Instant};
use waxseal_engine::{Seat, Text, text};
use waxseal_node::{Action, BallotOutcome, BallotView, Command, Proposal, TablePhase, TableView};

/// How long a result is shown.
const RESULT_SHOWN: Duration = Duration::from_secs(5);

/// Shows the open ballot, or else a fresh result, in a banner at `top`. Returns whether there is either.
pub fn show(ctx: &Context, top: Pos2, table: &TableView, out: &mut Vec<Command>) -> bool {
    match (&table.ballot, &table.last_ballot) {
        _ if table.phase == TablePhase::Finished => return false,
        (Some(ballot), _) => {
            // The automatic ballot at the end of a game is not shown.
            if ballot.asks_you || (table.phase == TablePhase::Playing && table.play.ending().is_none()) {
                dialog::banner(ctx, "ballot", top, WIDTH, |ui| vote(ui, ballot, table.seat, out));
            }
        }
        (None, Some(outcome)) if !has_lasted(ctx, outcome.at, RESULT_SHOWN) => {
            let (icon, colour) = if outcome.carried { (icons::TICK, GOOD) } else { (icons::WARNING, GOLD) };
            dialog::banner(ctx, "result", top, WIDTH, |ui| {
                form::remark(ui, icon, colour, ui.say(&result(outcome)))
            });
        }
        _ => return false,
    }
    true
}

fn vote(ui: &mut Ui, ballot: &BallotView, me: Option<Seat>, out: &mut Vec<Command>) {
    let about_me = me.is_some_and(|me| ballot.proposal == Proposal::TakeOver(me));
    let question = match (ballot.proposal, ballot.proposer) {
        _ if about_me => text!("ballot-about-you"),
        (Proposal::TakeOver(seat), _) => text!("ballot-take-over", name = seat),
        (Proposal::HandOver, Some(seat)) => text!("ballot-hand-over", proposer = seat),
        (Proposal::Return, Some(seat)) => text!("ballot-return", proposer = seat),
        _ => text!("ballot-stop"),
    };
    TextLabel::serif(ui.say(&question), 18.0).show(ui);
    let seconds = seconds_until(ui, Instant::now(), ballot.deadline);
    let count = text!("ballot-count", yes = ballot.yes, voters = ballot.voters, seconds = seconds);
    dialog::buttons(ui, |ui| {
        if ballot.asks_you {
            let no = if about_me {
                Button::main(ui.word("ballot-still-here"))
            } else {
                Button::plain(ui.word("ballot-no"))
            };
            let no = no.show(ui);
            keyboard::focus_when(&no, true);
            if no.clicked() {
                out.push(Action::Vote(false).into());
            }
            if !about_me && Button::main(ui.word("ballot-yes")).show(ui).clicked() {
                out.push(Action::Vote(true).into());
            }
        } else if ballot.is_yours && Button::plain(ui.word("ballot-withdraw")).show(ui).clicked() {
            out.push(Action::Vote(false).into());
        }
        TextLabel::plain(ui.say(&count), 14.5).colour(MUTED).left().put(ui, ui.available_rect_before_wrap());
    });
}

/// The seconds that are left, rounded up. It schedules a repaint for when that changes.
fn seconds_until(ctx: &Context, now: Instant, deadline: Instant) -> u64 {
    let left = deadline.saturating_duration_since(now);
    if !left.is_zero() {
        ctx.request_repaint_after(Duration::from_nanos(left.subsec_nanos().into()));
    }
    left.as_secs() + u64::from(left.subsec_nanos() > 0)
}

fn result(outcome: &BallotOutcome) -> Text {
    match outcome.proposal {
        _ if !outcome.carried => text!("ballot-failed"),
        Proposal::TakeOver(_) | Proposal::HandOver => text!("ballot-carried-bot"),
        Proposal::Return | Proposal::Admit(_) => text!("ballot-carried-return"),
        Proposal::Stop => text!("ballot-carried-stop"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deadline_is_counted_down_in_whole_seconds() {
        let now = Instant::now();
        let left = |millis| seconds_until(&Context::default(), now, now + Duration::from_millis(millis));
        assert_eq!([0, 1, 1000, 59_500].map(left), [0, 1, 1, 60]);
    }
}
