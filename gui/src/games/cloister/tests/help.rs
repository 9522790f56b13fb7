//! Headlines, hints, tips, moments and grace.

use super::*;
use egui::Key;

#[test]
fn the_headline_speaks_to_the_player_and_says_why_a_click_did_nothing() {
    let mut table = novice_with(Blessing::Nudge);
    assert!(table.shows("Plan your move. Fetch your key: "));
    assert!(table.click("Space 49, Cloister").shows("Too far. Steps to there: 15. Moves at a run: 3."));
    assert!(table.click("Space 45, Study").shows("A locked door is in the way."));
    assert!(table.click("Space 127, Dormitory").shows("Plan your move."));

    let mut table = Table::with(&setup(2, "0"), 1);
    stroll(&mut table, &[&[146]]);
    assert!(table.shows("Move the Abbess."));
    assert!(table.click("Space 103, Cloister").shows("A guard keeps to her route"));
}

#[test]
fn a_hint_is_a_whole_move_that_one_press_selects() {
    let mut table = Table::with(&setup(2, "0"), 1);
    stroll(&mut table, &[&[146]]);
    table.key(Key::H);
    assert!(table.focused().unwrap().starts_with("Space "));
    table.key(Key::Enter).key(Key::Enter);
    assert_eq!(table.play().game().phase(), Phase::Patrol(Guard::Prioress));

    let mut table = novice_with(Blessing::Nudge);
    table.key(Key::H).key(Key::Enter).key(Key::Enter);
    assert!(errand(&table).path.len() > 2);
}

#[test]
fn the_first_tip_says_how_to_move() {
    let mut table = novice_with(Blessing::Nudge);
    assert!(table.guided().shows("To move, pick a gold dot"));
}

#[test]
fn being_seen_and_caught_are_moments_and_grace_then_gives_a_silent_step() {
    let mut table = Table::with(&setup(2, "0"), 1);
    stroll(&mut table, &[&[146, 127, 112, 97, 96], &[81, 68, 54, 38, 37], &[36, 35, 34, 22]]);
    table.click("Run");
    assert!(click(&mut table, 19).click("Go").shows("There is Bruno!"));
    assert!(
        click(&mut table, 22)
            .click("Go")
            .click("The bells")
            .click("Take the route")
            .shows("Bruno is caught!")
    );

    let has_slipped_away = |referee: &Referee<Cloister>| {
        referee.game().phase() == Phase::Plot && !referee.game().novices()[0].caught
    };
    table.sit(Some(Seat(1))).skip_until(has_slipped_away).click("Grace").click("Stand still");
    let game = table.play().game();
    let at = table.play().view(Seat(1)).unwrap().secrets.errand.as_ref().unwrap().stride(game);
    let beside = at.onward(game.convent()).next().unwrap().at.number();
    assert!(click(&mut table, beside).shows("Grace keeps you unheard."));
    table.click("Seal the move");
    assert!(told(&table, |event| matches!(event, Event::Graced { left: 6, .. })));
}

#[test]
fn a_novice_is_told_that_she_herself_is_caught() {
    let is_caught = |referee: &Referee<Cloister>| referee.game().novices()[0].caught;
    let mut tables = (0..).map(|seed| Table::with(&setup(2, "1"), seed));
    let mut table = tables
        .find_map(|mut table| is_caught(table.skip_until(is_caught).referee()).then_some(table))
        .unwrap();
    while !table.shows("You are caught!") {
        assert!(table.shows("You are seen!") || table.shows("You have your"));
        table.key(Key::Escape);
    }
    assert!(table.shows("you now have 7 Grace"));
}
