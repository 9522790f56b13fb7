//! Seeded games on the calling thread, for a benchmark to time.

use crate::games::{Visitor, visit_all};
use crate::{Game, Setup, Simulation, Skill, Skills};

/// Plays `games` games of random moves under the referee, and returns the count of decisions.
///
/// # Panics
/// If there is no such game, or it does not take that setup.
pub fn random_play(game: &str, setup: &Setup, games: u64, seed: u64) -> u64 {
    run(game, simulation(setup, Skill::Random, games, seed), |decide| decide())
}

/// As [`random_play`], between `hard` bots. `watch` is handed each decision, and must call it once.
pub fn hard_play(game: &str, setup: &Setup, games: u64, seed: u64, watch: &mut dyn FnMut(Decide<'_>)) -> u64 {
    run(game, simulation(setup, Skill::Hard, games, seed), watch)
}

/// A closure that has a bot make one decision.
pub type Decide<'a> = &'a mut dyn FnMut();

fn simulation(setup: &Setup, skill: Skill, games: u64, seed: u64) -> Simulation {
    Simulation { setup: setup.clone(), skills: Skills::BySeat(vec![skill]), games, seed }
}

fn run(game: &str, simulation: Simulation, watch: impl FnMut(Decide<'_>)) -> u64 {
    let mut workload = Workload { game, simulation, watch, decisions: None };
    visit_all(&mut workload);
    workload.decisions.unwrap_or_else(|| panic!("there is no game {game:?}"))
}

struct Workload<'a, W> {
    game: &'a str,
    simulation: Simulation,
    watch: W,
    decisions: Option<u64>,
}

impl<W: FnMut(Decide<'_>)> Visitor for Workload<'_, W> {
    fn visit<G: Game>(&mut self) {
        let Self { game, simulation, watch, decisions } = self;
        if G::INFO.id == *game {
            let (setup, rules) = simulation.table::<G>().unwrap_or_else(|error| panic!("{error}"));
            let play = |number| simulation.play::<G>(rules.clone(), &setup, number, &mut *watch).1;
            *decisions = Some((0..simulation.games).map(play).sum());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;

    #[test]
    fn the_games_are_those_of_a_simulation_and_each_decision_is_watched() {
        let game = games::find("judgement").unwrap();
        for version in game.info().rules_versions() {
            let setup = Setup::of_version(game.info(), version, 3);
            let simulated =
                |skill| game.simulate(&simulation(&setup, skill, 2, 5), &|_| ()).unwrap().decisions;
            assert_eq!(random_play("judgement", &setup, 2, 5), simulated(Skill::Random));
            let mut watched = 0;
            let decisions = hard_play("judgement", &setup, 2, 5, &mut |decide| {
                decide();
                watched += 1;
            });
            assert_eq!([decisions, watched], [simulated(Skill::Hard); 2]);
        }
    }
}
