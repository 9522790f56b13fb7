//! What the `hard` bot knows and plans.

use super::*;
use crate::BotRng;

fn hard(table: &Table) -> Choice {
    let prompt = table.prompt().unwrap();
    let mut bot = Judgement::bot(Skill::Hard);
    prompt.options[bot.choose(table.view(prompt.seat), &[], &prompt.options, &mut BotRng::seeded(0))]
}

fn without_powers_or_names(mut table: Table) -> Table {
    table.arrange(|game| {
        for (_, player) in game.players.each_mut() {
            player.power = PowerCard::FaceUp;
            player.career.as_mut().unwrap().naming = Some(Naming { worth: 1, cost: 2, figure: None });
        }
    });
    table
}

#[test]
fn hard_answers_as_the_figure_that_it_has_worked_out() {
    // Both answers about the monks cost a coin. Odile and Ingrid own up, and the others hire habits.
    let about_the_monks = |figure| {
        let mut table = without_powers_or_names(table(&[BUSINESS, POLITICS]));
        let kept = |asked: &Question| Kept { reply: Reply::A, colour: asked.colour(Reply::A, figure) };
        let answers = FIRST_CONTENT.sets[BUSINESS.index()].questions[..6].iter().map(kept).collect();
        change(&mut table, ANN, |ann| (ann.answers, ann.bank_run) = (answers, 2));
        hard(&table)
    };
    assert_eq!([0, 1, 2, 3].map(FigureId).map(about_the_monks), [A, B, A, B]);
}

#[test]
fn j17_hard_buys_for_a_card_that_pays_and_not_in_the_last_round() {
    let mut table = without_powers_or_names(table_under(&[BUSINESS, POLITICS], &["person"]));
    play(&mut table, &[COIN]);
    change(&mut table, BO, |bo| bo.answers = answers(3, 0));
    assert_eq!(hard(&table), Choice::Coin { buy: 1 });
    table.arrange(|game| (game.round, game.drawn) = (15, (0..14).map(TurnCardId).collect()));
    change(&mut table, BO, |bo| bo.answers = answers(11, 0));
    assert_eq!(hard(&table), COIN);
}

#[test]
fn hard_does_not_go_to_the_judgement_with_its_power_or_a_good_guess_unused() {
    let mut table = pair();
    table.arrange(|game| (game.round, game.drawn) = (15, (0..14).map(TurnCardId).collect()));
    assert_eq!(hard(&table), Choice::Name);
    play(&mut table, &[Choice::Name, Choice::Figure(FigureId(0))]);
    assert_eq!(hard(&table), Choice::Power);
}

#[test]
fn hard_reads_no_question_ahead() {
    let mut reversed = crate::game::load::load::<Judgement>(FIRST_FILE).unwrap();
    reversed.switches = FIRST_CONTENT.switches;
    for set in &mut reversed.sets {
        set.questions[1..].reverse();
    }
    let reversed = Arc::new(reversed);
    for name in ["parade", "tax", "ring", "overexposed", "jury", "benefit"] {
        for sets in [[SPORT, STAGE], [BUSINESS, SPORT], [POLITICS, BUSINESS], [STAGE, POLITICS]] {
            let mut table = table_under(&sets, &[name]);
            let choice = hard(&table);
            table.arrange(|game| game.content = reversed.clone());
            assert_eq!(hard(&table), choice);
        }
    }
}

#[test]
fn hard_names_its_figure_once_it_is_certain_and_not_before_any_clue() {
    let mut table = pair();
    assert_ne!(hard(&table), Choice::Name);
    // Only Odile sends the recipe back.
    play(&mut table, &[A, COIN]);
    assert_eq!(hard(&table), Choice::Name);
    play(&mut table, &[Choice::Name]);
    assert_eq!(hard(&table), Choice::Figure(FigureId(0)));
}

#[test]
fn hard_dares_a_guess_between_two_when_the_next_question_cannot_part_them() {
    let names = |second_question: u8| {
        let mut table = table_with(&CONTENT, &[BUSINESS, POLITICS], &QUIET);
        let questions = &CONTENT.sets[BUSINESS.index()].questions;
        let number = |name: &str| {
            let id = format!("@judgement-business-{name}");
            QuestionId(questions.iter().position(|asked| asked.text.as_written() == id).unwrap() as u8)
        };
        // Odile and Juniper neither pry nor build in marble. Only Juniper borrows, and neither lies.
        change(&mut table, ANN, |ann| {
            ann.answers = [Reply::A, Reply::B].map(|reply| Kept { reply, colour: Colour::Black }).into();
            ann.career.as_mut().unwrap().questions =
                ["1", "13", &second_question.to_string()].map(number).into();
        });
        assert_eq!(table.game().suspects(ANN), [FigureId(0), FigureId(4)]);
        hard(&table) == Choice::Name
    };
    assert_eq!([names(20), names(15)], [true, false]);
}

#[test]
fn no_bot_bets_by_the_figure_that_it_holds() {
    for skill in [Skill::Easy, Skill::Hard] {
        let bets = |figure| {
            let mut table = table_with(&CONTENT, &[BUSINESS, POLITICS], &QUIET);
            table.arrange_card(player(&table, ANN).mask.unwrap(), Face(figure), None);
            let options = table.play().options(BO, &[]);
            let bet =
                |seed| Judgement::bot(skill).choose(table.view(BO), &[], &options, &mut BotRng::seeded(seed));
            (0..8).map(bet).collect::<Vec<_>>()
        };
        assert!((1..8).all(|figure| bets(figure) == bets(0)));
    }
}
