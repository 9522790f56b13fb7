//! What is worth seeing again: the catches, the wishes, and the times that a guard came close.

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
        let close = round.iter().filter(|_| !shown).find_map(|&Logged { step, ref event }| {
            let (&Event::Stepped { guard, to, .. }, Some(at)) = (event, place_before(view, step)) else {
                return None;
            };
            let convent = view.game.convent();
            (convent.steps(to, at) == 1 && !convent.cells().contains(at)).then(|| {
                let room = &convent.room_of(at).name;
                Moment {
                    step,
                    text: text!("cloister-near-miss", seat = view.seat, guard = guard.key(), room = room),
                }
            })
        });
        misses.extend(close);
    }
    misses
}

/// Where the last move that she sealed before a step ended.
fn place_before(view: View<'_, Cloister>, step: GameStep) -> Option<Space> {
    view.private_log.iter().rev().filter(|logged| logged.step < step).find_map(|logged| match &logged.event {
        Event::Moved { path, .. } => path.last().copied(),
        _ => None,
    })
}
