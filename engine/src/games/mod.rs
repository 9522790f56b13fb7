//! The built-in games.

#[allow(missing_docs)]
pub mod cloister;
#[allow(missing_docs)]
pub mod judgement;
#[allow(missing_docs)]
pub mod manor;
#[allow(missing_docs)]
pub mod portal;

#[cfg(test)]
mod tests;

use crate::{Game, Listing};
use std::sync::LazyLock;

/// An operation that runs for each game, in that game's own types.
pub trait Visitor {
    /// Runs the operation for `G`.
    fn visit<G: Game>(&mut self);
}

/// The list of games. A game that joins it gets the commands, the audit and the generic tests.
///
/// Each game is listed once, however many rules versions it plays.
pub fn visit_all(visitor: &mut impl Visitor) {
    visitor.visit::<cloister::Cloister>();
    visitor.visit::<manor::Manor>();
    visitor.visit::<portal::Portal>();
    visitor.visit::<judgement::Judgement>();
}

/// Every game.
pub fn all() -> &'static [Listing] {
    struct List(Vec<Listing>);

    impl Visitor for List {
        fn visit<G: Game>(&mut self) {
            self.0.push(Listing::of::<G>());
        }
    }

    static ALL: LazyLock<Vec<Listing>> = LazyLock::new(|| {
        let mut list = List(Vec::new());
        visit_all(&mut list);
        list.0
    });
    &ALL
}

/// There is no game with that id.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no game {0:?}: choose {known}", known = all().iter().map(|game| game.info().id).collect::<Vec<_>>().join(", "))]
pub struct UnknownGame(String);

/// The game with that id, whatever its letter case.
pub fn find(id: &str) -> Result<Listing, UnknownGame> {
    let found = all().iter().find(|game| game.info().id.eq_ignore_ascii_case(id.trim()));
    found.copied().ok_or_else(|| UnknownGame(id.to_owned()))
}
