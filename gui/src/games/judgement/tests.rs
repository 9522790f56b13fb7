use super::JudgementView;
use crate::harness::TableHarness;
use crate::widgets::theme::{self, Accessibility};
use egui::Key;
use waxseal_engine::games::judgement::{
    Choice, Colour, Event, FigureId, Hand, Judgement, Phase, Reply, SetId,
};
use waxseal_engine::{Game, Seat, Setup};

type Table = TableHarness<JudgementView>;

const ANN: Seat = Seat(0);
const RECIPE: &str = "Send it back unopened.";

/// The newest rules with the first release's content, whose questions are not drawn. Ann plays first.
fn undrawn(seats: usize) -> Setup {
    let content = Judgement::INFO.earlier_content[0].text.to_owned();
    Setup { content, ..Setup::plain::<Judgement>(seats).with("first", "0") }
}

/// A table at which Ann has chosen that set.
fn playing(set: &str, seats: usize) -> Table {
    let mut table = Table::with(&undrawn(seats), 1);
    table.click(set).click("Confirm");
    table
}

fn decline_bets(table: &mut Table) -> &mut Table {
    while table.play().game().may_bet(ANN) {
        table.click("No bet");
    }
    table
}

/// The words of an answer to the question on the table.
fn answer(table: &Table, reply: Reply) -> String {
    crate::language::words("en").say(&table.play().game().question().unwrap()[reply].text.text())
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
    assert!(table.shows(if clue.contains("black") { "That is so you" } else { "That is not like you" }));
}

#[test]
fn each_click_on_the_crowd_buys_one_more_and_a_third_coin_says_why_not() {
    let mut table = playing("Business", 2);
    table.click("Buy supporters");
    assert!(table.shows("Take a coin and buy 1 supporter"));
    table.click("Confirm");
    decline_bets(&mut table).click("Take a coin").click("Confirm");
    decline_bets(&mut table);
    assert!(table.play().game().players()[ANN].supporters >= 3);
    assert_eq!(table.play().game().players()[ANN].bank_run, 2);
    assert!(table.explanation("Take a coin").ends_with("the question must be answered."));

    let mut rich = undrawn(2);
    rich.content = rich.content.replace("starting_coins = 6", "starting_coins = 9");
    let mut table = Table::with(&rich, 1);
    table.click("Business").click("Confirm").click("Buy supporters").click("Buy supporters");
    assert!(table.shows("Take a coin and buy 2 supporters"));
    assert!(table.click("Buy supporters").shows("Take a coin and buy 1 supporter"));
}

#[test]
fn a_transfer_is_aimed_on_a_sheet_of_rivals() {
    let mut table = playing("Sport", 3);
    table.click("Transfer Window").click("Take a supporter from Carla").click("Confirm");
    let supporters: Vec<_> = table.play().game().players().iter().map(|player| player.supporters).collect();
    assert_eq!(supporters, [4, 3, 2]);
}

#[test]
fn portraits_are_crossed_out_in_secret() {
    let mut table = playing("Politics", 2);
    assert!(
        table.shows("says sorry to doors") && !table.click("Robin Weatherby").shows("says sorry to doors")
    );
    assert!(table.explanation("Robin Weatherby").starts_with("Crossed out"));
    assert!(!table.key(Key::S).explanation("Robin Weatherby").starts_with("Crossed out"));
    table.key(Key::S).click("Robin Weatherby");
    assert!(table.explanation("Robin Weatherby").starts_with("Press to cross out"));
}

#[test]
fn a_rivals_power_is_face_down() {
    let table = playing("Business", 2);
    assert!(table.explanation("What Bruno has").ends_with("It lies face down until it is used."));
    assert!(table.explanation("What Ann has").contains("Mates’ Rates"));
}

#[test]
fn a_figure_is_drawn_only_in_a_replay_with_everything_open_even_if_one_computer_has_every_seat() {
    let mut table = Table::with(&Setup { computers: vec![0, 0], ..undrawn(2) }, 1);
    table.click("Business").click("Confirm");
    assert!(table.play().game().figure_of(Seat(1), table.play().view(ANN).unwrap().faces).is_some());
    for seat in [ANN, Seat(1)] {
        assert!(!table.sit(Some(seat)).click("Figures").shows("speaks for"));
        assert!(table.click("Rivals").shows("Who is") && !table.shows("speaks for"));
    }
    assert!(!table.sit(None).shows("speaks for"));
    assert!(!table.replay_as(Some(ANN)).click("Rivals").shows("speaks for"));
    assert!(table.replay_as(None).shows("Ann speaks for"));
}

#[test]
fn a_name_is_sealed_in_two_steps_and_only_its_own_player_sees_it() {
    let mut table = Table::with(&Setup::plain::<Judgement>(2).with("first", "0"), 1);
    table.click("Business").click("Confirm").click("Name your figure");
    assert!(
        table.shows("There is no way back.")
            && table.explanation("Name your figure").contains("11 now, and 9")
    );
    table.click("Confirm").click("I am Silas Crabbe").click("Confirm");
    assert_eq!(Judgement::sealed_name(table.play().view(ANN).unwrap()), Some(FigureId(5)));
    assert!(table.explanation("What Ann has").ends_with("Silas Crabbe."));
    assert!(table.sit(Some(Seat(1))).explanation("What Ann has").ends_with("+11 if it is right."));
}

#[test]
fn a_bet_is_one_press_on_a_rivals_answer() {
    let mut table = playing("Business", 2);
    table.skip_to_option(|&choice| choice == Choice::NoBet).bots_play(false);
    assert!(table.shows("What will Bruno answer?") && !table.shows("Confirm"));
    let backed = answer(&table, Reply::B);
    assert!(table.click(&backed).shows("Your bet") && !table.is_asked());
    assert!(!table.key(Key::S).shows("Your bet"));
    table.referee().choose(Choice::Answer(Reply::B)).unwrap();
    let won = Event::Bet { seat: ANN, reply: Reply::B, streak: 1 };
    assert!(table.play().log().iter().any(|logged| logged.event == won));
}

#[test]
fn the_classic_rules_show_no_name_no_bet_and_no_turn_card() {
    let mut table = Table::with(&undrawn(2).with("rules", "classic"), 1);
    table.click("Business").click("Confirm");
    assert!(table.shows("a card face down") && !table.shows("Name your figure"));
    assert!(table.play_out_by_keyboard().shows("Winner") && !table.shows("Bets"));
}

#[test]
fn a_game_of_the_first_rules_is_shown_to_its_end() {
    let mut table = Table::with(&Setup::of_version(Judgement::INFO, 1, 3), 1);
    assert!(table.skip_to_option(|&choice| choice == Choice::Coin { buy: 0 }).shows("Your question 1 of 11"));
    assert!(table.skip_until(|_| false).shows("Winner"));
}

#[test]
fn the_unmasking_is_a_moment_for_the_player_and_for_the_room() {
    for (seat, title) in [(Some(ANN), "You are "), (None, "The masks come off.")] {
        let mut table = Table::new(3, 4);
        // The longer names come with a fresh screen, which has never been a player's.
        table.sit(seat).long_names();
        table.skip_until(|referee| referee.game().round() == 14 && referee.game().turn() != Some(ANN));
        table.skip_until(|_| false);
        // Each key dismisses one of the moments that were waiting.
        let shown = (0..8).any(|_| table.shows(title) || table.key(Key::ArrowUp).shows(title));
        assert!(shown, "{title}");
    }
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
    assert!(table.shows("Winner") && table.shows("Black cards: 2 each"));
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
    for _ in 0..44 {
        table.harness().step();
        let uncounted = table.labels().iter().filter(|label| *label == "…").count();
        stages.push((uncounted / 2, table.shows("Winner")));
    }
    stages.dedup();
    assert_eq!(stages, Vec::from_iter((0..=8).rev().map(|left| (left, left == 0))));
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
