//! The key that a machine keeps from game to game.

use crate::crypto::group::Point;
use crate::crypto::hash::{Digest, hash};
use crate::crypto::secret::{Kdf, Secret};
use crate::crypto::signatures::Signed;
use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use std::fmt;

/// A machine's private ed25519 key.
#[derive(Clone)]
pub struct Identity(SigningKey);

/// A machine's public ed25519 key.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct MachineKey(pub [u8; 32]);

/// One machine's public keys at a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// The key that the machine signs with.
    pub key: MachineKey,
    /// The shares that the machine keeps for others are encrypted to this key.
    pub(crate) keeping_key: Point,
    pub(crate) nonce: [u8; 32],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Signature([u8; 32], [u8; 32]);

/// A public key that is ready to check signatures.
#[derive(Clone, Debug)]
pub(crate) struct Verifier(VerifyingKey);

impl Identity {
    /// The identity with this ed25519 seed, which must come from the operating system.
    pub fn from_seed(seed: [u8; 32]) -> Self {
        Self(SigningKey::from_bytes(&seed))
    }

    /// The public key.
    pub fn key(&self) -> MachineKey {
        MachineKey(self.0.verifying_key().to_bytes())
    }

    /// This machine's entry in the terms of one table. `nonce` must be fresh from the operating system.
    pub fn member(&self, nonce: [u8; 32]) -> Member {
        Member { key: self.key(), keeping_key: self.keeping_secret(nonce).point(), nonce }
    }

    /// The secret that decrypts the shares that this machine keeps at one table. It is never revealed.
    pub(crate) fn keeping_secret(&self, nonce: [u8; 32]) -> Secret {
        Secret::new(Kdf::new(self.0.as_bytes()).scalar("keeping key", &nonce))
    }

    pub(crate) fn sign(&self, digest: Digest) -> Signature {
        let signature = self.0.sign(&digest.0);
        Signature(*signature.r_bytes(), *signature.s_bytes())
    }
}

impl MachineKey {
    /// Eighty bits of the key's hash, as five groups of four digits, to show beside a name.
    pub fn fingerprint(&self) -> String {
        let digest = hash("fingerprint", self);
        digest.0[..10].chunks(2).map(hex::encode).collect::<Vec<_>>().join(" ")
    }

    /// Returns `None` if the key is not a point, is of small order or is not canonical.
    pub(crate) fn verifier(&self) -> Option<Verifier> {
        let key = VerifyingKey::from_bytes(&self.0).ok()?;
        (!key.is_weak() && key.to_edwards().compress().0 == self.0).then_some(Verifier(key))
    }
}

impl Verifier {
    /// The claim that this key made `signature` over `digest`.
    pub fn claim(&self, digest: Digest, Signature(r, s): Signature) -> Signed<'_> {
        Signed { key: &self.0, digest, signature: ed25519_dalek::Signature::from_components(r, s) }
    }
}

impl fmt::Display for MachineKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&hex::encode(self.0))
    }
}

impl fmt::Debug for MachineKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self:.8}")
    }
}

impl fmt::Debug for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the identity of {:?}", self.key())
    }
}
