use super::*;

fn fresh(seats: usize, seed: u64) -> Referee<Manor> {
    let mut referee = Referee::<Manor>::new(&Setup::plain::<Manor>(seats), Luck::seeded(seed)).unwrap();
    for _ in 0..seats {
        referee.pick(0);
    }
    referee
}

#[test]
fn m1_every_suspect_weapon_and_room_has_one_card_and_the_pool_is_central() {
    let table = fresh(4, 0);
    let rules = table.game().rules();
    assert_eq!(ClueKind::ALL.map(|kind| rules.kind(kind).count()), [6, 12, 12]);
    let mut cards: Vec<Clue> = truth(&table).into_iter().map(|(_, clue)| clue).collect();
    cards.sort();
    assert_eq!(cards, rules.clues().collect::<Vec<_>>());

    let ([first, last], size) = (rules.board().corners(Spot::Pool).unwrap(), rules.board().size());
    assert_eq!((first.x + last.x + 1, first.y + last.y + 1), (size.x, size.y));
}

#[test]
fn m1_the_content_says_how_many_weapons_a_table_uses() {
    let weapons = |setup: Setup| setup.rules::<Manor>().unwrap().weapons().count();
    assert_eq!([3, 4, 5, 6].map(|seats| weapons(Setup::plain::<Manor>(seats))), [11, 12, 12, 11]);
    assert_eq!(weapons(nine_rooms(3)), 9, "content that does not say uses all");
    assert_eq!(weapons(Setup { rules_version: 1, ..Setup::plain::<Manor>(3) }), 12);

    let mut table = Table(fresh(3, 0));
    let boxed = Choice::Rumour { suspect: Suspect(0), weapon: Weapon(11) };
    assert_eq!(table.enter(BOUDOIR).refusal(boxed), "manor-must-rumour");
    assert!(truth(&table).iter().all(|&(_, clue)| clue != Weapon(11).into()));
}

#[test]
fn m2_each_player_chooses_a_free_suspect_and_gets_its_power() {
    let mut luck = Luck::seeded(0);
    luck.will_roll([1]);
    let mut table = Table(Referee::new(&Setup::plain::<Manor>(3), luck).unwrap());
    assert_eq!(table.now(), (ANN, Phase::Cast(ANN)), "whoever plays last chooses first");
    assert_eq!(table.take(Choice::Pawn(Suspect(3))).refusal(Choice::Pawn(Suspect(3))), "manor-pawn-taken");
    table.take(Choice::Pawn(Suspect(0))).take(Choice::Pawn(Suspect(5)));
    assert_eq!(table.now(), (BEN, Phase::Start));
    let powers = [ANN, BEN, CAT].map(|seat| table.game().power_of(seat).unwrap());
    assert_eq!(powers, [Power::Glimpse, Power::TwoAnswers, Power::MoveTwice]);
    for seats in [2, 7] {
        assert!(Referee::<Manor>::new(&Setup::plain::<Manor>(seats), Luck::seeded(0)).is_err());
    }
}

#[test]
fn m2_an_unplayed_pawn_stands_on_the_board_and_blocks_nothing() {
    let mut table = Table::new();
    assert_eq!(table.game().pawn(Suspect(5)), at(0, 6));
    table.put(ANN, at(1, 6)).roll(1, 2).take(Choice::Go(at(0, 6)));
    assert_eq!(table.spot(ANN), at(0, 6));
}

#[test]
fn m3_the_envelope_holds_one_of_each_kind_and_nobody_knows_them() {
    let mut answers = Vec::new();
    for seed in 0..8 {
        let referee = fresh(4, seed);
        let envelope = referee.game().envelope();
        answers
            .push(Theory::of(envelope.iter().filter_map(|&card| Clue::of(referee.face_of(card)))).unwrap());
        for seat in Seat::all(4) {
            assert!(envelope.iter().all(|&card| referee.view(seat).faces.of(card).is_none()));
        }
    }
    answers.dedup();
    assert_eq!(answers.len(), 8);
}

#[test]
fn m4_the_rest_are_dealt_equally_and_the_left_over_lie_at_the_pool() {
    for (seats, each, left_over) in [(3, 8, 2), (4, 6, 3), (5, 5, 2), (6, 4, 2)] {
        let referee = fresh(seats, 3);
        assert_eq!(referee.game().pool().len(), left_over);
        for seat in Seat::all(seats) {
            let view = referee.view(seat);
            let known: Vec<Handle> = view.faces.known().map(|(card, _)| card).collect();
            assert_eq!((view.secrets.hand.len(), &known), (each, &view.game.players[seat].hand));
        }
    }
}

#[test]
fn m5_the_intrigue_deck_is_shuffled_the_weapons_lie_at_the_pool_and_each_has_notes() {
    let order = |referee: &Referee<Manor>| -> Vec<Face> {
        referee.game().deck.iter().map(|&card| referee.face_of(card)).collect()
    };
    let referee = fresh(4, 0);
    assert_eq!(order(&referee).len(), 27);
    assert_ne!(order(&referee), order(&fresh(4, 1)));
    let game = referee.game();
    assert!(game.rules().weapons().all(|weapon| game.token(weapon) == Spot::Pool));
    for seat in Seat::all(4) {
        let (view, mut book) = (referee.view(seat), Casebook::new(game));
        book.read(view.log, view.private_log);
        assert_eq!(book.conclude().unwrap().holds(Holder::Seat(seat)).len(), 6);
    }
}

#[test]
fn note_sheets_deduce_only_if_the_table_chooses() {
    assert!(!Table::new().game().assisted());
    assert!(Table::dealt(&nine_rooms(4).with("deduce", "on"), TRUTH, []).game().assisted());
}
