//! The four secrets, as far as the game's requests and views go.

use super::*;
use crate::{BotRng, bytes};

/// The requests of the steps that these choices set off, and all that `observer` then knows.
fn witnessed(table: &Table, choices: &[Choice], observer: Seat) -> (Vec<Request>, Vec<u8>) {
    let (mut referee, mut requests) = (table.0.clone(), Vec::new());
    let mut choices = choices.iter().copied();
    loop {
        let asked = referee.play.requests().to_vec();
        let mut decided = Vec::new();
        if let Some(&seat) = asked.iter().flat_map(Request::deciders).next() {
            let mut picked = Vec::new();
            while !referee.play.options(seat, &picked).is_empty() {
                let Some(choice) = choices.next() else {
                    return (requests, bytes::encode(&referee.view(observer)));
                };
                assert!(referee.play.options(seat, &picked).contains(&choice), "{choice:?}");
                picked.push(choice);
            }
            decided.push((seat, picked));
        }
        requests.extend(asked);
        referee.resolve_with(decided);
        referee.advance().unwrap();
    }
}

fn rumour(suspect: u8, weapon: u8) -> Choice {
    Choice::Rumour { suspect: Suspect(suspect), weapon: Weapon(weapon) }
}

#[test]
fn no_request_touches_the_envelope_but_an_accusers_look_and_the_end() {
    for (seats, seed) in (3..=6).flat_map(|seats| (0..3).map(move |seed| (seats, seed))) {
        let setup = Setup::plain::<Manor>(seats);
        let mut referee =
            Referee::<Manor>::before_first_step(setup.rules::<Manor>().unwrap(), &setup, Luck::seeded(seed));
        let mut rng = BotRng::seeded(seed);
        let mut accusers = Vec::new();
        while referee.game().ending().is_none() {
            let game = referee.game();
            let sealed = |card: &Handle| game.envelope.contains(card);
            let mut decided = Vec::new();
            for request in referee.play.requests() {
                match request {
                    Request::Look { seat, cards } if cards.iter().any(sealed) => {
                        assert!(
                            matches!(referee.play.log().last().unwrap().event, Event::Accused { seat: s, .. } if s == *seat)
                        );
                        accusers.push(*seat);
                    }
                    Request::TurnUp { cards } if cards.iter().any(sealed) => {
                        assert!(matches!(game.phase(), Phase::Reveal(_)))
                    }
                    Request::Show { among, .. } => assert!(!among.iter().any(sealed)),
                    Request::Shuffle { cards } => {
                        assert!(!game.envelope.iter().any(|&card| cards.contains(&crate::Card::Down(card))));
                    }
                    _ => {}
                }
                for &seat in request.deciders() {
                    let mut picked = Vec::new();
                    while let options @ [_, ..] = &referee.play.options(seat, &picked)[..] {
                        picked.push(options[rng.random_range(0..options.len())]);
                    }
                    decided.push((seat, picked));
                }
            }
            for seat in Seat::all(seats).filter(|seat| !accusers.contains(seat)) {
                assert!(game.envelope.iter().all(|&card| referee.view(seat).faces.of(card).is_none()));
            }
            referee.resolve_with(decided);
            referee.advance().unwrap();
        }
    }
}

#[test]
fn after_a_wrong_accusation_two_envelopes_still_look_alike_to_the_others() {
    let accusation =
        [Choice::Accuse].into_iter().chain(theory(0, 0, 0).clues().map(Choice::Name)).collect::<Vec<_>>();
    let seen_by = |observer| {
        [TRUTH, theory(5, 8, 7)].map(|truth| {
            let mut table = Table::dealt(&nine_rooms(4), truth, []);
            witnessed(table.enter(Spot::Pool), &accusation, observer)
        })
    };
    for observer in [BEN, CAT, DAN] {
        let [one, other] = seen_by(observer);
        assert_eq!(one, other);
    }
    let [one, other] = seen_by(ANN);
    assert_ne!(one.1, other.1);
}

#[test]
fn onlookers_learn_neither_the_card_shown_nor_whether_it_was_shown_before() {
    let mut table = Table::new();
    table.enter(ORANGERY).name(5, 6).show(Room(0)).turn_of(ANN).enter(ORANGERY);
    let showing = |card: Clue, observer| witnessed(&table, &[rumour(5, 6), Choice::Show(card)], observer);
    for onlooker in [BEN, DAN] {
        assert_eq!(showing(Room(0).into(), onlooker), showing(Weapon(6).into(), onlooker));
    }
    assert_ne!(showing(Room(0).into(), ANN), showing(Weapon(6).into(), ANN));
    let whole_hand = |request: &Request| matches!(request, Request::Show { among, .. } if among.len() == 5);
    assert!(showing(Room(0).into(), BEN).0.iter().any(whole_hand));
}

#[test]
fn a_second_look_at_the_pool_or_the_envelope_tells_nobody_else() {
    let [one, other] = [TRUTH, theory(5, 8, 7)].map(|truth| {
        let mut table = Table::dealt(&nine_rooms(4), truth, []);
        table.accuse(theory(0, 0, 0)).put(BEN, at(8, 8)).roll(1, 2);
        let moves = [Choice::Go(Spot::Pool), Choice::Accuse]
            .into_iter()
            .chain(theory(1, 1, 1).clues().map(Choice::Name));
        witnessed(&table, &moves.collect::<Vec<_>>(), CAT)
    });
    assert_eq!(one.0.iter().filter(|request| matches!(request, Request::Look { seat: BEN, .. })).count(), 2);
    assert_eq!(one, other);
}

#[test]
fn a_hand_is_shuffled_before_a_random_look_at_it() {
    let (requests, _) =
        witnessed(&Table::with_power(Power::Glimpse), &[Choice::Use(Feat::Glimpse(CAT))], BEN);
    assert!(matches!(&requests[1], Request::Shuffle { cards } if cards.len() == 5));
    assert!(matches!(&requests[2], Request::Look { seat: CAT, cards } if cards.len() == 5));
}

#[test]
fn being_asked_about_keepers_says_nothing_of_which_are_held() {
    let histories = Keeper::ALL.map(|keeper| {
        let mut table = Table::new();
        table.give(DAN, keeper).turn_of(DAN).put(DAN, CHAPEL).luck().will_roll([0, 1, 0, 1]);
        let at_start = table.game().menu(DAN);
        let mut choices = vec![Choice::Roll, Choice::Go(at(4, 12)), Choice::EndTurn];
        match keeper {
            Keeper::NoComment => choices.push(Choice::Arm(Armed { no_comment: true, keyhole: false })),
            Keeper::Keyhole => choices.push(Choice::Arm(Armed::default())),
            _ => {}
        }
        choices.extend([Choice::Roll, Choice::Go(MUSIC_ROOM), rumour(5, 0), Choice::Show(Weapon(0).into())]);
        (at_start, witnessed(&table, &choices, BEN))
    });
    assert!(histories.iter().all(|history| *history == histories[0]));
    let (_, (requests, _)) = &histories[0];
    assert!(requests.contains(&Request::Seal { seats: vec![DAN], parts: 2 }));
    assert!(requests.contains(&Request::Claim { seats: vec![DAN] }), "he is asked about a Keyhole too");
}
