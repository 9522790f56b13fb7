//! The long runs behind the figures in `docs/performance.md`. `GAMES` sets the size of each, `SEATS`
//! the tables, as in `4,7`, and `CONTENT` names a file to play in place of the built-in one.

use crate::games::portal::{Deck, Event, MADMAN, Modification, Portal, REVENANTS};
use crate::{Game, Setup, Simulation, Skill, Skills, Tally};
use rayon::iter::ParallelIterator;

pub(super) fn games(usual: u64) -> u64 {
    std::env::var("GAMES").ok().and_then(|count| count.parse().ok()).unwrap_or(usual)
}

pub(super) fn seats(usual: &[usize]) -> Vec<usize> {
    std::env::var("SEATS")
        .map_or(usual.to_vec(), |seats| seats.split(',').map(|count| count.parse().unwrap()).collect())
}

pub(super) fn setup(seats: usize) -> Setup {
    let plain = Setup::plain::<Portal>(seats);
    match std::env::var("CONTENT") {
        Ok(file) => Setup { content: std::fs::read_to_string(file).unwrap(), ..plain },
        Err(_) => plain,
    }
}

fn simulation(seats: usize, skills: Skills, usual: u64) -> Simulation {
    Simulation { setup: setup(seats), skills, games: games(usual), seed: 1 }
}

#[test]
#[ignore = "a long run"]
fn random_games_all_finish() {
    for seats in Portal::INFO.seats.clone() {
        let tally =
            simulation(seats, Skills::BySeat(vec![Skill::Random]), 5000).run::<Portal>(&|_| ()).unwrap();
        println!(
            "{seats} seats: {} games, {} unfinished, {} decisions",
            tally.games, tally.unfinished, tally.decisions
        );
        assert_eq!(tally.unfinished, 0);
    }
}

fn madman_wins(seats: usize, madman: Skill, revenants: Skill) -> (f64, Tally) {
    let skills = Skills::BySide(vec![(MADMAN, madman), (REVENANTS, revenants)]);
    let tally = simulation(seats, skills, 2000).run::<Portal>(&|_| ()).unwrap();
    (100.0 * tally.sides[&MADMAN] as f64 / tally.games as f64, tally)
}

#[test]
#[ignore = "a long run"]
fn hard_bots_make_a_close_game_and_use_everything() {
    let mut misses = Vec::new();
    for seats in seats(&[4, 5, 6, 7]) {
        let (won, tally) = madman_wins(seats, Skill::Hard, Skill::Hard);
        let percent = |name| 100.0 * tally.stats.number(name).unwrap();
        let least = |name| 100.0 * tally.stats.by_key(name).into_values().fold(1.0, f64::min);
        let figures = [
            ("the Madman wins", won, 30.0..=45.0),
            ("he wins among easy bots", madman_wins(seats, Skill::Easy, Skill::Easy).0, 30.0..=45.0),
            ("he wins as the first Saviour", percent("madman_wins_if_first_saviour"), 0.0..=70.0),
            ("votes that depose", percent("votes_that_depose"), 15.0..=100.0),
            ("idle rounds", percent("idle_rounds"), 0.0..=10.0),
            ("the last part is built at", percent("last_part_at"), 60.0..=100.0),
            ("the least played card", least("cards_played"), 20.0..=100.0),
            ("the least built modification", least("built"), 15.0..=100.0),
            ("the Portal opens", percent("portal_opens"), 50.0..=100.0),
            ("median rounds", tally.median_rounds().into(), 8.0..=16.0),
        ];
        for (what, figure, target) in figures {
            println!("{seats} seats: {what}: {figure:.1}");
            if !target.contains(&figure) {
                misses.push(format!("{what} at {seats} seats"));
            }
        }
    }
    assert_eq!(misses, Vec::<String>::new());
}

#[test]
#[ignore = "a long run"]
fn hard_bots_use_every_card_and_power() {
    let run = simulation(5, Skills::BySeat(vec![Skill::Hard]), 200);
    let logs = run.each::<Portal, _>(|referee, _| referee.play().log().to_vec()).unwrap();
    let events: Vec<Event> = logs.flatten().map(|logged| logged.event).collect();
    let rules = run.setup.rules::<Portal>().unwrap();
    for face in Deck::ALL.into_iter().flat_map(|deck| rules.faces(deck)) {
        let is_use = |event: &Event| matches!(*event, Event::Played { card, .. } | Event::Omen { card, cancelled: false, .. } | Event::Destruction { card, .. } if card == face);
        assert!(events.iter().any(is_use), "{}", rules.design(face).name.as_written());
    }
    for kind in Modification::ALL {
        assert!(
            events
                .iter()
                .any(|event| matches!(*event, Event::Activated { modification, .. } if modification == kind))
        );
    }
    assert!(events.iter().any(|event| matches!(event, Event::Paved { .. })));
    assert!(events.iter().any(|event| matches!(event, Event::Revalued { .. })));
}

#[test]
#[ignore = "a long run"]
fn either_side_does_better_when_hard() {
    let mut gaps = Vec::new();
    for seats in seats(&[4, 5, 6, 7]) {
        let madman_wins = |madman, revenants| madman_wins(seats, madman, revenants).0;
        let (even, easy_madman) =
            (madman_wins(Skill::Hard, Skill::Hard), madman_wins(Skill::Easy, Skill::Hard));
        let easy_revenants = madman_wins(Skill::Hard, Skill::Easy);
        println!(
            "{seats} seats: the Madman wins {even:.1}% with all hard, {easy_madman:.1}% when he is easy, \
             and {easy_revenants:.1}% when the Revenants are"
        );
        gaps.extend([even - easy_madman, easy_revenants - even]);
    }
    assert!(gaps.iter().all(|&gap| gap >= 10.0), "{gaps:?}");
}
