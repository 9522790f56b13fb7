//! ElGamal encryption of a point.

use super::group::Point;
use curve25519_dalek::RistrettoPoint;
use curve25519_dalek::ristretto::RistrettoBasepointTable;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};

/// `(r·G, M + r·K)` for a point `M` under a key `K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ciphertext {
    pub mask: Point,
    pub masked: Point,
}

impl Ciphertext {
    /// A point in the open, with `r = 0`.
    pub fn plain(point: Point) -> Self {
        Self { mask: RistrettoPoint::default().into(), masked: point }
    }

    /// The point, given `x·mask` for every `x` that the key is the sum of.
    pub fn decrypt(&self, shares: impl IntoIterator<Item = Point>) -> Point {
        shares.into_iter().fold(*self.masked.value(), |rest, share| rest - share.value()).into()
    }
}

/// The key that cards are encrypted under.
#[derive(Clone)]
pub(crate) struct JointKey {
    pub point: Point,
    multiples: Arc<OnceLock<RistrettoBasepointTable>>,
}

impl JointKey {
    pub fn of(keys: &[Point]) -> Self {
        let point = keys.iter().map(Point::value).sum::<RistrettoPoint>().into();
        Self { point, multiples: Arc::default() }
    }

    /// A table for multiplying it, which pays for itself within some fifty cards.
    pub fn multiples(&self) -> &RistrettoBasepointTable {
        self.multiples.get_or_init(|| RistrettoBasepointTable::create(self.point.value()))
    }
}
