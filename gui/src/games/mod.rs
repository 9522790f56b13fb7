//! One board view for each game.

mod cloister;
#[cfg(test)]
mod gamble;
pub(crate) mod judgement;
mod manor;
#[cfg(test)]
pub(crate) mod pocket;
mod portal;

use crate::board::{Board, BoardView, ErasedView};

/// An operation that is generic over a game's view.
pub(crate) trait ViewVisitor {
    fn visit<V: BoardView>(&mut self);
}

impl ViewVisitor for Vec<Box<dyn Board>> {
    fn visit<V: BoardView>(&mut self) {
        self.push(Box::new(ErasedView::<V>::default()));
    }
}

/// Visits every game's view. A new game needs a line here.
pub(crate) fn visit_all(visitor: &mut impl ViewVisitor) {
    visitor.visit::<cloister::CloisterView>();
    visitor.visit::<manor::ManorView>();
    visitor.visit::<portal::PortalView>();
    visitor.visit::<judgement::JudgementView>();
}

/// A fresh board for every game.
pub(crate) fn boards() -> Vec<Box<dyn Board>> {
    let mut boards = Vec::new();
    visit_all(&mut boards);
    boards
}

/// A fresh board for the game with that id.
pub(crate) fn board(id: &str) -> Option<Box<dyn Board>> {
    #[cfg(test)]
    match id {
        "gamble" => return Some(Box::new(ErasedView::<gamble::GambleView>::default())),
        "pocket" => return Some(Box::new(ErasedView::<pocket::PocketView>::default())),
        _ => {}
    }
    boards().into_iter().find(|board| board.info().id == id)
}

#[test]
fn each_game_of_the_engine_has_exactly_one_view() {
    let views: Vec<_> = boards().iter().map(|board| board.info().id).collect();
    let games: Vec<_> = waxseal_engine::games::all().iter().map(|game| game.info().id).collect();
    assert_eq!(views, games);
    assert_eq!(std::collections::BTreeSet::from_iter(&views).len(), views.len());
}

/// `GAME=manor cargo test -p waxseal-gui preview_game -- --ignored` plays that game in a real window, at its
/// most seats. With `PICTURE=FILE.png` it saves the first turn, and needs no display.
#[cfg(all(test, target_os = "linux"))]
#[test]
#[ignore = "opens a window"]
fn preview_game() {
    use waxseal_engine::Game;

    struct Wanted(String);

    impl ViewVisitor for Wanted {
        fn visit<V: BoardView>(&mut self) {
            if V::Game::INFO.id == self.0 {
                let mut table = crate::harness::TableHarness::<V>::new(*V::Game::INFO.seats.end(), 1);
                table.skip_to_turn();
                match std::env::var_os("PICTURE") {
                    Some(path) => table.save_png(path),
                    None => table.open_window(),
                }
            }
        }
    }

    let id = std::env::var("GAME").unwrap_or_else(|_| "cloister".to_owned());
    assert!(board(&id).is_some(), "there is no game {id:?}");
    visit_all(&mut Wanted(id));
}
