use super::*;

#[test]
fn m6_move_up_to_the_roll_and_at_least_one_square() {
    let mut table = Table::new();
    table.put(ANN, at(5, 11)).roll(2, 3);
    assert_eq!(table.now(), (ANN, Phase::Move(5)));
    assert_eq!(table.refusal(Choice::Go(at(11, 11))), "manor-too-far");
    assert_eq!(table.refusal(Choice::Go(at(5, 11))), "manor-must-move");
    for x in 6..=10 {
        assert_eq!(table.clone().take(Choice::Go(at(x, 11))).spot(ANN), at(x, 11));
    }
}

#[test]
fn m6_the_question_mark_counts_no_steps() {
    let mut table = Table::new();
    assert_eq!(table.clone().roll(1, 2).now(), (ANN, Phase::Move(3)));
    assert_eq!(table.roll(4, 1).now(), (ANN, Phase::Move(4)));
    let thrown: Vec<_> = table.play().log().iter().flat_map(|logged| Manor::dice(&logged.event)).collect();
    assert_eq!(thrown, [(ANN, 4), (ANN, 1)], "for the verdict's tally it is a 1");
}

#[test]
fn m7_steps_are_never_diagonal_nor_through_a_wall() {
    let mut table = Table::new();
    table.put(ANN, at(6, 8)).roll(1, 1);
    assert_eq!(table.refusal(Choice::Go(at(7, 7))), "manor-too-far");
    let steps = [at(6, 7), at(5, 8), at(7, 8), at(6, 9)].map(Choice::Go);
    assert_eq!(table.options()[..4], steps);

    assert_eq!(Table::new().put(ANN, at(5, 10)).roll(1, 1).refusal(Choice::Go(BOUDOIR)), "manor-too-far");
    assert_eq!(Table::new().roll(6, 6).refusal(Choice::Go(at(6, 0))), "manor-no-floor");
}

#[test]
fn m8_another_player_bars_a_square_and_shuts_a_door() {
    let mut table = Table::new();
    table.put(ANN, at(5, 5)).put(BEN, at(4, 5)).roll(1, 2);
    assert_eq!(table.refusal(Choice::Go(at(4, 5))), "manor-square-taken");
    assert_eq!(table.refusal(Choice::Go(ORANGERY)), "manor-no-way");
    assert_eq!(table.refusal(Choice::Go(at(3, 5))), "manor-too-far", "the way round him is four steps");

    let mut table = Table::new();
    assert_eq!(table.put(BEN, ORANGERY).enter(ORANGERY).spot(ANN), ORANGERY, "a room holds any number");
}

#[test]
fn m9_entering_a_room_or_the_pool_ends_the_move() {
    for (from, through, beyond) in [(at(7, 2), MUSIC_ROOM, at(17, 2)), (at(8, 8), Spot::Pool, at(16, 8))] {
        let mut table = Table::new();
        table.put(ANN, from).roll(3, 3);
        assert_eq!(table.refusal(Choice::Go(beyond)), "manor-too-far");
        assert!(!matches!(table.take(Choice::Go(through)).game().phase(), Phase::Move(_)));
    }
}

#[test]
fn m10_the_room_where_the_turn_began_cannot_be_entered() {
    let mut table = Table::new();
    table.put(ANN, MUSIC_ROOM).give(ANN, Keeper::ServantsStair);
    assert_eq!(table.refusal(Choice::Play(Ploy::ServantsStair(MUSIC_ROOM))), "manor-not-back");
    assert_eq!(table.roll(6, 6).refusal(Choice::Go(MUSIC_ROOM)), "manor-not-back");
}

#[test]
fn m11_a_player_must_leave_the_room() {
    let mut table = Table::new();
    table.put(ANN, BOUDOIR);
    assert_eq!(table.options(), [Choice::Roll]);
    assert_eq!(table.refusal(Choice::Stay), "manor-must-leave");
    assert_eq!(table.refusal(Choice::Wait), "manor-must-leave");
}

#[test]
fn m11_a_player_whom_a_rumour_brought_may_stay_once() {
    let mut table = Table::new();
    table.enter(BOUDOIR).name(1, 8).take(Choice::Decline);
    assert_eq!(table.options(), [Choice::Roll, Choice::Stay]);
    assert_eq!(table.take(Choice::Stay).now(), (BEN, Phase::Rumour { room: Room(8), answers: 1 }));
    assert_eq!(table.name(5, 8).turn_of(BEN).options(), [Choice::Roll]);

    let mut table = Table::new();
    table.put(BEN, BOUDOIR).enter(BOUDOIR).name(1, 8);
    assert_eq!(
        (table.now(), table.options()),
        ((BEN, Phase::Start), &[Choice::Roll][..]),
        "he was there already"
    );
}

#[test]
fn m11_a_player_who_is_shut_in_stays_with_no_rumour() {
    let mut table = Table::new();
    table.put(ANN, BOUDOIR).put(BEN, at(5, 8)).put(CAT, at(1, 11));
    assert_eq!(table.refusal(Choice::Roll), "manor-no-step");
    assert_eq!(table.take(Choice::Wait).now(), (BEN, Phase::Start));
    assert!(table.spot(ANN) == BOUDOIR && table.game().asking().is_none());

    assert_eq!(Table::new().put(ANN, ORANGERY).put(BEN, at(4, 5)).options(), [Choice::Passage]);
    assert_eq!(Table::new().put(BEN, at(7, 1)).options(), [Choice::Wait], "boxed in on her start");
}

#[test]
fn m12_passages_join_opposite_corners_in_place_of_the_roll() {
    for (from, to) in
        [(ORANGERY, WINE_CELLAR), (WINE_CELLAR, ORANGERY), (MAP_ROOM, CHAPEL), (CHAPEL, MAP_ROOM)]
    {
        let mut table = Table::new();
        table.put(ANN, from).take(Choice::Passage);
        assert_eq!((table.spot(ANN), table.game().turn().dice), (to, None));
        assert!(matches!(table.game().phase(), Phase::Rumour { .. }));
        let [one, other] = [from, to].map(|room| table.game().rules().board().corners(room).unwrap()[0]);
        assert!((one.x == 0) != (other.x == 0) && (one.y == 0) != (other.y == 0));
    }
    assert_eq!(Table::new().put(ANN, BOUDOIR).refusal(Choice::Passage), "manor-no-passage");
    assert_eq!(Table::new().put(ANN, CHAPEL).roll(1, 2).refusal(Choice::Passage), "manor-not-wanted");
}

#[test]
fn m13_a_question_mark_square_stops_the_move_and_draws() {
    let mut table = Table::new();
    table.put(ANN, at(5, 12)).roll(1, 2);
    assert_eq!(table.refusal(Choice::Go(at(7, 12))), "manor-too-far", "the way round is four steps");
    assert_eq!(table.take(Choice::Go(at(6, 12))).view(ANN).secrets.keepers, [Keeper::SecondWind]);
    table.turn_of(ANN).roll(1, 2).take(Choice::Go(at(8, 12)));
    assert_eq!(table.game().players[ANN].keepers, 1, "leaving one draws nothing");
}

#[test]
fn a_route_goes_round_what_is_in_the_way() {
    let route = [at(5, 12), at(5, 11), at(6, 11), at(7, 11), at(7, 12)];
    assert_eq!(Table::new().game().route(at(5, 12), at(7, 12)), route);
}
