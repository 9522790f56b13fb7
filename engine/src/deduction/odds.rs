//! Estimates where cards are, by a random walk among the deals that fit the facts.

use super::search::Piles;
use super::{Cards, Contradiction, FACES, Holder, Layout, PILES, Solver};
use crate::{BotRng, Face};

/// How likely each card is to be in each place, if every deal that fits the facts is as likely.
///
/// These are estimates. But a chance is 0 only for what is impossible, and 1 only for what is certain.
#[derive(Clone, Debug)]
pub struct Odds {
    chances: Vec<[f32; PILES]>,
    deals: Vec<Deal>,
}

/// One whole deal that fits the facts.
#[derive(Clone, Copy, Debug)]
pub struct Deal(Layout);

impl Deal {
    /// The cards that `holder` has in it.
    pub fn of(&self, holder: Holder) -> Cards {
        Piles::of(holder).cards(&self.0)
    }
}

impl Odds {
    /// The chance that `holder` has `card`.
    pub fn of(&self, holder: Holder, card: Face) -> f32 {
        self.chances
            .get(card.index())
            .map_or(0.0, |chances| Piles::of(holder).map(|pile| chances[pile]).sum())
    }

    /// The deals that the odds were estimated from. Each is much like the one before it.
    pub fn deals(&self) -> &[Deal] {
        &self.deals
    }
}

impl Solver {
    /// Estimates the odds from that many deals. A few hundred give the first digit.
    pub fn odds(&mut self, samples: u32, rng: &mut BotRng) -> Result<Odds, Contradiction> {
        let may = self.conclude()?.may;
        let piles_for = |card| (0..PILES).filter(move |&pile| may[pile].contains(card));
        let open: Vec<Face> = self.deck.into_iter().filter(|&card| piles_for(card).count() > 1).collect();
        let mut walk = Walk { deal: self.trial.deal, pile_of: [0; FACES] };
        for (pile, cards) in walk.deal.into_iter().enumerate() {
            for card in cards {
                walk.pile_of[card.index()] = pile;
            }
        }

        // Each possible place starts with half a sample, so that bad luck rules nothing out.
        let mut counts = vec![[0.0; PILES]; FACES];
        for card in self.deck {
            for pile in piles_for(card) {
                counts[card.index()][pile] = 0.5;
            }
        }
        let mut deals = Vec::new();
        const WARM_UP: u32 = 16;
        for sample in 0..samples.saturating_add(WARM_UP) {
            for &card in &open {
                let [a, b, c, d] =
                    rng.random::<[u16; 4]>().map(|number| open[usize::from(number) % open.len()]);
                // Swaps of two cards cannot reach every deal, so some samples use longer cycles.
                match sample % 8 {
                    1 | 5 => walk.pass_round(self, [card, a, b]),
                    3 => walk.pass_round(self, [card, a, b, c]),
                    7 => walk.pass_round(self, [card, a, b, c, d]),
                    _ => walk.pass_round(self, [card, a]),
                }
            }
            if sample >= WARM_UP {
                deals.push(Deal(walk.deal));
                for card in &open {
                    counts[card.index()][walk.pile_of[card.index()]] += 1.0;
                }
            }
        }
        for card in self.deck {
            let total: f32 = counts[card.index()].iter().sum();
            for count in counts[card.index()].iter_mut() {
                *count /= total;
            }
        }
        Ok(Odds { chances: counts, deals })
    }
}

struct Walk {
    deal: Layout,
    pile_of: [usize; FACES],
}

impl Walk {
    /// Moves each card to the pile of the next, if the deal would still fit.
    fn pass_round<const N: usize>(&mut self, solver: &Solver, cards: [Face; N]) {
        let from = cards.map(|card| self.pile_of[card.index()]);
        let to: [usize; N] = std::array::from_fn(|at| from[(at + 1) % N]);
        let barred = |at: usize| from[at] == to[at] || !solver.trial.may[to[at]].contains(cards[at]);
        if (0..N).any(barred) || Cards::from(cards).len() < N {
            return;
        }
        self.shift(cards, from, to);
        if solver.clauses.iter().any(|clause| clause.within(&self.deal).is_empty()) {
            self.shift(cards, to, from);
        }
    }

    fn shift<const N: usize>(&mut self, cards: [Face; N], from: [usize; N], to: [usize; N]) {
        for (at, card) in cards.into_iter().enumerate() {
            self.deal[from[at]] -= Cards::from(card);
            self.deal[to[at]] |= Cards::from(card);
            self.pile_of[card.index()] = to[at];
        }
    }
}
