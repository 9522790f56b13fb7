//! The bots. An easy one goes for its goal, and a hard one weighs the odds.

mod advice;
mod easy_guards;
mod hard_guards;
mod novice_bot;
mod whereabouts;

pub use advice::Advice;

use super::{Choice, Cloister, RouteId};
use crate::{Bot, BotRng, Skill, View};
use whereabouts::Whereabouts;

pub(super) fn of_skill(skill: Skill) -> Box<dyn Bot<Cloister>> {
    Box::new(CloisterBot { is_hard: skill == Skill::Hard, plan: None, whereabouts: None })
}

/// A bot for either side, since lots decide which it plays.
struct CloisterBot {
    is_hard: bool,
    /// A novice's whole move, with the length of the log when she planned it.
    plan: Option<(usize, Vec<Choice>)>,
    whereabouts: Option<Whereabouts>,
}

impl Bot<Cloister> for CloisterBot {
    fn choose(
        &mut self,
        view: View<'_, Cloister>,
        picked: &[Choice],
        options: &[Choice],
        rng: &mut BotRng,
    ) -> usize {
        let game = view.game;
        let wanted = match (game.novice(view.seat), &view.secrets.errand) {
            (Some(novice), Some(errand)) if novice.caught => {
                novice_bot::go_home(view, novice, errand, options, self.is_hard)
            }
            (Some(novice), Some(errand)) => {
                self.plan.take_if(|(told, plan)| *told != view.log.len() || !plan.starts_with(picked));
                let plot =
                    || (view.log.len(), novice_bot::plot(view, novice, errand, picked, self.is_hard, rng));
                self.plan.get_or_insert_with(plot).1.get(picked.len()).copied()
            }
            _ if self.is_hard => {
                let whereabouts = self.whereabouts.get_or_insert_with(|| Whereabouts::new(game));
                whereabouts.catch_up(game, view.log);
                hard_guards::choose(view, whereabouts, options, rng)
            }
            _ => easy_guards::choose(game, options, rng),
        };
        options.iter().position(|&option| Some(option) == wanted).unwrap_or(0)
    }
}

/// One of each group of routes that have the same spaces, with the size of its group.
///
/// A search branches wherever a route ends. Content may have dozens of copies of a route that is one step long,
/// and trying each copy would multiply the work by dozens at every step.
fn distinct(game: &Cloister, routes: &[RouteId]) -> Vec<(RouteId, u8)> {
    let spaces = |id| game.convent().route(id).map(|route| &route.spaces);
    let mut groups: Vec<(RouteId, u8)> = Vec::with_capacity(routes.len());
    for &route in routes {
        match groups.iter_mut().find(|(first, _)| spaces(*first) == spaces(route)) {
            Some((_, copies)) => *copies += 1,
            None => groups.push((route, 1)),
        }
    }
    groups
}

/// Returns the item with the highest score. The first wins a tie.
fn best<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Luck, Referee, Setup};

    #[test]
    fn routes_with_the_same_spaces_are_one_group() {
        let mut setup = Setup::plain::<Cloister>(2);
        let copy = r#"{ name = "Copy", spaces = [87, 88, 74, 60, 46, 47, 48, 49, 33, 19] },"#;
        setup.content = setup.content.replacen("routes = [", &format!("routes = [{copy}{copy}"), 1);
        let referee = Referee::<Cloister>::new(&setup, Luck::seeded(0)).unwrap();
        assert_eq!(distinct(referee.game(), &[0, 1, 2, 3].map(RouteId)), [(RouteId(0), 3), (RouteId(3), 1)]);
    }
}
