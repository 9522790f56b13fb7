use crate::games::pocket::PocketView;
use crate::rehearsal::Rehearsal;
use egui::Key;

fn table() -> Rehearsal<PocketView> {
    Rehearsal::new(3, 1)
}

#[test]
fn a_move_is_selected_taken_back_and_confirmed() {
    let mut table = table();
    table.click("Bid(2)").click("Confirm").click("Take back");
    assert_eq!(table.decisions(), 0, "half a move was sent");
    table.click("Bid(3)").click("Hunch(Face(0))").click("Hunch(Face(1))").click("Confirm");
    assert_eq!(table.decisions(), 1);
    assert!(table.shows("Ann bids 3."));
}

#[test]
fn a_game_can_be_played_by_keyboard_alone() {
    let mut table = table();
    table.key(Key::Tab).key(Key::ArrowDown).press("Bid(1)").key(Key::Backspace).key(Key::ArrowRight);
    assert_eq!(table.focused().as_deref(), Some("Bid(2)"));
    table.play_out_by_keyboard();
    assert!(table.play().ending().is_some());
}

#[test]
fn one_key_hides_every_secret_and_keeps_the_draft() {
    let mut table = table();
    table.click("Bid(2)");
    let secrets = ["Suit ", "Ann sees", "Has seen", "Hunch("];
    assert!(secrets.iter().all(|secret| table.shows(secret)));
    table.key(Key::S);
    assert!(!secrets.iter().any(|secret| table.shows(secret)), "{:#?}", table.labels());
    table.key(Key::S);
    assert!(secrets.iter().all(|secret| table.shows(secret)));
}

#[test]
fn a_spectator_is_offered_nothing() {
    let mut table = table();
    table.sit(None);
    assert!(table.shows("Waiting for Ann"));
    assert!(!table.shows("Bid(") && !table.shows("Confirm") && !table.shows("Suit "));
}

#[test]
fn a_tip_is_shown_once() {
    let mut table = table();
    assert!(!table.shows("Seal a bid"));
    table.guided();
    assert!(table.shows("Seal a bid"));
    table.click("Got it").click("Bid(1)");
    assert!(!table.shows("Seal a bid"));
}

#[test]
fn the_rules_are_one_click_away() {
    let mut table = table();
    assert!(table.click("Rules").shows("If the card that is turned up"));
    assert!(!table.key(Key::Escape).shows("If the card that is turned up"));
}
