//! The line of grey cards: laying them, cancelling them and turning them up (P16, P17).

use super::deal::GREY_HAND;
use super::election::CANCEL_TOKENS;
use super::task::{Ballot, Log, Task};
use super::turn::{Refusal, require};
use super::{Choice, Deck, Effect, Event, Fate, Night, Omen, Portal};
use crate::{Card, Face, Handle, Results, Seat, View};

impl Portal {
    /// Whether a player holds grey cards, and lays one each night.
    pub fn lays_cards(&self, seat: Seat) -> bool {
        match self.players[seat].fate {
            Fate::Playing => true,
            Fate::Dead => self.rules.switches.restless_dead,
            Fate::Left => false,
        }
    }

    pub(super) fn layers(&self) -> impl Iterator<Item = Seat> + Clone {
        self.players.seats().filter(|&seat| self.lays_cards(seat))
    }

    /// Those who have yet to lay tonight's card.
    pub(super) fn yet_to_lay(&self) -> impl Iterator<Item = Seat> {
        self.layers().filter(|&seat| self.standing(seat).laid.is_none())
    }

    /// A watched player lays a card that advances the Plague only from a hand that holds no other kind.
    pub(super) fn may_lay(view: View<'_, Self>, card: Handle) -> Result<(), Refusal> {
        let game = view.game;
        let sickens = |&card: &Handle| {
            view.faces.of(card).is_some_and(|face| matches!(game.rules.effect(face), Effect::Plague { .. }))
        };
        let hand = &game.players[view.seat].grey;
        require(hand.contains(&card), "portal-no-such-card")?;
        require(
            !game.is_watched(view.seat) || !sickens(&card) || hand.iter().all(sickens),
            "portal-no-freedom",
        )
    }

    pub(super) fn lay_options(&self, seat: Seat) -> Vec<Choice> {
        let mut options: Vec<Choice> = self.players[seat].grey.iter().copied().map(Choice::Lay).collect();
        let pile = self.pile(Deck::Grey);
        let is_left = !(pile.cards.is_empty() && pile.discards.is_empty());
        if self.standing(seat).blessed && self.may_draw_grey(seat).is_ok() && is_left {
            options.push(Choice::DrawGrey);
        }
        options
    }

    /// Those who draw a third card in place of laying one are asked again.
    pub(super) fn lay(&mut self, results: &mut Results<Self>, log: &mut Log) {
        let (mut cards, mut drawing) = (Vec::new(), Vec::new());
        for seat in self.yet_to_lay().collect::<Vec<_>>() {
            if let Choice::Lay(card) = results.chosen() {
                self.players[seat].grey.retain(|&held| held != card);
                self.change_standing(seat, |standing| standing.laid = Some(card));
                log.push(Event::Laid { seat, card });
                cards.push(card);
            } else {
                log.push(Event::DrewExtra { seat, deck: Deck::Grey });
                drawing.push(Task::Draw { seat, deck: Deck::Grey, up_to: GREY_HAND + 1 });
            }
        }
        if !drawing.is_empty() {
            self.schedule([Task::Look, Task::Lay]);
            self.agenda.extend(drawing.into_iter().rev());
        } else if let Some(standings) = &self.standings {
            let cards = standings.iter().filter_map(|standing| standing.laid).collect();
            self.schedule([Task::Stray(cards)]);
        } else {
            self.schedule([Task::MixLine(cards)]);
        }
    }

    /// How many cards of the line come from the deck, so that a card which nobody claims proves nothing.
    pub fn stray_cards(&self) -> u8 {
        if self.rules.switches.fresh_nights { self.rules.stray_cards(self.players.len()) } else { 0 }
    }

    /// Discards the cards that were not laid, and adds the stray ones to those that were.
    pub(super) fn add_strays(&mut self, mut cards: Vec<Handle>) {
        let strays = usize::from(self.stray_cards());
        let pile = &mut self.piles[Deck::Grey as usize];
        if self.rules.switches.fresh_nights {
            for (_, player) in self.players.each_mut() {
                pile.discards.extend(player.grey.drain(..).map(Card::Down));
            }
        }
        if pile.cards.len() < strays && !pile.discards.is_empty() {
            return self.schedule([Task::Reshuffle(Deck::Grey), Task::Stray(cards)]);
        }
        cards.extend(pile.cards.drain(pile.cards.len().saturating_sub(strays)..));
        self.schedule([Task::MixLine(cards)]);
    }

    pub(super) fn set_line(&mut self, cards: Vec<Handle>) {
        if self.rules.switches.talk {
            self.schedule([Task::TurnLine]);
        } else {
            self.agenda.extend((0..cards.len() as u8).rev().map(Task::Omen));
        }
        self.schedule([Task::Cancel]);
        let line = cards.into_iter().map(|card| Omen { card, cancelled: false, face: None }).collect();
        self.night = Night { round: self.round, line, quiet: false, red: None };
        if let (true, Some(office)) = (self.rules.switches.nightly_tokens, &mut self.office) {
            office.tokens = CANCEL_TOKENS;
        }
    }

    pub(super) fn cancellations(&self) -> Vec<Choice> {
        let open = (0..).zip(&self.night.line).filter(|(_, omen)| !omen.cancelled);
        let must_stay = usize::from(!self.rules.switches.nightly_tokens);
        let may_cancel =
            open.clone().count() > must_stay && self.office.is_some_and(|office| office.tokens > 0);
        let mut options = vec![Choice::Proceed];
        if may_cancel {
            options.extend(open.map(|(place, _)| Choice::Cancel(place)));
        }
        options
    }

    pub(super) fn cancel(&mut self, saviour: Seat, place: u8, log: &mut Log) {
        self.night.line[usize::from(place)].cancelled = true;
        if let Some(office) = &mut self.office {
            office.tokens -= 1;
        }
        log.push(Event::Cancelled { saviour, place });
        self.schedule([Task::Cancel]);
    }

    /// Turns up the whole line. The table claims and talks before any card takes effect.
    pub(super) fn turn_line(&mut self, cards: Vec<Face>, log: &mut Log) {
        for (place, &card) in (0..).zip(&cards) {
            self.turn_omen(place, card);
        }
        self.agenda.extend((0..cards.len() as u8).rev().map(Task::Heed));
        log.push(Event::Line(cards));
        self.call_for(Ballot::Talk);
        self.call_for(Ballot::Claims);
    }

    pub(super) fn turn_omen(&mut self, place: u8, card: Face) {
        self.night.line[usize::from(place)].face = Some(card);
        self.pile_mut(Deck::Grey).discards.push(Card::Up(card));
    }

    /// Lets a card of the line take effect, unless it is cancelled.
    pub(super) fn heed(&mut self, place: u8, log: &mut Log) {
        let Omen { face: Some(card), cancelled, .. } = self.night.line[usize::from(place)] else { return };
        log.push(Event::Omen { place, card, cancelled });
        if !cancelled {
            self.unleash(card, log);
        }
    }
}
