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
use super::group::{EncodedScalar, Point};
use super::hash::{Digest, hash, hash_to_point, hash_to_scalar};
use super::permutation::Permutation;
use super::secret::Kdf;
use curve25519_dalek::Scalar;
use curve25519_dalek::ristretto::RistrettoBasepointTable;
use serde::{Deserialize, Serialize};
use std::sync::{LazyLock, Mutex, PoisonError};
use zeroize::Zeroizing;

/// The input of a shuffle, bound to its context.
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
    s: [EncodedScalar; 4],
    s_hat: Vec<EncodedScalar>,
    s_prime: Vec<EncodedScalar>,
}

impl<'a> Pile<'a> {
    pub fn new(key: &'a JointKey, cards: &'a [Ciphertext], context: &impl Serialize) -> Self {
        Self { key, cards, digest: hash("pile", &(context, key.point, cards)) }
    }

    pub fn cards(&self) -> &[Ciphertext] {
        self.cards
    }

    /// Derives the permutation, and each card's re-encryption mask by its new index.
    fn derive_mix(&self, kdf: &Kdf) -> (Permutation, Zeroizing<Vec<Scalar>>) {
        let count = self.cards.len();
        let key = |index| u128::from_le_bytes(kdf.bytes("shuffle order", &(self.digest, index)));
        let permutation = Permutation::sorting((0..count as u32).map(key).collect());
        (permutation, kdf.scalars("shuffle mask", &self.digest, count))
    }

    /// The hash of the whole statement, and the challenges `u` that are derived from it.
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

/// `H`, the first point of the chain.
static CHAIN_START: LazyLock<Point> = LazyLock::new(|| hash_to_point("chain generator", &()).into());
static CHAIN_START_MULTIPLES: LazyLock<RistrettoBasepointTable> =
    LazyLock::new(|| RistrettoBasepointTable::create(CHAIN_START.value()));

/// `H_0` to `H_(count-1)`. They are the same for every shuffle, so each is computed once.
fn generators(count: usize) -> Vec<Point> {
    static CACHE: Mutex<Vec<Point>> = Mutex::new(Vec::new());
    let mut cache = CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    for index in cache.len()..count {
        cache.push(hash_to_point("generator", &(index as u32)).into());
    }
    cache[..count].to_vec()
}
