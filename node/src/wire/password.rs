//! Proving a table's password without sending it, in the manner of CPace.
//!
//! Both sides hash the password and their two keys to a point `P`. The table sends `a·P` for a
//! fresh `a`, and the guest sends `b·P` with a hash of `ab·P`. That answers one challenge between
//! one pair of keys, so it cannot be replayed. And a false table learns only whether the one
//! password that it put into its challenge was right: it has nothing to try guesses against later.

use curve25519_dalek::ristretto::{CompressedRistretto, RistrettoPoint};
use curve25519_dalek::scalar::Scalar;
use curve25519_dalek::traits::IsIdentity;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256, Sha512};
use subtle::ConstantTimeEq;
use waxseal_engine::typed;
use waxseal_protocol::MachineKey;

const LENGTH: usize = 256;

#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Password(String);

/// A point that was multiplied by somebody's secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PasswordShare([u8; 32]);

/// A table's question to one guest. Checking the answer uses it up.
pub(crate) struct Challenge {
    secret: Scalar,
    pub share: PasswordShare,
}

/// A guest's proof that it knows the password.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PasswordProof {
    pub(crate) challenge: PasswordShare,
    share: PasswordShare,
    tag: [u8; 32],
}

impl Password {
    /// Returns `None` for a blank password.
    pub fn new(typed: Option<&str>) -> Option<Self> {
        Some(typed::line(typed?, LENGTH)).filter(|text| !text.is_empty()).map(Self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn challenge(&self, table: MachineKey, guest: MachineKey, entropy: [u8; 32]) -> Challenge {
        let statement = Sha512::new_with_prefix("waxseal password point").chain_update(table.0);
        let point = RistrettoPoint::from_hash(statement.chain_update(guest.0).chain_update(&self.0));
        let secret = Scalar::hash_from_bytes::<Sha512>(&entropy);
        Challenge { secret, share: PasswordShare((secret * point).compress().0) }
    }

    /// Returns `None` if the challenge is not a valid point.
    pub fn answer(
        &self,
        table: MachineKey,
        guest: MachineKey,
        challenge: PasswordShare,
        entropy: [u8; 32],
    ) -> Option<PasswordProof> {
        let Challenge { secret, share } = self.challenge(table, guest, entropy);
        Some(PasswordProof { challenge, share, tag: tag(challenge, share, secret * challenge.point()?) })
    }
}

impl Challenge {
    pub fn accepts(self, answer: &PasswordProof) -> bool {
        let expected = answer.share.point().map(|point| tag(self.share, answer.share, self.secret * point));
        expected.is_some_and(|expected| expected.ct_eq(&answer.tag).into())
    }
}

impl PasswordShare {
    /// The identity is refused: its multiples are known without the password.
    fn point(self) -> Option<RistrettoPoint> {
        CompressedRistretto(self.0).decompress().filter(|point| !point.is_identity())
    }
}

fn tag(challenge: PasswordShare, share: PasswordShare, agreed: RistrettoPoint) -> [u8; 32] {
    let statement = Sha256::new_with_prefix("waxseal password tag").chain_update(challenge.0);
    statement.chain_update(share.0).chain_update(agreed.compress().0).finalize().into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::key;

    fn password(typed: &str) -> Password {
        Password::new(Some(typed)).unwrap()
    }

    fn passes(typed: &str, table: u8, guest: u8) -> bool {
        let challenge = password("zīle").challenge(key(1), key(2), [1; 32]);
        let answer = password(typed).answer(key(table), key(guest), challenge.share, [3; 32]).unwrap();
        challenge.accepts(&answer)
    }

    #[test]
    fn only_the_right_password_between_the_right_keys_passes() {
        assert!(passes("zīle", 1, 2) && passes(" zi\u{304}le ", 1, 2));
        assert!(!passes("Zīle", 1, 2) && !passes("zīle", 3, 2) && !passes("zīle", 1, 3));
    }

    #[test]
    fn an_answer_cannot_be_replayed() {
        let ask = |entropy| password("zīle").challenge(key(1), key(2), [entropy; 32]);
        let (first, second) = (ask(1), ask(2));
        let answer = password("zīle").answer(key(1), key(2), first.share, [3; 32]).unwrap();
        let replayed = PasswordProof { challenge: second.share, ..answer };
        assert!(first.accepts(&answer) && !second.accepts(&replayed));
    }

    #[test]
    fn the_identity_is_no_share() {
        let (challenge, share) =
            (password("zīle").challenge(key(1), key(2), [1; 32]), PasswordShare([0; 32]));
        let tag = tag(challenge.share, share, RistrettoPoint::default());
        let forged = PasswordProof { challenge: challenge.share, share, tag };
        assert!(!challenge.accepts(&forged));
        assert_eq!(password("zīle").answer(key(1), key(2), share, [3; 32]), None);
    }
}
