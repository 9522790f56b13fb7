//! Naming your figure, and bets: the house rules of J19.

use super::*;
use crate::lockstep::{CheatAction, Lockstep};

const ON_A: Choice = Choice::Bet(Reply::A);
const ON_B: Choice = Choice::Bet(Reply::B);
const NO_BET: Choice = Choice::NoBet;
const NAME: Choice = Choice::Name;
const ODILE: Choice = Choice::Figure(FigureId(0));
const DASH: Choice = Choice::Figure(FigureId(1));

fn trio() -> Table {
    table_with(&CONTENT, &[BUSINESS, POLITICS, SPORT], &QUIET)
}

fn streaks(table: &Table) -> [u8; 3] {
    [ANN, BO, CY].map(|seat| player(table, seat).streak())
}

fn judge(table: &mut Table) {
    table.arrange(|game| {
        game.round = game.rounds();
        game.end_round(&mut Vec::new());
    });
}

#[test]
fn j19_a_right_name_scores_more_the_earlier_it_is_sealed() {
    let worth = |answers| trio().game().name_worth(ANN, answers);
    assert_eq!([0, 1, 2, 3, 4, 5, 6, 11].map(worth), [11, 9, 7, 5, 3, 2, 1, 1]);
    let mut table = trio();
    play(&mut table, &[NAME, ODILE]);
    assert_eq!((table.prompt().unwrap().seat, player(&table, ANN).score()), (ANN, 15));
    assert_eq!(refusal(&mut table, NAME), "A figure is named only once.");
    judge(&mut table);
    assert!(table.has_logged(&Event::Unmasked { seat: ANN, figure: FigureId(0), score: 26 }));
}

#[test]
fn j19_a_wrong_name_costs_two_and_no_score_goes_below_nothing() {
    for (coins, supporters, score) in [(6, 3, 13), (1, 0, 0)] {
        let mut table = trio();
        play(&mut table, &[NAME, DASH]);
        change(&mut table, ANN, |ann| (ann.coins, ann.supporters) = (coins, supporters));
        judge(&mut table);
        assert_eq!(player(&table, ANN).score(), score);
    }
}

#[test]
fn j19_a_smaller_set_starts_further_down_the_list() {
    assert_eq!(pair().game().name_worth(ANN, 0), 9);
    let two_figures = Setup {
        content: crate::testing::level_judgement().replace(", naming_points = [0]", ""),
        ..Setup::plain::<Judgement>(2)
    };
    assert_eq!(table_with(&rules(&two_figures), &[BUSINESS, POLITICS], &[]).game().name_worth(ANN, 0), 7);
}

#[test]
fn j19_a_name_stays_with_its_own_seat_until_just_before_the_masks_come_off() {
    let [mut right, wrong] = [ODILE, DASH].map(|figure| {
        let mut table = trio();
        play(&mut table, &[NAME, figure, A, A, A]);
        table
    });
    // Bo holds Ann's figure, and still cannot tell whether she is right.
    assert_eq!(right.play().view_json(BO, &[]), wrong.play().view_json(BO, &[]));
    assert_eq!(right.play().view_json(ANN, &[])["secrets"], serde_json::json!({ "named": 0 }));
    judge(&mut right);
    let step =
        |wanted: fn(&Event) -> bool| right.play().log().iter().find(|l| wanted(&l.event)).unwrap().step;
    assert!(
        step(|event| matches!(event, Event::Declared { .. }))
            < step(|event| matches!(event, Event::Unmasked { .. }))
    );
}

#[test]
fn j19_declaring_another_name_is_a_lie_and_declaring_nobody_is_a_foul() {
    let mut table = trio();
    play(&mut table, &[NAME, DASH]);
    table.play.game.phase = Phase::DeclareNames;
    table.play.ask();
    let Some(CheatAction::Answer(said)) = table.play.cheat_action(ANN, "changed-name") else {
        panic!("no chance")
    };
    let lie = table.play.review_answer(ANN, &said).unwrap();
    assert_eq!(say(&lie), "Declared another name, after sealing that of Dash Kowalczyk.");
    for nobody in [None, Some(FigureId(8))] {
        let foul = table.game().clone().declare_name(ANN, nobody, &mut Vec::new()).unwrap_err();
        assert_eq!((foul.seat, say(&foul.text).as_str()), (ANN, "Declared a name that is not in their set."));
    }
}

#[test]
fn j19_bets_are_sealed_with_the_move_and_only_the_mover_is_waited_for() {
    let table = trio();
    assert_eq!(table.play().requests(), [Request::Seal { seats: vec![ANN, BO, CY], parts: 1 }]);
    assert_eq!([ANN, BO, CY].map(|seat| table.play().is_optional(seat)), [false, true, true]);
    assert_eq!([ANN, BO].map(|seat| Lockstep::pass(table.play(), seat)), [None, Some(vec![0])]);
    assert_eq!(table.play().options(BO, &[]), [NO_BET, ON_A, ON_B]);
}

#[test]
fn j19_three_right_bets_in_a_row_score_a_point_and_a_wrong_one_ends_the_streak() {
    let mut table = trio();
    pick(&mut table, &[B, ON_B, ON_B]);
    assert_eq!(streaks(&table), [0, 1, 1]);
    table.arrange(|game| (game.career_mut(ANN).streak, game.career_mut(CY).streak) = (2, 2));
    let before = player(&table, ANN).score();
    pick(&mut table, &[ON_A, A, ON_B]);
    assert_eq!((streaks(&table), player(&table, ANN).score()), ([0, 1, 0], before + 1));
    pick(&mut table, &[NO_BET, NO_BET, A]);
    assert_eq!(streaks(&table), [0, 1, 0]);
}

#[test]
fn j19_a_bet_is_on_the_pick_so_the_figure_changes_nothing_in_it() {
    for figure in 0..8 {
        let mut table = trio();
        table.arrange_card(player(&table, ANN).mask.unwrap(), Face(figure), None);
        pick(&mut table, &[A, ON_A, ON_B]);
        assert_eq!(streaks(&table), [0, 1, 0]);
    }
}

#[test]
fn j19_bets_stay_sealed_through_a_power_or_a_name_and_are_void_after_a_coin() {
    let mut table = trio();
    pick(&mut table, &[Choice::Power, ON_A, ON_A, NAME, ODILE]);
    assert_eq!((table.play().requests(), streaks(&table)), (&[Request::Choose { seat: ANN }][..], [0; 3]));
    pick(&mut table, &[A]);
    assert_eq!(streaks(&table), [0, 1, 1]);
    pick(&mut table, &[ON_A, COIN, ON_B]);
    assert_eq!(streaks(&table), [0, 1, 1]);
    assert!(!table.game().is_backed(BO));
}

#[test]
fn j19_the_second_question_of_an_all_night_sitting_takes_bets_of_its_own() {
    let mut table = table_with(&CONTENT, &[POLITICS, BUSINESS, SPORT], &QUIET);
    pick(&mut table, &[Choice::Power, ON_A, ON_A, A, B, ON_B, ON_A]);
    assert_eq!((streaks(&table), player(&table, ANN).answers.len()), ([0, 2, 0], 2));
}

#[test]
fn j19_nobody_bets_on_a_player_with_no_question_left() {
    let mut table = pair();
    change(&mut table, ANN, |ann| ann.answers = answers(11, 0));
    assert_eq!(table.play().requests(), [Request::Choose { seat: ANN }]);
}

#[test]
fn j19_opening_an_illegal_move_or_anything_but_a_bet_is_a_foul() {
    let (game, log) = (trio().game().clone(), &mut Vec::new());
    for opened in [&[][..], &[Choice::Coin { buy: 9 }], &[ON_A], &[A, A]] {
        let foul = game.clone().show_move(ANN, opened, log).unwrap_err();
        assert_eq!(
            (foul.seat, say(&foul.text).as_str()),
            (ANN, "Sealed something that is no move in this turn.")
        );
    }
    let foul = game.clone().settle_bets(Reply::A, vec![(BO, vec![ON_A]), (CY, vec![A])], log).unwrap_err();
    assert_eq!((foul.seat, say(&foul.text).as_str()), (CY, "Showed something other than a bet."));
}
