//! A novice's bot. It scores every move that she can make by the rounds that she needs to get home.

use super::super::convent::UNREACHABLE;
use super::super::novice::has_extra_step;
use super::super::pieces::BEST_SPEED;
use super::super::space::PerSpace;
use super::super::{Blessing, Choice, Cloister, Errand, Guard, Novice, Pace, Patrol, Space, Spaces, Stride};
use super::{best, distinct};
use crate::{BotRng, View};

/// What keeping a blessing for later is worth, in rounds.
const BLESSING: f32 = 0.7;
/// What a step of grace is worth while she keeps it, as a share of a step that she has taken.
const KEPT_GRACE: f32 = 0.8;
/// The cost of any catch, in rounds, as an easy bot sees it.
const EASY_CATCH_COST: f32 = 2.0;
/// The most steps that a guard takes.
const REACH: u8 = 6;

struct Evaluator<'a> {
    game: &'a Cloister,
    novice: &'a Novice,
    errand: &'a Errand,
    /// For each guard, the chance of being caught on a space if she keeps to her route. An easy bot
    /// does not work that out.
    on_route: Option<[PerSpace<f32>; 2]>,
}

impl<'a> Evaluator<'a> {
    fn new(game: &'a Cloister, novice: &'a Novice, errand: &'a Errand, is_hard: bool) -> Self {
        let on_route = is_hard.then(|| {
            game.guards.map(|patrol| {
                let mut danger = PerSpace::filled(0.0);
                follow_route(
                    game,
                    Patrol { alert: false, steps: 0, ..patrol },
                    1.0,
                    Spaces::default(),
                    &mut danger,
                );
                danger
            })
        });
        Self { game, novice, errand, on_route }
    }

    /// Estimates how many rounds she needs from there. A fraction of a round counts too, because she can
    /// spend spare steps on a quieter card.
    fn rounds_left(&self, at: Space, has_key: bool, has_wish: bool, grace: u8) -> f32 {
        let (convent, wish) = (self.game.convent(), self.game.convent().wish(self.errand.wish));
        let leg = |steps: u8, grace: u8| {
            // A move takes one step of grace at most.
            let grace = grace.min(steps.div_ceil(BEST_SPEED + 1));
            let smooth = (f32::from(steps) - KEPT_GRACE * f32::from(grace)) / f32::from(BEST_SPEED);
            let moves = (steps - grace).div_ceil(BEST_SPEED).max(steps.div_ceil(BEST_SPEED + 1));
            0.4 * f32::from(moves) + 0.6 * smooth
        };
        let out = match (has_key, has_wish) {
            (_, true) => return leg(convent.steps(at, self.novice.cell), grace),
            (true, false) => convent.steps(at, wish.space),
            (false, false) => {
                let to_key = convent.steps_to_key(at, self.errand.wish).min(UNREACHABLE / 2);
                to_key.saturating_add(convent.steps(wish.key, wish.space))
            }
        };
        let back = convent.steps(wish.space, self.novice.cell);
        (0..=grace).map(|first| leg(out, first) + leg(back, grace - first)).fold(f32::MAX, f32::min)
    }

    fn score(&self, pace: Pace, stride: Stride, path: &[Space]) -> f32 {
        let (game, at) = (self.game, stride.at);
        let on_wish = stride.has_key && at == game.convent().wish(self.errand.wish).space;
        let has_wish = self.errand.has_wish || on_wish;
        if has_wish && at == self.novice.cell {
            return 100.0;
        }
        let spends_grace = stride.steps > *pace.steps().end() && self.novice.grace() > 0;
        let (grace, pace) = (self.novice.grace() - u8::from(spends_grace), (!spends_grace).then_some(pace));
        let left = self.rounds_left(at, stride.has_key, has_wish, grace);
        let trodden = path.iter().copied().collect::<Spaces>().with(self.errand.at);
        let Some(on_route) = &self.on_route else {
            let danger =
                |patrol: Patrol| self.danger(patrol, near_route(game, patrol, at), pace, at, trodden);
            return -left - EASY_CATCH_COST * game.guards.map(danger).into_iter().fold(0.0, f32::max);
        };

        let spare_rounds = (game.convent().rounds() - game.round + u32::from(game.moves_again())) as f32;
        let late = 3.0 * (left - spare_rounds + 0.5).max(0.0);
        let free: f32 = Guard::BOTH
            .into_iter()
            .map(|guard| 1.0 - self.danger(game.guards[guard], on_route[guard][at], pace, at, trodden))
            .product();
        -left - late - (1.0 - free) * self.cost_of_a_catch(at, has_wish, left)
    }

    /// The chance that this guard catches her on `at`, now or by following her next round. A silent move has
    /// no `pace`.
    fn danger(&self, patrol: Patrol, on_route: f32, pace: Option<Pace>, at: Space, trodden: Spaces) -> f32 {
        let convent = self.game.convent();
        if convent.cells().contains(at) {
            return 0.0;
        }
        let (sight, steps) = (patrol.sight(convent), convent.steps(patrol.at, at));
        // In a dead end she cannot flee in the next round, so a guard who is further off still gets her.
        let is_cornered = convent.exits(at, self.errand.has_key).len() == 1;
        let found = match if is_cornered { steps.saturating_sub(4) } else { steps } {
            0..=2 => 0.85,
            3..=4 => 0.7,
            5..=REACH => 0.5,
            7..=8 => 0.16,
            9..=10 => 0.08,
            _ => 0.0,
        };
        if sight.contains(at) {
            return if steps <= REACH { 1.0 } else { 2.0 * found };
        }
        if !(sight & trodden).is_empty() {
            return found;
        }
        let heard = pace.map_or(0.0, |pace| f32::from(convent.faces_heard(patrol.at, at, pace)) / 6.0);
        let unheard = if patrol.alert { 0.75 * found } else { on_route.min(1.0) + 0.1 * found };
        heard * found.max(unheard) + (1.0 - heard) * unheard
    }

    /// The cost of a catch in rounds, including how much nearer it brings the guards to winning.
    fn cost_of_a_catch(&self, at: Space, has_wish: bool, left: f32) -> f32 {
        let fetch_again =
            if has_wish { self.rounds_left(at, true, false, self.novice.grace()) - left } else { 0.0 };
        let to_go = self.game.catches_to_win() - self.game.catches();
        2.2 + fetch_again + if has_wish { 1.0 } else { 0.0 } + 3.0 / f32::from(to_go)
    }
}

/// A beginner's guess at the chance of being caught by a guard on her route.
fn near_route(game: &Cloister, patrol: Patrol, at: Space) -> f32 {
    let route = patrol.route.and_then(|route| game.convent().route(route));
    let coming = route.is_some_and(|route| {
        route.ahead_of(patrol.at).iter().take(REACH.into()).any(|&on| game.convent().steps(on, at) <= 1)
    });
    if coming { 0.8 } else { 0.0 }
}

/// Adds the chance of being caught on each space, if the guard picks uniformly at each branch of her routes.
fn follow_route(game: &Cloister, patrol: Patrol, chance: f32, seen: Spaces, danger: &mut PerSpace<f32>) {
    let convent = game.convent();
    let fresh = if patrol.steps == 0 { Spaces::default() } else { patrol.sight(convent) - seen };
    for space in fresh.iter() {
        danger[space] += chance
            * match patrol.steps + convent.steps(patrol.at, space) {
                0..=4 => 1.0,
                5..=REACH => 0.7,
                7..=8 => 0.25,
                _ => 0.12,
            };
    }
    if patrol.steps < REACH {
        let routes = patrol.route.map_or_else(|| game.routes_from(patrol.at), |route| vec![route]);
        for (route, copies) in distinct(game, &routes) {
            let patrol = Patrol { route: Some(route), ..patrol };
            let share = chance * f32::from(copies) / (routes.len() * patrol.ways(convent).count()) as f32;
            for to in patrol.ways(convent) {
                follow_route(game, patrol.step(convent, to), share, seen | fresh, danger);
            }
        }
    }
}

/// Returns the best complete move that starts with `picked`.
pub(super) fn plot(
    view: View<'_, Cloister>,
    novice: &Novice,
    errand: &Errand,
    picked: &[Choice],
    is_hard: bool,
    rng: &mut BotRng,
) -> Vec<Choice> {
    let (game, blessing) = (view.game, view.secrets.blessing);
    let evaluator = Evaluator::new(game, novice, errand, is_hard);
    let extra = u8::from(has_extra_step(view));
    let taken: Vec<Space> = picked.iter().filter_map(Choice::step).collect();
    let jitter = if is_hard { 0.06 } else { 0.25 };

    let (mut top, mut plan) = (f32::MIN, Vec::new());
    errand.stride(game).explore(game.convent(), BEST_SPEED + extra, &mut |stride, path| {
        for pace in Pace::ALL
            .into_iter()
            .filter(|&pace| picked.first().is_none_or(|&card| card == Choice::Pace(pace)))
        {
            let (least, most) = pace.steps().into_inner();
            if !(least..=most + extra).contains(&stride.steps) || !path.starts_with(&taken) {
                continue;
            }
            let blessed = stride.steps > most;
            let spent = if blessed && novice.grace() == 0 { BLESSING } else { 0.0 };
            let score = evaluator.score(pace, stride, path) - spent + jitter * rng.random::<f32>();
            if score > top {
                top = score;
                plan =
                    [Choice::Pace(pace)].into_iter().chain(path.iter().copied().map(Choice::Step)).collect();
                if blessed {
                    plan[path.len()] = Choice::ExtraStep(stride.at);
                } else {
                    plan.push(ending(game, blessing, pace, stride.at));
                }
            }
        }
    });
    plan
}

/// Picks the last part of a move. It arms a die blessing, or lays a false noise to lure away an alert guard
/// nearby.
fn ending(game: &Cloister, blessing: Option<Blessing>, pace: Pace, at: Space) -> Choice {
    let convent = game.convent();
    let lure = |guard: Guard| {
        let ear = game.guards[guard].at;
        let hunted =
            game.guards[guard].alert && convent.steps(ear, at) <= REACH && !game.watched().contains(at);
        let toward = convent.exits(ear, true).iter().copied().max_by_key(|&side| convent.steps(side, at))?;
        let works =
            convent.faces_heard(ear, at, pace) <= 2 && convent.steps(toward, at) > convent.steps(ear, at);
        (hunted && works).then_some(Choice::FalseNoise { guard, toward })
    };
    match blessing {
        Some(Blessing::FalseNoise) => Guard::BOTH.into_iter().find_map(lure).unwrap_or(Choice::Stop),
        Some(blessing) if blessing.is_for_a_die() => Choice::Arm,
        _ => Choice::Stop,
    }
}

/// Where a caught novice walks to. She stays caught while a guard could pounce on her again.
pub(super) fn go_home(
    view: View<'_, Cloister>,
    novice: &Novice,
    errand: &Errand,
    options: &[Choice],
    is_hard: bool,
) -> Option<Choice> {
    let game = view.game;
    let evaluator = Evaluator::new(game, novice, errand, is_hard);
    best(options.iter().copied(), |&choice| {
        let Choice::GoHome { to, at_large } = choice else { return f32::MIN };
        let left = evaluator.rounds_left(to, errand.has_key, false, novice.grace());
        let danger = |guard: Guard| match &evaluator.on_route {
            _ if game.convent().cells().contains(to) => 0.0,
            _ if game.guards[guard].alert && game.convent().steps(game.guards[guard].at, to) <= REACH => 1.0,
            Some(on_route) => on_route[guard][to],
            None => near_route(game, game.guards[guard], to),
        };
        let risk = danger(Guard::Abbess).max(danger(Guard::Prioress));
        -left - if at_large { risk * evaluator.cost_of_a_catch(to, false, left) } else { 1.8 }
    })
}
