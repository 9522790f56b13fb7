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

/// The greatest share over the least.
fn spread(shares: impl Iterator<Item = f64> + Clone) -> f64 {
    shares.clone().fold(0.0, f64::max) / shares.fold(f64::MAX, f64::min)
}

#[test]
#[ignore = "plays 24,000 games between hard bots"]
fn hard_bots_are_evenly_matched_on_both_boards() {
    for (board, seats) in ["convent", "priory"].into_iter().flat_map(|board| (2..=7).map(move |n| (board, n)))
    {
        let setup = Setup::plain::<Cloister>(seats).with("board", board);
        let tally = Simulation { setup, skills: Skills::BySeat(vec![Hard]), games: 2000, seed: 1 }
            .run::<Cloister>(&|_| ())
            .unwrap();
        let (guards, stats) = (tally.sides[&GUARDS] as f64 / 2000.0, &tally.stats);
        println!("{board}, {seats} seats: the guards win {guards}; wins {:?}", tally.wins);
        assert!((if seats == 2 { 0.45 } else { 0.38 }..=0.55).contains(&guards));
        if seats == 4 {
            assert!(stats.number("commonest_opening").unwrap() <= 0.4);
            assert!(spread(stats.by_key("wins_by_wish").values().copied()) <= 2.0);
            assert!(stats.number("wins_after_a_catch").unwrap() >= 0.1);
        }
        if seats == 7 {
            assert!(spread(tally.wins[1..].iter().map(|&wins| wins as f64)) <= 1.5);
        }
    }
}

#[test]
fn a_simulation_counts_wishes_catches_and_openings() {
    let tally = tally(2, Hard, Easy, 24);
    let stats = &tally.stats;
    assert!(stats.by_key("wins_by_wish").contains_key("letter"));
    assert!(stats.number("wins_after_a_catch") < stats.number("wins_without_a_catch"));
    assert!((0.1..0.7).contains(&stats.number("commonest_opening").unwrap()));
    assert_eq!(tally.wins_by_order, [tally.wins[1], tally.wins[0]], "the guards move last");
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
