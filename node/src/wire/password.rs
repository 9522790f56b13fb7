//! Proving a table's password both ways without sending it: CPace on ristretto255, with its key confirmation.
//!
//! Both sides hash the password and their two keys to a point `P`. The table sends `a·P` for a fresh `a`.
//! The guest sends `b·P` with a tag of `ab·P`, and the table answers a right tag with another of its own. A
//! tag holds for one exchange between one pair of keys, so it cannot be replayed. Either side, if it is false,
//! learns only whether the one password that it put into its share was right.

use crate::api::Notice;
use crate::names;
use curve25519_dalek::ristretto::{CompressedRistretto, RistrettoPoint};
use curve25519_dalek::scalar::Scalar;
use curve25519_dalek::traits::IsIdentity;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256, Sha512};
use subtle::ConstantTimeEq;
use waxseal_protocol::MachineKey;

const LENGTH: usize = 256;

/// The hash of a password. Only the members of a table are sent it, and it is never stored.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Password([u8; 32]);

/// A point that was multiplied by somebody's secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PasswordShare([u8; 32]);

/// One side's proof that it has the agreed point.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PasswordTag([u8; 32]);

/// A table's question to one guest. Checking the answer uses it up.
pub(crate) struct Challenge {
    secret: Scalar,
    pub share: PasswordShare,
}

/// A guest's proof that it knows the password.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PasswordProof {
    pub(crate) challenge: PasswordShare,
    share: PasswordShare,
    tag: PasswordTag,
}

impl Password {
    /// Reads what a person typed. An empty password is none, and one that has nothing visible is a mistake.
    pub(crate) fn parse(input: Option<&str>) -> Result<Option<Self>, Notice> {
        let Some(input) = input.filter(|input| !input.is_empty()) else { return Ok(None) };
        match names::visible_line(input, LENGTH) {
            text if text.is_empty() => Err(Notice::BlankPassword),
            text => Ok(Some(Self(
                Sha256::new_with_prefix("waxseal password").chain_update(text).finalize().into(),
            ))),
        }
    }

    pub(crate) fn challenge(&self, table: MachineKey, guest: MachineKey, entropy: [u8; 32]) -> Challenge {
        let statement = Sha512::new_with_prefix("waxseal password point").chain_update(table.0);
        let point = RistrettoPoint::from_hash(statement.chain_update(guest.0).chain_update(self.0));
        let secret = Scalar::hash_from_bytes::<Sha512>(&entropy);
        Challenge { secret, share: PasswordShare((secret * point).compress().0) }
    }

    /// Answers a challenge, unless it is not a valid point. Also returns the tag that a true table will send back.
    pub(crate) fn answer(
        &self,
        table: MachineKey,
        guest: MachineKey,
        challenge: PasswordShare,
        entropy: [u8; 32],
    ) -> Option<(PasswordProof, PasswordTag)> {
        let Challenge { secret, share } = self.challenge(table, guest, entropy);
        let [guests, tables] = tags(challenge, share, secret * challenge.point()?);
        Some((PasswordProof { challenge, share, tag: guests }, tables))
    }
}

impl Challenge {
    /// Checks a guest's proof. If it is right, returns the table's own tag.
    pub fn check(self, proof: &PasswordProof) -> Option<PasswordTag> {
        let [guests, tables] = tags(self.share, proof.share, self.secret * proof.share.point()?);
        (guests == proof.tag).then_some(tables)
    }
}

impl PasswordShare {
    /// The identity is refused: its multiples are known without the password.
    fn point(self) -> Option<RistrettoPoint> {
        CompressedRistretto(self.0).decompress().filter(|point| !point.is_identity())
    }
}

/// The guest's tag and the table's.
fn tags(challenge: PasswordShare, share: PasswordShare, agreed: RistrettoPoint) -> [PasswordTag; 2] {
    ["waxseal password guest", "waxseal password table"].map(|side| {
        let statement = Sha256::new_with_prefix(side).chain_update(challenge.0).chain_update(share.0);
        PasswordTag(statement.chain_update(agreed.compress().0).finalize().into())
    })
}

impl PartialEq for PasswordTag {
    fn eq(&self, other: &Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

impl std::fmt::Debug for Password {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::key;

    fn password(typed: &str) -> Password {
        Password::parse(Some(typed)).unwrap().unwrap()
    }

    fn passes(typed: &str, table: u8, guest: u8) -> bool {
        let challenge = password("zīle").challenge(key(1), key(2), [1; 32]);
        let (proof, expected) =
            password(typed).answer(key(table), key(guest), challenge.share, [3; 32]).unwrap();
        assert_ne!(proof.tag, expected, "a false table must not be able to send the guest's tag back");
        challenge.check(&proof).inspect(|tag| assert_eq!(*tag, expected)).is_some()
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
        let (proof, _) = password("zīle").answer(key(1), key(2), first.share, [3; 32]).unwrap();
        let replayed = PasswordProof { challenge: second.share, ..proof };
        assert!(first.check(&proof).is_some() && second.check(&replayed).is_none());
    }

    #[test]
    fn the_identity_is_no_share() {
        let (challenge, share) =
            (password("zīle").challenge(key(1), key(2), [1; 32]), PasswordShare([0; 32]));
        let [tag, _] = tags(challenge.share, share, RistrettoPoint::default());
        let forged = PasswordProof { challenge: challenge.share, share, tag };
        assert_eq!(challenge.check(&forged), None);
        assert_eq!(password("zīle").answer(key(1), key(2), share, [3; 32]), None);
    }
}
