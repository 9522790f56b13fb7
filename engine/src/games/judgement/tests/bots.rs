//! What the `hard` bot knows and plans.

use super::*;
use crate::BotRng;

fn hard(table: &Table) -> Choice {
    let prompt = table.prompt().unwrap();
    let mut bot = Judgement::bot(Skill::Hard);
    prompt.options[bot.choose(table.view(prompt.seat), &[], &prompt.options, &mut BotRng::seeded(0))]
}

fn without_powers(mut table: Table) -> Table {
    table.arrange(|game| {
        for (_, player) in game.players.each_mut() {
            player.power = PowerCard::FaceUp;
        }
    });
    table
}

#[test]
fn hard_answers_as_the_figure_that_it_has_worked_out() {
    // Both answers about the monks cost a coin. Odile and Ingrid own up, and the others hire habits.
    let about_the_monks = |figure| {
        let mut table = without_powers(table(&[BUSINESS, POLITICS]));
        let kept = |asked: &Question| Kept { reply: Reply::A, colour: asked.colour(Reply::A, figure) };
        let answers = CONTENT.sets[BUSINESS.index()].questions[..6].iter().map(kept).collect();
        change(&mut table, ANN, |ann| (ann.answers, ann.bank_run) = (answers, 2));
        hard(&table)
    };
    assert_eq!([0, 1, 2, 3].map(FigureId).map(about_the_monks), [A, B, A, B]);
}

#[test]
fn j17_hard_buys_for_a_card_that_pays_and_not_in_the_last_round() {
    let mut table = without_powers(table_under(&[BUSINESS, POLITICS], &["person"]));
    play(&mut table, &[COIN]);
    change(&mut table, BO, |bo| bo.answers = answers(3, 0));
    assert_eq!(hard(&table), Choice::Coin { buy: 1 });
    table.arrange(|game| (game.round, game.drawn) = (15, (0..14).map(TurnCardId).collect()));
    change(&mut table, BO, |bo| bo.answers = answers(11, 0));
    assert_eq!(hard(&table), COIN);
}

#[test]
fn hard_does_not_go_to_the_judgement_with_its_power_unused() {
    let mut table = pair();
    table.arrange(|game| (game.round, game.drawn) = (15, (0..14).map(TurnCardId).collect()));
    assert_eq!(hard(&table), Choice::Power);
}

#[test]
fn hard_reads_no_question_ahead() {
    let mut reversed = crate::game::load::load::<Judgement>(Judgement::INFO.content).unwrap();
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
