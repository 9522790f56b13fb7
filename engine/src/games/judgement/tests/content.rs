//! The built-in content, and what loading refuses.

use super::*;
use crate::authoring::export;
use crate::game::load::load;
use crate::testing::level_judgement;

/// The error for the exported built-in file with the first `from` changed to `to`.
fn complaint(from: &str, to: &str) -> String {
    static FILE: LazyLock<String> = LazyLock::new(|| export(Judgement::INFO, &WORDS));
    assert!(FILE.contains(from), "{from}");
    let error = load::<Judgement>(&FILE.replacen(from, to, 1)).unwrap_err();
    format!("{}: {}", error.field, crate::words::english(&error.problem))
}

#[test]
fn j9_loading_refuses_two_figures_that_differ_on_fewer_than_four_questions() {
    let file = |differences: usize| {
        let agreed = r#"["x", "y"] }, b = { text = "No", said_by = []"#;
        load::<Judgement>(&level_judgement().replacen(
            r#"["x"] }, b = { text = "No", said_by = ["y"]"#,
            agreed,
            4 - differences,
        ))
    };
    assert!(file(4).is_ok());
    let error = file(3).unwrap_err();
    assert_eq!(error.field, "sets[0].figures[1]");
    assert_eq!(
        crate::words::english(&error.problem),
        r#"expected "x" and "y" to differ on at least 4 questions, but they differ on 3"#
    );
}

#[test]
fn j9_a_questions_two_consequences_usually_differ_by_a_point_at_most() {
    let worth = |effect: Effect| effect.points() - i32::from(effect.miss_turn);
    for set in &CONTENT.sets {
        let gaps = set
            .questions
            .iter()
            .map(|asked| (worth(asked[Reply::A].then) - worth(asked[Reply::B].then)).abs());
        let wide: Vec<_> = gaps.filter(|&gap| gap > 1).collect();
        assert!(matches!(wide[..], [] | [2]), "{}: {wide:?}", set.name.as_written());
    }
}

#[test]
fn a_figure_wears_each_thing_once() {
    let repeated = format!("wears = [{}", r#""tie", "pearls", "#.repeat(5000));
    let content = load::<Judgement>(&Judgement::INFO.content.replacen("wears = [", &repeated, 1)).unwrap();
    assert_eq!(content.sets[0].figures[0].look.wears, [Wear::Tie, Wear::Pearls, Wear::Glasses]);
}

#[test]
fn each_mistake_names_its_field_and_what_was_expected() {
    let long = format!("name = \"{}\"", "ž".repeat(33));
    for (from, to, expected) in [
        ("coins = 48", "coins = 24", "numbers.starting_coins: expected a number from 0 to 5"),
        ("coins = 48", "coins = 0", "numbers.coins: expected a number from 1 to 200"),
        ("supporters = 28", "supporters = 61", "numbers.supporters: expected a number from 0 to 60"),
        ("supporters = 28", "supporters = 11", "numbers.starting_supporters: expected a number from 0 to 2"),
        ("supporter_price = 5", "supporter_price = 0", "numbers.supporter_price: expected a number from 1"),
        ("used = 13", "used = 21", "numbers.turn_cards_used: expected a number from 1 to 20"),
        (
            "back_cards_used = 3",
            "back_cards_used = 7",
            "numbers.comeback_cards_used: expected a number from 0 to 6",
        ),
        ("used = 13", "used = 3", "numbers.comeback_cards_used: expected a number from 0 to 2"),
        ("[11, 9, 7, 5, 3, 2, 1]", "[]", "numbers.naming_points: expected 1 to 12 numbers"),
        ("[11, 9,", "[31, 9,", "numbers.naming_points[0]: expected a number from 0 to 30"),
        ("[11, 9,", "[11, 12,", "numbers.naming_points[1]: expected a number from 0 to 11, since a later"),
        ("name_costs = 2", "name_costs = 31", "numbers.wrong_name_costs: expected a number from 0 to 30"),
        ("streak = 3", "streak = 0", "numbers.winning_streak: expected a number from 1 to 9"),
        ("name = \"Business\"", &long, "sets[0].name: expected at most 32 characters, not 33"),
        ("name = \"Sport\"", "name = \"Business\"", "sets[2].name: expected a name that has not been used"),
        (
            "\"bargain\", coins = 2",
            "\"bargain\", coins = 10",
            "sets[0].power.coins: expected a number from 0 to 9",
        ),
        (
            "key = \"dash\"",
            "key = \"odile\"",
            "sets[0].figures[1].key: expected a key that has not been used",
        ),
        ("key = \"dash\"", "key = \"\"", "sets[0].figures[1].key: expected 1 to 32 characters"),
        (
            "[\"odile\",",
            "[\"odlie\",",
            "sets[0].questions[0].a.said_by[0]: expected one of this set's figures",
        ),
        ("[\"odile\",", "[", "sets[0].questions[0]: expected \"odile\" in the said_by of one"),
        (
            "[\"odile\",",
            "[\"odile\", \"sal\",",
            "sets[0].questions[0].b.said_by[2]: expected one answer from \"sal\"",
        ),
        (
            "Put the kettle on. Steam opens anything.",
            "Send it back unopened.",
            "sets[0].questions[0].b.text: exp",
        ),
        (
            "\nthen = { coins = 3",
            "\nthen = { coins = -10",
            "turn_cards[0].then.coins: expected a number from -9 to 9",
        ),
        ("a.then = { coins", "a.then = { cions", "sets[0].questions[0].a.then.cions: unknown"),
        ("most = \"coins\"", "most = \"hats\"", "turn_cards[7].to.most: expected coins, supporters"),
    ] {
        let found = complaint(from, to);
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn too_few_or_too_many_of_anything_is_refused() {
    let refusal = |change: fn(&mut Content)| {
        let mut content = load::<Judgement>(Judgement::INFO.content).unwrap();
        change(&mut content);
        let mistake = content.checked().unwrap_err();
        format!(
            "{}: {}",
            mistake.field,
            crate::words::english(&crate::text!("plain", text = mistake.expected))
        )
    };
    assert_eq!(refusal(|content| content.sets.truncate(3)), "sets: 4 sets, one for each seat");
    assert_eq!(refusal(|content| content.turn_cards.clear()), "turn_cards: 1 to 60 turn cards, not 0");
    assert_eq!(
        refusal(|content| content.sets[0].figures.truncate(1)),
        "sets[0].figures: 2 to 12 figures, not 1"
    );
    assert_eq!(
        refusal(|content| {
            for other in 1..=2 {
                let more = std::mem::take(&mut content.sets[other].questions);
                content.sets[0].questions.extend(more);
            }
        }),
        "sets[0].questions: 4 to 44 questions, not 66"
    );
    assert_eq!(
        refusal(|content| content.turn_cards.retain(TurnCard::is_comeback)),
        "turn_cards: at least one turn card that is not a comeback card"
    );
}
