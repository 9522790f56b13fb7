//! One board view for each game.

mod cloister;
mod judgement;
mod manor;
#[cfg(test)]
pub(crate) mod pocket;
mod portal;

use crate::board::{Board, BoardView, Mounted};

/// Something to be done for each game's view.
trait Visitor {
    /// Does it for `V`.
    fn visit<V: BoardView>(&mut self);
}

impl Visitor for Vec<Box<dyn Board>> {
    fn visit<V: BoardView>(&mut self) {
        self.push(Box::new(Mounted::<V>::default()));
    }
}

/// The list of views.
fn visit_all(visitor: &mut impl Visitor) {
    cloister::visit(visitor);
    manor::visit(visitor);
    portal::visit(visitor);
    judgement::visit(visitor);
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
    if id == "pocket" {
        return Some(Box::new(Mounted::<pocket::PocketView>::default()));
    }
    boards().into_iter().find(|board| board.info().id == id)
}
