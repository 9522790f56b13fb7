//! Additive shares of a seat's secret, by which all the other machines together can open it.

use crate::MachineId;
use crate::crypto::cipher::{Key, Locked};
use crate::crypto::group::{Number, Point};
use crate::crypto::secret::Secret;
use crate::step::Context;
use curve25519_dalek::{RistrettoPoint, Scalar};
use serde::{Deserialize, Serialize};
use waxseal_engine::Seat;

/// A share, encrypted to one machine's keeping key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Parcel {
    /// The share times `G`.
    pub point: Point,
    pub one_time_key: Point,
    pub locked: Locked,
}

/// Where a parcel stands: in which item, and at which index of its list.
pub(crate) type Label = (Context, u32);

impl Parcel {
    /// `sender` is the secret of the seat whose item it is.
    pub fn new(sender: &Secret, label: Label, share: &Scalar, keeping_key: &Point) -> Self {
        let one_time = Secret::new(sender.derive().scalar("parcel key", &label));
        Self {
            point: RistrettoPoint::mul_base(share).into(),
            one_time_key: one_time.point(),
            locked: Key::agreed(&one_time.times(keeping_key), "parcel", &label).lock(&Number(*share)),
        }
    }

    pub fn is_well_formed(&self) -> bool {
        self.locked.fits(&Number(Scalar::ZERO)) && !self.one_time_key.is_identity()
    }

    /// The share, if it is the one of its point. `shared` is the keeping secret times the one-time key.
    pub fn open(&self, label: Label, shared: &Point) -> Option<Secret> {
        let Number(share) = Key::agreed(shared, "parcel", &label).unlock(&self.locked)?;
        Some(Secret::new(share)).filter(|share| share.point() == self.point)
    }
}

/// Splits a secret into one parcel for each keeping key.
pub(crate) fn split(secret: &Secret, context: Context, keeping_keys: &[Point]) -> Vec<Parcel> {
    let mut shares = secret.derive().scalars("split", &context, keeping_keys.len() - 1);
    let rest = secret.scalar() - shares.iter().sum::<Scalar>();
    shares.push(rest);
    let parcel = |(index, (share, key))| Parcel::new(secret, (context, index), share, key);
    (0..).zip(shares.iter().zip(keeping_keys)).map(parcel).collect()
}

/// Whether the parcels' points add up to `key`.
pub(crate) fn add_up(parcels: &[Parcel], key: &Point) -> bool {
    parcels.iter().map(|parcel| parcel.point.value()).sum::<RistrettoPoint>() == *key.value()
}

/// A parcel that has been delivered.
#[derive(Clone, Debug)]
pub(crate) struct Kept {
    /// Whose secret it is a share of.
    pub of: Seat,
    pub keeper: MachineId,
    pub label: Label,
    pub parcel: Parcel,
}

impl Kept {
    pub fn open(&self, keeping_secret: &Secret) -> Option<Secret> {
        self.parcel.open(self.label, &keeping_secret.times(&self.parcel.one_time_key))
    }
}

/// The secret that these are all the shares of.
pub(crate) fn join<'a>(shares: impl IntoIterator<Item = &'a Scalar>) -> Secret {
    Secret::new(shares.into_iter().sum())
}
