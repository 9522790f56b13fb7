//! The bots' strength and the game's balance. The full counts run with `--ignored`.

use super::super::{Cloister, GUARDS};
use crate::Skill::{Easy, Hard, Random};
use crate::{Setup, Simulation, Skill, Skills, Tally};

fn tally(seats: usize, guards: Skill, novices: Skill, games: u64) -> Tally {
    let skills = Skills::BySeat(vec![guards, novices]);
    Simulation { setup: Setup::plain::<Cloister>(seats), skills, games, seed: 1 }
        .run::<Cloister>(&|_| ())
        .unwrap()
}

/// How many games in a hundred the guards win.
fn guards_win(seats: usize, guards: Skill, novices: Skill, games: u64) -> f64 {
    let tally = tally(seats, guards, novices, games);
    let share = 100.0 * tally.sides[&GUARDS] as f64 / games as f64;
    println!("{seats} seats, {guards} guards, {novices} novices: the guards win {share:.1}% of {games}");
    println!(
        "  {} decisions, a median of {} rounds, wins {:?}",
        tally.decisions,
        tally.median_rounds(),
        tally.wins
    );
    share
}

fn skill_tells(games: u64) {
    let even = guards_win(4, Hard, Hard, games);
    assert!(even - guards_win(4, Easy, Hard, games) >= 15.0);
    assert!(guards_win(4, Hard, Easy, games) - even >= 15.0);
    let even = guards_win(4, Easy, Easy, games);
    assert!(even - guards_win(4, Random, Easy, games) >= 15.0);
    assert!(guards_win(4, Easy, Random, games) - even >= 15.0);
}

#[test]
fn each_skill_beats_the_one_below_on_either_side() {
    skill_tells(40);
}

#[test]
#[ignore = "plays 6,000 games"]
fn each_skill_beats_the_one_below_over_many_games() {
    skill_tells(1000);
}

#[test]
#[ignore = "plays 4,000 games between hard bots"]
fn hard_bots_are_evenly_matched_at_three_to_six_seats() {
    for seats in 3..=6 {
        assert!((35.0..=65.0).contains(&guards_win(seats, Hard, Hard, 1000)));
    }
}

#[test]
#[ignore = "plays 60,000 games"]
fn no_random_game_is_unfinished() {
    for seats in 2..=7 {
        let tally = tally(seats, Random, Random, 10_000);
        println!("{seats} seats: {} decisions", tally.decisions);
        assert_eq!(tally.unfinished, 0);
    }
}
