//! Showing a card to some seats, so that the others do not learn which.

use crate::crypto::cipher::Locked;
use crate::crypto::hash::{Digest, hash};
use crate::crypto::proof::Product;
use crate::crypto::secret::Secret;
use crate::deck::DatedShare;
use crate::step::Context;
use serde::{Deserialize, Serialize};
use waxseal_engine::Handle;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Show {
    /// Binds the handle, so that every viewer is shown the same card.
    pub commitment: Digest,
    /// A [`Shown`] for each viewer.
    pub whispers: Vec<Locked>,
}

/// What a viewer is told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shown {
    /// Little-endian, so that its size says nothing.
    card: [u8; 4],
    salt: [u8; 32],
    /// Every seat's share of the card, in seat order.
    pub shares: Vec<DatedShare>,
}

impl Shown {
    pub fn new(secret: &Secret, context: Context, card: Handle, shares: Vec<DatedShare>) -> Self {
        Self {
            card: card.0.to_le_bytes(),
            salt: secret.derive().bytes("show salt", &(context, card)),
            shares,
        }
    }

    /// Stands for any at a table of that many seats, where only the size counts.
    pub fn blank(seats: usize) -> Self {
        Self { card: [0; 4], salt: [0; 32], shares: vec![DatedShare::new(0, Product::BLANK); seats] }
    }

    pub fn card(&self) -> Handle {
        Handle(u32::from_le_bytes(self.card))
    }

    pub fn commitment(&self, context: Context) -> Digest {
        hash("show", &(context, self.card, self.salt))
    }
}

impl Show {
    /// The card among `among` that the holder's secret gives this commitment for.
    pub fn card(&self, secret: &Secret, context: Context, among: &[Handle]) -> Option<Handle> {
        let fits = |&card: &Handle| {
            Shown::new(secret, context, card, Vec::new()).commitment(context) == self.commitment
        };
        among.iter().copied().find(fits)
    }
}
