//! Many games between bots, under the referee.

use crate::{
    Bot, BotRng, Game, Luck, OptionKind, PerSeat, Referee, Seat, Setup, SetupError, Side, Skill, Stats, View,
};
use rayon::prelude::*;
use std::collections::BTreeMap;
use std::sync::Arc;

/// A game that has had this many decisions counts as unfinished.
const MOST_DECISIONS: u64 = 200_000;

/// How well each seat plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Skills {
    /// A skill for each seat. The last also applies to any further seats.
    BySeat(Vec<Skill>),
    /// A skill for each side. A seat whose side is not listed, or not known yet, plays `Hard`.
    BySide(Vec<(Side, Skill)>),
}

impl Skills {
    /// The seat's skill, if skills go by seat.
    pub fn of_seat(&self, seat: Seat) -> Option<Skill> {
        let Self::BySeat(skills) = self else { return None };
        skills.get(seat.index()).or(skills.last()).copied()
    }

    /// The side's skill, if skills go by side.
    pub fn of_side(&self, side: Side) -> Option<Skill> {
        let Self::BySide(skills) = self else { return None };
        Some(skills.iter().find(|(named, _)| *named == side).map_or(Skill::Hard, |&(_, skill)| skill))
    }

    fn of<G: Game>(&self, view: View<'_, G>) -> Skill {
        self.of_seat(view.seat).or_else(|| self.of_side(G::side(view)?)).unwrap_or(Skill::Hard)
    }
}

/// What to simulate.
#[derive(Clone, Debug)]
pub struct Simulation {
    /// The table.
    pub setup: Setup,
    /// The skills of its bots.
    pub skills: Skills,
    /// How many games.
    pub games: u64,
    /// The same seed gives the same tally, on any number of cores.
    pub seed: u64,
}

/// How the games came out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// How many were played.
    pub games: u64,
    /// How many were given up, after 200,000 decisions.
    pub unfinished: u64,
    /// How many options were picked in all.
    pub decisions: u64,
    /// For each seat, how many games it won or shared.
    pub wins: Vec<u64>,
    /// For each place in the order of play, how many games it won or shared.
    pub wins_by_order: Vec<u64>,
    /// For each side, how many games it won.
    pub sides: BTreeMap<Side, u64>,
    /// For each length in rounds, how many games had it.
    pub rounds: BTreeMap<u32, u64>,
    /// The game's own figures, from the games that were finished.
    pub stats: Stats,
}

impl Tally {
    /// The median length in rounds.
    pub fn median_rounds(&self) -> u32 {
        let mut passed = 0;
        let middle = self.rounds.iter().find(|&(_, games)| {
            passed += games;
            2 * passed >= self.games
        });
        middle.map_or(0, |(&rounds, _)| rounds)
    }

    /// The greatest length in rounds.
    pub fn most_rounds(&self) -> u32 {
        self.rounds.keys().max().copied().unwrap_or(0)
    }

    fn plus(mut self, other: Self) -> Self {
        self.games += other.games;
        self.unfinished += other.unfinished;
        self.decisions += other.decisions;
        for (wins, more) in self.wins.iter_mut().zip(other.wins) {
            *wins += more;
        }
        for (wins, more) in self.wins_by_order.iter_mut().zip(other.wins_by_order) {
            *wins += more;
        }
        self.stats.merge(other.stats);
        for (side, wins) in other.sides {
            *self.sides.entry(side).or_default() += wins;
        }
        for (rounds, games) in other.rounds {
            *self.rounds.entry(rounds).or_default() += games;
        }
        self
    }
}

impl Simulation {
    /// A simulation of that many games, from seed 0.
    pub fn new(setup: Setup, skills: Skills, games: u64) -> Self {
        Self { setup, skills, games, seed: 0 }
    }

    /// Plays the games on every core. `progress` is called with each count of newly finished games.
    pub fn run<G: Game>(&self, progress: &(dyn Fn(u64) + Sync)) -> Result<Tally, SetupError> {
        let empty = || Tally {
            wins: vec![0; self.setup.seats()],
            wins_by_order: vec![0; self.setup.seats()],
            sides: G::INFO.sides.iter().map(|&side| (side, 0)).collect(),
            ..Tally::default()
        };
        let tallies = self.each::<G, _>(|referee, decisions| {
            let rounds = [(referee.game().round(), 1)].into();
            let mut tally = Tally { games: 1, decisions, rounds, ..empty() };
            match referee.game().ending() {
                Some(ending) => {
                    for (wins, seat) in tally.wins_by_order.iter_mut().zip(G::order(referee.play())) {
                        *wins = ending.winners.contains(&seat).into();
                    }
                    G::sample(referee.play(), &mut tally.stats);
                    for seat in ending.winners {
                        tally.wins[seat.index()] = 1;
                    }
                    if let Some(side) = ending.side {
                        tally.sides.insert(side, 1);
                    }
                }
                None => tally.unfinished = 1,
            }
            progress(1);
            tally
        })?;
        Ok(tallies.reduce(empty, Tally::plus))
    }

    /// Plays the games, and measures each from its last state, with every secret open, and its count of decisions.
    pub(crate) fn each<G: Game, T: Send>(
        &self,
        measure: impl Fn(&Referee<G>, u64) -> T + Send + Sync,
    ) -> Result<impl ParallelIterator<Item = T>, SetupError> {
        let (setup, rules) = self.table::<G>()?;
        Ok((0..self.games).into_par_iter().map(move |number| {
            let (mut referee, decisions) = self.play::<G>(rules.clone(), &setup, number, |decide| decide());
            referee.play.all_faces = Some(referee.all_faces());
            measure(&referee, decisions)
        }))
    }

    /// The setup and rules to play with. Seat 0 volunteers for each role that is a side.
    pub(crate) fn table<G: Game>(&self) -> Result<(Setup, Arc<G::Rules>), SetupError> {
        let mut setup = self.setup.clone();
        for option in G::INFO.options {
            if option.kind == OptionKind::Volunteers && G::INFO.sides.contains(&Side(option.key)) {
                setup.options.entry(option.key.to_owned()).or_insert_with(|| "0".to_owned());
            }
        }
        let rules = setup.rules::<G>()?;
        Ok((setup, rules))
    }

    /// Plays the game with that number. `watch` receives each decision of a bot as a closure, and must call
    /// it once.
    pub(crate) fn play<G: Game>(
        &self,
        rules: Arc<G::Rules>,
        setup: &Setup,
        number: u64,
        mut watch: impl FnMut(&mut dyn FnMut()),
    ) -> (Referee<G>, u64) {
        let mut rng = BotRng::of_game(self.seed, number);
        let mut referee = Referee::before_first_step(rules, setup, Luck::seeded(rng.random()));
        referee.play_on();

        let mut bots = PerSeat::new(setup.seats(), |_| None::<(Skill, Box<dyn Bot<G>>)>);
        let mut decisions = 0;
        while let Some(prompt) = referee.prompt()
            && decisions < MOST_DECISIONS
        {
            let view = referee.view(prompt.seat);
            let skill = self.skills.of(view);
            bots[prompt.seat].take_if(|(had, _)| *had != skill);
            let (_, bot) = bots[prompt.seat].get_or_insert_with(|| (skill, skill.bot()));
            let mut pick = 0;
            watch(&mut || pick = bot.choose(view, &prompt.picked, &prompt.options, &mut rng));
            referee.pick(pick);
            decisions += 1;
        }
        (referee, decisions)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Pocket;
    use std::collections::HashMap;
    use std::sync::{Condvar, Mutex};
    use std::thread::ThreadId;
    use std::time::Duration;

    #[test]
    fn a_seed_gives_one_tally_on_any_number_of_cores() {
        let tally = |seed, threads| {
            let skills = Skills::BySeat(vec![Skill::Random]);
            let simulation = Simulation { setup: Setup::plain::<Pocket>(3), skills, games: 200, seed };
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| simulation.run::<Pocket>(&|_| ())).unwrap()
        };
        let alone = tally(1, 1);
        assert_eq!((alone.games, alone.unfinished, alone.median_rounds()), (200, 0, 2));
        assert_eq!(alone.wins_by_order, alone.wins, "the order of play is that of the seats, by default");
        assert_eq!(alone, tally(1, 3));
        assert_ne!(alone, tally(2, 1));
    }

    #[test]
    fn every_core_plays_and_each_game_is_reported() {
        const CORES: usize = 3;
        let (reports, reported) = (Mutex::new(HashMap::<ThreadId, u64>::new()), Condvar::new());
        // Each thread is held at its first game until all have had one. Only a hang takes a minute.
        let progress = |games| {
            let mut reports = reports.lock().unwrap();
            *reports.entry(std::thread::current().id()).or_default() += games;
            reported.notify_all();
            let waited = reported.wait_timeout_while(reports, Duration::from_secs(60), |by| by.len() < CORES);
            assert!(!waited.unwrap().1.timed_out(), "a core stayed idle");
        };
        let simulation = Simulation::new(Setup::plain::<Pocket>(3), Skills::BySeat(vec![Skill::Random]), 60);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(CORES).build().unwrap();
        pool.install(|| simulation.run::<Pocket>(&progress)).unwrap();
        let reports = reports.into_inner().unwrap();
        assert_eq!((reports.len(), reports.values().sum::<u64>()), (CORES, 60));
    }
}
