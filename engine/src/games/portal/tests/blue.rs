//! Each kind of blue card.

use super::*;
use Choice::{Agree, Aim};

fn trade(player: Seat, give: Option<Resource>, take: Option<Resource>) -> Choice {
    Aim(Target::Trade { player, give, take })
}

#[test]
fn long_stride_walks_four_more_cells() {
    let mut table = Table::new();
    table
        .does(Choice::Move(Cell(19)))
        .plays("long-stride")
        .refuses(Aim(Target::Cell(Cell(3))), "such-target");
    assert!(table.does(Aim(Target::Cell(Cell(IN_SOUTH)))).workshop(SOUTH).tokens.is_some());
}

#[test]
fn second_shift_rolls_one_more_die() {
    let mut table = Table::new();
    table
        .cannot_play("second-shift", "target")
        .put(ANN, IN_EAST, Goods::NONE)
        .rolls([5])
        .plays("second-shift");
    assert_eq!((table.last_dice(), table.store(EAST)), (1, stone(1)));
}

#[test]
fn a_gift_goes_to_a_hand_with_room() {
    let mut table = Table::under(BEN);
    table.put(ANN, 0, stone(1)).put(BEN, 0, stone(3)).plays("gift");
    table.refuses(trade(BEN, Some(Stone), None), "such-target").does(trade(CAT, Some(Stone), None));
    assert_eq!((table.hand(ANN), table.hand(CAT)), (Goods::NONE, stone(1)));
}

#[test]
fn barter_swaps_two_resources() {
    let mut table = Table::new();
    table.put(ANN, 0, stone(1)).put(CAT, 5, goods(&[Iron, Ember])).plays("barter").does(trade(
        CAT,
        Some(Stone),
        Some(Ember),
    ));
    assert_eq!((table.hand(ANN), table.hand(CAT)), (goods(&[Ember]), goods(&[Stone, Iron])));
}

#[test]
fn light_fingers_steal_within_seven_cells() {
    let mut table = Table::new();
    table
        .put(CAT, 8, stone(2))
        .cannot_play("light-fingers", "target")
        .put(CAT, 7, stone(2))
        .plays("light-fingers");
    assert_eq!((table.hand(ANN), table.hand(CAT)), (stone(1), stone(1)));
}

#[test]
fn a_handcart_fetches_what_fits_from_a_far_store() {
    let mut table = Table::new();
    table.stock(WEST, stone(6)).put(ANN, IN_EAST, Goods::NONE).plays("handcart");
    assert_eq!((table.store(WEST), table.store(EAST)), (stone(4), stone(2)));
    table.stock(EAST, Goods::NONE).put(ANN, 3, stone(7)).plays("handcart").cannot_play("handcart", "target");
    assert_eq!((table.store(WEST), table.hand(ANN)), (stone(3), stone(8)));
}

#[test]
fn old_plans_save_any_one_resource_of_a_recipe() {
    let keystone = Choice::Build { piece: Piece::Portal(Part::Keystone), carry: false };
    let mut table = Table::at_work();
    table
        .put(ANN, IN_EAST, stone(4) + goods(&[Iron]))
        .refuses(keystone, "means")
        .plays("old-plans")
        .does(keystone);
    assert_eq!((table.hand(ANN), table.players[ANN].parts_built), (Goods::NONE, 1));
}

#[test]
fn a_tinker_repairs_for_nothing_within_ten_cells() {
    let mut table = Table::new();
    table.change(|game| game.workshop_mut(EAST).token_broken = true).cannot_play("tinker", "target");
    assert!(!table.put(ANN, 1, Goods::NONE).plays("tinker").workshop(EAST).token_broken);
}

#[test]
fn a_barricade_rises_on_empty_road_and_a_pickaxe_fells_it() {
    let on = |cell| Aim(Target::Cell(Cell(cell)));
    let mut table = Table::new();
    table.cannot_play("pickaxe", "target").put(BEN, 2, Goods::NONE).plays("barricade");
    table.refuses(on(0), "such-target").refuses(on(2), "such-target").refuses(on(5), "such-target");
    assert_eq!(table.does(on(4)).walls, [Cell(4)]);
    assert_eq!(table.plays("pickaxe").walls, []);
}

#[test]
fn a_lantern_turns_up_a_far_workshop() {
    assert!(Table::new().plays("lantern").cannot_play("lantern", "target").workshop(SOUTH).tokens.is_some());
}

#[test]
fn a_charm_stops_one_knife() {
    let mut table = Table::under(BEN);
    table.plays("charm").cannot_play("charm", "target").turn_of(CAT);
    let mut stab =
        |die| table.plays("knife").does(Aim(Target::Player(ANN))).rolls([die]).does(Agree).players[ANN].fate;
    assert_eq!([3, 4, 4].map(&mut stab), [Fate::Playing, Fate::Playing, Fate::Dead]);
}

#[test]
fn a_charm_does_not_stop_the_plague() {
    let mut table = Table::under(BEN);
    table.plays("charm").change(|game| game.deaths_due = 1).does(Choice::Condemn(ANN));
    assert_eq!(table.players[ANN].fate, Fate::Dead);
}

#[test]
fn a_knife_needs_a_victim_in_the_cell() {
    Table::under(BEN).put(ANN, 1, Goods::NONE).cannot_play("knife", "target");
}

#[test]
fn clumsy_hands_break_a_token_in_range_or_nothing() {
    assert!(Table::new().plays("clumsy-hands").workshop(WEST).token_broken);
    let mut table = Table::new();
    table.put(ANN, 2, Goods::NONE).plays("clumsy-hands");
    assert!(table.workshops.iter().all(|workshop| !workshop.token_broken));
    assert!(matches!(table.events().last(), Some(Event::Fizzled { .. })));
}

#[test]
fn a_cough_feeds_the_plague_and_a_remedy_turns_it_back() {
    let mut table = Table::under(BEN);
    assert_eq!(table.cannot_play("remedy", "target").plays("cough").plague, 1);
    assert_eq!(table.plays("remedy").does(Agree).plague, 0);
}

#[test]
fn damp_spoils_two_of_what_a_store_has_most_of() {
    let mut table = Table::new();
    assert_eq!(table.stock(EAST, stone(3) + goods(&[Iron])).plays("damp").store(EAST), goods(&[Stone, Iron]));
}

#[test]
fn a_summons_carries_its_player_over_walls_to_the_saviour() {
    let mut table = Table::under(BEN);
    assert_eq!(
        table.put(BEN, 6, Goods::NONE).wall(3).plays("summons").does(Agree).players[ANN].cell,
        Cell(6)
    );
}

#[test]
fn a_confession_shows_a_role_to_the_saviour_alone() {
    let mut table = Table::under(BEN);
    table.plays("confession").does(Aim(Target::Player(EVE))).does(Agree);
    assert_eq!(table.told(BEN).last(), Some(&Event::Unmasked { saviour: BEN, of: EVE, role: Role::Madman }));
    let knows = |seat| table.0.view(seat).faces.of(table.players[EVE].role.unwrap()).is_some();
    assert_eq!([ANN, BEN, CAT, DAN].map(knows), [false, true, false, false]);
}

/// The game's verdict on a choice from the public list that the seat's secrets do not allow.
fn foul(table: &Table, choice: Choice, card: Handle) -> String {
    use crate::game::results::TypedResult;
    assert!(table.menu(ANN).contains(&choice));
    let mut game = table.0.game().clone();
    let steps = [TypedResult::Chosen(choice), TypedResult::TurnedUp(vec![table.0.face_of(card)])];
    let foul = steps
        .into_iter()
        .try_for_each(|step| game.apply(&mut Results(vec![step]), &mut Vec::new()))
        .unwrap_err();
    assert_eq!(foul.seat, ANN);
    crate::Words::new("en", &[]).say(&foul.text)
}

#[test]
fn a_card_that_is_not_held_is_refused_and_a_lie_about_it_is_a_foul() {
    let mut table = Table::new();
    let (card, _) = table.holding("cough");
    let (charm, remedy) =
        (Choice::Play { card, face: table.face("charm") }, Choice::Play { card, face: table.face("remedy") });
    table.refuses(charm, "such-card").refuses(Choice::Discard(card), "discarding");
    assert_eq!(foul(&table, charm, card), "Claimed to play Charm, but the card was Cough.");
    assert_eq!(
        foul(&table, remedy, card),
        "Played Remedy against the rules. The Saviour must be within 7 cells."
    );
    assert_eq!(
        foul(&table, Choice::Discard(card), card),
        "Discarded Cough against the rules. This card cannot be discarded."
    );
}
