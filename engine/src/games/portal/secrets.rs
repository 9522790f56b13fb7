//! What one seat alone knows, and how it comes to know it.

use super::task::{Log, Task};
use super::{Event, Portal, Role};
use crate::{Face, Handle, Seat};
use serde::Serialize;

/// What a seat remembers.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Secrets {
    /// Its role, once it has looked.
    pub role: Option<Role>,
    /// Each grey card that the seat laid, with the round in which it did.
    pub laid: Vec<(u32, Face)>,
}

impl Secrets {
    /// Records that the seat has looked at a card: a role, one that the Saviour gazes at, or one of its own.
    pub(super) fn see(&mut self, game: &Portal, seat: Seat, card: Handle, face: Face, log: &mut Log) {
        if let Some((of, _)) = game.players.each().find(|(_, player)| player.role == Some(card)) {
            let role = Role::on(face);
            if of == seat {
                self.role = Some(role);
                log.push(Event::Dealt { seat, role });
            } else {
                log.push(Event::Unmasked { saviour: seat, of, role });
            }
        } else if let Some(&Task::MixHand(of)) = game.task()
            && game.players[of].grey.first() == Some(&card)
            && let Some(saviour) = game.saviour()
        {
            log.push(Event::Glimpsed { saviour, of, card: face });
        }
    }

    /// Records that the seat has laid a grey card with this face.
    pub(super) fn lay(&mut self, game: &Portal, seat: Seat, face: Option<Face>, log: &mut Log) {
        if let Some(card) = face {
            self.laid.push((game.round, card));
            log.push(Event::Chose { seat, card });
        }
    }
}
