//! The `hard` guards. They score every way of finishing a move against where the novices may be.

use super::super::space::PerSpace;
use super::super::{Blessing, Choice, Cloister, Convent, Guard, Pace, Patrol, Phase, RouteId, Space, Spaces};
use super::whereabouts::Whereabouts;
use super::{best, distinct};
use crate::{BotRng, View};

/// What keeping the blessing for later is worth, in catches.
const BLESSING: f32 = 0.45;
/// What seeing a novice who is out of reach is worth.
const SIGHTING: f32 = 0.2;
/// What hearing a novice is worth, since it frees the guard from her route for a round.
const HEARING: f32 = 0.3;
/// What being near a novice's next space is worth, by its distance.
const NEARNESS: [f32; 12] = [0.3, 0.32, 0.34, 0.34, 0.32, 0.27, 0.22, 0.12, 0.08, 0.05, 0.03, 0.015];
/// How many rounds ahead a route is judged.
const LOOKAHEAD: usize = 3;
/// By up to what share chance raises a route's worth, so that the novices cannot count on her choice.
const WHIM: f32 = 0.25;
/// The same for the first routes. Nothing is known by then, so every game would open alike.
const OPENING_WHIM: f32 = 1.6;
/// How much less a novice counts for one guard, for each point of nearness to the other.
const OVERLAP: f32 = 2.5;

struct Hunt<'a> {
    game: &'a Cloister,
    /// What a catch on each space is worth, times its chance.
    prey: PerSpace<f32>,
    figures: Spaces,
    /// A cache of what ending the move on each space is worth, without listening and with it.
    posts: PerSpace<Option<[f32; 2]>>,
    /// Where the novices will be next round, discounted near the other guard.
    coming: PerSpace<f32>,
    extra_step: bool,
}

pub(super) fn choose(
    view: View<'_, Cloister>,
    whereabouts: &Whereabouts,
    options: &[Choice],
    rng: &mut BotRng,
) -> Option<Choice> {
    let (game, convent) = (view.game, view.game.convent());
    let belief = whereabouts.at_large();
    let prey = belief.worth();
    let Phase::Patrol(guard) = game.phase else { return weigh_dice(game, &prey, options) };
    let patrol = game.guards[guard];
    let mut ahead = vec![whereabouts.forecast(convent, &belief)];

    if patrol.route.is_none() {
        while ahead.len() < LOOKAHEAD {
            ahead.push(whereabouts.forecast(convent, &ahead[ahead.len() - 1]));
        }
        let rounds: Vec<PerSpace<f32>> =
            [prey].into_iter().chain(ahead.iter().map(|belief| belief.worth())).collect();
        let whim = if game.round == 0 { OPENING_WHIM } else { WHIM };
        return best(options.iter().copied(), |&choice| match choice {
            Choice::Route(route) => {
                judge_route(game, guard, route, &rounds) * (1.0 + whim * rng.random::<f32>())
            }
            _ => f32::MIN,
        });
    }

    let (other, mut coming) = (game.guards[guard.other()].at, ahead[0].worth());
    for space in Space::all() {
        coming[space] *= 1.0 - nearness(convent, other, space);
    }
    let mut hunt = Hunt {
        game,
        prey,
        figures: game.novices.iter().filter_map(|novice| novice.quarry()).collect(),
        posts: PerSpace::filled(None),
        coming,
        extra_step: view.secrets.blessing == Some(Blessing::ExtraStep),
    };
    let sweep = Sweep { patrol, seen: game.searched, figures: hunt.figures, previous: None };
    best(options.iter().copied(), |&choice| {
        let worth = match choice {
            Choice::Pace(pace) => {
                hunt.finish(Sweep { patrol: Patrol { pace: Some(pace), ..patrol }, ..sweep })
            }
            Choice::Step(to) => hunt.step(sweep, to),
            Choice::ExtraStep(to) => hunt.step(sweep, to) - BLESSING,
            _ => hunt.post(patrol.at)[usize::from(choice == Choice::Listen)],
        };
        worth + 0.004 * rng.random::<f32>() + if choice == Choice::Listen { 0.005 } else { 0.0 }
    })
}

/// A guard in the middle of a move that the search is trying.
#[derive(Clone, Copy)]
struct Sweep {
    patrol: Patrol,
    seen: Spaces,
    /// The figures that she has not reached.
    figures: Spaces,
    previous: Option<Space>,
}

impl Hunt<'_> {
    /// Returns the value of the best way to finish the move.
    fn finish(&mut self, sweep: Sweep) -> f32 {
        let (convent, patrol) = (self.game.convent(), sweep.patrol);
        let pace = patrol.pace.unwrap_or(Pace::Walk);
        let (least, most) = pace.guard_steps().into_inner();
        let mut worth = f32::MIN;
        if patrol.steps >= least {
            worth = self.post(patrol.at)[usize::from(pace == Pace::Walk)];
        }
        if patrol.route.is_none() && !patrol.alert && patrol.steps < most {
            let onward = |route| Sweep { patrol: Patrol { route: Some(route), ..patrol }, ..sweep };
            let routes = distinct(self.game, &self.game.routes_from(patrol.at));
            return routes.into_iter().map(|(route, _)| self.finish(onward(route))).fold(worth, f32::max);
        }
        let cornered = convent.exits(patrol.at, true).len() == 1 || !patrol.alert;
        for to in patrol.ways(convent) {
            if patrol.steps < most
                && (cornered || sweep.previous != Some(to) || self.figures.contains(patrol.at))
            {
                worth = worth.max(self.step(sweep, to));
            } else if patrol.steps == most && self.extra_step && sweep.figures.contains(to) {
                worth = worth.max(self.step(sweep, to) - BLESSING);
            }
        }
        worth
    }

    fn step(&mut self, sweep: Sweep, to: Space) -> f32 {
        let convent = self.game.convent();
        let mut patrol = sweep.patrol.step(convent, to);
        let (sight, most) = (patrol.sight(convent), *patrol.pace.unwrap_or(Pace::Walk).guard_steps().end());
        patrol.alert |= !(sight & self.figures).is_empty();
        let mut worth = if sweep.figures.contains(to) { 1.2 * self.prey[to] } else { 0.0 };
        for space in (sight - sweep.seen).iter() {
            let in_reach = patrol.steps.saturating_add(convent.steps(to, space)) <= most.max(patrol.steps);
            worth += self.prey[space] * if in_reach { 1.0 } else { SIGHTING };
        }
        let figures = sweep.figures - Spaces::default().with(to);
        worth
            + self.finish(Sweep {
                patrol,
                seen: sweep.seen | sight,
                figures,
                previous: Some(sweep.patrol.at),
            })
    }

    fn post(&mut self, at: Space) -> [f32; 2] {
        let (game, convent) = (self.game, self.game.convent());
        let Self { prey, coming, .. } = self;
        *self.posts[at].get_or_insert_with(|| {
            let (mut near, mut heard) = (0.0, 0.0);
            for space in Space::all() {
                near += coming[space]
                    * (nearness(convent, at, space) - 0.002 * f32::from(convent.steps(at, space)));
                heard += prey[space] * f32::from(convent.faces_heard(at, space, usual_pace(game))) / 6.0;
            }
            [near, near + HEARING * heard]
        })
    }
}

fn nearness(convent: &Convent, guard: Space, novice: Space) -> f32 {
    NEARNESS.get(usize::from(convent.steps(guard, novice))).copied().unwrap_or(0.0)
}

/// The loudest card that a novice has shown this round.
fn usual_pace(game: &Cloister) -> Pace {
    let shown = game.novices.iter().filter_map(|novice| novice.pace);
    shown.min_by_key(|&pace| game.convent().hush(pace)).unwrap_or(Pace::Run)
}

/// How near a route would bring the guard to the novices, in this round and the next few. Those whom the other
/// guard will be near count for less.
fn judge_route(game: &Cloister, guard: Guard, id: RouteId, rounds: &[PerSpace<f32>]) -> f32 {
    let convent = game.convent();
    let Some(route) = convent.route(id) else { return 0.0 };
    let left = 5usize.saturating_sub(game.guards[guard].steps.into());
    let other = game.guards[guard.other()];
    let others_way = other.route.and_then(|id| convent.route(id)).map(|route| route.ahead_of(other.at));
    // The Prioress has yet to move when the Abbess chooses, and both have before round 1.
    let others_left = if guard == Guard::Abbess || game.round == 0 { 5 } else { 0 };
    let mut worth = 0.0;
    for (ahead, prey) in rounds.iter().enumerate() {
        let at = route.spaces[(left + 5 * ahead).min(route.spaces.len() - 1)];
        let near = |space| {
            nearness(convent, at, space) + 0.003 * f32::from(30u8.saturating_sub(convent.steps(at, space)))
        };
        let others_way = others_way.unwrap_or_default();
        let beside = others_way.get(others_left + 5 * ahead).or(others_way.last()).unwrap_or(&other.at);
        let unshared = |space| 1.0 - OVERLAP * nearness(convent, *beside, space);
        worth += Space::all().map(|space| prey[space] * near(space) * unshared(space)).sum::<f32>();
    }
    if game.guards[guard.other()].route == Some(id) { 0.5 * worth } else { worth }
}

/// Plays a die blessing when it is likely to make a guard hear somebody.
fn weigh_dice(game: &Cloister, prey: &PerSpace<f32>, options: &[Choice]) -> Option<Choice> {
    let heard = |guard: Guard, pips: u8| -> f32 {
        let hears =
            |&space: &Space| game.convent().carries(game.guards[guard].at, space, usual_pace(game), pips);
        Space::all().filter(hears).map(|space| prey[space]).sum::<f32>().min(1.5)
    };
    let rolled = |guard: Guard| game.guards[guard].dice.map_or(6, |dice| dice.pips);
    best(options.iter().copied(), |&choice| match choice {
        Choice::Raise(guard) => heard(guard, rolled(guard) + 1) - heard(guard, rolled(guard)),
        Choice::Reroll(guard) => {
            (1..=6).map(|pips| heard(guard, pips)).sum::<f32>() / 6.0 - heard(guard, rolled(guard))
        }
        _ => BLESSING,
    })
}
