//! An exact solver for games of "which cards are in the envelope?".
//!
//! A deck has several kinds of card. One card of each kind is in the envelope, the hands have known
//! sizes, and what is left over lies at the pool. Tell a [`Solver`] each [`Fact`] that one player has
//! witnessed, and it says where each card can still be. It calls a place possible exactly when some
//! whole deal that fits every fact has the card there, so it draws every conclusion that follows,
//! and no other.
//!
//! It takes up to [`MOST_CARDS`] cards, of up to [`MOST_KINDS`] kinds, and up to [`Seat::MOST`] hands
//! of any sizes. The question is NP-hard, hence the limits: the facts of a real game take well under
//! a millisecond, but hundreds of watched shows and nothing else, on the largest deck, take seconds.
//!
//! ```
//! use waxseal_engine::deduction::{Cards, Fact, Holder, Solver};
//! use waxseal_engine::{Face, Seat};
//!
//! let [cook, maid, rope, axe] = [0, 1, 2, 3].map(Face);
//! let (me, you) = (Holder::Seat(Seat(0)), Holder::Seat(Seat(1)));
//! let mut solver = Solver::new(&[Cards::from([cook, maid]), Cards::from([rope, axe])], &[1, 1])?;
//!
//! solver.add(Fact::Holds(me, cook));
//! assert_eq!(solver.conclude()?.holder_of(maid), Some(Holder::Envelope));
//! assert_eq!(solver.conclude()?.answer(), None);
//!
//! // You showed somebody the maid or the rope.
//! solver.add(Fact::HoldsAny(you, Cards::from([maid, rope])));
//! assert_eq!(solver.conclude()?.answer(), Some(Cards::from([maid, axe])));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cards;
mod odds;
mod search;
#[cfg(test)]
mod tests;

pub use cards::{Cards, CardsIter};
pub use odds::{Deal, Odds};

use crate::{Face, Seat};
use search::{Clause, PartialDeal, Piles, Search};
use serde::Serialize;

/// Every face is below this.
pub const FACES: usize = 64;
/// The most cards in a deck.
pub const MOST_CARDS: usize = 36;
/// The most kinds of card.
pub const MOST_KINDS: usize = 4;

/// The solver lays the cards in piles: one for each seat, the pool, and one in the envelope for each kind.
const POOL: usize = Seat::MOST;
const PILES: usize = POOL + 1 + MOST_KINDS;
type Layout = [Cards; PILES];

/// Where a card can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Holder {
    /// In a player's hand.
    Seat(Seat),
    /// Among the cards left over.
    Pool,
    /// In the envelope.
    Envelope,
}

/// Something that a player has witnessed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// The holder has this card: it was dealt to the player, or the player saw it.
    Holds(Holder, Face),
    /// The holder has none of these cards, as a pass shows.
    HoldsNone(Holder, Cards),
    /// The holder has at least one of these cards, as a show to another player reveals.
    HoldsAny(Holder, Cards),
    /// A wrong accusation: at least one of these is not in the envelope.
    NotTheAnswer(Cards),
}

/// Why a deck cannot be solved for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DeckError {
    /// There are too many cards.
    #[error("a deck can have at most {MOST_CARDS} cards")]
    TooManyCards,
    /// There are no kinds, or too many.
    #[error("a deck needs 1 to {MOST_KINDS} kinds of card")]
    Kinds,
    /// A kind is empty, or shares a card with another.
    #[error("each kind needs cards of its own")]
    Overlap,
    /// There are too many hands.
    #[error("there can be at most {} hands", Seat::MOST)]
    Hands,
    /// The deck is too small.
    #[error("the hands take more cards than the envelope leaves")]
    TooFewCards,
}

/// No deal fits all the facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no deal fits all the facts")]
pub struct Contradiction;

/// A deck, and the facts known about its deal.
#[derive(Clone, Debug)]
pub struct Solver {
    deck: Cards,
    sizes: [u8; PILES],
    /// Where each card may be, and the last deal that was found.
    trial: PartialDeal,
    clauses: Vec<Clause>,
    /// Whether nothing has been added since the last conclusions.
    settled: bool,
}

impl Solver {
    /// A solver that knows only the cards of each kind, and the size of each seat's hand.
    pub fn new(kinds: &[Cards], hands: &[usize]) -> Result<Self, DeckError> {
        let deck = kinds.iter().fold(Cards::NONE, |deck, &kind| deck | kind);
        if !(1..=MOST_KINDS).contains(&kinds.len()) {
            return Err(DeckError::Kinds);
        }
        if kinds.contains(&Cards::NONE) || kinds.iter().map(|kind| kind.len()).sum::<usize>() != deck.len() {
            return Err(DeckError::Overlap);
        }
        if deck.len() > MOST_CARDS {
            return Err(DeckError::TooManyCards);
        }
        if hands.len() > Seat::MOST {
            return Err(DeckError::Hands);
        }
        let left_over = hands.iter().try_fold(deck.len() - kinds.len(), |left, &hand| left.checked_sub(hand));
        let pool = (POOL, (left_over.ok_or(DeckError::TooFewCards)?, deck));
        let envelope = (POOL + 1..).zip(kinds.iter().map(|&kind| (1, kind)));

        let (mut sizes, mut trial) = ([0; PILES], PartialDeal::default());
        for (pile, (size, may)) in
            hands.iter().map(|&hand| (hand, deck)).enumerate().chain([pool]).chain(envelope)
        {
            sizes[pile] = size as u8;
            trial.may[pile] = if size == 0 { Cards::NONE } else { may };
        }
        Ok(Self { deck, sizes, trial, clauses: Vec::new(), settled: false })
    }

    /// Adds a fact. Saying that a missing seat holds a card, or that a missing card is held, is a
    /// contradiction.
    pub fn add(&mut self, fact: Fact) {
        self.settled = false;
        match fact {
            Fact::Holds(holder, card) if self.deck.contains(card) => {
                self.trial.confine(card, Piles::of(holder))
            }
            Fact::Holds(holder, _) => {
                self.clauses.push(Clause { cards: Cards::NONE, piles: Piles::of(holder) })
            }
            Fact::HoldsNone(holder, cards) => {
                for pile in Piles::of(holder) {
                    self.trial.may[pile] -= cards;
                }
            }
            Fact::HoldsAny(holder, cards) => self.clauses.push(Clause { cards, piles: Piles::of(holder) }),
            Fact::NotTheAnswer(cards) if cards - self.deck == Cards::NONE => {
                self.clauses.push(Clause { cards, piles: !Piles::of(Holder::Envelope) });
            }
            Fact::NotTheAnswer(_) => {}
        }
    }

    /// Where each card can be. The solver remembers what it rules out, so the next call is quicker.
    pub fn conclude(&mut self) -> Result<Conclusions, Contradiction> {
        if !self.settled {
            let mut search = Search::new(self.deck, &self.sizes, &self.clauses);
            let mut trial = self.trial;
            trial.deal = search.complete(trial).ok_or(Contradiction)?;
            // Each deal that is found is a witness for the places of all its cards, so few cards need their
            // own search.
            let mut witnessed = trial.deal;
            for pile in 0..PILES {
                while let Some(card) = (trial.may[pile] - witnessed[pile]).into_iter().next() {
                    let mut supposing = trial;
                    supposing.confine(card, Piles::only(pile));
                    match search.complete(supposing) {
                        Some(deal) => {
                            for (witnessed, cards) in witnessed.iter_mut().zip(deal) {
                                *witnessed |= cards;
                            }
                            trial.deal = deal;
                        }
                        None => trial.may[pile] -= card.into(),
                    }
                }
            }
            let in_doubt = |clause: &Clause| {
                (clause.cards & self.deck) - (!clause.piles).cards(&trial.may) == Cards::NONE
            };
            self.clauses.retain(in_doubt);
            (self.trial, self.settled) = (trial, true);
        }
        Ok(Conclusions { may: self.trial.may })
    }
}

/// Where each card can be, given some facts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conclusions {
    may: Layout,
}

impl Conclusions {
    /// The cards that are there in at least one deal that fits the facts.
    pub fn may_hold(&self, holder: Holder) -> Cards {
        Piles::of(holder).cards(&self.may)
    }

    /// The cards that are there in every deal that fits the facts.
    pub fn holds(&self, holder: Holder) -> Cards {
        self.may_hold(holder) - (!Piles::of(holder)).cards(&self.may)
    }

    /// Where a card is, if that is certain.
    pub fn holder_of(&self, card: Face) -> Option<Holder> {
        let mut holders = Seat::all(Seat::MOST).map(Holder::Seat).chain([Holder::Pool, Holder::Envelope]);
        holders.find(|&holder| self.holds(holder).contains(card))
    }

    /// The envelope's cards, if all are certain.
    pub fn answer(&self) -> Option<Cards> {
        Some(self.holds(Holder::Envelope)).filter(|&certain| certain == self.may_hold(Holder::Envelope))
    }
}
