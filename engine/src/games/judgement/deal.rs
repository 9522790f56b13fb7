//! Setting up: who starts, the sets, the figures and the turn cards.

use super::{Event, FigureId, Judgement, Numbers, Phase, SetId, TurnCardId};
use crate::{Request, Results, Seat};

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
        let cards = |comebacks| Request::shuffle(self.content.pack(comebacks).map(TurnCardId::face));
        let figures = |seat| Request::shuffle(self.chosen_set(seat).figure_ids().map(FigureId::face));
        let comebacks = (self.content.numbers.comeback_cards_used > 0).then(|| cards(true));
        [cards(false)].into_iter().chain(comebacks).chain(self.players.seats().map(figures)).collect()
    }

    pub(super) fn cut_decks(&mut self, results: &mut Results<Self>, log: &mut Vec<Event>) {
        self.deck = results.shuffled();
        let Numbers { turn_cards_used, comeback_cards_used, .. } = self.content.numbers;
        self.deck.truncate((turn_cards_used - comeback_cards_used).into());
        if comeback_cards_used > 0 {
            self.deck.extend(&results.shuffled()[..comeback_cards_used.into()]);
        }
        for (seat, player) in self.players.each_mut() {
            player.mask = results.shuffled().first().copied();
            log.push(Event::Masked { seat, holder: player.holder });
        }
        self.phase = Phase::Deal;
    }
}
