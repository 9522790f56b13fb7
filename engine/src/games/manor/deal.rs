//! Setting up: who plays first, the envelope, and the hands.

use super::{ClueKind, Event, Manor, Phase};
use crate::{Handle, Results, Seat};

impl Manor {
    /// Whoever plays last chooses a pawn first.
    pub(super) fn draw_lots(&mut self, first: Seat, log: &mut Vec<Event>) {
        self.first = first;
        self.agenda.extend(first.clockwise(self.players.len()).map(Phase::Cast));
        log.push(Event::First { seat: first });
    }

    /// The first card of each kind goes into the envelope, and the rest wait at the pool.
    pub(super) fn fill_envelope(&mut self, results: &mut Results<Self>) {
        for _ in ClueKind::ALL {
            let kind = results.shuffled();
            self.envelope.push(kind[0]);
            self.pool.extend(&kind[1..]);
        }
        self.take_deck(results.shuffled());
    }

    pub(super) fn deal(&mut self, cards: Vec<Handle>) {
        let each = self.hand_size();
        self.pool = cards;
        for (_, player) in self.players.each_mut() {
            player.hand = self.pool.drain(..each).collect();
        }
    }

    pub(super) fn begin(&mut self, log: &mut Vec<Event>) {
        log.push(Event::Dealt { each: self.hand_size() as u8, pool: self.pool.len() as u8 });
        self.begin_round(log);
        self.begin_turn(self.first, log);
    }

    /// How many cards each player is dealt.
    pub fn hand_size(&self) -> usize {
        (self.rules.clues().count() - ClueKind::ALL.len()) / self.players.len()
    }
}
