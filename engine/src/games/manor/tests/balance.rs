//! The figures that the house rules and the bots are tuned to.

use super::bots::simulation;
use super::sparring::Sparring;
use super::*;
use crate::BotRng;
use rayon::prelude::*;

const GAMES: u64 = 2000;

#[test]
fn a_finished_game_gives_its_samples() {
    let mut table = Table::new();
    table.enter(Spot::Pool).take(Choice::Decline).enter(BOUDOIR).name(5, 8).accuse(theory(0, 0, 0));
    table.turn_of(ANN).enter(BOUDOIR).name(5, 8).accuse(TRUTH);
    let mut stats = Stats::default();
    Manor::sample(table.play(), &mut stats);
    let names =
        ["rumours_a_player", "last_clock", "pool_before_a_rumour", "wrong_accusation", "keepers_played"];
    assert_eq!(names.map(|name| stats.number(name)), [0.5, 0.0, 0.25, 1.0, 0.0].map(Some));
    assert_eq!(stats.by_key("wins_by_power")["second-rumour"], 1.0);

    table.arrange(|game| (game.first, game.players[DAN].out) = (CAT, Some(Downfall::Clock)));
    Manor::sample(table.play(), &mut stats);
    assert_eq!(
        (stats.number("last_clock"), Manor::order(table.play())),
        (Some(0.5), vec![CAT, DAN, ANN, BEN])
    );
}

#[test]
#[ignore = "plays 4,000 games"]
fn games_are_long_enough_for_the_last_clock_to_matter() {
    for (seats, rumours) in [(4, 6.0), (6, 4.0)] {
        let stats = simulation(seats, &[Skill::Hard], GAMES).run::<Manor>(&|_| ()).unwrap().stats;
        println!("{seats} seats: {}", serde_json::json!(stats));
        assert!(stats.number("rumours_a_player").unwrap() >= rumours);
        assert!((0.1..=0.3).contains(&stats.number("last_clock").unwrap()));
        let fair = 1.0 / seats as f64;
        assert!(stats.by_key("wins_by_power").values().all(|share| (share - fair).abs() < 0.06));
    }
}

#[test]
#[ignore = "plays 2,000 games"]
fn easy_wins_now_and_then_against_three_hard() {
    let wins = simulation(4, &[Skill::Easy, Skill::Hard], GAMES).run::<Manor>(&|_| ()).unwrap().wins[0];
    println!("easy wins {wins} of {GAMES}");
    assert!((0.05..=0.12).contains(&(wins as f64 / GAMES as f64)));
}

fn beats_three_sparring_partners(number: u64, aimless: bool) -> bool {
    let mut rng = BotRng::of_game(1, number);
    let mut referee = Referee::<Manor>::new(&Setup::plain::<Manor>(4), Luck::seeded(rng.random())).unwrap();
    let mut bots = vec![Manor::bot(Skill::Hard)];
    bots.resize_with(4, || Box::new(Sparring::new(aimless)));
    while let Some(prompt) = referee.prompt() {
        let view = referee.view(prompt.seat);
        referee.pick(bots[prompt.seat.index()].choose(view, &prompt.picked, &prompt.options, &mut rng));
    }
    referee.game().winner == Some(ANN)
}

#[test]
#[ignore = "plays 4,000 games"]
fn hard_beats_three_complete_solvers() {
    for (aimless, least) in [(true, 0.45), (false, 0.4)] {
        let wins =
            (0..GAMES).into_par_iter().filter(|&game| beats_three_sparring_partners(game, aimless)).count();
        println!("hard wins {wins} of {GAMES}, with random suspects and weapons against it: {aimless}");
        assert!(wins as f64 / GAMES as f64 >= least);
    }
}
