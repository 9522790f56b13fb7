//! P34 to P39.

use super::*;
use Choice::{EndTurn, Leave, Move};
use Fate::{Dead, Left, Playing};

/// A game that has ended with the Portal open, and these fates.
fn ended(saviour: Seat, fates: [Fate; 5], arrange: impl FnOnce(&mut Portal)) -> Table {
    let mut table = Table::under(saviour);
    table.open().change(|game| {
        for ((_, player), fate) in game.players.each_mut().zip(fates) {
            player.fate = fate;
        }
        game.agenda = vec![Task::Unveil];
        arrange(game);
    });
    table
}

fn terms(table: &Table, seat: Seat) -> Vec<i16> {
    table.score(seat, EVE).iter().map(|term| term.points).collect()
}

fn all_but_ann_leave(game: &mut Portal) {
    for seat in ANN.others(5) {
        game.retire(seat, Left);
    }
}

#[test]
fn p34_the_fourth_part_opens_the_portal_and_the_saviour_leaves_last() {
    let mut table = Table::under(ANN);
    table.open().put(ANN, 4, Goods::NONE).change(|game| {
        (game.parts[3], game.players[ANN].load) = (Progress::Built, Some(Piece::Portal(Part::Lens)));
    });
    table.clone().turn_of(BEN).refuses(Leave, "way-out");
    table.does(Move(Cell::PORTAL)).refuses(Leave, "leaving-first").does(EndTurn);
    assert!(table.events().any(|event| *event == Event::Opened));
    table.put(BEN, 10, Goods::NONE).refuses(Leave, "leaving-from-afar").does(Move(Cell::PORTAL)).does(Leave);
    assert_eq!((table.players[BEN].fate, table.asked(), table.plague), (Left, CAT, 0));
    table
        .change(|game| game.deaths_due = 1)
        .refuses(Choice::Condemn(BEN), "such-victim")
        .does(Choice::Condemn(DAN));
    assert_eq!(table.clone().suffers("save-us").0.play().requests()[0].deciders(), [CAT, EVE]);
    assert_eq!(table.all_lay("fog").night.line.len(), 4, "the dead lay a card, and Ben does not");
}

#[test]
fn p35_the_game_ends_when_the_saviour_leaves() {
    let mut table = Table::under(ANN);
    assert!(table.open().change(all_but_ann_leave).ending().is_none());
    assert_eq!(table.does(Leave).madman(), Some(EVE));
    assert!(table.0.prompt().is_none());
}

#[test]
fn p35_a_lone_saviour_ends_it_at_once_or_after_three_rounds() {
    let mut shut = Table::under(ANN);
    assert!(
        shut.change(|game| {
            for seat in ANN.others(5) {
                game.retire(seat, Dead);
            }
        })
        .ending()
        .is_some()
    );

    let mut open = Table::under(ANN);
    open.open().change(all_but_ann_leave);
    while open.0.prompt().is_some() {
        open.0.pick(0);
    }
    assert_eq!((open.round, open.players[ANN].fate), (3 + 3, Playing));
}

#[test]
fn p35_after_round_thirty_all_but_the_saviour_die() {
    let mut table = Table::under(BEN);
    table.change(|game| game.round = 29).all_lay("quiet-night").does(Choice::Proceed);
    assert!(table.ending().is_none());
    table.all_lay("quiet-night").does(Choice::Proceed);
    assert_eq!(
        (table.round, table.playing().collect::<Vec<_>>(), table.madman()),
        (30, vec![BEN], Some(EVE))
    );
}

#[test]
fn p36_a_revenant_scores_for_leaving_and_building() {
    let builders = |game: &mut Portal| {
        for seat in [ANN, CAT] {
            (game.players[seat].modifications_built, game.players[seat].parts_built) = (3, 2)
        }
    };
    let table = ended(BEN, [Left, Left, Dead, Left, Left], builders);
    assert_eq!((terms(&table, ANN), terms(&table, CAT)), (vec![3, -2, 3, 4], vec![3, 4]));
    assert_eq!(ended(BEN, [Left, Left, Dead, Left, Dead], builders).points(ANN, EVE), 10);
}

#[test]
fn p37_the_saviour_scores_for_those_he_saved() {
    let table = ended(BEN, [Left, Left, Left, Left, Dead], |game| game.players[BEN].parts_built = 1);
    assert_eq!(terms(&table, BEN), [1, 6, -2, 5, 2]);
    assert_eq!(terms(&ended(BEN, [Dead, Playing, Dead, Left, Left], |_| ()), BEN), [4, -4]);
}

#[test]
fn p38_the_madman_scores_for_the_dead() {
    let builds = |game: &mut Portal| game.players[EVE].parts_built = 2;
    assert_eq!(terms(&ended(EVE, [Dead, Dead, Dead, Left, Left], builds), EVE), [4, 6, -2, 6]);
    assert_eq!(terms(&ended(BEN, [Dead, Left, Dead, Left, Dead], builds), EVE), [4, -4]);
}

#[test]
fn p39_the_madman_must_outscore_everybody_unless_the_portal_is_shut() {
    let winners = |table: Table| table.ending().unwrap().winners;
    let fates = [Dead, Left, Dead, Left, Left];
    let with_buildings = |count| ended(BEN, fates, |game| game.players[ANN].modifications_built = count);
    assert_eq!(with_buildings(3).points(EVE, EVE), 4);
    assert_eq!(winners(with_buildings(3)), [EVE]);
    assert_eq!(winners(with_buildings(4)), [ANN, BEN, CAT, DAN]);
    let shut = |game: &mut Portal| (game.parts[0], game.players[ANN].parts_built) = (Progress::Built, 4);
    assert_eq!(winners(ended(BEN, [Dead, Playing, Dead, Dead, Dead], shut)), [EVE]);
}
