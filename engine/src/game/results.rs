//! A step's public results, in the game's own types.

use crate::{Face, Game, Handle, Seat};

/// The public result of one request.
#[derive(Clone)]
pub(crate) enum TypedResult<G: Game> {
    Chosen(G::Choice),
    Opened(Vec<(Seat, Vec<G::Choice>)>),
    Rolled(Vec<u32>),
    Shuffled(Vec<Handle>),
    TurnedUp(Vec<Face>),
    Claimed(Vec<(Seat, G::Answer)>),
}

/// The public results of one step. A `Seal`, a `Look` and a `Show` have none.
///
/// Each method takes the result of the next request of its kind.
///
/// # Panics
/// If the step had no such request: a mistake in the game, which no peer can bring about.
#[derive(Clone)]
pub struct Results<G: Game>(pub(crate) Vec<TypedResult<G>>);

macro_rules! take {
    ($results:ident, $kind:ident) => {{
        let found = $results.0.iter().position(|outcome| matches!(outcome, TypedResult::$kind(_)));
        match found.map(|index| $results.0.remove(index)) {
            Some(TypedResult::$kind(value)) => value,
            _ => panic!("{} did not ask for {}", G::INFO.id, stringify!($kind)),
        }
    }};
}

impl<G: Game> Results<G> {
    /// What was picked from the menu.
    pub fn chosen(&mut self) -> G::Choice {
        take!(self, Chosen)
    }

    /// Each seat's opened choices, without padding. A cheat may have sealed anything.
    pub fn opened(&mut self) -> Vec<(Seat, Vec<G::Choice>)> {
        take!(self, Opened)
    }

    /// The numbers, each counting from 0.
    pub fn rolled(&mut self) -> Vec<u32> {
        take!(self, Rolled)
    }

    /// The dice of a [`Request::dice`](crate::Request::dice), each from 1 to 6.
    pub fn pips(&mut self) -> Vec<u8> {
        self.rolled().into_iter().map(|number| number as u8 + 1).collect()
    }

    /// The new handles.
    pub fn shuffled(&mut self) -> Vec<Handle> {
        take!(self, Shuffled)
    }

    /// The faces, in the order asked.
    pub fn turned_up(&mut self) -> Vec<Face> {
        take!(self, TurnedUp)
    }

    /// Each seat's answer. A cheat may have said anything.
    pub fn claimed(&mut self) -> Vec<(Seat, G::Answer)> {
        take!(self, Claimed)
    }
}
