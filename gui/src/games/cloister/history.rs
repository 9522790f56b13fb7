//! Queries on the game's log, by novice, guard and round.

use super::Scene;
use waxseal_engine::games::cloister::{Event, Guard, Space};
use waxseal_engine::{GameStep, Logged, Seat};

/// The public events about one novice in one round.
pub(super) struct Entry<'a> {
    pub seat: Seat,
    pub round: u32,
    pub events: Vec<&'a Event>,
}

pub(super) fn entries<'a>(scene: &Scene<'a>) -> Vec<Entry<'a>> {
    let mut entries: Vec<Entry<'_>> = Vec::new();
    let mut round = 0;
    for Logged { event, .. } in scene.play().log() {
        if let Event::Round { number } = *event {
            round = number;
        }
        let Some(seat) = event.seat().filter(|&seat| scene.game().novice(seat).is_some()) else { continue };
        match entries
            .iter_mut()
            .rev()
            .take_while(|entry| entry.round == round)
            .find(|entry| entry.seat == seat)
        {
            Some(entry) => entry.events.push(event),
            None => entries.push(Entry { seat, round, events: vec![event] }),
        }
    }
    entries
}

/// One move's stretch of a novice's true path.
pub(super) struct Leg<'a> {
    pub step: GameStep,
    pub path: &'a [Space],
    /// Whether she walked it in the open, after a catch.
    pub caught: bool,
}

/// The part of a novice's true path that may be drawn. If her secrets are known, each move has a leg.
pub(super) fn legs<'a>(scene: &Scene<'a>, novice: Seat) -> Vec<Leg<'a>> {
    let secret = scene.view(novice).map_or(&[][..], |view| view.private_log);
    let mut legs: Vec<Leg<'_>> = (scene.play().log().iter().chain(secret))
        .filter_map(|&Logged { step, ref event }| match event {
            Event::Moved { path, .. } => Some(Leg { step, path, caught: false }),
            Event::WentHome { seat, path, .. } if *seat == novice => Some(Leg { step, path, caught: true }),
            _ => None,
        })
        .collect();
    legs.sort_by_key(|leg| leg.step);
    legs
}

/// The round in which a step of the game was made.
pub(super) fn round_of(scene: &Scene<'_>, step: GameStep) -> u32 {
    let earlier = scene.play().log().iter().take_while(|logged| logged.step < step);
    earlier.filter(|logged| matches!(logged.event, Event::Round { .. })).count() as u32
}

/// The spaces of the guard's latest move from its start, each with the game step that took her there.
pub(super) fn last_move(scene: &Scene<'_>, whose: Guard) -> Vec<(GameStep, Space)> {
    let mut trail = Vec::new();
    for &Logged { step, ref event } in scene.play().log().iter().rev() {
        match *event {
            Event::Stepped { guard, from, to } if guard == whose => {
                trail.pop();
                trail.extend([(step, to), (GameStep(0), from)]);
            }
            Event::SetOut { guard, .. } if guard == whose => break,
            _ => {}
        }
    }
    trail.reverse();
    trail
}

/// How often a guard's step has brought a novice into sight.
pub(super) fn sightings(scene: &Scene<'_>) -> usize {
    scene.play().log().iter().filter(|logged| matches!(logged.event, Event::Spotted { .. })).count()
}

/// How often a novice's figure has been put on the board.
pub(super) fn appearances(scene: &Scene<'_>, novice: Seat) -> usize {
    let shows = |event: &Event| matches!(*event, Event::Spotted { seat, .. } | Event::Glimpsed { seat, .. } if seat == novice);
    scene.play().log().iter().filter(|logged| shows(&logged.event)).count()
}

/// The die that the guard last listened with. It is `None` once she has set out again.
pub(super) fn last_listening(scene: &Scene<'_>, whose: Guard) -> Option<u8> {
    if let Some(dice) = scene.game().guards()[whose].dice {
        return Some(dice.pips);
    }
    for logged in scene.play().log().iter().rev() {
        match logged.event {
            Event::Listened { guard, pips } if guard == whose => return Some(pips),
            Event::SetOut { guard, .. } if guard == whose => break,
            _ => {}
        }
    }
    None
}
