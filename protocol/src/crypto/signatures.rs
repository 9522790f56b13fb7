//! Checks many ed25519 signatures at once, and passes none that the strict check would refuse.
//!
//! The usual batch is one random sum of the signatures' equations. It can miss an error of small order, which only
//! an `R` or a key outside the subgroup of prime order can bring. So this batch also shows that all are inside it.

use super::hash::{Digest, checksum, hash};
use curve25519_dalek::constants::ED25519_BASEPOINT_POINT;
use curve25519_dalek::edwards::CompressedEdwardsY;
use curve25519_dalek::traits::{IsIdentity, VartimeMultiscalarMul};
use curve25519_dalek::{EdwardsPoint, Scalar};
use ed25519_dalek::{Signature, VerifyingKey};
use sha2::{Digest as _, Sha512};
use std::collections::HashMap;

/// The subgroup test has a fixed cost, which fewer signatures than this do not repay.
const FEWEST_IN_A_BATCH: usize = 256;

/// A signature, with its key and the hash that it is over.
pub(crate) struct Signed<'a> {
    pub key: &'a VerifyingKey,
    pub digest: Digest,
    pub signature: Signature,
}

impl Signed<'_> {
    /// The strict check.
    pub fn holds(&self) -> bool {
        self.key.verify_strict(&self.digest.0, &self.signature).is_ok()
    }

    /// The index of the first that fails the strict check.
    pub fn first_false(all: &[Self]) -> Option<usize> {
        if all.len() >= FEWEST_IN_A_BATCH && hold_as_a_batch(all) {
            return None;
        }
        all.iter().position(|one| !one.holds())
    }

    /// `R`, `S` and the challenge `k` of RFC 8032, if the first two are canonical and `R` is not the identity.
    fn decode(&self) -> Option<(EdwardsPoint, Scalar, Scalar)> {
        let (r, s) = (self.signature.r_bytes(), self.signature.s_bytes());
        let k = Sha512::new().chain_update(r).chain_update(self.key.as_bytes()).chain_update(self.digest.0);
        let r = CompressedEdwardsY(*r).decompress_rfc8032().filter(|r| !r.is_identity())?;
        Some((r, Scalar::from_canonical_bytes(*s).into_option()?, Scalar::from_hash(k)))
    }
}

/// A batch with a false signature passes with probability 2^-127. A true signature under a key of mixed order fails.
fn hold_as_a_batch(all: &[Signed<'_>]) -> bool {
    let mut transcript = Vec::new();
    for Signed { key, digest, signature } in all {
        transcript.extend([*key.as_bytes(), digest.0, *signature.r_bytes(), *signature.s_bytes()]);
    }
    let seed = checksum(transcript.as_flattened());

    let (mut points, mut factors, mut subsets) = (Vec::new(), Vec::new(), Vec::new());
    let (mut on_base, mut on_keys) = (Scalar::ZERO, HashMap::<&VerifyingKey, Scalar>::new());
    for (index, signed) in (0u32..).zip(all) {
        let Some((r, s, k)) = signed.decode() else { return false };
        let weight = Scalar::from(hash("signature weight", &(seed, index)).number());
        points.push(r);
        factors.push(weight);
        subsets.push(hash("signature subsets", &(seed, index)).number().to_le_bytes());
        on_base -= weight * s;
        *on_keys.entry(signed.key).or_default() += weight * k;
    }
    let has_prime_order = |key: &&VerifyingKey| !key.is_weak() && key.to_edwards().is_torsion_free();
    if !on_keys.keys().all(has_prime_order) || !are_torsion_free(&points, &subsets) {
        return false;
    }
    let keys = on_keys.into_iter().map(|(key, factor)| (key.to_edwards(), factor));
    for (point, factor) in keys.chain([(ED25519_BASEPOINT_POINT, on_base)]) {
        points.push(point);
        factors.push(factor);
    }
    EdwardsPoint::vartime_multiscalar_mul(factors, points).is_identity()
}

/// Tests the sums of 128 random subsets, each of which shows a point outside the subgroup at least half the time.
///
/// `subsets` has a bit for each point and subset. Points that share a byte of it are added up first, so that one
/// addition serves eight subsets.
fn are_torsion_free(points: &[EdwardsPoint], subsets: &[[u8; 16]]) -> bool {
    for byte in 0..16 {
        let mut buckets = vec![EdwardsPoint::default(); 256];
        for (point, bits) in points.iter().zip(subsets) {
            buckets[usize::from(bits[byte])] += point;
        }
        while buckets.len() > 1 {
            let with_top_bit = buckets.split_off(buckets.len() / 2);
            if !with_top_bit.iter().sum::<EdwardsPoint>().is_torsion_free() {
                return false;
            }
            for (bucket, other) in buckets.iter_mut().zip(with_top_bit) {
                *bucket += other;
            }
        }
    }
    true
}

#[cfg(test)]
mod tests;
