//! The drawing of questions: J4.

use super::*;
use std::collections::BTreeSet;

fn drawn(table: &Table, seat: Seat) -> Vec<usize> {
    player(table, seat).career.as_ref().unwrap().questions.iter().map(|id| id.index()).collect()
}

#[test]
fn j4_each_set_has_eight_figures_and_two_questions_for_each_of_eleven_chapters() {
    for set in &CONTENT.sets {
        assert_eq!((set.figures.len(), set.questions.len(), set.chapters()), (8, 22, 11));
        assert!((0..11).all(|number| set.chapter(number) == (2 * number..2 * number + 2)));
    }
}

#[test]
fn j4_a_question_is_drawn_only_when_its_turn_comes_and_waits_through_a_coin() {
    let mut table = table_with(&CONTENT, &[BUSINESS, POLITICS], &QUIET);
    let first = drawn(&table, ANN);
    assert_eq!((first.len(), drawn(&table, BO).len()), (1, 0));
    table.luck().will_roll([1, 0]);
    play(&mut table, &[COIN, A]);
    assert_eq!((drawn(&table, ANN), drawn(&table, BO)), (first, vec![1]));
    play(&mut table, &[COIN]);
    assert_eq!(drawn(&table, BO), [1, 2]);
}

#[test]
fn j4_the_story_keeps_its_order_and_a_second_game_repeats_about_half() {
    let career = |seed| {
        let mut table = table_with(&CONTENT, &[BUSINESS, POLITICS], &QUIET);
        *table.luck() = Luck::seeded(seed);
        while table.prompt().is_some() {
            table.pick(0);
        }
        drawn(&table, BO)
    };
    let (mut repeated, mut asked) = (0, 0);
    for seed in 0..40 {
        let (one, other) = (career(2 * seed), BTreeSet::from_iter(career(2 * seed + 1)));
        assert!(one.iter().enumerate().all(|(number, question)| question / 2 == number));
        repeated += one.iter().filter(|question| other.contains(question)).count();
        asked += one.len();
    }
    assert!((40..=60).contains(&(100 * repeated / asked)), "{repeated} of {asked}");
}

#[test]
fn j4_a_set_of_any_length_is_cut_into_chapters_that_leave_no_question_out() {
    let mut content = crate::game::load::load::<Judgement>(Judgement::INFO.content).unwrap();
    let set = &mut content.sets[0];
    while set.questions.len() >= *limits::QUESTIONS.start() {
        let chapters = || (0..set.chapters()).map(|number| set.chapter(number));
        assert!(chapters().all(|chapter| !chapter.is_empty()));
        assert!(chapters().flatten().eq(0..set.questions.len()));
        set.questions.pop();
    }
}

#[test]
fn j9_every_question_has_at_least_two_figures_on_each_side() {
    for question in CONTENT.sets.iter().flat_map(|set| &set.questions) {
        assert!(Reply::BOTH.iter().all(|&reply| question[reply].said_by.len() >= 2), "{:?}", question.text);
    }
}

#[test]
fn content_for_the_first_version_plays_to_the_end_under_the_newest_rules() {
    let mut table = unstarted(&FIRST_CONTENT, &Setup::plain::<Judgement>(3), Luck::seeded(4));
    play_out(&mut table, 4, |_| ());
    assert_eq!((table.game().round, drawn(&table, ANN)), (15, vec![]));
    assert!(table.game().ending().is_some() && !table.game().namers().is_empty());
}
