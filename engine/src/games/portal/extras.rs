//! The extra cards that a player draws near the Saviour (P28).

use super::deal::{BLUE_HAND, GREY_HAND};
use super::task::{Log, Task};
use super::turn::{Refusal, require};
use super::{Choice, Deck, Event, Portal};
use crate::{Card, Face, Handle, Seat, View};

const EXTRA_BLUE: u8 = 2;

impl Portal {
    /// Notes who is near the Saviour. They may draw a third grey card from now until the night.
    pub(super) fn bless(&mut self) {
        for seat in self.players.seats() {
            if self.require_near_saviour(seat).is_ok() {
                self.change_standing(seat, |standing| standing.blessed = true);
            }
        }
    }

    fn require_near_saviour(&self, seat: Seat) -> Result<(), Refusal> {
        require(!self.is_saviour(seat), "portal-no-extra-for-saviour")?;
        require(self.in_reach(self.players[seat].cell), "portal-no-saviour-near")
    }

    pub(super) fn may_draw_blue(&self) -> Result<(), Refusal> {
        self.require_near_saviour(self.turn.seat)?;
        require(!self.turn.drew_blue && !self.turn.used_cards(), "portal-no-extra-blue")
    }

    pub(super) fn may_draw_grey(&self, seat: Seat) -> Result<(), Refusal> {
        if !self.standing(seat).blessed {
            self.require_near_saviour(seat)?;
        }
        let player = &self.players[seat];
        require(player.is_playing() && player.grey.len() <= GREY_HAND.into(), "portal-no-extra-grey")
    }

    pub(super) fn draw_extra(&mut self, deck: Deck, log: &mut Log) {
        let seat = self.turn.seat;
        let up_to = if deck == Deck::Blue {
            self.turn.drew_blue = true;
            self.players[seat].blue.len() as u8 + EXTRA_BLUE
        } else {
            GREY_HAND + 1
        };
        log.push(Event::DrewExtra { seat, deck });
        self.schedule([Task::Draw { seat, deck, up_to }, Task::Look]);
    }

    /// Whether a player holds more blue cards than he may keep past the round's end.
    pub fn has_extra_blue(&self, seat: Seat) -> bool {
        self.players[seat].blue.len() > BLUE_HAND.into()
    }

    /// Refuses to let the player whose turn it is stop using cards while he must still shed some.
    pub(super) fn require_no_extra_cards(&self) -> Result<(), Refusal> {
        let may_keep = self.rules.switches.late_extras || !self.has_extra_blue(self.turn.seat);
        require(may_keep, "portal-no-end-with-extra-cards")
    }

    /// A player's ways to get down to his hand at the round's end.
    pub(super) fn trims(&self, seat: Seat) -> Vec<Choice> {
        let cards = if self.has_extra_blue(seat) { &self.players[seat].blue[..] } else { &[] };
        cards.iter().copied().map(Choice::Discard).collect()
    }

    /// A card that cannot be discarded goes only from a hand that holds no other kind.
    pub(super) fn may_trim(view: View<'_, Self>, card: Handle) -> Result<(), Refusal> {
        let binds =
            |&card: &Handle| view.faces.of(card).is_some_and(|face| view.game.rules.design(face).binding);
        let hand = &view.game.players[view.seat].blue;
        require(hand.contains(&card), "portal-no-such-card")?;
        require(!binds(&card) || hand.iter().all(binds), "portal-no-discarding")
    }

    pub(super) fn trim(&mut self, seat: Seat, card: Handle) {
        self.players[seat].blue.retain(|&held| held != card);
        self.schedule([Task::Trimmed { seat, card }, Task::Trim(seat)]);
    }

    pub(super) fn trimmed(&mut self, seat: Seat, card: Face, log: &mut Log) {
        self.pile_mut(Deck::Blue).discards.push(Card::Up(card));
        log.push(Event::Discarded { seat, card });
    }
}
