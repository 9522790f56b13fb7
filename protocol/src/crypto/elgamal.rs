//! ElGamal encryption of a point.

use super::group::Point;
use curve25519_dalek::ristretto::RistrettoBasepointTable;
use curve25519_dalek::{RistrettoPoint, Scalar};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};

/// A table of multiples takes as long to make as it saves on this many cards.
const TABLE_PAYS: usize = 48;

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

    /// Multiplies it in constant time, for somebody who will do so that often. A table is made once it pays.
    pub fn multiplier(&self, uses: usize) -> impl Fn(&Scalar) -> RistrettoPoint {
        let point = self.point.value();
        if uses >= TABLE_PAYS {
            self.multiples.get_or_init(|| RistrettoBasepointTable::create(point));
        }
        move |scalar| self.multiples.get().map_or_else(|| point * scalar, |table| table * scalar)
    }
}
