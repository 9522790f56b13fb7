//! Every face-down card of a game, and the shares that decrypt a card.

mod batch;

pub(crate) use batch::BatchVerifier;

use crate::crypto::elgamal::{Ciphertext, JointKey};
use crate::crypto::equations::Equations;
use crate::crypto::group::Point;
use crate::crypto::hash::hash_to_point;
use crate::crypto::proof::DleqProof;
use crate::crypto::secret::Secret;
use crate::crypto::shuffle::Pile;
use crate::format::show::CardShare;
use crate::{RecordStep, TableId};
use std::collections::BTreeMap;
use std::sync::Arc;
use waxseal_engine::{Card, Face, Faces, Handle, Seat};

#[derive(Clone)]
pub(crate) struct EncryptedDeck {
    table: TableId,
    /// Each seat's public key.
    keys: Vec<Point>,
    pub key: JointKey,
    /// The cards, indexed by handle.
    cards: Vec<Ciphertext>,
    /// The point of each face so far, and the way back from its encoding.
    points: BTreeMap<Face, Point>,
    faces: BTreeMap<[u8; 32], Face>,
    /// The audit sets this when it has the secret of every seat.
    pub batch: Option<Arc<BatchVerifier>>,
}

impl EncryptedDeck {
    pub fn new(table: TableId) -> Self {
        let (keys, cards, points, faces) = Default::default();
        Self { table, keys, key: JointKey::of(&[]), cards, points, faces, batch: None }
    }

    pub fn set_keys(&mut self, keys: Vec<Point>) {
        (self.key, self.keys) = (JointKey::of(&keys), keys);
    }

    pub fn keys(&self) -> &[Point] {
        &self.keys
    }

    /// The pile that `cards` make, before anybody has shuffled it.
    pub fn gather(&mut self, cards: &[Card]) -> Vec<Ciphertext> {
        let gather = |card: &Card| match *card {
            Card::Down(handle) => self.cards[handle.index()],
            Card::Up(face) => {
                let point = *self.points.entry(face).or_insert_with(|| hash_to_point("face", &face).into());
                self.faces.insert(point.bytes(), face);
                if let Some(batch) = &self.batch {
                    batch.track(&point, face);
                }
                Ciphertext::plain(point)
            }
        };
        cards.iter().map(gather).collect()
    }

    /// Gives the next handles to a pile that every seat has shuffled.
    pub fn deal(&mut self, pile: Vec<Ciphertext>) {
        self.cards.extend(pile);
    }

    /// A seat's decryption share of a card.
    pub fn share(&self, secret: &Secret, step: RecordStep, seat: Seat, card: Handle) -> DleqProof {
        DleqProof::prove(secret, &self.cards[card.index()].mask, &(self.table, step, seat))
    }

    /// Whether each share is the right one for its seat and its card.
    pub fn accepts(&self, shares: impl IntoIterator<Item = (Seat, Handle, CardShare)>) -> bool {
        self.holds(self.equations_of(shares))
    }

    /// The equations that hold if each share is the right one.
    pub fn equations_of(&self, shares: impl IntoIterator<Item = (Seat, Handle, CardShare)>) -> Equations {
        let mut equations = Equations::new();
        for (seat, card, share) in shares {
            let (key, mask) = (&self.keys[seat.index()], &self.cards[card.index()].mask);
            share.proof.require(key, mask, &(self.table, share.step(), seat), &mut equations);
        }
        equations
    }

    /// Whether the equations hold. With a batch verifier, the check is deferred and this returns true.
    pub fn holds(&self, equations: Equations) -> bool {
        let Some(batch) = &self.batch else { return equations.hold() };
        batch.defer(equations);
        true
    }

    /// Whether `shuffled` is the mix that is derived from the secret. It must have the pile's size.
    pub fn is_mix(&self, pile: &Pile<'_>, secret: &Secret, shuffled: &[Ciphertext]) -> bool {
        let Some(batch) = &self.batch else { return pile.mix(secret.kdf()).cards == shuffled };
        let (origins, equations) = pile.check_mix(secret.kdf(), shuffled);
        batch.defer(equations);
        for (card, origin) in shuffled.iter().zip(origins) {
            let Some(face) = batch.face(&pile.cards()[origin as usize]) else { return false };
            batch.track(&card.masked, face);
        }
        true
    }

    /// The card's face, given a verified share of every seat.
    pub fn face(&self, card: Handle, shares: impl IntoIterator<Item = Point>) -> Option<Face> {
        let card = &self.cards[card.index()];
        match &self.batch {
            Some(batch) => batch.face(card),
            None => self.faces.get(&card.decrypt(shares).bytes()).copied(),
        }
    }

    /// The card's face, given one seat's secret and a verified share of every other seat.
    pub fn face_for(&self, secret: &Secret, card: Handle, others: &[CardShare]) -> Option<Face> {
        let own = std::iter::once_with(|| secret.times(&self.cards[card.index()].mask));
        self.face(card, others.iter().map(|other| other.proof.point).chain(own))
    }

    /// The faces that `secrets` decrypt together. There are none unless every seat's secret is given.
    pub fn faces_with<'a>(&self, secrets: impl IntoIterator<Item = &'a Secret>) -> Faces {
        let sum = Secret::new(secrets.into_iter().map(Secret::scalar).sum());
        let mut faces = Faces::default();
        for card in (0..self.cards.len() as u32).map(Handle) {
            if let Some(face) = self.face_for(&sum, card, &[]) {
                faces.insert(card, face);
            }
        }
        faces
    }
}
