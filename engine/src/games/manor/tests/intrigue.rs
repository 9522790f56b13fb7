use super::*;

const BOTH: Armed = Armed { no_comment: true, keyhole: true };

/// Seven clocks are out, and the eighth is on top of the deck.
fn at_the_eleventh_hour() -> Table {
    let mut table = Table::with_deck([CLOCK; 8]);
    table.arrange(|game| {
        game.deck.truncate(24 - 7);
        game.clocks = 7;
    });
    table
}

#[test]
fn m17_a_rolled_question_mark_draws_before_the_move() {
    let mut table = Table::new();
    assert!(table.clone().roll(1, 2).view(ANN).secrets.keepers.is_empty());
    assert_eq!(table.roll(1, 1).view(ANN).secrets.keepers, [Keeper::SecondWind]);
    assert_eq!(table.take(Choice::Play(Ploy::SecondWind)).now(), (ANN, Phase::Move(7)));
}

#[test]
fn m17_a_player_whom_a_rumour_moves_may_draw() {
    let mut table = Table::new();
    assert_eq!(table.enter(BOUDOIR).clone().name(0, 8).now(), (BEN, Phase::Start), "not by her own rumour");
    assert_eq!(table.name(2, 8).now(), (CAT, Phase::Offer(CAT)));
    assert_eq!(table.clone().take(Choice::Decline).game().deck_size(), 24);
    assert_eq!(table.take(Choice::Draw).view(CAT).secrets.keepers, [Keeper::SecondWind]);
}

#[test]
fn m18_a_clock_is_shown_at_once_and_counted() {
    let mut table = Table::with_deck([CLOCK]);
    let clocks = table.game().deck.iter().filter(|&&card| table.face_of(card) == CLOCK).count();
    let top = *table.game().deck.last().unwrap();
    table.roll(3, 1);
    assert_eq!((clocks, table.game().clocks(), table.game().players[ANN].keepers), (8, 1, 0));
    assert_eq!((table.view(DAN).faces.of(top), table.now()), (Some(CLOCK), (ANN, Phase::Move(3))));
}

#[test]
fn m18_the_eighth_clock_puts_its_drawer_out_and_goes_back_with_the_used_keepers() {
    let mut table = at_the_eleventh_hour();
    table.arrange(|game| game.used = vec![Keeper::Linger, Keeper::Keyhole]);
    table.give(ANN, Keeper::Restless).roll(3, 1);
    let (game, ann) = (table.game(), &table.game().players[ANN]);
    assert_eq!((ann.out, ann.keepers, table.now()), (Some(Downfall::Clock), 0, (BEN, Phase::Start)));
    assert_eq!(ann.face_up, [0, 1, 2, 3, 4].map(|suspect| Suspect(suspect).into()));
    assert_eq!((game.deck_size(), game.used.len()), (16 + 1 + 2, 0));
    assert_eq!(game.deck.iter().filter(|&&card| table.face_of(card) == CLOCK).count(), 1);

    table.enter(BOUDOIR).name(0, 8);
    assert_eq!(
        table.replies(),
        [CAT, DAN].map(|seat| (seat, Reply::HoldsNone)),
        "open cards are not asked for"
    );
}

#[test]
fn m18_whoever_draws_it_again_is_out_only_on_a_one() {
    for pips in 1..=6 {
        let mut table = at_the_eleventh_hour();
        table.luck().will_shuffle([CLOCK]);
        table.roll(3, 1).luck().will_roll([2, 0, pips - 1]);
        table.take(Choice::Roll);
        assert!(table.has_logged(&Event::Clock { seat: BEN, number: 8, again: true }));
        assert_eq!(table.now(), if pips == 1 { (CAT, Phase::Start) } else { (BEN, Phase::Move(3)) });
        assert_eq!((table.game().is_in(BEN), table.game().deck_size()), (pips > 1, 17));
    }
}

#[test]
fn m19_the_deck_has_the_contents_keepers_which_are_held_in_secret_until_their_time() {
    let mut table = Table::new();
    for keeper in Keeper::ALL {
        assert_eq!(table.game().deck.iter().filter(|&&card| table.face_of(card) == keeper.face()).count(), 2);
    }
    let top = *table.game().deck.last().unwrap();
    table.roll(1, 1);
    assert_eq!((table.game().players[ANN].keepers, table.view(BEN).faces.of(top)), (1, None));
    let told = &table.view(ANN).private_log.last().unwrap().event;
    assert_eq!(*told, Event::Drew { seat: ANN, keeper: Keeper::SecondWind });
    assert_eq!(table.refusal(Choice::Play(Ploy::Restless)), "manor-not-held");
    assert_eq!(table.give(ANN, Keeper::Restless).refusal(Choice::Play(Ploy::Restless)), "manor-not-now");
}

#[test]
fn m19_an_empty_deck_takes_back_the_used_keepers() {
    let mut table = Table::new();
    table.arrange(|game| game.deck.clear());
    assert_eq!(table.clone().roll(2, 1).now(), (ANN, Phase::Move(2)), "with none used there is no draw");
    table.arrange(|game| game.used = vec![Keeper::Linger]);
    assert_eq!(table.roll(2, 1).view(ANN).secrets.keepers, [Keeper::Linger]);
}

#[test]
fn m19_second_wind_adds_six_steps() {
    let mut table = Table::new();
    table.put(ANN, at(5, 11)).give(ANN, Keeper::SecondWind).roll(1, 2).take(Choice::Play(Ploy::SecondWind));
    assert_eq!(table.refusal(Choice::Go(at(15, 11))), "manor-too-far");
    table.take(Choice::Go(at(14, 11)));
    assert!(table.view(ANN).secrets.keepers.is_empty());
    assert_eq!(table.game().used, [Keeper::SecondWind]);
}

#[test]
fn m19_servants_stair_goes_to_any_room_or_the_pool() {
    let mut table = Table::new();
    table.give(ANN, Keeper::ServantsStair);
    assert_eq!(table.options().len(), 1 + 10);
    assert_eq!(table.clone().take(Choice::Play(Ploy::ServantsStair(Spot::Pool))).now(), (ANN, Phase::Accuse));
    table.take(Choice::Play(Ploy::ServantsStair(CHAPEL)));
    assert_eq!(
        (table.spot(ANN), table.game().phase()),
        (CHAPEL, Phase::Rumour { room: Room(7), answers: 1 })
    );
}

#[test]
fn m19_linger_stays_for_a_rumour() {
    let mut table = Table::new();
    assert_eq!(table.give(ANN, Keeper::Linger).refusal(Choice::Play(Ploy::Linger)), "manor-not-now");
    table.put(ANN, CHAPEL).take(Choice::Play(Ploy::Linger));
    assert_eq!(table.now(), (ANN, Phase::Rumour { room: Room(7), answers: 1 }));
}

#[test]
fn m19_no_comment_is_armed_and_then_passes_whatever_the_hand_holds() {
    let mut table = Table::new();
    table.turn_of(BEN).give(BEN, Keeper::NoComment).stroll().take(Choice::EndTurn);
    assert_eq!(table.refusal(Choice::Arm(BOTH)), "manor-arm-held");
    let mut unarmed = table.clone();
    unarmed.take(Choice::Arm(Armed::default())).turn_of(ANN).enter(BOUDOIR).name(5, 0);
    assert_eq!(unarmed.replies(), [(BEN, Reply::HoldsOne)]);

    table.take(Choice::Arm(Armed { keyhole: false, ..BOTH })).turn_of(ANN).enter(BOUDOIR);
    assert_eq!(table.clone().name(5, 8).replies()[0], (BEN, Reply::NoComment));
    assert_eq!(
        table.name(5, 0).replies(),
        [(BEN, Reply::NoComment), (CAT, Reply::HoldsNone), (DAN, Reply::HoldsNone)]
    );
    assert_eq!(
        table.turn_of(ANN).enter(BOUDOIR).name(5, 0).replies(),
        [(BEN, Reply::HoldsOne)],
        "it is spent"
    );
}

#[test]
fn m19_keyhole_is_armed_and_then_sees_a_card_shown_to_another() {
    let mut table = Table::new();
    table.turn_of(DAN).give(DAN, Keeper::Keyhole).stroll().take(Choice::EndTurn);
    table.take(Choice::Arm(Armed { no_comment: false, ..BOTH }));
    table.enter(MAP_ROOM).name(5, 8).show(Room(2));
    assert!(table.view(DAN).secrets.armed.keyhole, "it is not spent on his own card");

    table.turn_of(ANN).enter(BOUDOIR).name(5, 3).show(Weapon(3));
    assert_eq!(table.seen_by(DAN), [(Holder::Seat(BEN), Weapon(3).into())]);
    assert!(
        table.has_logged(&Event::Showed { seat: BEN, to: vec![ANN, DAN] }) && table.seen_by(CAT).is_empty()
    );
    assert_eq!(
        *table.view(DAN).secrets,
        Secrets { hand: table.view(DAN).secrets.hand.clone(), ..Secrets::default() }
    );
}

#[test]
fn m19_restless_takes_another_turn() {
    let mut table = Table::new();
    table.give(ANN, Keeper::Restless).enter(BOUDOIR).name(5, 8).take(Choice::Play(Ploy::Restless));
    assert_eq!(
        (table.now(), table.game().round(), table.game().turn().began),
        ((ANN, Phase::Start), 1, BOUDOIR)
    );
    assert_eq!(table.stroll().now(), (BEN, Phase::Start));
}

#[test]
fn m19_light_fingers_sees_a_random_card_of_the_player_on_the_right() {
    for room in [Room(3), Room(6)] {
        let mut table = Table::new();
        table.give(ANN, Keeper::LightFingers).stroll().luck().will_shuffle([Clue::from(room).face()]);
        table.take(Choice::Play(Ploy::LightFingers));
        assert_eq!(table.seen_by(ANN), [(Holder::Seat(DAN), room.into())]);
        let told = &table.view(DAN).private_log.last().unwrap().event;
        assert_eq!(*told, Event::Exposed { seat: DAN, to: vec![ANN], card: room.into() });
        table.enter(MAP_ROOM).name(5, 8).show(Room(2));
    }
}

#[test]
fn m19_false_errand_sends_a_pawn_back_to_its_start() {
    let mut table = Table::new();
    table.give(ANN, Keeper::FalseErrand).enter(BOUDOIR).name(1, 8).take(Choice::Decline);
    assert_eq!(table.refusal(Choice::Play(Ploy::FalseErrand(Suspect(2)))), "manor-not-now");
    table.take(Choice::Play(Ploy::FalseErrand(Suspect(1))));
    assert_eq!((table.spot(BEN), table.options()), (at(17, 0), &[Choice::Roll][..]));
}
