//! The last judgement: J18 to J20.

use super::super::score::MOST_THROWS;
use super::*;

const ROCK: Choice = Choice::Hand(Hand::Rock);
const PAPER: Choice = Choice::Hand(Hand::Paper);
const SCISSORS: Choice = Choice::Hand(Hand::Scissors);

/// Three players come to the Final Judgement, level but for `prepare`.
fn judged(prepare: impl FnOnce(&mut PerSeat<Player>)) -> Table {
    let mut table = table(&[BUSINESS, POLITICS, SPORT]);
    table.arrange(|game| {
        prepare(&mut game.players);
        game.phase = Phase::Unmask;
    });
    table
}

fn verdict(table: &Table) -> String {
    say(&table.game().ending().unwrap().why)
}

#[test]
fn j18_the_final_judgement_ends_the_game_with_questions_unanswered() {
    let mut table = random_table(2, 18);
    while let Some(prompt) = table.prompt() {
        table.pick(prompt.options.iter().position(|&choice| choice == COIN).unwrap_or(0));
    }
    assert!(table.has_logged(&Event::FinalJudgement));
    assert_eq!(table.game().round, 14);
    assert!(table.game().players.iter().all(|player| player.answers.len() < CHAPTERS));
}

#[test]
fn j19_each_term_is_scored_and_the_figures_are_unmasked() {
    let table = judged(|players| {
        let bo = &mut players[BO];
        (bo.coins, bo.answers, bo.supporters) = (7, answers(5, 3), 4);
        (bo.turn_cards, bo.power) = (vec![card("tax"), card("rose")], PowerCard::FaceUp);
    });
    assert_eq!(Term::ALL.map(|term| term.points(player(&table, BO))), [7, 10, 3, 12, 4, 1]);
    assert!(table.has_logged(&Event::Unmasked { seat: ANN, figure: FigureId(0), score: 15 }));
    assert_eq!(verdict(&table), "Bo wins as Augusta Thorne, with a score of 37.");
}

#[test]
fn j20_a_tie_goes_to_whoever_answered_more() {
    let table = judged(|players| {
        players[ANN].answers = answers(2, 0);
        players[BO].answers = answers(1, 2);
        (players[CY].answers, players[CY].coins) = (answers(0, 6), 0);
    });
    assert_eq!(verdict(&table), "Bo wins as Augusta Thorne: level on 19, but with more questions answered.");
}

#[test]
fn j20_and_then_to_sealed_rock_paper_scissors() {
    for (hands, winner) in [([ROCK, SCISSORS], ANN), ([ROCK, PAPER], CY), ([SCISSORS, PAPER], ANN)] {
        let mut table = judged(|players| players[BO].coins = 0);
        assert_eq!(table.play().requests(), [Request::Seal { seats: vec![ANN, CY], parts: 1 }]);
        play(&mut table, &hands);
        assert_eq!(table.game().phase, Phase::Over { winner, by: Decider::Hands });
    }
}

#[test]
fn j20_the_beaten_drop_out_and_a_draw_is_thrown_again() {
    let mut table = judged(|_| ());
    play(&mut table, &[ROCK, PAPER, SCISSORS, ROCK, ROCK, ROCK]);
    assert_eq!(table.game().contenders(), [ANN, BO, CY]);
    play(&mut table, &[ROCK, PAPER, PAPER]);
    assert_eq!(table.game().contenders(), [BO, CY]);
    play(&mut table, &[ROCK, PAPER]);
    assert_eq!(table.game().ending().unwrap().winners, [CY]);
}

#[test]
fn j20_lots_end_an_endless_draw() {
    let mut table = judged(|_| ());
    table.luck().will_roll([1]);
    play(&mut table, &[ROCK; 3 * MOST_THROWS as usize]);
    assert_eq!(verdict(&table), "Bo wins as Augusta Thorne: level on 15, and chosen by lot.");
}

#[test]
fn j20_showing_anything_but_a_hand_is_a_foul() {
    let mut game = judged(|_| ()).game().clone();
    let foul = game.show_hands(vec![(ANN, vec![ROCK]), (BO, vec![COIN])], &mut Vec::new()).unwrap_err();
    assert_eq!(
        (foul.seat, say(&foul.text).as_str()),
        (BO, "Showed something other than rock, paper or scissors.")
    );
}

#[test]
fn a_replay_marks_the_answer_that_gave_a_figure_away() {
    let mut table = table_under(&[SPORT, BUSINESS], &["parade", "whip-round"]);
    play(&mut table, &[A, Choice::Coin { buy: 1 }, B, Choice::Power, A, A, COIN]);
    let moments: Vec<_> = Judgement::moments(table.play()).iter().map(|moment| say(&moment.text)).collect();
    assert_eq!(
        moments[..6],
        [
            "Ann speaks for Marit Halvorsen, and does not know it.",
            "Bo speaks for Odile Marchbanks, and does not know it.",
            "Bo bought support just in time for The Torchlight Parade.",
            "Bo uses Mates’ Rates: “Buy one supporter for just 2 coins.”",
            "Answer 1 gave it away: Bo could only be Odile Marchbanks.",
            "Answer 3 gave it away: Ann could only be Marit Halvorsen.",
        ]
    );
}
