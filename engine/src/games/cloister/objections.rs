//! Why a choice is not allowed, and what is false in an answer.

use super::novice::{has_extra_step, so_far};
use super::{
    Answer, Blessing, Choice, Cloister, Errand, Guard, Noise, Pace, Patrol, Phase, Report, Space, Stride,
};
use crate::{Game, Text, View, text};

pub(super) fn to_choice(view: View<'_, Cloister>, picked: &[Choice], choice: Choice) -> Text {
    let game = view.game;
    let holds = |needed| match needed {
        Blessing::ExtraStep => has_extra_step(view),
        _ => view.secrets.blessing == Some(needed),
    };
    if let Some(needed) = choice.blessing().filter(|&needed| !holds(needed)) {
        return text!("cloister-no-blessing", blessing = needed.name());
    }
    let particular = match (game.novice(view.seat), &view.secrets.errand, game.phase) {
        (Some(novice), ..) if novice.caught => Some(text!("cloister-no-caught")),
        (_, Some(errand), _) => to_novice(game, errand, picked, choice),
        (.., Phase::Patrol(guard)) => to_guard(game, game.guards[guard], choice),
        _ => None,
    };
    particular.unwrap_or_else(|| text!("cloister-no-not-now"))
}

fn to_novice(game: &Cloister, errand: &Errand, picked: &[Choice], choice: Choice) -> Option<Text> {
    let Some((pace, stride)) = so_far(game, errand, picked) else {
        return Some(match choice {
            Choice::Pace(pace) => no_room(pace),
            _ => text!("cloister-no-card"),
        });
    };
    let (least, most) = pace.steps().into_inner();
    match choice {
        Choice::Step(_) if stride.steps >= most => Some(too_many(pace, most)),
        Choice::ExtraStep(_) if stride.steps < most => Some(text!("cloister-no-extra-yet")),
        Choice::Step(to) | Choice::ExtraStep(to) => {
            Some(barrier(game, stride, to).unwrap_or_else(|| no_room(pace)))
        }
        Choice::Stop | Choice::Arm | Choice::FalseNoise { .. } if stride.steps < least => {
            Some(too_few(pace, least))
        }
        Choice::Arm => Some(text!("cloister-no-die-blessing")),
        Choice::FalseNoise { .. } => Some(text!("cloister-no-beside")),
        _ => None,
    }
}

/// Explains why a novice cannot take a step, if she cannot.
fn barrier(game: &Cloister, stride: Stride, to: Space) -> Option<Text> {
    let (convent, from) = (game.convent(), stride.at);
    if !convent.exits(from, true).contains(&to) {
        Some(no_path(game, from, to))
    } else if !convent.exits(from, stride.has_key).contains(&to) {
        Some(text!("cloister-no-key", from = from, to = to))
    } else if game.guards.iter().any(|patrol| patrol.at == to) {
        Some(text!("cloister-no-guard", to = to))
    } else {
        stride.onward(convent).all(|next| next.at != to).then(|| text!("cloister-no-twice", to = to))
    }
}

fn to_guard(game: &Cloister, patrol: Patrol, choice: Choice) -> Option<Text> {
    if patrol.route.is_none() {
        return Some(text!("cloister-no-route", space = patrol.at));
    }
    let Some(pace) = patrol.pace else { return Some(text!("cloister-no-guard-card")) };
    let (least, most) = pace.guard_steps().into_inner();
    Some(match choice {
        Choice::Step(_) if patrol.steps >= most => too_many(pace, most),
        Choice::ExtraStep(_) if patrol.steps != most => text!("cloister-no-extra-yet"),
        Choice::Step(to) | Choice::ExtraStep(to) => match to {
            _ if game.convent.cells().contains(to) => text!("cloister-no-cell"),
            _ if !game.convent.exits(patrol.at, true).contains(&to) => no_path(game, patrol.at, to),
            _ => text!("cloister-no-leaving"),
        },
        Choice::Stop | Choice::Listen if patrol.steps < least => too_few(pace, least),
        Choice::Listen => text!("cloister-no-listening"),
        _ => return None,
    })
}

fn no_path(game: &Cloister, from: Space, to: Space) -> Text {
    let touching = game.convent.plan().heading(from, to).is_some();
    text!(if touching { "cloister-no-wall" } else { "cloister-no-path" }, from = from, to = to)
}

fn no_room(pace: Pace) -> Text {
    text!("cloister-no-room", pace = pace.name(), least = *pace.steps().start())
}

fn too_many(pace: Pace, most: u8) -> Text {
    text!("cloister-no-more-steps", pace = pace.name(), most = most)
}

fn too_few(pace: Pace, least: u8) -> Text {
    text!("cloister-no-fewer-steps", pace = pace.name(), least = least)
}

pub(super) fn to_answer(view: View<'_, Cloister>, said: &Answer) -> Text {
    let round = view.game.round;
    let Some(errand) = &view.secrets.errand else { return text!("cloister-foul-answer", round = round) };
    let lie = match (said, Cloister::answer(view)) {
        (Answer::Moved(said), Answer::Moved(truth)) => in_report(said, &truth, errand),
        (Answer::Listened(said), Answer::Listened(truth)) => in_noise(*said, truth),
        (Answer::InSight(None), Answer::InSight(_)) => text!("cloister-lie-unseen"),
        (&Answer::InSight(Some(space)), Answer::InSight(_)) => text!("cloister-lie-elsewhere", said = space),
        _ => text!("cloister-foul-answer"),
    };
    lie.with("round", round).with("space", errand.at)
}

fn in_report(said: &Report, truth: &Report, errand: &Errand) -> Text {
    let seen = |report: &Report| {
        report.glimpses.iter().flat_map(|glimpse| glimpse.spaces.clone()).collect::<Vec<_>>()
    };
    if said.home != truth.home {
        text!(match (said.home, errand.has_wish) {
            (true, false) => "cloister-lie-no-wish",
            (true, true) => "cloister-lie-not-home",
            (false, _) => "cloister-lie-home",
        })
    } else if said.glimpses.is_empty() && !truth.glimpses.is_empty() {
        text!("cloister-lie-unglimpsed", seen = seen(truth))
    } else if said.glimpses != truth.glimpses {
        text!("cloister-lie-glimpses", said = seen(said), path = errand.path.clone())
    } else if said.extra_step != truth.extra_step {
        text!("cloister-lie-blessing")
    } else {
        in_noise(said.noise, truth.noise)
    }
}

fn in_noise(said: Noise, truth: Noise) -> Text {
    match Guard::BOTH.into_iter().find(|&guard| said.heard[guard] != truth.heard[guard]) {
        Some(guard) => match said.heard[guard] {
            None => text!("cloister-lie-unheard", guard = guard.key()),
            Some(toward) => text!("cloister-lie-noise", guard = guard.key(), said = toward),
        },
        None => text!("cloister-lie-blessing"),
    }
}
