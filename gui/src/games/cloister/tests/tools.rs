//! The trail, the shading and the marks.

use super::*;

/// Ann has the guards, and Bruno has run five steps from his cell.
fn after_a_run() -> Table {
    let mut table = Table::with(&setup(2, "0"), 1);
    stroll(&mut table, &[&[146, 127, 112, 97, 96]]);
    table
}

fn could_be(table: &mut Table, number: u8, name: &str) -> bool {
    let label = space(table, number);
    table.explanation(&label).contains(&format!("Could be here: {name}."))
}

#[test]
fn the_switch_shades_where_she_could_be_and_nowhere_else() {
    let mut table = after_a_run();
    assert!(!could_be(&mut table, 96, "Bruno"));
    table.click("Where could she be?");
    assert_eq!([96, 124, 95, 154].map(|at| could_be(&mut table, at, "Bruno")), [true, true, false, false]);
    table.click("Where could she be?");
    assert!(!could_be(&mut table, 96, "Bruno"));
}

#[test]
fn following_a_novice_lists_her_rounds() {
    let mut table = Table::with(&setup(2, "0"), 1);
    stroll(&mut table, &[&[146, 127, 112, 97, 96], &[81, 68, 54, 38, 37], &[36, 35, 34, 22]]);
    table.click("Run");
    click(&mut table, 19).click("Go").click("Traces of Bruno");
    assert!(table.shows("Run · seen: Chapel"));
    assert!(table.explanation("Bruno in round 1").contains("Bruno runs"));
}

#[test]
fn a_mark_is_put_for_the_novice_who_is_followed_and_makes_no_move() {
    let mut table = after_a_run();
    table.click("Mark").click("Space 46, Cloister").click("Traces of Bruno").click("Space 96, East passage");
    assert!(table.explanation("Space 46, Cloister").contains("Your mark from round 1."));
    assert!(table.explanation("Space 96, East passage").contains("Your mark from round 1: Bruno."));
    assert!(!table.usable().contains(&"Go".to_owned()));

    table.click("Wipe");
    assert!(!table.explanation("Space 96, East passage").contains("Your mark"));
    table.click("Mark").click("Space 46, Cloister").click("Go");
    assert!(table.explanation("Space 46, Cloister").contains("Your mark"), "the other mark stays");
    assert!(!table.sit(None).explanation("Space 46, Cloister").contains("Your mark"));
}

#[test]
fn a_novice_who_waits_sees_what_the_guards_can_know_of_her() {
    let mut table = Table::with(&setup(3, "2"), 1);
    table.skip_to_turn().bots_play(false);
    assert!(!could_be(&mut table, 154, "Ann"));
    table.click("Space 127, Dormitory").click("Seal the move");
    assert!(table.shows("Your move is sealed.") && table.shows("must look for you: 1."));
    table.skip_until(|referee| matches!(referee.game().phase(), Phase::Patrol(_)));
    assert!(table.shows("must look for you: 4.") && could_be(&mut table, 145, "Ann"));
    assert!(table.click("Traces of Bruno").shows("Spaces on which Bruno could be"));
}
