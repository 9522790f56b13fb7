//! ElGamal encryption of a point.

use super::group::Point;
use curve25519_dalek::ristretto::RistrettoBasepointTable;
use curve25519_dalek::{RistrettoPoint, Scalar};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};

/// Precomputing a table of multiples pays off from this many multiplications on.
const TABLE_THRESHOLD: usize = 48;

/// `(r·G, M + r·K)` for a point `M` under a key `K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ciphertext {
    pub mask: Point,
    pub masked: Point,
}

impl Ciphertext {
    /// The trivial encryption of a public point, with `r = 0`.
    pub fn plain(point: Point) -> Self {
        Self { mask: RistrettoPoint::default().into(), masked: point }
    }

    /// Recovers the point. `shares` has `x·mask` for the secret `x` of every part of the key.
    pub fn decrypt(&self, shares: impl IntoIterator<Item = Point>) -> Point {
        shares.into_iter().fold(*self.masked.value(), |rest, share| rest - share.value()).into()
    }
}

/// The sum of all the seats' keys. Cards are encrypted under it.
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

    /// Returns a function that multiplies the key in constant time. The caller will call it `uses` times.
    pub fn multiplier(&self, uses: usize) -> impl Fn(&Scalar) -> RistrettoPoint {
        let point = self.point.value();
        if uses >= TABLE_THRESHOLD {
            self.multiples.get_or_init(|| RistrettoBasepointTable::create(point));
        }
        move |scalar| self.multiples.get().map_or_else(|| point * scalar, |table| table * scalar)
    }
}
