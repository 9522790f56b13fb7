//! A ballot: its count, its deadline and its result.
//!
//! It never says who voted how, nor who proposed a stop or a takeover, since that can give a role away.

use crate::panel::{Group, Line, Panel};
use crate::screens::parts::{remark, seconds_until};
use crate::screens::question::commits;
use crate::widgets::motion::{self, has_lasted};
use crate::widgets::theme::{GOLD, GOOD};
use crate::widgets::{Button, Say, icons};
use std::time::{Duration, Instant};
use waxseal_engine::{Seat, Text, text};
use waxseal_node::{Action, BallotOutcome, BallotView, Proposal, TablePhase, TableView};

/// How long a result is shown.
const RESULT_SHOWN: Duration = Duration::from_secs(5);

/// Describes the open ballot, or else a fresh result. Returns whether there is either.
pub fn describe(panel: &mut Panel<'_>, table: &TableView, out: &mut Vec<Action>) -> bool {
    let ctx = panel.ctx();
    match (&table.ballot, &table.last_ballot) {
        _ if table.phase == TablePhase::Finished => return false,
        (Some(ballot), _) => {
            // The automatic ballot at the end of a game is not shown.
            if ballot.asks_you || (table.phase == TablePhase::Playing && table.play.ending().is_none()) {
                vote(panel, ballot, table.seat, out);
            }
        }
        (None, Some(outcome)) if !has_lasted(ctx, outcome.at, RESULT_SHOWN) => {
            let (icon, colour) = if outcome.carried { (icons::TICK, GOOD) } else { (icons::WARNING, GOLD) };
            remark(panel, icon, colour, ctx.say(&result(outcome)));
        }
        _ => return false,
    }
    true
}

fn vote(panel: &mut Panel<'_>, ballot: &BallotView, me: Option<Seat>, out: &mut Vec<Action>) {
    let ctx = panel.ctx();
    let about_me = me.is_some_and(|me| ballot.proposal == Proposal::TakeOver(me));
    let question = match (ballot.proposal, ballot.proposer) {
        _ if about_me => text!("ballot-about-you"),
        (Proposal::TakeOver(seat), _) => text!("ballot-take-over", name = seat),
        (Proposal::HandOver, Some(seat)) => text!("ballot-hand-over", proposer = seat),
        (Proposal::HandOver, None) => text!("ballot-hand-over-all"),
        (Proposal::Return, Some(seat)) => text!("ballot-return", proposer = seat),
        (Proposal::Return, None) => text!("ballot-return-all"),
        (Proposal::Admit(seat), _) if ballot.is_yours => text!("claim-bot-waits", name = seat),
        (Proposal::Admit(seat), _) => {
            text!("ballot-admit", newcomer = ballot.newcomer.as_deref().unwrap_or("?"), name = seat)
        }
        (Proposal::Stop, _) => text!("ballot-stop"),
    };
    panel.line(Line::story(ctx.say(&question)));
    let seconds = seconds_until(ctx, Instant::now(), ballot.deadline);
    panel.line(Line::note(ctx.say(&text!(
        "ballot-count",
        yes = ballot.yes,
        voters = ballot.voters,
        seconds = seconds
    ))));
    panel.group(Group::wrap(), |row| {
        let no = match (ballot.asks_you, about_me) {
            (true, true) => Button::main(ctx.word("ballot-still-here")),
            (true, false) => Button::plain(ctx.word("ballot-no")),
            (false, _) if ballot.is_yours => Button::plain(ctx.word("ballot-withdraw")),
            (false, _) => return,
        };
        if row.button(no).clicked {
            out.push(Action::Vote(false));
        }
        // A ballot can appear under a click that was meant for something else.
        let has_settled = motion::since_new(ctx, "ballot", ballot.deadline) >= 1.0;
        if ballot.asks_you
            && !about_me
            && commits(row, Button::main(ctx.word("ballot-yes")).enabled(has_settled))
        {
            out.push(Action::Vote(true));
        }
    });
}

fn result(outcome: &BallotOutcome) -> Text {
    match outcome.proposal {
        _ if !outcome.carried => text!("ballot-failed"),
        Proposal::TakeOver(_) | Proposal::HandOver => text!("ballot-carried-bot"),
        Proposal::Return => text!("ballot-carried-return"),
        Proposal::Admit(_) => text!("ballot-carried-admit"),
        Proposal::Stop => text!("ballot-carried-stop"),
    }
}
