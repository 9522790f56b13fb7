//! Set-up and turns: J1 to J13.

use super::*;
use crate::lockstep::{CheatAction, Lockstep};
use std::collections::BTreeSet;

#[test]
fn j1_two_to_four_players_each_choose_a_set_of_their_own() {
    assert_eq!(Judgement::INFO.seats, 2..=4);
    let mut table = random_table(4, 1);
    assert_eq!(options(&table), [BUSINESS, POLITICS, SPORT, STAGE].map(Choice::Set));
    play(&mut table, &[Choice::Set(SPORT)]);
    assert_eq!(options(&table), [BUSINESS, POLITICS, STAGE].map(Choice::Set));
    assert_eq!(refusal(&mut table, Choice::Set(SPORT)), "That set is not free.");
}

#[test]
fn j2_a_player_does_not_learn_their_figure_until_the_end() {
    let mut table = random_table(3, 2);
    play_out(&mut table, 2, |table| {
        if table.game().phase == Phase::Throw {
            return;
        }
        for seat in Seat::all(3) {
            assert_eq!(table.game().figure_of(seat, table.view(seat).faces), None);
        }
    });
    assert!(table.game().players.iter().all(|player| player.figure.is_some()));
}

#[test]
fn j3_the_next_computer_holds_the_figure() {
    let holders = |rules_version, computers: &[u8]| {
        let setup = Setup { rules_version, computers: computers.to_vec(), ..Setup::plain::<Judgement>(4) };
        let mut table = Table::new(&setup, Luck::seeded(3)).unwrap();
        for _ in 0..computers.len() {
            table.pick(0);
        }
        let knowers = |seat| {
            let knows = |&other: &Seat| table.game().figure_of(seat, table.view(other).faces).is_some();
            Seat::all(computers.len()).filter(knows).map(|knower| knower.0).collect::<Vec<_>>()
        };
        Seat::all(computers.len()).flat_map(knowers).collect::<Vec<_>>()
    };
    for version in [1, 2] {
        assert_eq!(holders(version, &[0, 1, 2, 3]), [1, 2, 3, 0]);
        assert_eq!(holders(version, &[0, 0, 0]), [1, 2, 0]);
    }
    assert_eq!(holders(1, &[0, 0, 1, 0]), [2, 2, 3, 2]);
    assert_eq!(holders(2, &[0, 0, 1, 0]), [2, 2, 0, 2]);
    // Computer 1 is the heir of computer 0. Under the first rules, it would inherit its own figure with seat 2.
    assert_eq!(holders(1, &[0, 1, 0, 2]), [1, 2, 3, 0]);
    assert_eq!(holders(2, &[0, 1, 0, 2]), [1, 3, 1, 0]);
}

#[test]
fn j3_any_figure_may_be_drawn_and_its_holder_is_not_shown_it() {
    let drawn = (0..80).map(|seed| {
        let mut table = random_table(2, seed);
        for _ in 0..2 {
            table.pick(0);
        }
        assert!(table.view(BO).private_log.is_empty());
        table.face_of(player(&table, ANN).mask.unwrap())
    });
    assert_eq!(drawn.collect::<BTreeSet<_>>().len(), 8);
}

#[test]
fn j4_only_the_question_of_this_turn_is_on_the_table() {
    let asked = |table: &Table| table.game().question().map(|question| question.text.as_written().to_owned());
    assert_eq!(asked(&random_table(2, 1)), None);
    let mut table = pair();
    assert_eq!(asked(&table).unwrap(), "@judgement-business-1");
    play(&mut table, &[B]);
    assert_eq!(asked(&table).unwrap(), "@judgement-politics-1");
}

#[test]
fn j5_each_starts_with_six_coins_three_supporters_and_a_power_face_down() {
    let table = table(&[BUSINESS, POLITICS, SPORT, STAGE]);
    for seat in Seat::all(4) {
        assert_eq!((purse(&table, seat), player(&table, seat).power), ((6, 3), PowerCard::FaceDown));
    }
    assert_eq!((table.game().bank(), table.game().pile()), (48 - 24, 28 - 12));
}

#[test]
fn j6_ten_of_twenty_turn_cards_and_three_of_six_comeback_cards_come_face_up_one_at_a_time() {
    assert_eq!([false, true].map(|comebacks| CONTENT.pack(comebacks).count()), [20, 6]);
    let mut table = random_table(2, 6);
    play_out(&mut table, 6, |table| {
        let game = table.game();
        let seen = game.deck.iter().filter(|&&card| table.view(ANN).faces.of(card).is_some()).count();
        assert_eq!(seen as u32, game.round.min(13));
        assert_eq!(game.coming() == Some(Coming::FinalJudgement), game.round == 14);
    });
    assert_eq!(table.game().drawn.iter().collect::<BTreeSet<_>>().len(), 13);
    let last = table.game().drawn.iter().map(|&card| table.game().turn_card(card).is_comeback());
    assert_eq!(Vec::from_iter(last), [vec![false; 10], vec![true; 3]].concat());
}

#[test]
fn j7_the_agreed_seat_starts_or_lots_decide_and_play_goes_clockwise() {
    let mut table = unstarted(&CONTENT, &Setup::plain::<Judgement>(3).with("first", "2"), Luck::seeded(1));
    let mut asked = Vec::new();
    for _ in 0..6 {
        asked.push(table.prompt().unwrap().seat);
        table.pick(0);
        decline_bets(&mut table);
    }
    assert_eq!(asked, [CY, ANN, BO, CY, ANN, BO]);
    let starters: BTreeSet<_> = (0..30).map(|seed| random_table(3, seed).game().first).collect();
    assert_eq!(starters.len(), 3);
}

#[test]
fn j8_questions_come_in_order_and_a_coin_or_a_missed_turn_does_not_advance_them() {
    let mut table = pair();
    play(&mut table, &[B, COIN]);
    change(&mut table, BO, |bo| bo.turns_to_miss = 1);
    play(&mut table, &[COIN, B, B]);
    assert!(table.has_logged(&Event::MissedTurn { seat: BO }));
    assert!(table.has_logged(&Event::Answered { seat: ANN, question: 1, reply: Reply::B }));
    assert!(table.has_logged(&Event::Answered { seat: BO, question: 0, reply: Reply::B }));
    assert_eq!((player(&table, ANN).answers.len(), player(&table, BO).answers.len()), (2, 1));
}

#[test]
fn j9_the_figures_own_answer_is_black_and_each_has_its_consequence() {
    // Odile sends the recipe back, and Augusta does not pretend to love the bypass.
    let mut table = pair();
    play(&mut table, &[A, B]);
    assert_eq!(player(&table, ANN).answers, [Kept { reply: Reply::A, colour: Colour::Black }]);
    assert_eq!(player(&table, BO).answers, [Kept { reply: Reply::B, colour: Colour::White }]);
    assert_eq!(purse(&table, ANN), (3, 4));

    play(&mut table, &[A, COIN]);
    assert_eq!(table.prompt().unwrap().seat, BO, "the loan costs Ann a turn");
}

#[test]
fn j9_a_trade_that_the_player_cannot_meet_does_not_happen() {
    let mut table = pair();
    change(&mut table, ANN, |ann| ann.coins = 1);
    play(&mut table, &[A]);
    assert_eq!(purse(&table, ANN), (1, 3));
}

#[test]
fn j9_a_false_colour_is_told_beside_the_truth() {
    let mut table = pair();
    table.play.game.phase = Phase::Colour { seat: ANN, reply: Reply::A };
    table.play.ask();
    let Some(CheatAction::Answer(said)) = table.play.cheat_action(BO, "false-colour") else {
        panic!("no chance")
    };
    assert_eq!(
        say(&table.play.review_answer(BO, &said).unwrap()),
        "Called answer 1 of Ann white, but it is just what Odile Marchbanks would have said."
    );
    assert_eq!(table.play.review_answer(BO, &table.play.answer(BO).unwrap()), None);
}

#[test]
fn j10_one_coin_and_then_supporters_at_five_each() {
    let mut table = pair();
    assert_eq!(refusal(&mut table, Choice::Coin { buy: 2 }), "Not enough coins: a supporter costs 5 coins.");
    assert_eq!(refusal(&mut table, Choice::Buy(1)), "Supporters are bought after taking a coin.");
    change(&mut table, ANN, |ann| ann.coins = 9);
    play(&mut table, &[Choice::Coin { buy: 2 }, COIN]);
    assert_eq!((purse(&table, ANN), purse(&table, BO)), ((0, 5), (7, 3)));
}

#[test]
fn j11_after_two_coins_you_must_answer() {
    let mut table = pair();
    play(&mut table, &[COIN; 4]);
    assert!(refusal(&mut table, COIN).starts_with("After two turns running"));
    play(&mut table, &[B, B]);
    assert!(options(&table).contains(&COIN));
}

#[test]
fn j11_a_missed_turn_starts_the_count_again() {
    let mut table = pair();
    play(&mut table, &[COIN; 3]);
    change(&mut table, ANN, |ann| ann.turns_to_miss = 1);
    play(&mut table, &[COIN, B, COIN]);
    assert_eq!(player(&table, ANN).bank_run, 1);
}

#[test]
fn j11_lapses_with_no_questions_left() {
    let mut table = pair();
    change(&mut table, ANN, |ann| (ann.answers, ann.bank_run) = (answers(11, 0), 2));
    assert_eq!(refusal(&mut table, A), "There are no questions left.");
    play(&mut table, &[COIN]);
}

#[test]
fn j12_the_last_coin_stays_but_you_may_buy_or_pass() {
    let mut table = table(&[STAGE, POLITICS]);
    table.arrange(|game| game.bank = 1);
    assert_eq!(refusal(&mut table, COIN), "The bank’s last coin cannot be taken.");
    assert_eq!(options(&table), [A, B, Choice::Buy(1), Choice::Power, Choice::Name]);
    change(&mut table, ANN, |ann| ann.answers = answers(11, 0));
    assert_eq!(options(&table), [Choice::Buy(1), Choice::Pass, Choice::Name]);
    table.arrange(|game| game.pile = 0);
    assert_eq!(options(&table), [Choice::Pass, Choice::Name]);
    play(&mut table, &[Choice::Pass]);
    assert_eq!((table.prompt().unwrap().seat, purse(&table, ANN)), (BO, (6, 3)));
}

#[test]
fn j12_a_gain_is_cut_to_what_there_is() {
    let mut table = pair();
    table.arrange(|game| (game.bank, game.pile) = (1, 0));
    play(&mut table, &[A]);
    assert_eq!(purse(&table, ANN), (3, 3));
    play(&mut table, &[COIN]);
    table.arrange(|game| game.bank = 2);
    play(&mut table, &[A]);
    assert_eq!((purse(&table, ANN), table.game().bank), ((4, 3), 1), "the loan would bring 2 coins");
}

#[test]
fn j13_no_coin_or_supporter_leaves_the_game() {
    for seed in 0..60 {
        play_out(&mut random_table(2 + seed as usize % 3, seed), seed, |table| {
            let game = table.game();
            let held = |of: Measure| game.players.iter().map(|player| of.of(player)).sum::<u8>();
            assert_eq!((game.bank + held(Measure::Coins), game.pile + held(Measure::Supporters)), (48, 28));
            assert!(game.bank >= 1);
        });
    }
}
