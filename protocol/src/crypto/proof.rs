//! Two proofs about a secret `x`, made non-interactive by Fiat-Shamir.

use super::equations::Equations;
use super::group::{EncodedScalar, Point};
use super::hash::hash_to_scalar;
use super::secret::Secret;
use curve25519_dalek::{RistrettoPoint, Scalar};
use serde::{Deserialize, Serialize};

/// A point `X = x·G` with Schnorr's proof that the prover knows `x`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SchnorrProof {
    pub point: Point,
    commitment: Point,
    response: EncodedScalar,
}

impl SchnorrProof {
    pub fn prove(secret: &Secret, context: &impl Serialize) -> Self {
        let point = secret.point();
        let nonce = secret.kdf().scalar("knowledge nonce", &(context, point));
        let commitment = RistrettoPoint::mul_base(&nonce).into();
        let challenge = hash_to_scalar("knowledge", &(context, point, commitment));
        Self { point, commitment, response: EncodedScalar(nonce + challenge * secret.scalar()) }
    }

    /// Whether the proof holds and the point is not the identity.
    pub fn holds(&self, context: &impl Serialize) -> bool {
        let challenge = hash_to_scalar("knowledge", &(context, self.point, self.commitment));
        let expected = RistrettoPoint::vartime_double_scalar_mul_basepoint(
            &-challenge,
            self.point.value(),
            &self.response.0,
        );
        !self.point.is_identity() && expected == *self.commitment.value()
    }
}

/// A point `x·P`, with Chaum and Pedersen's proof that it has the same `x` as a known key `X = x·G`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DleqProof {
    pub point: Point,
    on_generator: Point,
    on_base: Point,
    response: EncodedScalar,
}

impl DleqProof {
    /// A placeholder for working out sizes.
    pub const BLANK: DleqProof = DleqProof {
        point: Point::G,
        on_generator: Point::G,
        on_base: Point::G,
        response: EncodedScalar(Scalar::ZERO),
    };

    pub fn prove(secret: &Secret, base: &Point, context: &impl Serialize) -> Self {
        let point = secret.times(base);
        let statement = (context, secret.point(), base, point);
        let nonce = secret.kdf().scalar("product nonce", &statement);
        let on_generator = RistrettoPoint::mul_base(&nonce).into();
        let on_base = (nonce * base.value()).into();
        let challenge = hash_to_scalar("product", &(statement, on_generator, on_base));
        Self { point, on_generator, on_base, response: EncodedScalar(nonce + challenge * secret.scalar()) }
    }

    /// Adds the proof's two equations.
    pub fn require(&self, key: &Point, base: &Point, context: &impl Serialize, equations: &mut Equations) {
        let statement = (context, key, base, self.point);
        let challenge = hash_to_scalar("product", &(statement, self.on_generator, self.on_base));
        equations.bind(&(EncodedScalar(challenge), self.response));
        let sides =
            [(Equations::G, key, &self.on_generator), (equations.slot(base), &self.point, &self.on_base)];
        for (base, product, commitment) in sides {
            let (product, commitment) = (equations.slot(product), equations.slot(commitment));
            equations.require([(-self.response.0, base), (challenge, product), (Scalar::ONE, commitment)]);
        }
    }

    pub fn holds(&self, key: &Point, base: &Point, context: &impl Serialize) -> bool {
        let mut equations = Equations::new();
        self.require(key, base, context, &mut equations);
        equations.hold()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_schnorr_proof_holds_only_for_its_point_and_context() {
        let proof = SchnorrProof::prove(&Secret::numbered(1), &0u8);
        assert!(proof.holds(&0u8));
        assert!(!proof.holds(&1u8));
        assert!(!SchnorrProof { point: Secret::numbered(2).point(), ..proof }.holds(&0u8));
    }

    #[test]
    fn the_identity_is_no_key() {
        assert!(!SchnorrProof::prove(&Secret::new(Scalar::ZERO), &0u8).holds(&0u8));
    }

    #[test]
    fn a_dleq_proof_holds_only_for_its_key_base_and_context() {
        let [secret, base, other] = [1, 2, 3].map(Secret::numbered);
        let (key, base, other) = (secret.point(), base.point(), other.point());
        let proof = DleqProof::prove(&secret, &base, &0u8);
        assert!(proof.holds(&key, &base, &0u8));
        assert!(!proof.holds(&key, &base, &1u8));
        assert!(!proof.holds(&other, &base, &0u8));
        assert!(!proof.holds(&key, &other, &0u8));
    }

    #[test]
    fn each_equation_of_a_dleq_proof_is_needed() {
        let [secret, base, other] = [1, 2, 3].map(Secret::numbered);
        let (key, base, nonce) = (secret.point(), base.point(), Secret::numbered(4));
        let point = other.times(&base);
        for (answering, fails) in [(&other, 0), (&secret, 1)] {
            let (on_generator, on_base) = (nonce.point(), nonce.times(&base));
            let challenge = hash_to_scalar("product", &((0u8, key, base, point), on_generator, on_base));
            let response = EncodedScalar(nonce.scalar() + challenge * answering.scalar());
            let mut equations = Equations::new();
            DleqProof { point, on_generator, on_base, response }.require(&key, &base, &0u8, &mut equations);
            assert_eq!(equations.failing(), [fails]);
            assert!(!equations.hold());
        }
    }
}
