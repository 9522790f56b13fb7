//! The texts for the game's phases, events and options.

use super::{Choice, Cloister, Convent, Event, Phase, RouteId};
use crate::{Text, text};

pub(super) fn headline(game: &Cloister) -> Text {
    let Some(seat) = game.guards_seat else { return text!("cloister-headline-lots") };
    match game.phase {
        Phase::Lots | Phase::Shuffle | Phase::Reshuffle | Phase::Cells | Phase::Deal => {
            text!("cloister-headline-deal")
        }
        Phase::Plot if game.moves_again() => text!("cloister-headline-plot-first"),
        Phase::Plot => text!("cloister-headline-plot"),
        Phase::ShowCards | Phase::Report => text!("cloister-headline-cards"),
        Phase::Patrol(guard) if game.guards[guard].route.is_none() => {
            text!("cloister-headline-route", seat = seat, guard = guard.key())
        }
        Phase::Patrol(guard) | Phase::Search(guard) => {
            text!("cloister-headline-patrol", seat = seat, guard = guard.key())
        }
        Phase::Roll | Phase::Weigh | Phase::Reroll(_) | Phase::Listen => {
            text!("cloister-headline-listen", seat = seat)
        }
        Phase::Over => text!("cloister-headline-over"),
    }
}

pub(super) fn event(convent: &Convent, event: &Event) -> Option<Text> {
    let room = |space| &convent.room_of(space).name;
    let wish = |id| &convent.wish(id).name;
    Some(match *event {
        Event::Guards { seat } => text!("cloister-guards", seat = seat),
        Event::Round { number } => text!("cloister-round", round = number, rounds = convent.rounds()),
        Event::Played { seat, pace, pips } => {
            text!("cloister-played", seat = seat, pace = pace.key(), pips = pips)
        }
        Event::Blessed { seat, blessing } => {
            text!("cloister-blessed", seat = seat, blessing = blessing.key())
        }
        Event::Rerolled { seat, ref pips } => {
            text!("cloister-rerolled", seat = seat, count = pips.len(), pips = pips.clone())
        }
        Event::Glimpsed { seat, ref spaces } => {
            text!("cloister-glimpsed", seat = seat, spaces = spaces.clone(), room = room(*spaces.last()?))
        }
        Event::Vanished { seat, space } => text!("cloister-vanished", seat = seat, space = space),
        Event::Heard { seat, guard, toward, .. } => {
            text!("cloister-heard", seat = seat, guard = guard.key(), space = toward)
        }
        Event::Home { seat } => text!("cloister-home", seat = seat),
        Event::WentHome { seat, ref path, at_large } => {
            text!("cloister-went-home", seat = seat, space = *path.last()?, free = at_large)
        }
        Event::Route { guard, route } => {
            let card = convent.route(route)?;
            text!("cloister-took-route", guard = guard.key(), route = &card.name, room = room(card.end()))
        }
        Event::Halted { guard, pace, space } => {
            text!(
                "cloister-halted",
                guard = guard.key(),
                pace = pace.key(),
                space = space,
                room = room(space)
            )
        }
        Event::SetOut { .. } | Event::Stepped { .. } | Event::Rolled { .. } => return None,
        Event::Spotted { seat, guard, space } => {
            text!("cloister-spotted", seat = seat, guard = guard.key(), space = space, room = room(space))
        }
        Event::Caught { seat, guard, space } => {
            text!("cloister-caught", seat = seat, guard = guard.key(), space = space, room = room(space))
        }
        Event::Listened { guard, pips } => text!("cloister-listened", guard = guard.key(), pips = pips),
        Event::Calmed { guard } => text!("cloister-calmed", guard = guard.key()),
        Event::Wishes { seat, wish: id } => {
            let card = convent.wish(id);
            let (key, space) = (room(card.key), room(card.space));
            text!("cloister-wishes", seat = seat, wish = wish(id), keyroom = key, room = space)
        }
        Event::Holds { seat, blessing } => text!("cloister-holds", seat = seat, blessing = blessing.name()),
        Event::Moved { seat, ref path } => {
            let (from, to) = (*path.first()?, *path.last()?);
            text!(
                "cloister-moved",
                seat = seat,
                steps = path.len() - 1,
                from = from,
                to = to,
                room = room(to)
            )
        }
        Event::TookKey { seat, space } => text!("cloister-took-key", seat = seat, room = room(space)),
        Event::TookWish { seat, wish: id } => text!("cloister-took-wish", seat = seat, wish = wish(id)),
        Event::LostWish { seat, wish: id } => text!("cloister-lost-wish", seat = seat, wish = wish(id)),
        Event::HeadStart { seat, grace } => text!("cloister-head-start", seat = seat, grace = grace),
        Event::Repented { seat, grace } => text!("cloister-repented", seat = seat, grace = grace),
        Event::Graced { seat, left } => text!("cloister-graced", seat = seat, left = left),
        Event::MoveAgain => text!("cloister-move-again"),
        Event::Feigned { seat, guard, toward } => {
            text!("cloister-feigned", seat = seat, guard = guard.key(), space = toward)
        }
    })
}

pub(super) fn label(convent: &Convent, choice: Choice) -> Text {
    match choice {
        Choice::Pace(pace) => pace.name(),
        Choice::Step(space) => text!("cloister-step", space = space),
        Choice::Stop => text!("cloister-stop"),
        Choice::ExtraStep(space) => text!("cloister-extra-step", space = space),
        Choice::Arm => text!("cloister-arm"),
        Choice::FalseNoise { guard, toward } => {
            text!("cloister-false-noise", guard = guard.key(), space = toward)
        }
        Choice::GoHome { to, at_large } => text!("cloister-go-home", space = to, free = at_large),
        Choice::Route(id @ RouteId(number)) => match convent.route(id) {
            Some(route) => {
                text!("cloister-route", route = &route.name, room = &convent.room_of(route.end()).name)
            }
            None => text!("cloister-route-unknown", number = number),
        },
        Choice::Listen => text!("cloister-listen"),
        Choice::Keep => text!("cloister-keep"),
        Choice::Reroll(guard) => text!("cloister-reroll", guard = guard.key()),
        Choice::Raise(guard) => text!("cloister-raise", guard = guard.key()),
    }
}
