//! Finds one deal that fits the facts, or shows that there is none.
//!
//! Placing cards into piles of fixed sizes is a bipartite matching, which augmenting paths solve. Only a fact
//! of the form "one of these" needs backtracking, and only while the current deal breaks it.

use super::{Cards, Holder, Layout, PILES, POOL};
use crate::{Face, Seat};
use std::cmp::Reverse;

/// A set of piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Piles(u16);

impl Piles {
    const NONE: Self = Self(0);
    const ALL: u16 = (1 << PILES) - 1;

    pub fn only(pile: usize) -> Self {
        Self(1 << pile)
    }

    pub fn of(holder: Holder) -> Self {
        match holder {
            Holder::Seat(seat) if seat.index() < Seat::MOST => Self::only(seat.index()),
            Holder::Seat(_) => Self::NONE,
            Holder::Pool => Self::only(POOL),
            Holder::Envelope => Self(Self::ALL & Self::ALL << (POOL + 1)),
        }
    }

    /// The union of the cards in these piles of a layout.
    pub fn cards(self, layout: &Layout) -> Cards {
        self.fold(Cards::NONE, |cards, pile| cards | layout[pile])
    }
}

impl Iterator for Piles {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let lowest = self.0.trailing_zeros() as usize;
        self.0 &= self.0.checked_sub(1)?;
        Some(lowest)
    }
}

impl std::ops::Not for Piles {
    type Output = Self;

    fn not(self) -> Self {
        Self(Self::ALL & !self.0)
    }
}

/// At least one of `cards` is in one of `piles`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clause {
    pub cards: Cards,
    pub piles: Piles,
}

impl Clause {
    /// The clause's cards that lie in the clause's piles of a layout.
    pub fn within(&self, layout: &Layout) -> Cards {
        self.cards & self.piles.cards(layout)
    }
}

/// What each pile may have, and a deal to start from, which need not fit.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PartialDeal {
    pub may: Layout,
    pub deal: Layout,
}

impl PartialDeal {
    pub fn confine(&mut self, card: Face, piles: Piles) {
        let card = Cards::from(card);
        for pile in !piles {
            self.may[pile] -= card;
        }
    }
}

pub(super) struct Search<'a> {
    deck: Cards,
    sizes: &'a [u8; PILES],
    clauses: &'a [Clause],
    /// How often a clause about each pile could not be met. The search tries the worst pile's clauses first,
    /// so that it does not rediscover one impossible hand under every guess about the others.
    dead_ends: [u64; PILES],
}

impl<'a> Search<'a> {
    pub fn new(deck: Cards, sizes: &'a [u8; PILES], clauses: &'a [Clause]) -> Self {
        Self { deck, sizes, clauses, dead_ends: [0; PILES] }
    }

    /// Returns a complete deal that fits the facts, if there is one.
    pub fn complete(&mut self, mut trial: PartialDeal) -> Option<Layout> {
        let mut loose = self.deck;
        for (cards, may) in trial.deal.iter_mut().zip(trial.may) {
            *cards = *cards & may;
            loose -= *cards;
        }
        if !loose.into_iter().all(|card| self.place(&mut trial, card, &mut [false; PILES])) {
            return None;
        }

        let broken = self.clauses.iter().filter(|clause| clause.within(&trial.deal).is_empty());
        let pressing = |&(piles, cards): &(Piles, Cards)| {
            (cards.len() > 1, Reverse(piles.map(|pile| self.dead_ends[pile]).min()), cards.len())
        };
        let Some((piles, cards)) =
            broken.map(|clause| (clause.piles, clause.within(&trial.may))).min_by_key(pressing)
        else {
            return Some(trial.deal);
        };
        for card in cards {
            let mut guess = trial;
            guess.confine(card, piles);
            if let Some(deal) = self.complete(guess) {
                return Some(deal);
            }
            trial.confine(card, !piles);
        }
        for pile in piles {
            self.dead_ends[pile] += 1;
        }
        None
    }

    /// Puts a card in a pile with room, moving others along an augmenting path if it must.
    fn place(&self, trial: &mut PartialDeal, card: Face, tried: &mut [bool; PILES]) -> bool {
        let fits = |pile: usize| trial.may[pile].contains(card);
        if let Some(pile) =
            (0..PILES).find(|&pile| fits(pile) && trial.deal[pile].len() < self.sizes[pile].into())
        {
            trial.deal[pile] |= card.into();
            return true;
        }
        for pile in 0..PILES {
            if trial.may[pile].contains(card)
                && !std::mem::replace(&mut tried[pile], true)
                && let Some(moved) =
                    trial.deal[pile].into_iter().find(|&other| self.place(trial, other, tried))
            {
                trial.deal[pile] = (trial.deal[pile] - moved.into()) | card.into();
                return true;
            }
        }
        false
    }
}
