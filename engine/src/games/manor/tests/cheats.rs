use super::*;
use crate::lockstep::{CheatAction, Decision, Lockstep, PublicResult, Resolution, SealedPart};
use crate::{Play, bytes};

/// The game, stopped just where these phases are next.
fn stopped(table: &Table, phases: &[Phase]) -> Play<Manor> {
    let mut play = table.play().clone();
    play.game.agenda.extend(phases.iter().rev());
    play.ask();
    play
}

fn give(play: &mut Play<Manor>, outcome: PublicResult) -> Result<(), (Seat, String)> {
    let resolution = Resolution { outcomes: vec![outcome], private: Vec::new() };
    Lockstep::advance(play, &resolution).map_err(|foul| (foul.seat, said(&foul.text)))
}

fn claim(answer: Answer) -> PublicResult {
    PublicResult::Claimed(vec![bytes::encode(&answer)])
}

#[track_caller]
fn exposure(play: &Play<Manor>, seat: Seat, cheat: &str) -> String {
    said(&match play.cheat_action(seat, cheat).expect("the cheat has its chance") {
        CheatAction::Answer(lie) => play.review_answer(seat, &lie).unwrap(),
        CheatAction::Decide(decision) => play.review_decision(seat, &decision).unwrap(),
        other => panic!("{other:?} is no lie"),
    })
}

#[test]
fn a_pass_while_holding_a_card_is_exposed() {
    let mut table = Table::new();
    table.enter(BOUDOIR).name(5, 4);
    assert_eq!(
        exposure(&stopped(&table, &[Phase::Ask(BEN)]), BEN, "false-pass"),
        "In round 1: Passed when asked for Judge Harrow, Mallet and Boudoir, but held Mallet."
    );
    assert_eq!(stopped(&table, &[Phase::Ask(CAT)]).cheat_action(CAT, "false-pass"), None);
}

#[test]
fn a_hidden_clock_is_exposed() {
    let mut table = Table::new();
    let top = *table.game().deck.last().unwrap();
    table.arrange_card(top, CLOCK, Some(CAT));
    assert_eq!(
        exposure(&stopped(&table, &[Phase::Declare(CAT)]), CAT, "hidden-clock"),
        "In round 1: Drew a clock, but kept it as if it were a keeper."
    );
}

#[test]
fn a_keeper_that_is_not_held_is_exposed() {
    let mut table = Table::new();
    let exposed = exposure(table.give(ANN, Keeper::Linger).play(), ANN, "unheld-keeper");
    assert!(exposed.ends_with("Servants’ stair is not there."), "{exposed}");

    let asked = stopped(table.give(BEN, Keeper::Linger).enter(BOUDOIR).name(5, 4), &[Phase::Ask(BEN)]);
    let lie = asked.review_answer(BEN, &bytes::encode(&Answer::Rumour(Reply::NoComment))).unwrap();
    assert_eq!(said(&lie), "In round 1: Played No comment without having it armed.");
}

#[test]
fn a_false_win_is_led_up_to_and_stopped_at_once() {
    let mut table = Table::new();
    let Some(CheatAction::LeadUp(accusation)) = table.enter(Spot::Pool).play().cheat_action(ANN, "false-win")
    else {
        panic!()
    };
    assert_eq!(table.play().review_decision(ANN, &accusation), None, "it is legal so far");

    let mut play =
        stopped(Table::new().accuse(theory(4, 8, 8)).turn_of(ANN), &[Phase::Verdict(theory(4, 8, 8))]);
    let lie = "Claimed to have won with Mrs Oakes, with the Cane, in the Boudoir. \
               But it was Judge Harrow, with the Cane, in the Boudoir.";
    assert!(exposure(&play, ANN, "false-win").ends_with(lie));
    give(&mut play, claim(Answer::Right(true))).unwrap();
    let envelope = PublicResult::TurnedUp(TRUTH.clues().map(Clue::face).into());
    assert_eq!(give(&mut play, envelope), Err((ANN, lie.to_owned())));
}

#[test]
fn what_everybody_can_see_to_be_impossible_is_a_foul() {
    let mut table = Table::new();
    table.give(DAN, Keeper::Linger).enter(BOUDOIR).name(5, 4);
    let opened = |choices: &[Choice]| PublicResult::Opened(vec![SealedPart::pack(choices, 4)]);
    let names = |theory: Theory| [&[Choice::Accuse], &theory.clues().map(Choice::Name)[..]].concat();
    for (phase, outcome, seat, message) in [
        (Phase::Ask(BEN), claim(Answer::Clock(true)), BEN, "manor-foul-answer"),
        (Phase::Keyhole(BEN), claim(Answer::Right(true)), DAN, "manor-foul-answer"),
        (Phase::Declare(CAT), claim(Answer::Right(true)), CAT, "manor-foul-answer"),
        (Phase::Verdict(TRUTH), claim(Answer::Clock(true)), ANN, "manor-foul-answer"),
        (Phase::Ask(BEN), claim(Answer::Rumour(Reply::NoComment)), BEN, "manor-foul-no-keeper"),
        (Phase::Clock(CAT), PublicResult::TurnedUp(vec![Keeper::Linger.face()]), CAT, "manor-foul-no-clock"),
        (Phase::Closing, opened(&[Choice::Play(Ploy::Restless)]), ANN, "manor-foul-close"),
        (Phase::Accusing, opened(&names(theory(5, 8, 9))), ANN, "manor-foul-accusation"),
        (Phase::Accusing, opened(&[Choice::Accuse]), ANN, "manor-foul-accusation"),
    ] {
        assert_eq!(
            give(&mut stopped(&table, &[phase]), outcome),
            Err((seat, said(&text!(message)))),
            "{phase:?}"
        );
    }
}

#[test]
fn arming_a_keeper_that_is_not_held_is_exposed() {
    let mut table = Table::new();
    let sealed =
        SealedPart::pack(&[Choice::EndTurn, Choice::Arm(Armed { no_comment: true, keyhole: true })], 2);
    let fault =
        table.give(ANN, Keeper::Keyhole).stroll().play().review_decision(ANN, &Decision::Parts(sealed));
    assert!(said(&fault.unwrap()).ends_with("Only a keeper in the hand can be armed."));
}
