//! What a node signs with its machine key outside a game.
//!
//! The protocol signs only digests of 32 bytes. Every statement here is longer, so neither can pass for the other.

use crate::api::{LinkId, PersonId, Who};
use ed25519_dalek::{Signer as _, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};
use waxseal_engine::bytes;
use waxseal_protocol::{MachineKey, TableId};

/// A machine's private key.
#[derive(Clone)]
pub struct Signer(SigningKey);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Signature([u8; 32], [u8; 32]);

/// A node's proof that its end of a link speaks for a machine key. It follows every hello.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeyClaim {
    pub key: MachineKey,
    /// Whether the node uses the key of another profile, to play a game that is stored there. A profile's lock
    /// lets only one node use it otherwise, so two that do have copies of it.
    pub borrowed: bool,
    signature: Signature,
}

/// A line of chat. It is signed, so that another member can pass it on. The tag identifies a line that is sent twice.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChatMessage {
    pub speaker: Who,
    pub tag: u64,
    pub text: String,
    signature: Signature,
}

const CLAIM: &str = "waxseal: this link speaks for the key";
const CHAT: &str = "waxseal: the key says this in the chat";

impl Signer {
    /// The key with this ed25519 seed.
    pub fn new(seed: [u8; 32]) -> Self {
        Self(SigningKey::from_bytes(&seed))
    }

    /// The public key.
    pub fn key(&self) -> MachineKey {
        MachineKey(self.0.verifying_key().to_bytes())
    }

    fn sign(&self, statement: &impl Serialize) -> Signature {
        let signature = self.0.sign(&bytes::encode(statement));
        Signature(*signature.r_bytes(), *signature.s_bytes())
    }

    /// Claims the key for one transport.
    pub fn claim(&self, link: LinkId, borrowed: bool) -> KeyClaim {
        KeyClaim { key: self.key(), borrowed, signature: self.sign(&(CLAIM, link.0, borrowed)) }
    }

    /// Signs a line of chat, for the game that is being played or else for a lobby.
    pub fn chat(&self, game: Option<TableId>, person: PersonId, tag: u64, text: String) -> ChatMessage {
        let signature = self.sign(&(CHAT, game, person, tag, &text));
        ChatMessage { speaker: Who { computer: self.key(), person }, tag, signature, text }
    }
}

impl Signature {
    fn holds(self, key: MachineKey, statement: &impl Serialize) -> bool {
        let signature = ed25519_dalek::Signature::from_components(self.0, self.1);
        VerifyingKey::from_bytes(&key.0)
            .is_ok_and(|key| key.verify_strict(&bytes::encode(statement), &signature).is_ok())
    }
}

impl KeyClaim {
    pub(crate) fn holds_for(&self, link: LinkId) -> bool {
        self.signature.holds(self.key, &(CLAIM, link.0, self.borrowed))
    }
}

impl ChatMessage {
    pub(crate) fn is_signed(&self, game: Option<TableId>) -> bool {
        self.signature.holds(self.speaker.computer, &(CHAT, game, self.speaker.person, self.tag, &self.text))
    }
}
