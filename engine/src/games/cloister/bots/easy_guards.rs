//! The `easy` guards. They walk their routes and listen, and run for any figure or marker on the board.

use super::super::{Choice, Cloister, Pace, Phase, Space, Trace};
use super::best;
use crate::BotRng;

/// The rounds in which the novices are far from their cells. In other rounds, routes near the cells are
/// better.
const AWAY_ROUNDS: std::ops::RangeInclusive<u32> = 4..=5;

pub(super) fn choose(game: &Cloister, options: &[Choice], rng: &mut BotRng) -> Option<Choice> {
    let Phase::Patrol(guard) = game.phase else { return options.last().copied() };
    let (convent, patrol) = (game.convent(), game.guards[guard]);
    let (mut figure, mut marker) = (None, None);
    if patrol.alert {
        let figures = game.novices.iter().filter_map(|novice| novice.quarry());
        figure = figures.min_by_key(|&space| convent.steps(patrol.at, space));
        marker = game.markers.iter().min_by_key(|marker| convent.steps(patrol.at, marker.space));
    }
    let onward =
        |to: Space| f32::from(convent.facing_after(patrol.at, to).offset() != behind(patrol.facing.offset()));

    let lead = |to: Space| match (figure, marker) {
        (Some(figure), _) => -3.0 * f32::from(convent.steps(to, figure)),
        (None, Some(marker)) => match marker.trace {
            // The guard goes on through the marker, away from where she heard the noise.
            Trace::Noise(ear) if convent.steps(patrol.at, marker.space) < convent.steps(patrol.at, ear) => {
                2.0 * f32::from(convent.steps(to, ear))
            }
            Trace::Vanished if patrol.steps >= convent.steps(patrol.at, marker.space) => 2.0 * onward(to),
            _ => -2.0 * f32::from(convent.steps(to, marker.space)),
        },
        (None, None) => 2.0 * onward(to),
    };
    let far = match figure {
        Some(figure) => convent.steps(patrol.at, figure) > *Pace::Walk.guard_steps().end(),
        None => marker.is_some(),
    };
    best(options.iter().copied(), |&choice| match choice {
        Choice::Pace(pace) => f32::from((pace == Pace::Run) == far),
        Choice::Step(to) => lead(to) + rng.random::<f32>(),
        Choice::ExtraStep(to) if Some(to) == figure => 0.0,
        Choice::Route(route) if !AWAY_ROUNDS.contains(&game.round) => {
            -f32::from(convent.steps_to_route(game.novices[0].cell, route)) + 4.0 * rng.random::<f32>()
        }
        Choice::Route(_) => rng.random(),
        Choice::Listen => -1000.0,
        Choice::Stop => -2000.0,
        _ => f32::MIN,
    })
}

fn behind((right, down): (i16, i16)) -> (i16, i16) {
    (-right, -down)
}
