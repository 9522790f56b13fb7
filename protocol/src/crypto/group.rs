//! Points and scalars of ristretto255. Each is encoded in 32 bytes, and only canonical encodings are read.

use curve25519_dalek::constants::{RISTRETTO_BASEPOINT_COMPRESSED, RISTRETTO_BASEPOINT_POINT};
use curve25519_dalek::ristretto::CompressedRistretto;
use curve25519_dalek::traits::IsIdentity;
use curve25519_dalek::{RistrettoPoint, Scalar};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

/// A public point with its encoding, so that neither is computed twice.
#[derive(Clone, Copy)]
pub(crate) struct Point {
    value: RistrettoPoint,
    bytes: [u8; 32],
}

impl Point {
    /// The generator.
    pub const G: Point = Point { value: RISTRETTO_BASEPOINT_POINT, bytes: RISTRETTO_BASEPOINT_COMPRESSED.0 };

    /// Doubles each point. Encoding the doubles as a batch takes only one inversion.
    pub fn doubles(halves: &[RistrettoPoint]) -> Vec<Self> {
        let encoded = halves.iter().zip(RistrettoPoint::double_and_compress_batch(halves));
        encoded.map(|(half, bytes)| Self { value: half + half, bytes: bytes.0 }).collect()
    }

    pub fn value(&self) -> &RistrettoPoint {
        &self.value
    }

    pub fn bytes(&self) -> [u8; 32] {
        self.bytes
    }

    pub fn as_bytes(&self) -> &[u8; 32] {
        &self.bytes
    }

    pub fn is_identity(&self) -> bool {
        self.value.is_identity()
    }
}

impl From<RistrettoPoint> for Point {
    fn from(value: RistrettoPoint) -> Self {
        Self { value, bytes: value.compress().0 }
    }
}

impl PartialEq for Point {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl Eq for Point {}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(&self.bytes[..4]))
    }
}

impl Serialize for Point {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.bytes.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Point {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = Deserialize::deserialize(deserializer)?;
        let value = CompressedRistretto(bytes).decompress().ok_or_else(|| D::Error::custom("no point"))?;
        Ok(Self { value, bytes })
    }
}

/// A scalar that can be serialised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EncodedScalar(pub Scalar);

impl Serialize for EncodedScalar {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.as_bytes().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for EncodedScalar {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let scalar = Scalar::from_canonical_bytes(Deserialize::deserialize(deserializer)?);
        scalar.into_option().map(Self).ok_or_else(|| D::Error::custom("no scalar"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use waxseal_engine::bytes::{decode, encode};

    #[test]
    fn only_canonical_points_and_scalars_are_read() {
        assert_eq!(decode(&encode(&Point::G)), Ok(Point::G));
        let mut high_bit = Point::G.bytes();
        high_bit[31] |= 0x80;
        assert!(decode::<Point>(&high_bit).is_err());

        let mut order = (-Scalar::ONE).to_bytes();
        assert_eq!(decode(&order), Ok(EncodedScalar(-Scalar::ONE)));
        order[0] += 1;
        assert!(decode::<EncodedScalar>(&order).is_err());
    }
}
