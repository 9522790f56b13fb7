//! Domain-separated hashes. Each covers a label and a value, in the binary encoding.

use curve25519_dalek::{RistrettoPoint, Scalar};
use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256, Sha512};
use std::fmt;
use waxseal_engine::bytes;
use zeroize::Zeroizing;

/// Separates this protocol's hashes from all others. It is the same in every format.
const DOMAIN: &str = "waxseal/1";

/// A SHA-256 hash.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Digest(pub [u8; 32]);

fn labelled(label: &str, value: &impl Serialize) -> Zeroizing<Vec<u8>> {
    Zeroizing::new(bytes::encode(&(DOMAIN, label, value)))
}

pub(crate) fn hash(label: &str, value: &impl Serialize) -> Digest {
    Digest(Sha256::digest(labelled(label, value)).into())
}

/// The plain SHA-256 of bytes that are encoded already.
pub(crate) fn checksum(bytes: &[u8]) -> Digest {
    Digest(Sha256::digest(bytes).into())
}

pub(crate) fn hash_to_scalar(label: &str, value: &impl Serialize) -> Scalar {
    Scalar::from_bytes_mod_order_wide(&Sha512::digest(labelled(label, value)).into())
}

/// Hashes to a point whose discrete logarithm nobody knows.
pub(crate) fn hash_to_point(label: &str, value: &impl Serialize) -> RistrettoPoint {
    RistrettoPoint::from_uniform_bytes(&Sha512::digest(labelled(label, value)).into())
}

impl Digest {
    /// The first 16 bytes, as a little-endian number.
    pub fn number(&self) -> u128 {
        u128::from_le_bytes(std::array::from_fn(|at| self.0[at]))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}

impl fmt::Debug for Digest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:.8}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hash_is_of_the_domain_the_label_and_the_value() {
        assert_eq!(hash("ab", &7u8), checksum(b"\x09waxseal/1\x02ab\x07"));
    }
}
