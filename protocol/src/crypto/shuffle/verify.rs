//! Checking a shuffle.

use super::{CHAIN_START, Commitments, Pile, Responses, Shuffle, generators};
use crate::crypto::elgamal::Ciphertext;
use crate::crypto::equations::{Equations, Slot};
use crate::crypto::group::{EncodedScalar, Point};
use crate::crypto::secret::Kdf;
use curve25519_dalek::Scalar;

fn terms(factors: &[Scalar], slots: &[Slot]) -> Vec<(Scalar, Slot)> {
    factors.iter().copied().zip(slots.iter().copied()).collect()
}

impl Shuffle {
    /// Whether each of its lists has one entry for each of `count` cards.
    pub fn has_size(&self, count: usize) -> bool {
        let Self { cards, columns, commitments, responses } = self;
        let Commitments { chain, t_hat, .. } = commitments;
        let Responses { s_hat, s_prime, .. } = responses;
        count > 0
            && [cards.len(), columns.len(), chain.len(), t_hat.len(), s_hat.len(), s_prime.len()]
                == [count; 6]
    }
}

impl Pile<'_> {
    pub fn accepts(&self, shuffle: &Shuffle) -> bool {
        shuffle.has_size(self.cards.len()) && self.equations(shuffle).hold()
    }

    /// Derives the mix from `kdf`. Returns each card's old index, and equations that hold if `shuffled` is that mix.
    ///
    /// `shuffled` must have the pile's size. This does not run in constant time, so the secret must be public.
    pub fn check_mix(&self, kdf: &Kdf, shuffled: &[Ciphertext]) -> (Vec<u32>, Equations) {
        let (permutation, masks) = self.derive_mix(kdf);
        let mut origins: Vec<u32> = (0..self.cards.len() as u32).collect();
        permutation.apply(&mut origins);

        let mut all = Equations::new();
        all.bind(&(self.digest, shuffled));
        let key = all.slot(&self.key.point);
        for ((new, &origin), &mask) in shuffled.iter().zip(&origins).zip(masks.iter()) {
            let old = &self.cards[origin as usize];
            for (old, new, base) in [(&old.mask, &new.mask, Equations::G), (&old.masked, &new.masked, key)] {
                let (old, new) = (all.slot(old), all.slot(new));
                all.require([(Scalar::ONE, old), (mask, base), (-Scalar::ONE, new)]);
            }
        }
        (origins, all)
    }

    /// The equations for `t1`, `t2`, `t3`, both halves of `t4` and each `t̂`. The shuffle must have the pile's size.
    pub fn equations(&self, shuffle: &Shuffle) -> Equations {
        const G: Slot = Equations::G;
        let Shuffle { cards, columns, commitments, responses } = shuffle;
        let count = cards.len();
        let (statement, u) = self.statement(cards, columns);
        let c = commitments.challenge(statement);
        let cu: Vec<Scalar> = u.iter().map(|u| c * u).collect();
        let s = responses.s.map(|s| s.0);
        let minus_s_prime: Vec<Scalar> = responses.s_prime.iter().map(|s| -s.0).collect();

        let mut all = Equations::new();
        all.bind(&(EncodedScalar(c), responses));
        let (key, start) = (all.slot(&self.key.point), all.slot(&CHAIN_START));
        let (generators, columns) = (all.slots(&generators(count)), all.slots(columns));
        let chain = all.slots(&commitments.chain);
        let t: Vec<_> = commitments.t.iter().map(|t| (Scalar::ONE, all.slot(t))).collect();

        // Each row of the committed matrix sums to one.
        let rows = [terms(&vec![c; count], &columns), terms(&vec![-c; count], &generators)];
        all.require(rows.concat().into_iter().chain([t[0], (-s[0], G)]));

        // The matrix keeps the product of the challenges, so it is a permutation.
        let product: Scalar = u.iter().product();
        all.require([t[1], (-s[1], G), (c, chain[count - 1]), (-c * product, start)]);

        // The responses belong to the challenges as that matrix permutes them.
        let opening = [terms(&cu, &columns), terms(&minus_s_prime, &generators)];
        all.require(opening.concat().into_iter().chain([t[2], (-s[2], G)]));

        // The same permutation takes the old cards to the new ones, apart from their masks.
        type Half = fn(&Ciphertext) -> &Point;
        let halves: [(Half, _, _); 2] = [(|card| &card.mask, t[3], G), (|card| &card.masked, t[4], key)];
        for (half, t, base) in halves {
            let (old, new) = (all.slots(self.cards.iter().map(half)), all.slots(cards.iter().map(half)));
            let both = [terms(&cu, &old), terms(&minus_s_prime, &new)];
            all.require(both.concat().into_iter().chain([t, (s[3], base)]));
        }

        // Each link of the chain multiplies the one before by a permuted challenge.
        for (at, before) in [start].into_iter().chain(chain.iter().copied()).take(count).enumerate() {
            let t_hat = (Scalar::ONE, all.slot(&commitments.t_hat[at]));
            all.require([t_hat, (c, chain[at]), (-responses.s_hat[at].0, G), (minus_s_prime[at], before)]);
        }
        all
    }
}
