//! Showing a card to some seats, so that the others do not learn which card it is.

use super::position::{Context, RecordStep};
use crate::crypto::cipher::Encrypted;
use crate::crypto::hash::{Digest, hash};
use crate::crypto::proof::DleqProof;
use crate::crypto::secret::Secret;
use serde::{Deserialize, Serialize};
use waxseal_engine::Handle;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Show {
    /// A commitment to the card's handle, so that every viewer is shown the same card.
    pub commitment: Digest,
    /// An encrypted [`ShownCard`] for each viewer.
    pub whispers: Vec<Encrypted>,
}

/// What a viewer is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct ShownCard {
    /// The handle has a fixed width, so that the whisper's size does not give it away.
    card: [u8; 4],
    salt: [u8; 32],
    /// Every seat's share of the card, in seat order.
    pub shares: Vec<CardShare>,
}

/// A seat's decryption share of a card, with the step that its proof is bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CardShare {
    /// The step has a fixed width, so that a whisper's size does not tell when the card was looked at.
    step: [u8; 4],
    pub proof: DleqProof,
}

impl CardShare {
    pub fn new(step: RecordStep, proof: DleqProof) -> Self {
        Self { step: step.0.to_le_bytes(), proof }
    }

    pub fn step(&self) -> RecordStep {
        RecordStep(u32::from_le_bytes(self.step))
    }
}

impl ShownCard {
    pub fn new(secret: &Secret, context: Context, card: Handle, shares: Vec<CardShare>) -> Self {
        Self { card: card.0.to_le_bytes(), salt: secret.kdf().bytes("show salt", &(context, card)), shares }
    }

    /// A placeholder with the size that every shown card has at a table of that many seats.
    pub fn blank(seats: usize) -> Self {
        let share = CardShare::new(RecordStep::FIRST, DleqProof::BLANK);
        Self { card: [0; 4], salt: [0; 32], shares: vec![share; seats] }
    }

    pub fn card(&self) -> Handle {
        Handle(u32::from_le_bytes(self.card))
    }

    pub fn commitment(&self, context: Context) -> Digest {
        hash("show", &(context, self.card, self.salt))
    }
}

impl Show {
    /// The card in `among` for which the holder's secret gives this commitment.
    pub fn card(&self, secret: &Secret, context: Context, among: &[Handle]) -> Option<Handle> {
        let matches = |&card: &Handle| {
            ShownCard::new(secret, context, card, Vec::new()).commitment(context) == self.commitment
        };
        among.iter().copied().find(matches)
    }
}
