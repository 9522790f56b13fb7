//! A secret scalar, and the values that are derived from it.

use super::group::{EncodedScalar, Point};
use super::hash::{hash, hash_to_scalar};
use curve25519_dalek::{RistrettoPoint, Scalar};
use hkdf::Hkdf;
use serde::Serialize;
use sha2::Sha256;
use std::fmt;
use zeroize::Zeroizing;

/// Derives secret values with HKDF-SHA-256. Its info is the hash of a purpose and a context.
#[derive(Clone)]
pub(crate) struct Kdf(Zeroizing<[u8; 32]>);

impl Kdf {
    pub fn new(key_material: &[u8]) -> Self {
        let (key, _) = Hkdf::<Sha256>::extract(None, key_material);
        Self(Zeroizing::new(key.into()))
    }

    pub fn bytes<const N: usize>(&self, purpose: &str, context: &impl Serialize) -> [u8; N] {
        let mut derived = [0; N];
        let hkdf = Hkdf::<Sha256>::from_prk(&*self.0).expect("the key is as long as a hash");
        hkdf.expand(&hash(purpose, context).0, &mut derived).expect("a few bytes are asked for");
        derived
    }

    pub fn scalar(&self, purpose: &str, context: &impl Serialize) -> Scalar {
        Scalar::from_bytes_mod_order_wide(&Zeroizing::new(self.bytes(purpose, context)))
    }

    /// Derives one scalar for each index below `count`.
    pub fn scalars(&self, purpose: &str, context: &impl Serialize, count: usize) -> Zeroizing<Vec<Scalar>> {
        Zeroizing::new((0..count as u32).map(|index| self.scalar(purpose, &(context, index))).collect())
    }
}

/// A scalar `x` with its public point `x·G`.
#[derive(Clone)]
pub(crate) struct Secret {
    x: Zeroizing<Scalar>,
    point: Point,
    kdf: Kdf,
}

impl Secret {
    pub fn new(x: Scalar) -> Self {
        let point = RistrettoPoint::mul_base(&x).into();
        Self { x: Zeroizing::new(x), point, kdf: Kdf::new(x.as_bytes()) }
    }

    /// A secret that anybody can compute, for tests and the benchmark.
    pub fn numbered(number: u32) -> Self {
        Self::new(hash_to_scalar("test", &number))
    }

    pub fn scalar(&self) -> &Scalar {
        &self.x
    }

    pub fn point(&self) -> Point {
        self.point
    }

    pub fn kdf(&self) -> &Kdf {
        &self.kdf
    }

    /// Computes `x·P`.
    pub fn times(&self, point: &Point) -> Point {
        (*self.x * point.value()).into()
    }

    /// The scalar itself, for the journal and the reveal.
    pub fn exposed(&self) -> EncodedScalar {
        EncodedScalar(*self.x)
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the secret of {:?}", self.point)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_depends_on_the_secret_the_purpose_and_the_context() {
        let value = |secret, purpose, context: u8| Secret::numbered(secret).kdf().scalar(purpose, &context);
        assert_eq!(value(1, "a", 0), value(1, "a", 0));
        for other in [value(2, "a", 0), value(1, "b", 0), value(1, "a", 1)] {
            assert_ne!(other, value(1, "a", 0));
        }
    }

    #[test]
    fn a_secret_is_not_printed() {
        let secret = Secret::numbered(1);
        assert_eq!(format!("{secret:?}"), format!("the secret of {:?}", secret.point()));
    }
}
