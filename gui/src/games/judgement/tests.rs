use super::JudgementView;
use crate::harness::TableHarness;
use crate::widgets::theme::{self, Accessibility};
use egui::Key;
use waxseal_engine::games::judgement::{Choice, Colour, Hand, Judgement, Phase, SetId};
use waxseal_engine::{Seat, Setup};

type Table = TableHarness<JudgementView>;

const ANN: Seat = Seat(0);
const RECIPE: &str = "Send it back unopened.";

/// A table at which Ann has chosen that set and plays first.
fn playing(set: &str, seats: usize) -> Table {
    let mut table = Table::with(&Setup::plain::<Judgement>(seats).with("first", "0"), 1);
    table.click(set).click("Confirm");
    table
}

/// A game that is tied after two rounds, because all sets are equal and every answer is ruinous.
fn tied() -> Table {
    let mut setup = Setup::plain::<Judgement>(2).with("first", "0");
    setup.content = waxseal_engine::testing::level_judgement();
    let mut table = Table::with(&setup, 1);
    table.skip_to_option(|&choice| choice == Choice::Hand(Hand::Rock));
    table
}

#[test]
fn an_answer_is_selected_confirmed_and_kept_in_its_colour() {
    let mut table = playing("Business", 2);
    assert!(table.shows("a rival’s secret recipe") && !table.shows("a million jars"));
    assert!(table.explanation(RECIPE).starts_with("Consequence: +1 supporter and −3 coins."));
    table.click(RECIPE);
    assert!(table.play().game().players()[ANN].answers.is_empty());
    table.click("Confirm");
    let clue = match table.play().game().players()[ANN].answers[0].colour {
        Colour::Black => "Answer 1: black, in character",
        Colour::White => "Answer 1: white, out of character",
    };
    assert!(table.explanation(clue).ends_with(RECIPE));
}

#[test]
fn each_click_on_the_crowd_buys_one_more_and_a_third_coin_says_why_not() {
    let mut table = playing("Business", 2);
    table.click("Buy supporters");
    assert!(table.shows("Take a coin and buy 1 supporter"));
    table.click("Confirm").click("Take a coin").click("Confirm");
    assert!(table.play().game().players()[ANN].supporters >= 3);
    assert_eq!(table.play().game().players()[ANN].bank_run, 2);
    assert!(table.explanation("Take a coin").ends_with("the question must be answered."));

    let mut rich = Setup::plain::<Judgement>(2).with("first", "0");
    rich.content = rich.content.replace("starting_coins = 6", "starting_coins = 9");
    let mut table = Table::with(&rich, 1);
    table.click("Business").click("Confirm").click("Buy supporters").click("Buy supporters");
    assert!(table.shows("Take a coin and buy 2 supporters"));
    assert!(table.click("Buy supporters").shows("Take a coin and buy 1 supporter"));
}

#[test]
fn a_transfer_is_aimed_by_clicking_a_rivals_box() {
    let mut table = playing("Sport", 3);
    table.click("Transfer Window").click("Take a supporter from Carla").click("Confirm");
    let supporters: Vec<_> = table.play().game().players().iter().map(|player| player.supporters).collect();
    assert_eq!(supporters, [4, 3, 2]);
}

#[test]
fn portraits_are_crossed_out_in_secret() {
    let mut table = playing("Politics", 2);
    table.click("Zadie Quill");
    assert!(table.explanation("Zadie Quill").starts_with("Crossed out"));
    assert_eq!(table.key(Key::S).explanation("Zadie Quill"), "");
    assert!(
        table.key(Key::S).click("Zadie Quill").explanation("Zadie Quill").starts_with("Click to cross out")
    );
}

#[test]
fn a_rivals_power_is_face_down() {
    let table = playing("Business", 2);
    assert_eq!(table.explanation("The power of Bruno, unused"), "It lies face down until it is used.");
    assert!(table.explanation("The power of Ann, unused").starts_with("Mates’ Rates"));
}

#[test]
fn a_figure_that_this_computer_holds_is_drawn_only_with_everything_open() {
    let mut table = playing("Business", 2);
    let game = table.play().game();
    let held = game.figure_of(Seat(1), table.play().view(ANN).unwrap().faces).unwrap();
    let name =
        crate::language::words("en").say(&game.set_of(Seat(1)).unwrap().figures[held.index()].name.text());
    let unmasked = format!("Bruno speaks for {name}");
    let visit = "See the portraits and answers of Bruno";
    assert!(table.click(visit).shows(&name) && !table.shows(&unmasked));
    assert!(!table.replay_as(Some(ANN)).click(visit).shows(&unmasked));
    assert!(table.replay_as(None).click(visit).shows(&unmasked));
}

#[test]
fn a_tie_is_broken_with_a_sealed_hand() {
    let mut table = tied();
    assert!(table.shows("Tied"));
    let before = table.decisions();
    table.click("Scissors").click("Confirm");
    assert_eq!(table.decisions(), before + 1);
    assert!(table.play_out_by_keyboard().shows("Winner"));
}

#[test]
fn a_whole_game_is_played_by_keyboard_and_nothing_is_cut_off() {
    let mut table = Table::new(4, 5);
    table.long_names().play_out_by_keyboard();
    assert!(matches!(table.play().game().phase(), Phase::Over { .. }));
    assert!(table.shows("Winner") && table.shows("black cards × 2"));
    assert_eq!(table.cut_off(), Vec::<String>::new());
}

#[test]
fn every_card_fits_the_smaller_stage_of_a_replay() {
    let mut table = Table::new(4, 2);
    table.long_names().replay_as(None);
    while table.play().ending().is_none() {
        let now = table.play().steps();
        table.skip_until(|referee| referee.play().steps() > now);
    }
    assert_eq!(table.play().game().players().iter().filter_map(|player| player.set).max(), Some(SetId(3)));
    assert_eq!(table.cut_off(), Vec::<String>::new());
}

#[test]
fn the_scores_are_counted_term_by_term() {
    let mut table = playing("Business", 2);
    theme::install(&table.harness().ctx, Accessibility::default());
    while table.play().ending().is_none() {
        table.referee().pick(0);
    }
    let mut stages = Vec::new();
    for _ in 0..24 {
        table.harness().step();
        stages.push(["× 1", "× 3", "Winner"].map(|words| table.shows(words)));
    }
    stages.dedup();
    assert_eq!(stages, [[false; 3], [true, false, false], [true, true, false], [true; 3]]);
}

#[test]
fn the_longest_texts_that_content_may_have_are_not_cut_off() {
    let mut setup = Setup::plain::<Judgement>(4).with("first", "0");
    let filler =
        |length: usize, mark: usize| format!("{mark} {}", "Quite wordy ".repeat(30))[..length].to_owned();
    let line = |(number, line): (usize, &str)| {
        let length = match line.split_once(" = \"@").map(|(key, _)| key) {
            Some("name" | "epithet") => 32,
            Some("blurb" | "story" | "a.text" | "b.text") => 90,
            Some("text") => 200,
            Some("portrait") => 280,
            _ => return format!("{line}\n"),
        };
        format!("{} = \"{}\"\n", line.split(' ').next().unwrap(), filler(length, number))
    };
    setup.content = setup.content.lines().enumerate().map(line).collect();
    let mut table = Table::with(&setup, 1);
    table.long_names().skip_until(|referee| referee.game().players()[ANN].answers.len() == 2).skip_to_turn();
    table.replay_as(None).skip_until(|_| false);
    assert_eq!(table.cut_off(), Vec::<String>::new());
}

#[test]
fn hiding_secrets_takes_the_focus_off_the_answer_that_was_hinted() {
    let mut table = playing("Business", 2);
    let hinted = table.key(egui::Key::H).focused();
    assert!(hinted.is_some());
    assert_eq!(table.key(egui::Key::S).focused().as_deref(), Some("Show them (S)"));
}
