//! Sealed moves: a commitment to each part, and the whole move encrypted for the reveal.

use crate::crypto::cipher::{Key, Locked};
use crate::crypto::hash::{Digest, hash};
use crate::crypto::secret::Secret;
use crate::step::Context;
use serde::{Deserialize, Serialize};
use std::ops::Range;
use waxseal_engine::lockstep::Part;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seal {
    commitments: Vec<Digest>,
    locked: Locked,
}

/// One part of a sealed move, with the salt of its commitment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Opening {
    pub part: Part,
    salt: [u8; 32],
}

/// A seal, and where it was made.
#[derive(Clone, Debug)]
pub(crate) struct Sealed {
    pub seal: Seal,
    pub context: Context,
}

impl Opening {
    fn new(secret: &Secret, context: Context, index: u8, part: Part) -> Self {
        Self { part, salt: secret.derive().bytes("seal salt", &(context, index, part)) }
    }

    fn commitment(&self, context: Context, index: u8) -> Digest {
        hash("seal", &(context, index, self))
    }
}

fn key(secret: &Secret, context: Context) -> Key {
    Key::derive(secret.derive(), "seal key", &context)
}

impl Seal {
    pub fn new(secret: &Secret, context: Context, parts: &[Part]) -> Self {
        let commit = |(index, &part)| Opening::new(secret, context, index, part).commitment(context, index);
        Self {
            commitments: (0..=u8::MAX).zip(parts).map(commit).collect(),
            locked: key(secret, context).lock(&parts),
        }
    }

    pub fn has_size(&self, parts: u8) -> bool {
        let blank = vec![Part::default(); parts.into()];
        self.commitments.len() == blank.len() && self.locked.fits(&blank)
    }

    /// The move, if this is the very seal that the secret gives for it.
    pub fn read(&self, secret: &Secret, context: Context) -> Option<Vec<Part>> {
        let parts: Vec<Part> = key(secret, context).unlock(&self.locked)?;
        (*self == Self::new(secret, context, &parts)).then_some(parts)
    }
}

impl Sealed {
    /// Those of `wanted` that the seal has.
    fn indices(&self, wanted: &Range<u8>) -> Range<u8> {
        wanted.start..wanted.end.min(self.seal.commitments.len() as u8)
    }

    pub fn open(&self, secret: &Secret, wanted: &Range<u8>) -> Option<Vec<Opening>> {
        let parts = self.seal.read(secret, self.context)?;
        let open = |index: u8| Opening::new(secret, self.context, index, parts[usize::from(index)]);
        Some(self.indices(wanted).map(open).collect())
    }

    pub fn is_opened_by(&self, openings: &[Opening], wanted: &Range<u8>) -> bool {
        let fits = |(index, opening): (u8, &Opening)| {
            opening.commitment(self.context, index) == self.seal.commitments[usize::from(index)]
        };
        self.indices(wanted).len() == openings.len() && self.indices(wanted).zip(openings).all(fits)
    }
}
