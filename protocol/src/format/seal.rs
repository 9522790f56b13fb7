//! Sealed moves. A seal has a commitment to each part, and the whole move encrypted for the audit.

use super::position::Context;
use crate::crypto::cipher::{Encrypted, Key};
use crate::crypto::hash::{Digest, hash};
use crate::crypto::secret::Secret;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use waxseal_engine::lockstep::SealedPart;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seal {
    commitments: Vec<Digest>,
    encrypted: Encrypted,
}

/// One part of a sealed move, with the salt of its commitment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Opening {
    pub part: SealedPart,
    salt: [u8; 32],
}

/// A seal from an earlier step, with the context that it was made in.
#[derive(Clone, Debug)]
pub(crate) struct StoredSeal {
    pub seal: Seal,
    pub context: Context,
}

impl Opening {
    fn new(secret: &Secret, context: Context, index: u8, part: SealedPart) -> Self {
        Self { part, salt: secret.kdf().bytes("seal salt", &(context, index, part)) }
    }

    fn commitment(&self, context: Context, index: u8) -> Digest {
        hash("seal", &(context, index, self))
    }
}

fn key(secret: &Secret, context: Context) -> Key {
    Key::derive(secret.kdf(), "seal key", &context)
}

impl Seal {
    pub fn new(secret: &Secret, context: Context, parts: &[SealedPart]) -> Self {
        let commit = |(index, &part)| Opening::new(secret, context, index, part).commitment(context, index);
        Self {
            commitments: (0..=u8::MAX).zip(parts).map(commit).collect(),
            encrypted: key(secret, context).encrypt(&parts),
        }
    }

    pub fn has_size(&self, parts: u8) -> bool {
        let blank = vec![SealedPart::default(); parts.into()];
        self.commitments.len() == blank.len() && self.encrypted.has_size_of(&blank)
    }

    /// The sealed move, if sealing it with this secret gives exactly this seal.
    pub fn decrypt(&self, secret: &Secret, context: Context) -> Option<Vec<SealedPart>> {
        let parts: Vec<SealedPart> = key(secret, context).decrypt(&self.encrypted)?;
        (*self == Self::new(secret, context, &parts)).then_some(parts)
    }
}

impl StoredSeal {
    /// The indices in `wanted` for which the seal has a part.
    fn indices(&self, wanted: &Range<u8>) -> Range<u8> {
        wanted.start..wanted.end.min(self.seal.commitments.len() as u8)
    }

    pub fn open(&self, secret: &Secret, wanted: &Range<u8>) -> Option<Vec<Opening>> {
        let parts = self.seal.decrypt(secret, self.context)?;
        let open = |index: u8| Opening::new(secret, self.context, index, parts[usize::from(index)]);
        Some(self.indices(wanted).map(open).collect())
    }

    pub fn is_opened_by(&self, openings: &[Opening], wanted: &Range<u8>) -> bool {
        let matches = |(index, opening): (u8, &Opening)| {
            opening.commitment(self.context, index) == self.seal.commitments[usize::from(index)]
        };
        self.indices(wanted).len() == openings.len() && self.indices(wanted).zip(openings).all(matches)
    }
}
