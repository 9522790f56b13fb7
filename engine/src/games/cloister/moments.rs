//! The moments that a replay marks: catches, wishes and near misses.

use super::{Cloister, Event, Space};
use crate::{Game, GameStep, Logged, Moment, Play, View, text};

pub(super) fn of(play: &Play<Cloister>) -> Vec<Moment> {
    let game = play.game();
    let views = game.novices.iter().filter_map(|novice| play.view(novice.seat));
    let told = play.log().iter().chain(views.clone().flat_map(|view| view.private_log));
    let marked = told.filter(|logged| {
        matches!(
            logged.event,
            Event::Caught { .. } | Event::Home { .. } | Event::TookWish { .. } | Event::Feigned { .. }
        )
    });
    let mut moments: Vec<Moment> = marked
        .filter_map(|logged| Some(Moment { step: logged.step, text: game.tell(&logged.event)? }))
        .chain(views.flat_map(near_misses))
        .collect();
    moments.sort_by_key(|moment| moment.step);
    moments
}

/// Each round in which a guard passed one step from this novice, who was never seen.
fn near_misses(view: View<'_, Cloister>) -> Vec<Moment> {
    let mut misses = Vec::new();
    for round in view.log.split(|logged| matches!(logged.event, Event::Round { .. })) {
        let shown = round.iter().any(|logged| match logged.event {
            Event::Glimpsed { seat, .. } | Event::Spotted { seat, .. } | Event::WentHome { seat, .. } => {
                seat == view.seat
            }
            _ => false,
        });
        if shown {
            continue;
        }
        let convent = view.game.convent();
        for &Logged { step, ref event } in round {
            if let Event::Stepped { guard, to, .. } = *event
                && let Some(at) = place_before(view, step)
                && convent.steps(to, at) == 1
                && !convent.cells().contains(at)
            {
                let room = &convent.room_of(at).name;
                let text = text!("cloister-near-miss", seat = view.seat, guard = guard.key(), room = room);
                misses.push(Moment { step, text });
                break;
            }
        }
    }
    misses
}

/// Where the novice stood before that step, according to her sealed moves.
fn place_before(view: View<'_, Cloister>, step: GameStep) -> Option<Space> {
    view.private_log.iter().rev().filter(|logged| logged.step < step).find_map(|logged| match &logged.event {
        Event::Moved { path, .. } => path.last().copied(),
        _ => None,
    })
}
