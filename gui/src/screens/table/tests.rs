use crate::games::pocket::PocketView;
use crate::harness::TableHarness;
use egui::Key;
use egui_kittest::kittest::Queryable;

fn table() -> TableHarness<PocketView> {
    TableHarness::new(3, 1)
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

#[test]
fn a_hint_is_told_above_the_board_and_leads_the_focus_on_to_confirm() {
    let mut table = table();
    table.key(Key::H);
    let hint = table.labels().into_iter().find(|label| label.starts_with("Hint: ")).unwrap();
    assert!(table.place_of(&hint).bottom() < 48.0);
    for choice in hint["Hint: ".len()..].split(" › ") {
        assert_eq!(table.focused().as_deref(), Some(choice));
        table.key(Key::Enter);
    }
    assert_eq!((table.focused().as_deref(), table.decisions()), (Some("Confirm"), 0));
    table.key(Key::Enter);
    assert!(table.decisions() == 1 && !table.shows("Hint: "));
}

#[test]
fn a_hint_keeps_the_focus_from_confirm_while_another_whole_decision_is_selected() {
    let mut table = table();
    let hint = table.key(Key::H).labels().into_iter().find(|label| label.starts_with("Hint: ")).unwrap();
    let (bid, hunch) = hint["Hint: ".len()..].split_once(" › ").unwrap();
    let other = table
        .key(Key::Enter)
        .usable()
        .into_iter()
        .find(|label| label.starts_with("Hunch(") && label != hunch);
    table.press(&other.unwrap());
    assert!(table.usable().contains(&"Confirm".to_owned()), "{bid} and another hunch are a whole decision");
    assert_ne!(table.focused().as_deref(), Some("Confirm"));
    assert_eq!(table.press(hunch).focused().as_deref(), Some("Confirm"));
}

#[test]
fn a_tooltip_shows_where_the_player_moves_the_focus_but_not_where_a_hint_puts_it() {
    fn has_tooltip(table: &mut TableHarness<PocketView>) -> bool {
        let layers = table.harness().ctx.memory(|memory| memory.areas().visible_layer_ids());
        layers.iter().any(|layer| layer.order == egui::Order::Tooltip)
    }
    let mut table = table();
    table.key(Key::Tab).key(Key::ArrowDown).press("Bid(1)").key(Key::Backspace).key(Key::ArrowRight);
    assert!(has_tooltip(&mut table));
    table.key(Key::H).harness().run_steps(2);
    assert!(table.focused().is_some() && !has_tooltip(&mut table));
}

#[test]
fn putting_a_hint_away_leaves_the_focus_where_it_is() {
    let mut table = table();
    table.key(Key::H).key(Key::Enter).key(Key::Enter);
    assert_eq!(table.key(Key::Escape).focused().as_deref(), Some("Confirm"));
    assert!(!table.shows("Hint: "));
}

#[test]
fn typed_text_confirms_nothing() {
    for text in ["ok coming\n", "cool\n", "   ", "hi there\n", "ок иду\n"] {
        let mut table = table();
        table.write(text).key(Key::Escape).key(Key::H).key(Key::Enter).key(Key::Enter);
        assert_eq!(table.focused().as_deref(), Some("Confirm"), "{text:?}");
        table.write(text).settle();
        assert_eq!(table.decisions(), 0, "{text:?}");
        table.key(Key::Escape).harness().key_press_modifiers(egui::Modifiers::COMMAND, Key::Enter);
        table.settle();
        assert_eq!(table.decisions(), 1, "{text:?}");
    }
}

#[test]
fn a_held_key_presses_once() {
    let mut table = table();
    table.key(Key::H).hold(Key::Enter);
    assert_eq!(table.decisions(), 0);
    assert!(table.shows("Hunch("));
}

#[test]
fn the_second_click_of_a_double_click_confirms_nothing() {
    let mut table = table();
    let confirm = table.click("Bid(3)").place_of("Confirm").center();
    table.double_click_across(confirm, |window| {
        window.harness().get_by_label("Hunch(Face(0))").click_accesskit();
    });
    assert!(table.decisions() == 0 && table.usable().contains(&"Confirm".to_owned()));
    table.click("Confirm");
    assert_eq!(table.decisions(), 1);
}
