//! A seat's new secret after its player's return.

use super::position::Context;
use super::terms::TableId;
use crate::crypto::cipher::{Encrypted, Key};
use crate::crypto::group::{EncodedScalar, Point};
use crate::crypto::hash::Digest;
use crate::crypto::proof::SchnorrProof;
use crate::crypto::secret::Secret;
use curve25519_dalek::Scalar;
use serde::{Deserialize, Serialize};
use waxseal_engine::Seat;

/// From format 2 on, a machine may return this often. It bounds the work of unlocking a seat's secrets.
pub(crate) const RETURN_LIMIT: u8 = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Rekey {
    pub key: SchnorrProof,
    /// The commitment to the seat's share of the next roll.
    pub dice: Digest,
    /// The secret before this one, so that the new secret alone opens the seat's whole game.
    pub previous: Encrypted,
}

fn lock(secret: &Secret, table: TableId, seat: Seat) -> Key {
    Key::derive(secret.kdf(), "previous secret", &(table, seat))
}

impl Rekey {
    pub fn new(secret: &Secret, previous: &Secret, context: Context, dice: Digest) -> Self {
        let previous = lock(secret, context.table, context.seat).encrypt(&previous.exposed());
        Self { key: SchnorrProof::prove(secret, &context), dice, previous }
    }

    pub fn is_well_formed(&self) -> bool {
        self.previous.has_size_of(&EncodedScalar(Scalar::ZERO))
    }

    /// The secret that the new `secret` unlocks, if it is that of `previous_key`.
    pub fn unlock(
        &self,
        secret: &Secret,
        table: TableId,
        seat: Seat,
        previous_key: &Point,
    ) -> Option<Secret> {
        let EncodedScalar(previous) = lock(secret, table, seat).decrypt(&self.previous)?;
        let previous = Secret::new(previous);
        (previous.point() == *previous_key).then_some(previous)
    }
}
