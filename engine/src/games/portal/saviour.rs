//! The powers that the Saviour uses in his turn (P26, P27, P29).

use super::choice::Purchase;
use super::task::{Log, Task};
use super::turn::{Refusal, require};
use super::{Cell, Choice, Event, Portal, Shop};
use crate::{Face, Handle, Seat};

const GAZE_RANGE: u8 = 4;
/// How near a new road must start, and how near a store must be to pay for it.
pub(super) const ROAD_RANGE: u8 = 3;

impl Portal {
    pub(super) fn may_gaze(&self, at: Seat) -> Result<(), Refusal> {
        require(self.is_saviour(self.turn.seat), "portal-no-office")?;
        require(!self.turn.gazed, "portal-no-second-gaze")?;
        require(
            self.others_within(self.turn.seat, GAZE_RANGE).any(|seat| seat == at),
            "portal-no-one-to-gaze-at",
        )
    }

    /// The hand is mixed before the look, so that the card is a random one, and again after it, so
    /// that the Saviour cannot follow that card to the line.
    pub(super) fn gaze(&mut self, at: Seat, log: &mut Log) {
        self.turn.gazed = true;
        self.change_standing(self.turn.seat, |standing| standing.gazed_at = Some(at));
        log.push(Event::Gazed { saviour: self.turn.seat, at });
        self.schedule([Task::MixHand(at), Task::Gaze(at), Task::MixHand(at), Task::Look]);
    }

    pub(super) fn take_back(&mut self, seat: Seat, cards: Vec<Handle>) {
        self.unseen.extend(cards.iter().map(|&card| (seat, card)));
        self.players[seat].grey = cards;
    }

    pub(super) fn may_pave(&self) -> Result<(), Refusal> {
        require(self.is_saviour(self.turn.seat), "portal-no-office")?;
        require(!self.turn.paved, "portal-no-second-road")?;
        self.can_pay(self.turn.seat, Purchase::Road { from: Cell::PORTAL, to: Cell::PORTAL })
    }

    pub(super) fn new_roads(&self) -> Vec<Choice> {
        if self.may_pave().is_err() {
            return Vec::new();
        }
        let starts = self.board.cells().filter(|&cell| self.distance(self.turn.seat, cell) <= ROAD_RANGE);
        starts.flat_map(|from| self.board.road_ends(from).map(move |to| Choice::Road { from, to })).collect()
    }

    pub(super) fn draw_spare(&mut self) {
        if let Some((workshop, spare)) = self.shop_of(self.turn.seat).zip(self.spare_value.take()) {
            self.schedule([Task::Revalue { workshop, spare }]);
        }
    }

    pub(super) fn revalue(&mut self, workshop: Shop, face: Face, log: &mut Log) {
        let value = self.rules.values[face.index()];
        if let Some(tokens) = &mut self.workshop_mut(workshop).tokens {
            tokens.value = value;
        }
        log.push(Event::Revalued { workshop, value });
    }
}
