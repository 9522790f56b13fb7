//! P13 to P15, and what modifications do to the Plague (P30, P32).

use super::*;
use Choice::{Activate, Install, Move, Pay, PickUp, PullDown};
use Modification::{Bomb, Cannon, Sun, Teleport, Warehouse};

const USE: Choice = Activate(Target::Nothing);
const KEYSTONE: Piece = Piece::Portal(Part::Keystone);

/// Ann stands by a modification, out of the Saviour's reach.
fn by_a(modification: Modification) -> Table {
    let mut table = Table::under(BEN);
    table.put(ANN, IN_EAST, Goods::NONE).fit(EAST, modification);
    table
}

#[test]
fn p13_one_building_a_turn_paid_from_hand_and_store() {
    let mut table = Table::at_work();
    table.put(ANN, IN_EAST, goods(&[Stone, Iron])).refuses(build(Warehouse, false), "means");
    table.stock(EAST, goods(&[Stone, Ember, Ember, Ember])).does(build(Warehouse, false));
    table.refuses(Pay(stone(3)), "such-payment").does(Pay(goods(&[Stone, Stone, Ember])));
    assert_eq!((table.hand(ANN), table.store(EAST)), (goods(&[Iron]), goods(&[Ember, Ember])));
    assert_eq!(table.workshop(EAST).modification, Some(Warehouse));
    table
        .refuses(build(Warehouse, true), "second-building")
        .refuses(Choice::Produce(Destination::Hand), "production-left");
    assert_eq!(Modification::ALL.map(|kind| table.rules.cost(kind)), [3, 4, 5, 6, 4]);
}

#[test]
fn p13_a_workshop_holds_one_and_a_player_carries_one() {
    let mut table = by_a(Sun);
    table.stock(EAST, stone(8)).refuses(build(Bomb, false), "room-to-install").does(build(Bomb, true));
    table.refuses(Install, "room-to-install").turn_of(ANN).refuses(build(Bomb, true), "second-load");
    table.put(ANN, IN_WEST, Goods::NONE).does(Install).refuses(Install, "load");
    assert_eq!((table.workshop(WEST).modification, table.players[ANN].load), (Some(Bomb), None));
}

#[test]
fn p13_a_warehouse_stores_one_for_each_three_or_more() {
    assert_eq!(by_a(Warehouse).rolls([3, 6]).does(USE).store(EAST), stone(2));
    assert_eq!(by_a(Warehouse).rolls([2, 3]).does(USE).store(EAST), stone(1));
}

#[test]
fn p13_a_teleport_reaches_the_portal_and_face_up_workshops() {
    let to = |cell| Activate(Target::Cell(Cell(cell)));
    assert_eq!(
        by_a(Teleport).wall(5).refuses(to(IN_SOUTH), "such-target").does(to(0)).players[ANN].cell,
        Cell::PORTAL
    );
    assert_eq!(by_a(Teleport).refuses(to(3), "such-target").does(to(IN_WEST)).shop_of(ANN), Some(WEST));
}

#[test]
fn p13_a_sun_fills_every_working_store() {
    let mut table = by_a(Sun);
    table.does(USE).change(|game| game.workshop_mut(WEST).token_broken = true).turn_of(ANN).does(USE);
    assert_eq!([EAST, WEST, SOUTH].map(|shop| table.store(shop)), [stone(2), goods(&[Iron]), Goods::NONE]);
}

#[test]
fn p13_a_cannon_kills_on_four_within_eight_cells_past_no_wall() {
    let shoot = Activate(Target::Player(CAT));
    let mut table = by_a(Cannon);
    table.put(CAT, 2, Goods::NONE).refuses(shoot, "such-target").put(CAT, 3, Goods::NONE);
    table.clone().wall(7).refuses(shoot, "such-target");
    assert_eq!(table.clone().rolls([3]).does(shoot).players[CAT].fate, Fate::Playing);
    assert_eq!(table.rolls([4]).does(shoot).players[CAT].fate, Fate::Dead);
}

#[test]
fn p13_a_bomb_is_spent_on_its_token_its_walls_and_the_others_there() {
    let mut table = by_a(Bomb);
    table
        .put(CAT, IN_EAST, Goods::NONE)
        .put(DAN, IN_EAST, Goods::NONE)
        .wall(7)
        .wall(8)
        .rolls([4, 3])
        .does(USE);
    assert_eq!((table.workshop(EAST).modification, table.workshop(EAST).token_broken), (None, true));
    assert_eq!(table.walls, [Cell(7)]);
    assert_eq!([ANN, CAT, DAN].map(|seat| table.players[seat].is_playing()), [true, false, true]);
}

#[test]
fn p14_a_portal_modification_follows_its_recipe_and_waits_for_the_saviour() {
    let keystone = Choice::Build { piece: KEYSTONE, carry: false };
    let mut table = Table::under(BEN);
    for recipe in Part::ALL.map(|part| table.rules.recipe(part)) {
        assert!(recipe.total() == 6 && recipe.kinds().count() >= 2);
    }
    table.put(ANN, IN_WEST, stone(6)).refuses(keystone, "means").stock(WEST, goods(&[Iron, Iron]));
    table.refuses(Choice::Build { piece: KEYSTONE, carry: true }, "carrying-off").does(keystone);
    table.refuses(PickUp(KEYSTONE), "carrying-parts").turn_of(ANN).refuses(keystone, "second-part");
    assert_eq!((table.hand(ANN), table.progress(Part::Keystone)), (stone(2), Progress::Built));
    table.turn_of(BEN).put(BEN, IN_WEST, Goods::NONE).does(PickUp(KEYSTONE)).does(Move(Cell::PORTAL));
    assert_eq!((table.progress(Part::Keystone), table.players[BEN].load), (Progress::Set, None));
}

#[test]
fn p15_a_wall_stops_movement_until_it_is_pulled_down() {
    let pull = |paying| PullDown { wall: Cell(3), paying };
    let mut table = Table::new();
    table
        .wall(3)
        .refuses(pull(false), "wall")
        .refuses(Move(Cell(3)), "way-there")
        .refuses(Move(Cell(4)), "way-there");
    table.put(ANN, 2, stone(1)).refuses(pull(true), "means");
    assert!(table.clone().does(pull(false)).refuses(Move(Cell(4)), "move-left").walls.is_empty());
    table.clone().does(Move(Cell(1))).put(ANN, 2, stone(1)).refuses(pull(false), "move-left");
    assert_eq!(table.put(ANN, 2, stone(3)).does(pull(true)).does(Move(Cell(4))).hand(ANN), stone(1));
}

/// The Plague after a Teleport, a Sun, a Bomb, a Warehouse's 1 and 2, and building a Cannon.
fn plague_with_the_saviour_on(cell: u8) -> [u8; 6] {
    let after = |modification, dice: [u32; 2], choice| {
        by_a(modification).put(BEN, cell, Goods::NONE).stock(EAST, stone(6)).rolls(dice).does(choice).plague
    };
    [
        after(Teleport, [6, 6], Activate(Target::Cell(Cell::PORTAL))),
        after(Sun, [6, 6], USE),
        after(Bomb, [6, 6], USE),
        after(Warehouse, [1, 1], USE),
        after(Warehouse, [2, 2], USE),
        after(Sun, [6, 6], build(Cannon, true)),
    ]
}

#[test]
fn p30_the_saviours_reach_stills_machines_but_not_killings() {
    assert_eq!(plague_with_the_saviour_on(4), [0; 6]);
    let mut table = by_a(Bomb);
    table.put(BEN, 4, Goods::NONE).put(CAT, IN_EAST, Goods::NONE).rolls([6]).does(USE);
    assert_eq!(table.plague, 2);
}

#[test]
fn p32_machines_and_killings_feed_the_plague() {
    assert_eq!(plague_with_the_saviour_on(3), [1, 1, 1, 1, 0, 1]);
    let mut table = by_a(Cannon);
    table.put(CAT, 9, Goods::NONE).rolls([6]).does(Activate(Target::Player(CAT)));
    assert_eq!(table.plague, 2);
}
