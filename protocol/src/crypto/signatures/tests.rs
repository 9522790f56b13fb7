use super::*;
use crate::crypto::hash::hash_to_scalar;
use curve25519_dalek::constants::EIGHT_TORSION;

/// An error of this order vanishes under every second weight.
const ORDER_TWO: EdwardsPoint = EIGHT_TORSION[4];
const NO_ERROR: EdwardsPoint = EIGHT_TORSION[0];

/// A signer who can add a point of small order to its key, and to an `R`.
struct Signer {
    secret: Scalar,
    key: VerifyingKey,
}

impl Signer {
    fn new(number: u32, torsion: EdwardsPoint) -> Self {
        let secret = hash_to_scalar("test key", &number);
        Self { secret, key: (EdwardsPoint::mul_base(&secret) + torsion).into() }
    }

    fn sign(&self, number: u32, torsion: EdwardsPoint) -> Signed<'_> {
        let nonce = hash_to_scalar("test nonce", &number);
        self.sign_with(number, nonce, (EdwardsPoint::mul_base(&nonce) + torsion).compress().0)
    }

    fn sign_with(&self, number: u32, nonce: Scalar, r: [u8; 32]) -> Signed<'_> {
        let digest = hash("test", &number);
        let k = Scalar::hash_from_bytes::<Sha512>([r, self.key.to_bytes(), digest.0].as_flattened());
        let signature = Signature::from_components(r, (nonce + k * self.secret).to_bytes());
        Signed { key: &self.key, digest, signature }
    }
}

fn with_s<'a>(signed: Signed<'a>, s: impl FnOnce([u8; 32]) -> [u8; 32]) -> Signed<'a> {
    let signature = Signature::from_components(*signed.signature.r_bytes(), s(*signed.signature.s_bytes()));
    Signed { signature, ..signed }
}

fn shifted(signed: Signed<'_>, by: Scalar) -> Signed<'_> {
    with_s(signed, |s| (Scalar::from_bytes_mod_order(s) + by).to_bytes())
}

fn assert_refused(all: &[Signed<'_>]) {
    assert!(!all.iter().all(Signed::holds));
    assert!(!hold_as_a_batch(all));
}

#[test]
fn a_batch_of_several_signers_holds_unless_one_signature_is_false() {
    let signers = [0, 1, 2].map(|number| Signer::new(number, NO_ERROR));
    let signed = |number: usize| signers[number % 3].sign(number as u32, NO_ERROR);
    let mut all: Vec<_> = (0..FEWEST_IN_A_BATCH).map(signed).collect();
    assert!(all.iter().all(Signed::holds) && hold_as_a_batch(&all) && Signed::first_false(&all).is_none());
    for at in [0, 100, FEWEST_IN_A_BATCH - 1] {
        all[at].digest = Digest::default();
        assert_eq!(Signed::first_false(&all), Some(at));
        all[at] = signed(at);
    }
}

#[test]
fn errors_that_would_cancel_do_not() {
    let signer = Signer::new(0, NO_ERROR);
    let [one, other] = [1, 2].map(|number| signer.sign(number, NO_ERROR));
    assert_refused(&[shifted(one, Scalar::ONE), shifted(other, -Scalar::ONE)]);
}

#[test]
fn an_r_of_mixed_order_is_refused_under_any_weights() {
    let signer = Signer::new(0, NO_ERROR);
    for number in 0..20 {
        assert_refused(&[signer.sign(number, ORDER_TWO)]);
        assert_refused(&[signer.sign(number, ORDER_TWO), signer.sign(number + 1, ORDER_TWO)]);
    }
}

#[test]
fn every_subset_is_tested() {
    let point = [ED25519_BASEPOINT_POINT + ORDER_TWO];
    assert!(are_torsion_free(&point, &[[0; 16]]));
    for bit in 0..128 {
        assert!(!are_torsion_free(&point, &[(1u128 << bit).to_le_bytes()]));
    }
}

#[test]
fn signatures_under_a_key_of_mixed_order_are_judged_one_by_one() {
    let signer = Signer::new(0, ORDER_TWO);
    let all = (0..3 * FEWEST_IN_A_BATCH as u32).map(|number| signer.sign(number, NO_ERROR));
    let (good, bad): (Vec<_>, Vec<_>) = all.partition(Signed::holds);
    assert!(good.len() >= FEWEST_IN_A_BATCH && Signed::first_false(&good).is_none());
    for one in bad[..20].chunks(1) {
        assert_refused(one);
    }
}

#[test]
fn the_identity_is_no_key_and_no_r() {
    let nobody = Signer { secret: Scalar::ZERO, key: NO_ERROR.into() };
    assert_refused(&[nobody.sign(0, NO_ERROR)]);
    assert_refused(&[Signer::new(0, NO_ERROR).sign_with(0, Scalar::ZERO, NO_ERROR.compress().0)]);
}

#[test]
fn an_s_above_the_order_is_refused() {
    let plus_the_order = |s: [u8; 32]| {
        let (below_order, mut carry) = ((-Scalar::ONE).to_bytes(), 1);
        std::array::from_fn(|at| {
            let sum = u16::from(s[at]) + u16::from(below_order[at]) + carry;
            carry = sum >> 8;
            sum as u8
        })
    };
    assert_refused(&[with_s(Signer::new(0, NO_ERROR).sign(0, NO_ERROR), plus_the_order)]);
}
