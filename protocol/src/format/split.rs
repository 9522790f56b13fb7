//! Additive shares of a seat's secret. With them, all the other machines together can open the seat.

use super::Format;
use super::position::Context;
use super::terms::MachineId;
use crate::crypto::cipher::{Encrypted, Key};
use crate::crypto::group::{EncodedScalar, Point};
use crate::crypto::secret::Secret;
use curve25519_dalek::{RistrettoPoint, Scalar};
use serde::{Deserialize, Serialize};
use waxseal_engine::Seat;

/// A share of a secret, encrypted to one machine's keeping key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct EncryptedShare {
    /// The share times `G`.
    pub point: Point,
    /// In format 1 this is a one-time key. From format 2 on it is the sending seat's key, whose secret the sender has
    /// proved that it knows. So a complaint, which publishes the shared point, can open no other sender's share.
    pub sender_key: Point,
    pub ciphertext: Encrypted,
}

/// The context of the response that has a share, and the share's index in it.
pub(crate) type ShareContext = (Context, u32);

impl EncryptedShare {
    /// `sender` is the secret of the seat that sends the share.
    pub fn new(
        format: Format,
        sender: &Secret,
        context: ShareContext,
        share: &Scalar,
        keeping_key: &Point,
    ) -> Self {
        let sender = match format {
            Format::FIRST => &Secret::new(sender.kdf().scalar("parcel key", &context)),
            _ => sender,
        };
        Self {
            point: RistrettoPoint::mul_base(share).into(),
            sender_key: sender.point(),
            ciphertext: Key::agreed(&sender.times(keeping_key), "parcel", &context)
                .encrypt(&EncodedScalar(*share)),
        }
    }

    pub fn is_well_formed(&self) -> bool {
        self.ciphertext.has_size_of(&EncodedScalar(Scalar::ZERO)) && !self.sender_key.is_identity()
    }

    /// The share, if it decrypts and matches its point. `shared` is the keeping secret times the sender's key.
    pub fn decrypt(&self, context: ShareContext, shared: &Point) -> Option<Secret> {
        let EncodedScalar(share) = Key::agreed(shared, "parcel", &context).decrypt(&self.ciphertext)?;
        let share = Secret::new(share);
        (share.point() == self.point).then_some(share)
    }
}

/// Splits a secret into one share for each keeping key.
pub(crate) fn split(
    format: Format,
    secret: &Secret,
    context: Context,
    keeping_keys: &[Point],
) -> Vec<EncryptedShare> {
    let mut shares = secret.kdf().scalars("split", &context, keeping_keys.len() - 1);
    let rest = secret.scalar() - shares.iter().sum::<Scalar>();
    shares.push(rest);
    let encrypt = |(index, (share, key))| EncryptedShare::new(format, secret, (context, index), share, key);
    (0..).zip(shares.iter().zip(keeping_keys)).map(encrypt).collect()
}

/// Whether the shares' points add up to `key`.
pub(crate) fn add_up(shares: &[EncryptedShare], key: &Point) -> bool {
    shares.iter().map(|share| share.point.value()).sum::<RistrettoPoint>() == *key.value()
}

/// Puts a secret together from all its shares.
pub(crate) fn join<'a>(shares: impl IntoIterator<Item = &'a Scalar>) -> Secret {
    Secret::new(shares.into_iter().sum())
}

/// A share that has been delivered to its keeper.
#[derive(Clone, Debug)]
pub(crate) struct HeldShare {
    /// The seat whose secret was split.
    pub of: Seat,
    pub keeper: MachineId,
    pub context: ShareContext,
    pub encrypted: EncryptedShare,
}

impl HeldShare {
    pub fn decrypt(&self, keeping_secret: &Secret) -> Option<Secret> {
        self.encrypted.decrypt(self.context, &keeping_secret.times(&self.encrypted.sender_key))
    }
}
