//! P20 to P29, and P31.

use super::*;
use Choice::{Condemn, Depose, DrawBlue, DrawGrey, EndTurn, Gaze, Move, PickUp, Revalue, Vote};

const LENS: Piece = Piece::Portal(Part::Lens);

fn at_the_first_election() -> Table {
    let mut table = Table::new();
    table.skip_turns();
    table
}

#[test]
fn p20_ballots_are_sealed_and_most_votes_win() {
    let mut table = at_the_first_election();
    table.all_do([CAT, CAT, ANN, BEN].map(Vote));
    assert!(!table.events().any(|event| matches!(event, Event::Voted { .. })));
    table.does(Vote(EVE));
    assert_eq!((table.round, table.saviour(), table.asked()), (2, Some(CAT), ANN));
}

#[test]
fn p20_a_tie_is_voted_on_once_more_and_then_settled_by_lot() {
    let mut table = at_the_first_election();
    table.all_do([ANN, ANN, BEN, BEN, EVE].map(Vote)).refuses(Vote(EVE), "such-candidate");
    assert_eq!(table.clone().all_do([ANN, BEN, BEN, BEN, ANN].map(Vote)).saviour(), Some(BEN));

    let mut table = at_the_first_election();
    table.all_do(Seat::all(5).map(Vote)).rolls([4]).all_do(Seat::all(5).map(Vote));
    assert_eq!(table.saviour(), Some(DAN));
}

#[test]
fn p21_save_us_deposes_on_a_tie_and_the_fallen_votes_but_cannot_stand() {
    let mut table = Table::under(BEN);
    table.change(|game| game.office.as_mut().unwrap().tokens = 0).suffers("save-us");
    assert_eq!(table.0.play().requests()[0].deciders(), [ANN, CAT, DAN, EVE]);
    assert_eq!(table.clone().all_do([true, false, false, false].map(Depose)).saviour(), Some(BEN));
    table.all_do([true, true, false, false].map(Depose)).refuses(Vote(BEN), "such-candidate");
    table.all_do([CAT, CAT, CAT, DAN, DAN].map(Vote));
    assert_eq!(table.office, Some(Office { seat: CAT, tokens: 3 }));
}

#[test]
fn p21_with_no_other_voter_save_us_does_nothing() {
    let mut table = Table::under(ANN);
    table
        .open()
        .change(|game| {
            for seat in ANN.others(5) {
                game.retire(seat, Fate::Left);
            }
        })
        .suffers("save-us");
    assert!(matches!(table.events().last(), Some(Event::Fizzled { .. })));
    assert_eq!(table.saviour(), Some(ANN));
}

#[test]
fn p22_nothing_kills_the_saviour() {
    let mut table = Table::under(BEN);
    table.put(ANN, IN_EAST, Goods::NONE).put(BEN, IN_EAST, Goods::NONE).cannot_play("knife", "target");
    table.fit(EAST, Modification::Cannon).refuses(Choice::Activate(Target::Player(BEN)), "such-target");
    table.fit(EAST, Modification::Bomb).rolls([6]).does(Choice::Activate(Target::Nothing));
    table.change(|game| game.deaths_due = 1).refuses(Condemn(BEN), "such-victim");
    assert!(table.players[BEN].is_playing());
}

#[test]
fn p23_the_saviour_travels_light_and_carries_one_part() {
    let mut table = Table::under(ANN);
    let (sun, chain) = (Piece::Workshop(Modification::Sun), Piece::Portal(Part::Chain));
    table
        .put(ANN, IN_EAST, stone(3))
        .stock(EAST, stone(5))
        .change(|game| game.workshops[0].waiting = vec![sun, LENS, chain]);
    table
        .refuses(Choice::Take { resource: Stone, count: 1 }, "room-in-hand")
        .refuses(PickUp(sun), "carrying-for-saviour");
    table.refuses(build(Modification::Bomb, true), "carrying-for-saviour");
    table.does(PickUp(LENS)).refuses(PickUp(chain), "second-load").does(Move(Cell(1)));
    table.suffers("save-us").all_do([Depose(true); 4]);
    assert_eq!((table.players[ANN].load, &table.workshop(WEST).waiting[..]), (None, &[LENS][..]));
}

#[test]
fn p23_what_a_new_saviour_cannot_carry_goes_to_the_nearest_store() {
    let mut table = at_the_first_election();
    let sun = Piece::Workshop(Modification::Sun);
    table.put(CAT, 9, stone(5)).change(|game| game.players[CAT].load = Some(sun)).all_do([Vote(CAT); 5]);
    assert_eq!(
        (table.hand(CAT), table.store(EAST), &table.workshop(EAST).waiting[..]),
        (stone(3), stone(2), &[sun][..])
    );
    assert_eq!(table.put(ANN, IN_EAST, Goods::NONE).does(PickUp(sun)).players[ANN].load, Some(sun));
}

#[test]
fn p24_the_saviour_rolls_two_dice_and_a_one_feeds_the_plague() {
    let after = |dice| {
        let mut table = Table::under(ANN);
        table.put(ANN, IN_EAST, Goods::NONE).rolls(dice).does(Choice::Produce(Destination::Hand));
        (table.hand(ANN).total(), table.plague)
    };
    assert_eq!([[4, 5], [6, 1], [1, 1]].map(after), [(2, 0), (1, 1), (0, 1)]);
}

#[test]
fn p25_his_blue_cards_are_set_aside_and_he_activates_nothing() {
    let mut table = Table::under(ANN);
    table
        .put(ANN, IN_EAST, Goods::NONE)
        .fit(EAST, Modification::Sun)
        .cannot_play("charm", "cards-for-saviour");
    table.refuses(Choice::Activate(Target::Nothing), "activation-for-saviour");
    let hand = table.players[ANN].blue.clone();
    table.suffers("save-us").all_do([Depose(true); 4]).all_do([Vote(BEN); 5]);
    assert_eq!(table.players[ANN].blue, hand);
    table.plays("charm");
}

#[test]
fn p26_he_gazes_at_one_grey_card_within_four_cells_once_a_round() {
    let mut table = Table::under(ANN);
    table.put(BEN, 5, Goods::NONE).put(CAT, 4, Goods::NONE).refuses(Gaze(BEN), "one-to-gaze-at");
    let faces = |table: &Table| {
        let mut faces: Vec<_> =
            table.players[CAT].grey.iter().map(|&card| table.0.view(CAT).faces.of(card).unwrap()).collect();
        faces.sort();
        faces
    };
    let before = faces(&table);
    table.does(Gaze(CAT)).refuses(Gaze(DAN), "second-gaze").turn_of(BEN).refuses(Gaze(CAT), "office");
    let told = table.told(ANN);
    assert!(matches!(told[1..], [Event::Glimpsed { saviour: ANN, of: CAT, card }] if before.contains(&card)));
    assert_eq!((faces(&table), &table.told(CAT)[1..], table.told(DAN).len()), (before, &told[1..], 1));
}

#[test]
fn p27_he_lays_one_short_road_near_him_for_four_resources() {
    let road = |from, to| Choice::Road { from: Cell(from), to: Cell(to) };
    let mut table = Table::under(ANN);
    table.put(ANN, 7, stone(3)).stock(EAST, stone(2)).refuses(road(5, 22), "means").put(ANN, 8, stone(3));
    table
        .refuses(road(4, 21), "such-road")
        .refuses(road(8, 12), "such-road")
        .refuses(road(5, 7), "such-road");
    table.does(road(5, 22)).refuses(road(5, 21), "second-road");
    assert_eq!((table.hand(ANN), table.store(EAST)), (Goods::NONE, stone(1)));
    assert_eq!((table.board.cells().len(), table.board.distance(Cell(5), Cell(22))), (24 + 4, 5));
    table.does(Move(Cell(IN_SOUTH)));
}

#[test]
fn p28_near_the_saviour_a_player_draws_extra_cards() {
    let mut table = Table::under(BEN);
    table
        .put(ANN, 8, Goods::NONE)
        .elects(BEN)
        .refuses(DrawBlue, "saviour-near")
        .refuses(DrawGrey, "saviour-near");
    table.put(ANN, 7, Goods::NONE).clone().discards(1).refuses(DrawBlue, "extra-blue");
    table.does(DrawBlue).refuses(DrawBlue, "extra-blue").does(DrawGrey).refuses(DrawGrey, "extra-grey");
    assert_eq!((table.players[ANN].blue.len(), table.players[ANN].grey.len()), (6, 3));
    let mut greedy = table.clone();
    for _ in 0..4 {
        greedy.plays("old-plans");
    }
    greedy.cannot_play("old-plans", "fifth-card");
    table.discards(2).does(EndTurn).refuses(DrawGrey, "extra-for-saviour");
    let mut first = Table::of(released(), EVE);
    first.elects(BEN).does(DrawBlue).discards(1).refuses(EndTurn, "end-with-extra-cards");
}

#[test]
fn p28_extra_blue_cards_are_kept_until_the_rounds_end() {
    let mut table = Table::under(BEN);
    table.does(DrawBlue).discards(1).does(EndTurn).all_lay("quiet-night").does(Choice::Proceed);
    let hand = table.players[ANN].blue.clone();
    assert_eq!((table.asked(), table.round, hand.len()), (ANN, 3, 5));
    for (&card, name) in hand.iter().zip(["cough", "cough", "damp", "damp", "gift"]) {
        table.0.arrange_card(card, table.face(name), Some(ANN));
    }
    table.refuses(Choice::Discard(hand[0]), "discarding");
    assert_eq!(table.clone().does(Choice::Discard(hand[4])).round, 4);
    table.0.arrange_card(hand[4], table.face("damp"), Some(ANN));
    assert_eq!(table.does(Choice::Discard(hand[0])).players[ANN].blue.len(), 4);
}

#[test]
fn p28_the_third_grey_card_can_be_drawn_until_the_night() {
    let mut table = Table::under(BEN);
    table.put(ANN, IN_EAST, Goods::NONE).put(CAT, IN_WEST, Goods::NONE).put(BEN, 3, Goods::NONE).elects(BEN);
    table.refuses(DrawGrey, "saviour-near").discards(1).does(EndTurn).does(Move(Cell(4))).skip_turns();
    table.does(DrawGrey).refuses(DrawGrey, "such-choice");
    for seat in [BEN, CAT, DAN, EVE] {
        assert_eq!(table.0.prompt().unwrap().options.contains(&DrawGrey), seat > CAT);
        table.does(Choice::Lay(table.players[seat].grey[0]));
    }
    assert_eq!((table.asked(), table.0.prompt().unwrap().options.len()), (ANN, 3));
    assert_eq!(table.does(Choice::Lay(table.players[ANN].grey[2])).night.line.len(), 5);
}

#[test]
fn p29_one_value_token_a_game_is_changed_for_a_spare() {
    let mut table = Table::under(ANN);
    table.0.arrange_card(table.spare_value.unwrap(), Face(0), None);
    table
        .refuses(Revalue, "workshop")
        .put(ANN, IN_EAST, Goods::NONE)
        .does(Revalue)
        .turn_of(ANN)
        .refuses(Revalue, "spare");
    assert_eq!(table.workshop(EAST).tokens, Some(Tokens { value: table.rules.values[0], resource: Stone }));
}

#[test]
fn p31_at_the_top_the_saviour_picks_a_death_and_the_excess_is_kept() {
    let mut table = Table::under(BEN);
    assert_eq!([4, 5, 6, 7].map(|seats| table.rules.plague_track(seats)), [16, 9, 6, 5]);
    table.put(CAT, 9, stone(2)).change(|game| game.plague = 8).suffers("outbreak");
    assert_eq!((table.asked(), table.plague), (BEN, 1));
    table.does(Condemn(CAT)).discards(1).does(EndTurn).does(EndTurn);
    assert_eq!((table.players[CAT].fate, table.store(EAST), table.plague), (Fate::Dead, stone(2), 1));
    assert_eq!(table.asked(), DAN);
    assert_eq!(table.suffers("save-us").0.play().requests()[0].deciders(), [ANN, DAN, EVE]);
}

#[test]
fn p31_a_death_waits_for_the_election_and_spares_a_lone_saviour() {
    let mut table = Table::new();
    table.change(|game| game.plague = 8).plays("cough");
    assert_eq!((table.asked(), table.deaths_due), (ANN, 1));
    table.skip_turns().all_do([Vote(BEN); 5]).does(Condemn(ANN));
    table.open().change(|game| {
        for seat in [CAT, DAN, EVE] {
            game.retire(seat, Fate::Left);
        }
    });
    table.change(|game| game.plague = 8).suffers("rats");
    assert_eq!((table.deaths_due, table.playing().collect::<Vec<_>>()), (0, vec![BEN]));
}
