//! All that one seat may know.

use crate::{Faces, Game, GameStep, Seat};
use serde::Serialize;

/// An event, with the step in which it happened.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Logged<E> {
    /// The step in which it happened.
    pub step: GameStep,
    /// What happened.
    pub event: E,
}

/// All that one seat may know, and nothing else.
#[derive(Serialize)]
#[serde(bound = "")]
pub struct View<'a, G: Game> {
    /// Whose view it is.
    pub seat: Seat,
    /// The public state.
    pub game: &'a G,
    /// The seat's own secrets.
    pub secrets: &'a G::Secrets,
    /// The cards that it has looked at, been shown, or seen turned up.
    pub faces: &'a Faces,
    /// The public events.
    pub log: &'a [Logged<G::Event>],
    /// The events that only this seat knows of.
    pub private_log: &'a [Logged<G::Event>],
}

impl<G: Game> Clone for View<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for View<'_, G> {}
