//! A shuffle of ciphertexts, with Terelius and Wikström's proof.
//!
//! It follows "Pseudo-Code Algorithms for Verifiable Re-Encryption Mix-Nets" (Haenni, Locher, Koenig
//! and Dubuis, 2017), written additively. The proof holds the commitments `t` in place of the
//! challenge, so that all its equations can be checked as one.

mod prove;
#[cfg(test)]
mod tests;
mod verify;

use super::elgamal::{Ciphertext, JointKey};
use super::group::{Number, Point};
use super::hash::{Digest, hash, hash_to_point, hash_to_scalar};
use super::permutation::Permutation;
use super::secret::Source;
use curve25519_dalek::Scalar;
use curve25519_dalek::ristretto::RistrettoBasepointTable;
use serde::{Deserialize, Serialize};
use std::sync::{LazyLock, Mutex, PoisonError};
use zeroize::Zeroizing;

/// What is to be shuffled, by whom and when.
pub(crate) struct Pile<'a> {
    key: &'a JointKey,
    cards: &'a [Ciphertext],
    /// A hash of the context, the key and the cards.
    digest: Digest,
}

/// The cards after a shuffle, and the proof that they are the same cards.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shuffle {
    pub cards: Vec<Ciphertext>,
    /// `c`: the commitment to the permutation.
    columns: Vec<Point>,
    commitments: Commitments,
    responses: Responses,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Commitments {
    /// `ĉ`: the chain that commits to the product of the permuted challenges.
    chain: Vec<Point>,
    /// `t1`, `t2`, `t3`, and the two halves of `t4`.
    t: [Point; 5],
    t_hat: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Responses {
    s: [Number; 4],
    s_hat: Vec<Number>,
    s_prime: Vec<Number>,
}

impl<'a> Pile<'a> {
    pub fn new(key: &'a JointKey, cards: &'a [Ciphertext], context: &impl Serialize) -> Self {
        Self { key, cards, digest: hash("pile", &(context, key.point, cards)) }
    }

    pub fn cards(&self) -> &[Ciphertext] {
        self.cards
    }

    /// The order that `source` gives this pile, and what it masks each card with, by its new place.
    fn recipe(&self, source: &Source) -> (Permutation, Zeroizing<Vec<Scalar>>) {
        let count = self.cards.len();
        let key = |index| u128::from_le_bytes(source.bytes("shuffle order", &(self.digest, index)));
        let permutation = Permutation::sorting((0..count as u32).map(key).collect());
        (permutation, source.scalars("shuffle mask", &self.digest, count))
    }

    /// The hash of the whole statement, and the challenges `u` that come from it.
    fn statement(&self, shuffled: &[Ciphertext], columns: &[Point]) -> (Digest, Vec<Scalar>) {
        let statement = hash("shuffle", &(self.digest, shuffled, columns));
        let u = (0..self.cards.len() as u32).map(|index| hash_to_scalar("shuffle u", &(statement, index)));
        (statement, u.collect())
    }
}

impl Commitments {
    fn challenge(&self, statement: Digest) -> Scalar {
        hash_to_scalar("shuffle challenge", &(statement, self))
    }
}

/// `H`, where the chain starts.
static CHAIN_START: LazyLock<Point> = LazyLock::new(|| hash_to_point("chain generator", &()).into());
static CHAIN_START_MULTIPLES: LazyLock<RistrettoBasepointTable> =
    LazyLock::new(|| RistrettoBasepointTable::create(CHAIN_START.value()));

/// `H_0` to `H_(count-1)`. They are the same for every shuffle, so each is made once.
fn generators(count: usize) -> Vec<Point> {
    static MADE: Mutex<Vec<Point>> = Mutex::new(Vec::new());
    let mut made = MADE.lock().unwrap_or_else(PoisonError::into_inner);
    for index in made.len()..count {
        made.push(hash_to_point("generator", &(index as u32)).into());
    }
    made[..count].to_vec()
}
