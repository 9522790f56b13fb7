use super::*;

#[test]
fn m14_entering_a_room_starts_a_rumour_that_moves_the_pawn_and_the_token() {
    let mut table = Table::new();
    table.enter(BOUDOIR);
    assert_eq!(table.options().len(), 6 * 9);
    assert_eq!(table.refusal(Choice::EndTurn), "manor-must-rumour");
    table.name(4, 8);
    assert!(table.has_logged(&Event::Rumour { seat: ANN, theory: theory(4, 8, 8) }));
    assert_eq!((table.game().pawn(Suspect(4)), table.game().token(Weapon(8))), (BOUDOIR, BOUDOIR));
}

#[test]
fn m15_the_asking_goes_left_and_stops_at_the_first_who_holds_a_card() {
    let mut table = Table::new();
    table.enter(MAP_ROOM).name(5, 6);
    assert_eq!(table.now(), (CAT, Phase::Show(CAT)));
    assert_eq!(table.refusal(Choice::Decline), "manor-must-show");
    table.show(Weapon(6));
    assert_eq!(table.replies(), [(BEN, Reply::HoldsNone), (CAT, Reply::HoldsOne)], "Dan is not asked");
    assert_eq!(table.now(), (BEN, Phase::Start));
}

#[test]
fn m15_the_holder_chooses_the_card_and_only_the_asker_sees_it() {
    let mut table = Table::new();
    table.enter(ORANGERY).name(5, 6);
    assert_eq!(table.options(), [Choice::Show(Weapon(6).into()), Choice::Show(Room(0).into())]);
    assert_eq!(table.refusal(Choice::Show(Weapon(7).into())), "manor-not-asked-for");
    assert_eq!(table.refusal(Choice::Show(Suspect(5).into())), "manor-not-yours");
    table.show(Room(0));
    assert_eq!(table.seen_by(ANN), [(Holder::Seat(CAT), Room(0).into())]);
    assert!(table.seen_by(BEN).is_empty() && table.seen_by(DAN).is_empty());
}

#[test]
fn m15_a_rumour_can_go_all_the_way_round() {
    let mut table = Table::new();
    table.turn_of(CAT).enter(BOUDOIR).name(5, 7);
    assert_eq!(table.replies(), [DAN, ANN, BEN].map(|seat| (seat, Reply::HoldsNone)));
    assert!(table.has_logged(&Event::Unanswered { seat: CAT, theory: theory(5, 7, 8) }));
}

#[test]
fn m16_the_pool_shows_its_cards_in_secret_and_has_no_rumour() {
    let mut table = Table::new();
    assert_eq!(table.enter(Spot::Pool).options(), [Choice::Decline, Choice::Accuse]);
    assert_eq!(table.seen_by(ANN), [(Holder::Pool, Room(7).into())]);
    assert!(table.take(Choice::Decline).seen_by(BEN).is_empty() && table.game().asking().is_none());

    table.turn_of(ANN).give(ANN, Keeper::Linger);
    assert_eq!(table.options(), [Choice::Roll], "she must leave");
    assert_eq!(table.roll(6, 6).refusal(Choice::Go(Spot::Pool)), "manor-not-back");

    let mut six = Table::dealt(&nine_rooms(6), TRUTH, []);
    assert_eq!(six.enter(Spot::Pool).seen_by(ANN).len(), 3);
}
