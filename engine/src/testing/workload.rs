//! Seeded games on the calling thread, for a benchmark to time.

use crate::games::{Visitor, visit_all};
use crate::{Game, Setup, Simulation, Skill, Skills};

/// Plays `games` games of random moves under the referee, and returns the count of decisions.
///
/// # Panics
/// If there is no such game, or it does not take that many seats.
pub fn random_play(game: &str, seats: usize, games: u64, seed: u64) -> u64 {
    Workload {
        game,
        seats,
        games,
        seed,
        skill: Skill::Random,
        watch: |decide: Decide<'_>| decide(),
        decisions: None,
    }
    .run()
}

/// As [`random_play`], between `hard` bots. `watch` is handed each decision, and must call it once.
pub fn hard_play(game: &str, seats: usize, games: u64, seed: u64, watch: &mut dyn FnMut(Decide<'_>)) -> u64 {
    Workload { game, seats, games, seed, skill: Skill::Hard, watch, decisions: None }.run()
}

/// A closure that has a bot make one decision.
pub type Decide<'a> = &'a mut dyn FnMut();

struct Workload<'a, W> {
    game: &'a str,
    seats: usize,
    games: u64,
    seed: u64,
    skill: Skill,
    watch: W,
    decisions: Option<u64>,
}

impl<W: FnMut(Decide<'_>)> Workload<'_, W> {
    fn run(mut self) -> u64 {
        visit_all(&mut self);
        self.decisions.unwrap_or_else(|| panic!("there is no game {:?}", self.game))
    }
}

impl<W: FnMut(Decide<'_>)> Visitor for Workload<'_, W> {
    fn visit<G: Game>(&mut self) {
        if G::INFO.id == self.game {
            let (setup, skills) = (Setup::plain::<G>(self.seats), Skills::BySeat(vec![self.skill]));
            let simulation = Simulation { setup, skills, games: self.games, seed: self.seed };
            let (setup, rules) = simulation.table::<G>().unwrap_or_else(|error| panic!("{error}"));
            let decisions = |number| simulation.play::<G>(rules.clone(), &setup, number, &mut self.watch).1;
            self.decisions = Some((0..simulation.games).map(decisions).sum());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;

    fn simulated(skill: Skill) -> u64 {
        let game = games::find("judgement").unwrap();
        let (setup, skills) = (Setup::of(game.info(), 3), Skills::BySeat(vec![skill]));
        game.simulate(&Simulation { setup, skills, games: 2, seed: 5 }, &|_| ()).unwrap().decisions
    }

    #[test]
    fn the_games_are_those_of_a_simulation_and_each_decision_is_watched() {
        assert_eq!(random_play("judgement", 3, 2, 5), simulated(Skill::Random));
        let mut watched = 0;
        let decisions = hard_play("judgement", 3, 2, 5, &mut |decide| {
            decide();
            watched += 1;
        });
        assert_eq!([decisions, watched], [simulated(Skill::Hard); 2]);
    }
}
