//! P1 to P6.

use super::*;
use crate::games::portal::generator::{FROM_NEIGHBOUR, FROM_PORTAL, LEAST_GAP, generate};
use std::collections::HashSet;

fn dealt(seats: usize, seed: u64) -> Table {
    Table(Referee::new(&Setup::plain::<Portal>(seats), Luck::seeded(seed)).unwrap(), Talk::Skipped)
}

fn check_boards(count: u64) {
    let mut shapes = HashSet::new();
    for seed in 0..count {
        let workshops = 7 + seed as usize % 4;
        let board = generate(seed, workshops);
        assert_eq!((board.shops().count(), board.site(Cell::PORTAL)), (workshops, Site::CENTRE));
        assert!(board.neighbours(Cell::PORTAL).len() >= 3);
        for cell in board.cells() {
            let (site, roads) = (board.site(cell), board.neighbours(cell));
            assert_eq!(board.cell_at(site), Some(cell), "two cells overlap");
            // Edges of the lattice cross nowhere.
            assert!(roads.iter().all(|&next| board.site(next).gap(site) == 1));
            assert_eq!(roads.len() == 1, board.shop_at(cell).is_some(), "roads end just at workshops");
        }
        for cell in board.shops().map(|shop| board.cell_of(shop)) {
            let others = || board.shops().map(|shop| board.cell_of(shop)).filter(|&other| other != cell);
            assert!(FROM_PORTAL.contains(&board.distance(Cell::PORTAL, cell)));
            assert!(
                FROM_NEIGHBOUR.contains(&others().map(|other| board.distance(cell, other)).min().unwrap())
            );
            assert!(others().all(|other| board.site(other).gap(board.site(cell)) >= LEAST_GAP));
        }
        assert!(shapes.insert(crate::bytes::encode(&board)), "two boards are the same");
    }
    assert_eq!((FROM_PORTAL, FROM_NEIGHBOUR), (6..=11, 4..=14));
}

#[test]
fn p1_boards_differ_and_keep_their_distances() {
    check_boards(200);
}

#[test]
#[ignore = "a long run"]
fn p1_ten_thousand_boards_hold() {
    check_boards(10_000);
}

#[test]
fn p1_the_dice_alone_decide_the_board() {
    let board = |numbers: [u32; 2], seed| {
        let mut luck = Luck::seeded(seed);
        luck.will_roll(numbers);
        crate::bytes::encode(Referee::<Portal>::new(&Setup::plain::<Portal>(5), luck).unwrap().game().board())
    };
    assert_eq!(board([7, 9], 1), board([7, 9], 2));
    assert_ne!(board([7, 9], 1), board([8, 9], 1));
    assert_ne!(board([7, 9], 1), board([7, 10], 1));
}

#[test]
fn p2_there_are_three_more_workshops_than_players() {
    assert_eq!([4, 5, 6, 7].map(|seats| dealt(seats, 0).workshops.len()), [7, 8, 9, 10]);
    assert!([3, 8].iter().all(|&seats| Portal::INFO.check_table(seats, &Default::default()).is_err()));
}

#[test]
fn p3_tokens_lie_face_down_and_hold_every_resource() {
    let table = dealt(4, 3);
    let tokens = |workshop: &Workshop| table.rules.tokens(workshop.dealt.map(|card| table.0.face_of(card)));
    for workshop in &table.workshops {
        assert_eq!(workshop.tokens, None);
        assert!(
            workshop.dealt.iter().all(|&card| Seat::all(4).all(|seat| table
                .0
                .view(seat)
                .faces
                .of(card)
                .is_none()))
        );
        assert!((2..=4).contains(&tokens(workshop).value.faces().count()));
    }
    let resources: Goods = table.workshops.iter().map(|workshop| tokens(workshop).resource).collect();
    assert_eq!(resources.kinds().count(), 4);
}

#[test]
fn p4_one_is_the_madman_and_a_dead_players_role_stays_hidden() {
    for seats in 4..=7 {
        let table = dealt(seats, seats as u64);
        let roles: Vec<Role> =
            Seat::all(seats).map(|seat| table.0.view(seat).secrets.role.unwrap()).collect();
        assert_eq!(roles.iter().filter(|&&role| role == Role::Madman).count(), 1);
    }
    let mut table = Table::under(BEN);
    table.change(|game| game.deaths_due = 1).does(Choice::Condemn(EVE));
    let role = table.players[EVE].role.unwrap();
    assert!(EVE.others(5).all(|seat| table.0.view(seat).faces.of(role).is_none()));
}

#[test]
fn p5_everybody_starts_on_the_portal_with_a_hand() {
    let table = dealt(6, 2);
    for (seat, player) in table.players.each() {
        assert_eq!(
            (player.cell, player.blue.len(), player.grey.len(), player.goods.total()),
            (Cell::PORTAL, 4, 2, 3)
        );
        assert_eq!(table.0.view(seat).faces.known().count(), 7, "a hand and a role, and no more");
    }
}

#[test]
fn p5_somebody_is_white_and_goes_first() {
    let mut table = dealt(4, 5);
    let last = table.asked().right(4);
    table.does(Choice::Colour(Colour::Red)).refuses(Choice::Colour(Colour::Red), "such-colour");
    table.all_do([Colour::Sky, Colour::Pink].map(Choice::Colour));
    assert_eq!((table.players[last].colour, table.asked()), (Some(Colour::White), last));
    table.does(Choice::EndTurn);
    assert_eq!(table.asked(), last.left(4));
}

#[test]
fn p5_an_empty_deck_takes_back_its_discards() {
    let mut table = Table::new();
    table.change(|game| game.pile_mut(Deck::Blue).cards.truncate(1)).discards(3).does(Choice::EndTurn);
    let pile = table.pile(Deck::Blue);
    assert_eq!((table.players[ANN].blue.len(), pile.cards.len(), pile.discards.len()), (4, 1, 0));
    assert!(table.players[ANN].blue.iter().all(|&card| table.0.view(ANN).faces.of(card).is_some()));
}

#[test]
fn p6_round_one_has_no_saviour_and_no_night() {
    let mut table = Table::new();
    table.cannot_play("confession", "saviour-near");
    for _ in 0..5 {
        table.discards(1).does(Choice::EndTurn);
    }
    assert_eq!((table.round, table.plague, table.office), (2, 0, None));
    assert!(!table.events().any(|event| matches!(event, Event::Laid { .. } | Event::Destruction { .. })));
}
