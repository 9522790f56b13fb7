//! P7 to P12.

use super::*;
use Choice::{Activate, EndTurn, Move, Produce, Repair};

const INTO_HAND: Choice = Produce(Destination::Hand);
const INTO_STORE: Choice = Produce(Destination::Store);

#[test]
fn p7_a_light_load_goes_ten_cells_and_a_heavy_one_five() {
    let mut table = Table::new();
    table.put(ANN, 0, stone(3)).refuses(Move(Cell(11)), "way-there").does(Move(Cell(10)));
    table.refuses(Move(Cell(9)), "move-left");
    table.turn_of(BEN).put(BEN, 0, stone(4)).refuses(Move(Cell(6)), "way-there").does(Move(Cell(5)));
    table.turn_of(CAT).change(|game| game.players[CAT].load = Some(Piece::Workshop(Modification::Sun)));
    table.refuses(Move(Cell(6)), "way-there").does(Move(Cell(5)));
    assert_eq!([ANN, BEN, CAT].map(|seat| table.players[seat].cell.0), [10, 5, 5]);
}

#[test]
fn p7_what_is_stored_before_the_move_does_not_slow_it() {
    let mut table = Table::new();
    table.put(ANN, IN_EAST, stone(4)).does(Choice::Store { resource: Stone, count: 1 });
    assert_eq!(table.pace(ANN), 10);
}

#[test]
fn p8_arriving_turns_the_tokens_up_in_time_to_produce() {
    let mut table = Table::new();
    table.does(Move(Cell(IN_SOUTH)));
    let tokens = table.rules.tokens(table.workshop(SOUTH).dealt.map(|card| table.0.face_of(card)));
    assert_eq!(table.workshop(SOUTH).tokens, Some(tokens));
    table.rolls([tokens.value.faces().next().unwrap().into()]).does(INTO_HAND);
    assert_eq!(table.hand(ANN), goods(&[tokens.resource]));
}

#[test]
fn p9_one_die_or_two_near_the_saviour() {
    let mut table = Table::under(BEN);
    table.refuses(INTO_HAND, "workshop").put(ANN, IN_EAST, Goods::NONE).put(BEN, 3, Goods::NONE);
    table.rolls([3]).does(INTO_HAND).refuses(INTO_HAND, "production-left");
    assert_eq!((table.last_dice(), table.hand(ANN)), (1, Goods::NONE));
    table.put(BEN, 4, Goods::NONE).turn_of(ANN).rolls([4, 6]).does(INTO_STORE);
    assert_eq!((table.last_dice(), table.store(EAST)), (2, stone(2)));
}

#[test]
fn p9_a_hand_holds_eight_and_a_store_twelve() {
    let mut table = Table::new();
    table.put(ANN, IN_EAST, stone(8)).stock(EAST, stone(11)).rolls([5]).does(INTO_HAND);
    assert_eq!((table.hand(ANN), table.store(EAST)), (stone(8), stone(12)));
    table.refuses(Choice::Take { resource: Stone, count: 1 }, "room-in-hand");
    table.refuses(Choice::Store { resource: Stone, count: 1 }, "room-in-store");
    table.turn_of(ANN).rolls([5]).does(INTO_STORE);
    assert_eq!((table.hand(ANN), table.store(EAST)), (stone(8), stone(12)));
}

#[test]
fn p9_a_broken_token_produces_nothing() {
    let mut table = Table::new();
    table.put(ANN, IN_EAST, Goods::NONE).fit(EAST, Modification::Warehouse);
    table.change(|game| game.workshop_mut(EAST).token_broken = true);
    table
        .refuses(INTO_HAND, "token")
        .refuses(Activate(Target::Nothing), "token")
        .cannot_play("second-shift", "target");
}

#[test]
fn p9_resources_move_between_hand_and_store_but_not_for_ever() {
    let mut table = Table::new();
    table.put(ANN, IN_EAST, Goods::NONE).stock(EAST, goods(&[Iron, Iron, Ember]));
    let (take, store) =
        (Choice::Take { resource: Iron, count: 2 }, Choice::Store { resource: Iron, count: 2 });
    table.refuses(store, "stock").does(take);
    assert_eq!((table.hand(ANN), table.store(EAST)), (goods(&[Iron, Iron]), goods(&[Ember])));
    table.all_do([store, take].into_iter().cycle().take(15)).refuses(take, "more-transfers");
}

#[test]
fn p10_four_played_four_discarded_or_none_feed_the_plague() {
    let plague_after = |played, discarded| {
        let mut table = Table::new();
        for _ in 0..played {
            table.plays("old-plans");
        }
        table.discards(discarded).does(EndTurn);
        assert_eq!(table.players[ANN].blue.len(), 4);
        table.plague
    };
    let hands = [(0, 0), (4, 0), (0, 4), (1, 0), (0, 1), (3, 1), (1, 3), (2, 2)];
    assert_eq!(hands.map(|(played, discarded)| plague_after(played, discarded)), [1, 1, 1, 0, 0, 0, 0, 0]);
}

#[test]
fn p10_discards_are_face_up_and_the_saviour_is_exempt() {
    let mut table = Table::under(BEN);
    table.discards(1).does(EndTurn).does(EndTurn);
    let gift = table.face("gift");
    assert!(table.events().any(|event| *event == Event::Discarded { seat: ANN, card: gift }));
    assert_eq!((table.asked(), table.plague), (CAT, 0));
}

#[test]
fn p11_a_card_marked_s_needs_the_saviour_near_and_willing() {
    let mut table = Table::under(BEN);
    table.change(|game| game.plague = 3).put(BEN, 8, Goods::NONE).cannot_play("remedy", "saviour-near");
    table.put(BEN, 7, Goods::NONE).plays("remedy");
    assert_eq!(table.asked(), BEN);
    assert_eq!(table.does(Choice::Refuse).plague, 3);
    assert_eq!(table.plays("remedy").does(Choice::Agree).plague, 2);
}

#[test]
fn p12_one_activation_before_or_after_the_actions() {
    let sun = Activate(Target::Nothing);
    let mut table = Table::new();
    table.put(ANN, IN_EAST, Goods::NONE).refuses(sun, "modification").fit(EAST, Modification::Sun);
    table.does(sun).refuses(sun, "second-activation").refuses(INTO_HAND, "production-left").discards(1);
    table.turn_of(ANN).discards(1).does(sun).cannot_play("charm", "actions-left");
    assert_eq!(table.store(EAST), stone(2));
}

#[test]
fn p12_a_repair_costs_three_and_takes_the_activations_place() {
    let mut table = Table::new();
    table.put(ANN, IN_EAST, stone(2)).fit(EAST, Modification::Sun).refuses(Repair(Damage::Token), "damage");
    table.change(|game| {
        (game.workshops[0].token_broken, game.workshops[0].modification_broken) = (true, true)
    });
    table.refuses(Activate(Target::Nothing), "modification").refuses(Repair(Damage::Token), "means");
    table.stock(EAST, goods(&[Ember])).does(Repair(Damage::Modification));
    assert_eq!((table.hand(ANN), table.store(EAST)), (Goods::NONE, Goods::NONE));
    table.refuses(Activate(Target::Nothing), "second-activation");
    table.turn_of(ANN).stock(EAST, stone(3)).does(Repair(Damage::Token));
    assert_eq!(table.workshop(EAST).damage(), None);
}

#[test]
fn a_forecast_gives_the_cost_the_plague_and_what_is_skipped() {
    let mut table = Table::under(BEN);
    table.put(ANN, IN_EAST, stone(8));
    let cannon = table.forecast(build(Modification::Cannon, false));
    assert_eq!((cannon.cost, cannon.plague.certain), (6, 1));
    assert_eq!(cannon.forgoes.unwrap().id(), "portal-forgoes-move");
    assert_eq!(table.forecast(EndTurn).plague.certain, 1);
    table.put(BEN, 4, Goods::NONE).discards(3);
    assert!(!table.forecast(build(Modification::Cannon, false)).plague.feeds());
    assert!(!table.forecast(EndTurn).plague.feeds());
    assert_eq!(table.forecast(Choice::Discard(table.players[ANN].blue[0])).plague.certain, 1);
}
