//! The bots. An easy one goes for its goal, and a hard one weighs the odds.

mod hunter;
mod prowler;
mod watch;
mod whereabouts;

use super::{Choice, Cloister};
use crate::{Bot, BotRng, Skill, View};
use whereabouts::Whereabouts;

pub(super) fn bot(skill: Skill) -> Box<dyn Bot<Cloister>> {
    Box::new(Sister { wary: skill == Skill::Hard, plan: None, whereabouts: None })
}

/// A bot for either side, since lots decide which it plays.
struct Sister {
    wary: bool,
    /// A novice's whole move, with the round that it is for.
    plan: Option<(u32, Vec<Choice>)>,
    whereabouts: Option<Whereabouts>,
}

impl Bot<Cloister> for Sister {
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
                prowler::go_home(view, novice, errand, options, self.wary)
            }
            (Some(novice), Some(errand)) => {
                self.plan.take_if(|(round, plan)| *round != game.round || !plan.starts_with(picked));
                let plot = || (game.round, prowler::plot(view, novice, errand, picked, self.wary, rng));
                self.plan.get_or_insert_with(plot).1.get(picked.len()).copied()
            }
            _ if self.wary => {
                let whereabouts = self.whereabouts.get_or_insert_with(|| Whereabouts::new(game));
                whereabouts.catch_up(game, view.log);
                hunter::choose(view, whereabouts, options, rng)
            }
            _ => watch::choose(game, options, rng),
        };
        options.iter().position(|&option| Some(option) == wanted).unwrap_or(0)
    }
}

/// The item with the highest score; the first of equals.
fn best<T>(items: impl IntoIterator<Item = T>, mut score: impl FnMut(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (score(&item), item));
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, item)| item)
}
