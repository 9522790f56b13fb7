//! Tests that each optimised computation agrees with the plain one.

use super::*;

/// The steps to each cell, by a plain search.
fn searched(board: &Board, from: Cell, limit: u8, walls: &[Cell]) -> Vec<Option<u8>> {
    let mut steps = vec![None; board.cells().len()];
    let mut ring = vec![from];
    for taken in 0..=limit {
        ring.retain(|cell| *steps[cell.index()].get_or_insert(taken) == taken);
        let onward = ring.iter().flat_map(|&cell| board.neighbours(cell));
        ring = onward.copied().filter(|cell| !walls.contains(cell)).collect();
    }
    steps
}

/// Plays random games, and looks at each position after the deal.
fn in_random_play(mut look: impl FnMut(&Portal)) {
    for seed in 0..8 {
        let (setup, mut picks) = (Setup::plain::<Portal>(4 + seed as usize % 4), Luck::seeded(!seed));
        let mut referee = Referee::<Portal>::new(&setup, Luck::seeded(seed)).unwrap();
        while let Some(prompt) = referee.prompt() {
            look(referee.game());
            referee.pick(picks.roll(prompt.options.len() as u32) as usize);
        }
    }
}

#[test]
fn distances_hold_when_new_roads_close_loops() {
    let mut board = generator::generate(3, 10);
    for start in [0, 9, 20, 31, 42].map(Cell) {
        for from in board.cells() {
            let measured: Vec<_> = board.cells().map(|to| Some(board.distance(from, to))).collect();
            assert_eq!(measured, searched(&board, from, 60, &[]));
        }
        let (from, to) =
            (start.0..).map(Cell).find_map(|from| Some((from, board.road_ends(from).last()?))).unwrap();
        let before = board.distance(from, to);
        board.pave(from, to);
        assert!(board.distance(from, to) < before);
    }
}

#[test]
fn a_walk_is_the_same_with_walls_near_or_far() {
    let mut walls_near = [0, 0];
    in_random_play(|game| {
        let from = game.players[game.turn.seat].cell;
        let steps = game.board.walk(from, 5, &game.walls);
        let walked: Vec<_> = game.board.cells().map(|to| steps.to(to)).collect();
        assert_eq!(walked, searched(&game.board, from, 5, &game.walls));
        walls_near[usize::from(game.walls.iter().any(|&wall| game.board.distance(from, wall) <= 5))] += 1;
    });
    assert!(!walls_near.contains(&0));
}

#[test]
fn a_card_has_a_target_just_when_its_list_has_one() {
    let agree = |game: &Portal| {
        for card in game.rules.faces(Deck::Blue) {
            let seat = game.turn.seat;
            assert_eq!(game.has_target(seat, card), !game.targets(seat, card).is_empty());
        }
    };
    in_random_play(agree);
    agree(Table::new().put(ANN, 5, Goods::NONE).wall(4).wall(6));
}
