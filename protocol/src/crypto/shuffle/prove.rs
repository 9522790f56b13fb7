//! Making a shuffle. Every operation on the permutation or a nonce takes constant time.

use super::{CHAIN_START_MULTIPLES, Commitments, Pile, Responses, Shuffle, generators};
use crate::crypto::elgamal::Ciphertext;
use crate::crypto::group::{EncodedScalar, Point};
use crate::crypto::permutation::Permutation;
use crate::crypto::secret::Kdf;
use curve25519_dalek::traits::MultiscalarMul;
use curve25519_dalek::{RistrettoPoint, Scalar};
use zeroize::Zeroizing;

/// Shuffled cards, with the witness for their proof.
pub(crate) struct Mix {
    pub cards: Vec<Ciphertext>,
    permutation: Permutation,
    /// Each card's re-encryption mask, by its new index.
    masks: Zeroizing<Vec<Scalar>>,
}

fn on_generator(scalar: &Scalar) -> RistrettoPoint {
    RistrettoPoint::mul_base(scalar)
}

fn dot(left: &[Scalar], right: &[Scalar]) -> Scalar {
    left.iter().zip(right).map(|(left, right)| left * right).sum()
}

impl Pile<'_> {
    /// The shuffle of this pile that is derived from `kdf`, without its proof.
    pub fn mix(&self, kdf: &Kdf) -> Mix {
        let (permutation, masks) = self.derive_mix(kdf);
        let permuted = |half: fn(&Ciphertext) -> &Point| {
            let mut points =
                Zeroizing::new(self.cards.iter().map(|card| *half(card).value()).collect::<Vec<_>>());
            permutation.apply(&mut points);
            points
        };
        let (mask, masked) = (permuted(|card| &card.mask), permuted(|card| &card.masked));
        let on_key = self.key.multiplier(masks.len());
        let card = |at: usize| Ciphertext {
            mask: (mask[at] + on_generator(&masks[at])).into(),
            masked: (masked[at] + on_key(&masks[at])).into(),
        };
        Mix { cards: (0..masks.len()).map(card).collect(), permutation, masks }
    }

    pub fn shuffle(&self, kdf: &Kdf) -> Shuffle {
        self.prove(self.mix(kdf), kdf)
    }

    pub fn prove(&self, mix: Mix, kdf: &Kdf) -> Shuffle {
        self.prove_with(mix, kdf, |_| ())
    }

    /// `spoil` lets a test falsify one equation, and no other, before the challenge is made.
    pub(super) fn prove_with(&self, mix: Mix, kdf: &Kdf, spoil: impl FnOnce(&mut Commitments)) -> Shuffle {
        let Mix { cards, permutation, masks } = mix;
        let count = cards.len();
        let generators: Vec<RistrettoPoint> = generators(count).iter().map(|point| *point.value()).collect();

        // Column j holds the generator of the index that card j moves to.
        let r = kdf.scalars("shuffle column", &self.digest, count);
        let mut targets = Zeroizing::new(generators.clone());
        permutation.undo(&mut targets);
        let columns: Vec<Point> =
            r.iter().zip(targets.iter()).map(|(r, h)| (on_generator(r) + h).into()).collect();

        let (statement, u) = self.statement(&cards, &columns);
        let mut u_prime = Zeroizing::new(u.clone());
        permutation.apply(&mut u_prime);
        let nonces = |purpose, count| kdf.scalars(purpose, &statement, count);
        let (r_hat, omega) = (nonces("shuffle chain", count), nonces("shuffle nonce", 4));
        let (omega_hat, omega_prime) =
            (nonces("shuffle chain nonce", count), nonces("shuffle card nonce", count));

        // Each link is `along·G + product·H`, so tables of G and H serve for the whole chain. The halves
        // of the links are computed, because a batch of doubles is cheap to encode.
        let link = |along: Scalar, product: Scalar| {
            on_generator(&along.div_by_2()) + &*CHAIN_START_MULTIPLES * &product.div_by_2()
        };
        let (mut along, mut product) = (Scalar::ZERO, Scalar::ONE);
        let (mut chain, mut t_hat) = (Vec::new(), Vec::new());
        for at in 0..count {
            t_hat.push(link(omega_hat[at] + omega_prime[at] * along, omega_prime[at] * product));
            (along, product) = (r_hat[at] + u_prime[at] * along, u_prime[at] * product);
            chain.push(link(along, product));
        }

        let weighed = |half: fn(&Ciphertext) -> &Point| {
            RistrettoPoint::multiscalar_mul(omega_prime.iter(), cards.iter().map(|card| half(card).value()))
        };
        let t = [
            on_generator(&omega[0]),
            on_generator(&omega[1]),
            on_generator(&omega[2]) + RistrettoPoint::multiscalar_mul(omega_prime.iter(), &generators),
            weighed(|card| &card.mask) - on_generator(&omega[3]),
            weighed(|card| &card.masked) - self.key.multiplier(1)(&omega[3]),
        ];
        let mut commitments = Commitments {
            chain: Point::doubles(&chain),
            t: t.map(Point::from),
            t_hat: Point::doubles(&t_hat),
        };
        spoil(&mut commitments);

        let challenge = commitments.challenge(statement);
        let respond = |(nonce, witness): (&Scalar, &Scalar)| EncodedScalar(nonce + challenge * witness);
        let witnesses = Zeroizing::new([r.iter().sum(), along, dot(&r, &u), dot(&masks, &u_prime)]);
        let responses = Responses {
            s: std::array::from_fn(|at| respond((&omega[at], &witnesses[at]))),
            s_hat: omega_hat.iter().zip(r_hat.iter()).map(respond).collect(),
            s_prime: omega_prime.iter().zip(u_prime.iter()).map(respond).collect(),
        };
        Shuffle { cards, columns, commitments, responses }
    }
}
