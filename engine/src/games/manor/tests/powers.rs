use super::*;

#[test]
fn m20_each_suspect_has_a_different_power_that_works_once() {
    let mut table = Table::with_power(Power::Glimpse);
    let rules = table.game().rules();
    let powers: std::collections::HashSet<Power> =
        rules.suspects().map(|suspect| rules.power(suspect)).collect();
    assert_eq!(powers.len(), 6);
    assert_eq!(table.refusal(Choice::Use(Feat::Survey { draw: true })), "manor-no-power");
    table.take(Choice::Use(Feat::Glimpse(BEN)));
    assert_eq!(table.refusal(Choice::Use(Feat::Glimpse(BEN))), "manor-no-power");
}

#[test]
fn m20_move_twice_in_a_turn() {
    let mut table = Table::with_power(Power::MoveTwice);
    assert_eq!(table.refusal(Choice::Use(Feat::MoveTwice)), "manor-not-now");
    assert_eq!(table.clone().enter(BOUDOIR).name(5, 8).now(), (BEN, Phase::Start), "not after a rumour");
    table.put(ANN, BOUDOIR).roll(1, 2).take(Choice::Go(at(2, 11))).take(Choice::Use(Feat::MoveTwice));
    assert_eq!(table.roll(2, 2).refusal(Choice::Go(BOUDOIR)), "manor-not-back");
    assert_eq!(table.take(Choice::Go(CHAPEL)).name(5, 8).now(), (BEN, Phase::Start));
}

#[test]
fn m20_a_second_rumour_in_the_same_room() {
    let mut table = Table::with_power(Power::SecondRumour);
    assert_eq!(table.clone().stroll().now(), (BEN, Phase::Start), "not without a first");
    table.enter(BOUDOIR).name(5, 0).show(Weapon(0)).take(Choice::Use(Feat::SecondRumour));
    table.name(5, 7).show(Weapon(7));
    assert!(table.has_logged(&Event::Rumour { seat: ANN, theory: theory(5, 7, 8) }));
    assert_eq!((table.seen_by(ANN).len(), table.now()), (2, (BEN, Phase::Start)));
}

#[test]
fn m20_a_rumour_about_another_room() {
    let mut in_room = Table::with_power(Power::Afar);
    let mut in_corridor = in_room.clone();
    assert_eq!(in_room.enter(BOUDOIR).refusal(Choice::Use(Feat::Afar(Room(8)))), "manor-not-now");
    assert_eq!(in_room.clone().name(5, 8).now(), (BEN, Phase::Start), "not as a second rumour");
    for table in [&mut in_room, in_corridor.stroll()] {
        let stands = table.spot(ANN);
        table.take(Choice::Use(Feat::Afar(Room(4)))).name(5, 8).show(Room(4));
        assert_eq!((table.spot(ANN), table.game().pawn(Suspect(5))), (stands, WINE_CELLAR));
        assert_eq!(table.now(), (BEN, Phase::Start));
    }
}

#[test]
fn m20_see_a_random_card_of_any_player() {
    let mut table = Table::with_power(Power::Glimpse);
    assert_eq!(table.options()[1..], [BEN, CAT, DAN].map(|seat| Choice::Use(Feat::Glimpse(seat))));
    table.luck().will_shuffle([Clue::from(Room(1)).face()]);
    table.take(Choice::Use(Feat::Glimpse(CAT)));
    assert_eq!(table.seen_by(ANN), [(Holder::Seat(CAT), Room(1).into())]);
    assert_eq!(table.now(), (ANN, Phase::Start));
}

#[test]
fn m20_look_at_the_pool_from_anywhere_and_draw_or_not() {
    for draw in [false, true] {
        let mut table = Table::with_power(Power::Survey);
        table.take(Choice::Use(Feat::Survey { draw }));
        assert_eq!(table.seen_by(ANN), [(Holder::Pool, Room(7).into())]);
        assert_eq!((table.game().players[ANN].keepers, table.now()), (u8::from(draw), (ANN, Phase::Start)));
    }
}

#[test]
fn m20_a_rumour_answered_by_the_first_two_who_can() {
    let mut table = Table::with_power(Power::TwoAnswers);
    table.enter(MAP_ROOM).take(Choice::Use(Feat::TwoAnswers));
    assert_eq!(table.clone().name(5, 8).show(Room(2)).now(), (BEN, Phase::Start), "one may be all there is");
    table.name(5, 1).show(Weapon(1)).show(Room(2));
    assert_eq!(table.replies(), [(BEN, Reply::HoldsOne), (CAT, Reply::HoldsNone), (DAN, Reply::HoldsOne)]);
    assert_eq!(
        table.seen_by(ANN),
        [(Holder::Seat(BEN), Weapon(1).into()), (Holder::Seat(DAN), Room(2).into())]
    );
}
