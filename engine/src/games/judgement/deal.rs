//! Setting up: who starts, the sets, the figures and the turn cards.

use super::{Event, Judgement, Phase, SetId};
use crate::{Face, Request, Results, Seat};

impl Judgement {
    pub(super) fn start_with(&mut self, seat: Seat, log: &mut Vec<Event>) {
        log.push(Event::Starts { seat });
        self.first = seat;
        self.contenders.clear();
        self.phase = Phase::ChooseSet(seat);
    }

    pub(super) fn choose_set(&mut self, seat: Seat, set: SetId, log: &mut Vec<Event>) {
        self.players[seat].set = Some(set);
        log.push(Event::ChoseSet { seat, set });
        let next = seat.left(self.players.len());
        self.phase = if next == self.first { Phase::Shuffle } else { Phase::ChooseSet(next) };
    }

    pub(super) fn shuffles(&self) -> Vec<Request> {
        let pack = |cards: usize| Request::shuffle((0..cards as u16).map(Face));
        let figures = self.players.seats().map(|seat| self.chosen_set(seat).figures.len());
        std::iter::once(self.content.turn_cards.len()).chain(figures).map(pack).collect()
    }

    pub(super) fn cut_decks(&mut self, results: &mut Results<Self>, log: &mut Vec<Event>) {
        self.deck = results.shuffled();
        self.deck.truncate(self.content.numbers.turn_cards_used.into());
        for (seat, player) in self.players.each_mut() {
            player.mask = results.shuffled().first().copied();
            log.push(Event::Masked { seat, holder: player.holder });
        }
        self.phase = Phase::Deal;
    }
}
