//! Setting up positions, for the rules' tests.

use super::Referee;
use crate::{Face, Game, Handle, Seat};

impl<G: Game> Referee<G> {
    /// Changes the public state. The step starts again, and is played if it needs no decision.
    pub(crate) fn arrange(&mut self, change: impl FnOnce(&mut G)) {
        change(&mut self.play.game);
        self.restart_step();
    }

    /// Changes one seat's secrets. The step starts again.
    pub(crate) fn arrange_secrets(&mut self, seat: Seat, change: impl FnOnce(&mut G::Secrets)) {
        change(&mut self.play.known[seat].as_mut().unwrap().secrets);
        self.restart_step();
    }

    /// The true face of a card.
    pub(crate) fn face_of(&self, card: Handle) -> Face {
        self.deck[card.index()]
    }

    /// Changes a card's face for the referee, for `knower` and for whoever knew it. The step starts again.
    pub(crate) fn arrange_card(&mut self, card: Handle, face: Face, knower: Option<Seat>) {
        self.deck[card.index()] = face;
        for (seat, knowledge) in self.play.known.each_mut() {
            let faces = &mut knowledge.as_mut().unwrap().faces;
            if knower == Some(seat) || faces.of(card).is_some() {
                faces.insert(card, face);
            }
        }
        self.restart_step();
    }

    /// Whether everybody has been told this.
    pub(crate) fn has_logged(&self, event: &G::Event) -> bool {
        self.play.log().iter().any(|logged| logged.event == *event)
    }

    fn restart_step(&mut self) {
        self.decided = 0;
        self.prompt = None;
        self.play.ask();
        self.play_on();
    }
}
