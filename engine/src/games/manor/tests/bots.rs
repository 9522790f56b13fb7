use super::*;
use crate::{BotRng, Simulation, Skills};
use rayon::prelude::*;

fn simulation(seats: usize, skills: &[Skill], games: u64) -> Simulation {
    Simulation {
        setup: Setup::plain::<Manor>(seats),
        skills: Skills::BySeat(skills.to_vec()),
        games,
        seed: 1,
    }
}

fn advice(table: &Table, skill: Skill) -> Choice {
    let prompt = table.prompt().unwrap();
    let mut rng = BotRng::seeded(0);
    prompt.options
        [Manor::bot(skill).choose(table.view(prompt.seat), &prompt.picked, &prompt.options, &mut rng)]
}

/// Checks that each accusation was right and had been deduced, and that at every step the solver
/// left every card's true place open to every seat.
fn check_detection(referee: &Referee<Manor>) {
    let truth = truth(referee);
    for view in referee.game().players.seats().map(|seat| referee.view(seat)) {
        let mut book = Casebook::new(view.game);
        for step in (0..=referee.play().steps().0).map(crate::GameStep) {
            let [public, private] =
                [view.log, view.private_log].map(|log| &log[..log.partition_point(|l| l.step < step)]);
            if book.read(public, private) {
                let conclusions = book.conclude().unwrap();
                assert!(
                    truth.iter().all(|&(holder, clue)| conclusions.may_hold(holder).contains(clue.face()))
                );
            }
        }
    }
    for logged in referee.play().log() {
        if let Event::Accused { seat, theory } = logged.event {
            assert_eq!(Some(theory), referee.game().solution());
            assert!(Insight::of(referee.view(seat)).unwrap().step < logged.step);
        }
    }
}

fn detect(games: u64) {
    for seats in 3..=6 {
        let simulation = simulation(seats, &[Skill::Hard], games);
        simulation.each::<Manor, _>(|referee, _| check_detection(referee)).unwrap().collect::<()>();
    }
}

#[test]
fn hard_accuses_only_when_certain_and_the_solver_never_rules_out_the_truth() {
    detect(2);
}

#[test]
fn hard_beats_easy_and_easy_beats_random() {
    let wins = |skills| simulation(4, skills, 20).run::<Manor>(&|_| ()).unwrap().wins[0];
    assert!(wins(&[Skill::Hard, Skill::Easy]) >= 10);
    assert!(wins(&[Skill::Easy, Skill::Random]) >= 14);
}

#[test]
fn hard_shows_the_card_that_the_asker_has_seen_already() {
    for first in [Clue::from(Room(0)), Weapon(6).into()] {
        let mut table = Table::new();
        table.enter(ORANGERY).name(5, 6).show(first).turn_of(ANN).enter(ORANGERY).name(5, 6);
        assert_eq!(advice(&table, Skill::Hard), Choice::Show(first));
    }
}

#[test]
fn hard_does_not_ask_for_a_card_that_it_was_shown() {
    let mut table = Table::new();
    for weapon in 0..5 {
        table.enter(BOUDOIR).name(5, weapon).show(Weapon(weapon)).turn_of(ANN);
    }
    assert!(matches!(advice(table.enter(BOUDOIR), Skill::Hard), Choice::Rumour { weapon: Weapon(5..), .. }));
}

#[test]
fn hard_keeps_the_stair_for_the_last_dash_and_shuns_the_last_clock() {
    let mut table = Table::new();
    table.give(ANN, Keeper::ServantsStair).enter(Spot::Pool).take(Choice::Decline).turn_of(ANN);
    assert_eq!(advice(&table, Skill::Hard), Choice::Roll);
    let spare = advice(table.clone().give(ANN, Keeper::ServantsStair).put(ANN, at(7, 0)), Skill::Hard);
    assert!(matches!(spare, Choice::Play(Ploy::ServantsStair(_))));
    table.enter(BOUDOIR).name(5, 8).turn_of(ANN).put(ANN, MUSIC_ROOM);
    assert_eq!(
        advice(&table, Skill::Hard),
        Choice::Play(Ploy::ServantsStair(Spot::Pool)),
        "a roll might fall short"
    );

    assert_eq!(advice(table.enter(BOUDOIR).name(1, 8), Skill::Hard), Choice::Draw);
    table.arrange(|game| (game.clocks, game.deck) = (7, game.deck[..4].to_vec()));
    assert_eq!(advice(&table, Skill::Hard), Choice::Decline);
}

#[test]
fn hard_plays_every_keeper_and_power() {
    let simulation = simulation(6, &[Skill::Hard], 12);
    let logs: Vec<_> =
        simulation.each::<Manor, _>(|referee, _| referee.play().log().to_vec()).unwrap().collect();
    let played = logs.iter().flatten().filter_map(|logged| match logged.event {
        Event::Played { keeper, .. } => Some(keeper.name().id().to_owned()),
        Event::Used { power, .. } => Some(power.name().id().to_owned()),
        _ => None,
    });
    assert_eq!(played.collect::<std::collections::BTreeSet<_>>().len(), 8 + 6);
}

#[test]
#[ignore = "plays 1,000 games"]
fn hard_is_never_wrong_in_a_long_run() {
    detect(250);
}

#[test]
#[ignore = "plays 2,000 games"]
fn no_suspect_is_far_from_a_fair_share() {
    let simulation = simulation(6, &[Skill::Hard], 2000);
    let winner = |referee: &Referee<Manor>, _| referee.game().players[referee.game().winner?].suspect;
    let winners: Vec<_> = simulation.each::<Manor, _>(winner).unwrap().collect();
    for suspect in (0..6).map(Suspect) {
        let share = winners.iter().filter(|&&winner| winner == Some(suspect)).count() as f64 / 20.0;
        println!("{suspect:?} wins {share:.1}%");
        assert!((share - 100.0 / 6.0).abs() < 6.0);
    }
}

#[test]
fn hard_bots_that_all_shuttle_through_a_passage_still_finish() {
    for (seats, number) in [(5, 975), (6, 295)] {
        let simulation = Simulation { seed: 0, ..simulation(seats, &[Skill::Hard], 1000) };
        let (setup, rules) = simulation.table::<Manor>().unwrap();
        let (referee, _) = simulation.play::<Manor>(rules, &setup, number, |decide| decide());
        assert!(referee.game().ending().is_some() && referee.game().round < 60, "{}", referee.game().round);
    }
}

#[test]
#[ignore = "plays 20,000 games"]
fn no_game_of_hard_bots_drags_on() {
    for seats in 3..=6 {
        let tally = simulation(seats, &[Skill::Hard], 5000).run::<Manor>(&|_| ()).unwrap();
        assert!(tally.unfinished == 0 && tally.most_rounds() < 60, "{tally:?}");
    }
}
