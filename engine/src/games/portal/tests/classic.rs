//! What `rules=classic` changes.

use super::*;
use Choice::{Cancel, Proceed};

fn classic() -> Table {
    let mut table = Table::of(Setup::plain::<Portal>(5).with("rules", "classic"), EVE);
    table.talks().elects(BEN);
    table
}

#[test]
fn p10_any_blue_card_can_be_discarded() {
    let mut table = classic();
    let (card, _) = table.holding("cough");
    table.does(Choice::Discard(card));
}

#[test]
fn p17_the_saviour_has_three_tokens_every_night_and_may_cancel_every_card() {
    let mut table = classic();
    table.change(|game| {
        game.retire(CAT, Fate::Dead);
        game.retire(DAN, Fate::Dead);
    });
    for night in 1..=2 {
        assert_eq!(table.all_lay("rats").night.line.len(), 3, "the dead lay nothing, and no card strays");
        assert_eq!(table.all_do([0, 1, 2].map(Cancel)).plague, night);
    }
}

#[test]
fn p33_the_plague_doubles_once_the_fourth_part_is_built() {
    let mut table = classic();
    table.change(|game| game.parts = [Progress::Built; 4]).all_lay("fog").does(Proceed);
    assert_eq!((table.plague, table.round), (2, 4), "nobody is asked to claim or to talk");
}

#[test]
fn p34_a_player_on_the_open_portal_must_leave() {
    let mut table = classic();
    table.put(ANN, 3, Goods::NONE).put(CAT, 3, Goods::NONE).open();
    assert_eq!(table.playing().collect::<Vec<_>>(), [ANN, BEN, CAT]);
    table.does(Choice::Move(Cell::PORTAL)).does(Choice::EndTurn).does(Choice::Move(Cell::PORTAL));
    assert!(table.players.iter().all(|player| player.fate == Fate::Left) && table.ending().is_some());
}

#[test]
fn p37_the_saviour_scores_nothing_for_building() {
    assert_eq!(classic().change(|game| game.players[BEN].parts_built = 2).points(BEN, EVE), 0);
}

#[test]
fn p39_the_madman_wins_on_points_alone() {
    let mut table = classic();
    table.change(|game| {
        game.players[ANN].parts_built = 3;
        for seat in [ANN, CAT, DAN, EVE] {
            game.retire(seat, Fate::Dead);
        }
    });
    assert_eq!((table.points(EVE, EVE), table.ending().unwrap().side), (6, Some(REVENANTS)));
}

#[test]
fn the_recipes_and_the_weapons_are_plain() {
    let table = classic();
    assert_eq!((table.recipe(Part::Lens).total(), table.toll()), (6, None));
    assert_eq!((table.rules.cannon_load, table.rules.bomb_yield, table.rules.weapons_kill_on), (0, 0, 4));
}
