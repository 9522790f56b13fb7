use super::*;
use crate::{BotRng, Simulation, Skills};
use rayon::prelude::*;

pub(super) fn simulation(seats: usize, skills: &[Skill], games: u64) -> Simulation {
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

/// Checks that each accusation that had been deduced was right, and that at every step the solver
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
        if let Event::Accused { seat, theory } = logged.event
            && let Some(insight) = Insight::of(referee.view(seat))
        {
            assert_eq!(Some(theory), referee.game().solution());
            assert!(insight.step < logged.step);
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
fn hard_is_right_when_certain_and_the_solver_never_rules_out_the_truth() {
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
fn hard_shows_the_card_that_the_asker_can_have_worked_out() {
    let mut table = Table::new();
    // Cat passes on the suspect and the weapon, so everybody knows that she then shows the Orangery.
    table.turn_of(BEN).enter(MAP_ROOM).name(4, 0).show(Room(2));
    table.turn_of(BEN).enter(ORANGERY).name(4, 0).show(Room(0));
    table.turn_of(ANN).enter(ORANGERY).name(5, 6);
    assert_eq!(advice(&table, Skill::Hard), Choice::Show(Room(0).into()));
}

#[test]
fn hard_does_not_name_the_suspect_whom_it_alone_knows_to_be_guilty() {
    let named = advice(Table::new().enter(BOUDOIR), Skill::Hard);
    assert!(matches!(named, Choice::Rumour { suspect: Suspect(..5), .. }), "{named:?}");
}

/// Everybody has seen the pool and can know the suspect and the room. Ann has two weapons left, and whoever holds one
/// of them knows the answer.
fn neck_and_neck() -> Table {
    let mut table = Table::new();
    for seat in [ANN, BEN, CAT, DAN] {
        table.turn_of(seat).enter(Spot::Pool).take(Choice::Decline);
    }
    table.turn_of(BEN).enter(BOUDOIR).name(5, 0).turn_of(CAT).enter(BOUDOIR).name(5, 5);
    for weapon in 0..7 {
        table.turn_of(ANN).enter(BOUDOIR).name(5, weapon).show(Weapon(weapon));
    }
    table.put(BEN, at(12, 6)).put(CAT, at(16, 8)).put(DAN, at(12, 11)).turn_of(ANN);
    table
}

#[test]
fn a_bot_risks_an_accusation_when_a_rival_is_about_to_and_not_when_it_is_alone() {
    let mut table = neck_and_neck();
    table.enter(Spot::Pool);
    assert_eq!(Insight::of(table.view(ANN)), None);
    assert_eq!([Skill::Easy, Skill::Hard].map(|skill| advice(&table, skill)), [Choice::Accuse; 2]);
    table.arrange(|game| {
        for seat in [BEN, CAT, DAN] {
            game.players[seat].out = Some(Downfall::Accusation);
        }
    });
    assert_eq!([Skill::Easy, Skill::Hard].map(|skill| advice(&table, skill)), [Choice::Decline; 2]);
}

#[test]
fn easy_makes_for_the_pool_once_nobody_holds_a_card() {
    let mut table = Table::new();
    assert_eq!(advice(table.clone().put(ANN, MAP_ROOM), Skill::Easy), Choice::Passage);
    table.enter(CHAPEL).name(5, 8).turn_of(ANN).put(ANN, MAP_ROOM);
    assert_eq!(advice(&table, Skill::Easy), Choice::Roll, "the passage leads to a room that is still open");
}

#[test]
fn hard_keeps_no_comment_until_a_rival_is_close() {
    let arming = |table: &mut Table| {
        advice(table.give(ANN, Keeper::NoComment).stroll().take(Choice::EndTurn), Skill::Hard)
    };
    assert_eq!(arming(&mut Table::new()), Choice::Arm(Armed::default()));
    assert_eq!(arming(&mut neck_and_neck()), Choice::Arm(Armed { no_comment: true, keyhole: false }));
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
    let mut cornered = table.clone();
    cornered.put(ANN, at(7, 0)).put(BEN, at(7, 2)).put(CAT, at(6, 2));
    assert_eq!(advice(&cornered, Skill::Hard), Choice::Roll);
    let spare = advice(cornered.give(ANN, Keeper::ServantsStair), Skill::Hard);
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
    let simulation = simulation(4, &[Skill::Hard], 24);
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
fn the_solver_never_rules_out_the_truth_in_a_long_run() {
    detect(250);
}

#[test]
fn hard_does_not_go_through_a_passage_for_ever() {
    // The others leave her one square outside the door.
    let hemmed_in = |table: &mut Table| {
        advice(table.put(ANN, ORANGERY).put(BEN, at(3, 5)).put(CAT, at(5, 5)).put(DAN, at(4, 6)), Skill::Hard)
    };
    let mut table = Table::new();
    assert_eq!(hemmed_in(&mut table), Choice::Passage);
    for _ in 0..9 {
        table.put(ANN, ORANGERY).take(Choice::Passage).name(0, 0).show(Weapon(0)).stroll().stroll().stroll();
    }
    assert_eq!(hemmed_in(&mut table), Choice::Roll);
}

#[test]
#[ignore = "plays 20,000 games"]
fn no_game_of_hard_bots_drags_on() {
    for seats in 3..=6 {
        let tally = simulation(seats, &[Skill::Hard], 5000).run::<Manor>(&|_| ()).unwrap();
        assert!(tally.unfinished == 0 && tally.most_rounds() < 60, "{tally:?}");
    }
}
