use super::*;

const WRONG: Theory = theory(5, 8, 7);

#[test]
fn m21_an_accusation_is_made_only_at_the_pool_and_checked_in_secret() {
    let mut table = Table::new();
    assert_eq!(table.refusal(Choice::Accuse), "manor-only-at-pool");
    assert_eq!(table.clone().enter(BOUDOIR).refusal(Choice::Accuse), "manor-must-rumour");
    let room_first = Choice::Name(Room(8).into());
    assert_eq!(table.clone().enter(Spot::Pool).take(Choice::Accuse).refusal(room_first), "manor-name-three");

    table.accuse(WRONG);
    assert_eq!(table.seen_by(ANN)[1..], TRUTH.clues().map(|clue| (Holder::Envelope, clue)));
    assert!(table.seen_by(BEN).is_empty() && table.game().solution().is_none());
}

#[test]
fn m22_a_right_accusation_wins() {
    let mut table = Table::new();
    let ending = table.turn_of(CAT).accuse(TRUTH).game().ending().unwrap();
    assert_eq!((ending.winners, table.game().solution()), (vec![CAT], Some(TRUTH)));
    assert_eq!(
        said(&ending.why),
        "Seat 2 solved the case: it was Judge Harrow, with the Cane, in the Boudoir."
    );
    assert!(table.prompt().is_none());
}

#[test]
fn m22_a_wrong_accuser_is_out_but_answers_and_blocks_nothing() {
    let mut table = Table::new();
    table.accuse(WRONG).put(ANN, at(5, 8));
    assert_eq!(table.game().players[ANN].out, Some(Downfall::Accusation));
    table.put(BEN, at(6, 8)).roll(1, 2).take(Choice::Go(BOUDOIR)).name(0, 8);
    assert_eq!(table.now(), (ANN, Phase::Show(ANN)));
    table.show(Suspect(0)).stroll().stroll();
    assert_eq!((table.now(), table.game().round()), ((BEN, Phase::Start), 2), "she has no draw, and no turn");
}

#[test]
fn m23_the_last_player_must_still_solve_it_and_may_fail() {
    let mut table = Table::new();
    table.accuse(WRONG).accuse(WRONG).accuse(WRONG);
    assert_eq!((table.stroll().now(), table.game().ending()), ((DAN, Phase::Start), None));
    assert_eq!(table.clone().accuse(TRUTH).game().ending().unwrap().winners, [DAN]);
    assert_eq!(table.accuse(WRONG).game().ending().unwrap().winners, []);
    assert_eq!(table.game().solution(), Some(TRUTH));
}

#[test]
fn the_replay_marks_the_step_from_which_each_could_have_known() {
    let mut table = Table::new();
    table.enter(BOUDOIR).name(5, 8);
    assert_eq!(Insight::of(table.view(ANN)), None, "the pool might hold the cane or the boudoir");
    table.stroll().stroll().stroll().accuse(TRUTH);

    let peered =
        table.play().log().iter().find(|logged| logged.event == Event::Peered { seat: ANN }).unwrap();
    assert_eq!(Insight::of(table.view(ANN)), Some(Insight { step: peered.step, round: 2, turn: ANN }));
    assert_eq!(Insight::of(table.view(BEN)), None);
    let moments: Vec<String> = Manor::moments(table.play()).iter().map(|moment| said(&moment.text)).collect();
    assert_eq!(moments.len(), 3);
    assert_eq!(moments[1], "From here, Seat 0 could have known the answer.");

    assert_eq!(Insight::of(Table::new().accuse(TRUTH).view(ANN)), None, "a lucky guess is no insight");
}
