//! Every face-down card of a game, and the shares that decrypt one.

mod hindsight;

pub(crate) use hindsight::Hindsight;

use crate::TableId;
use crate::crypto::elgamal::{Ciphertext, JointKey};
use crate::crypto::equations::Equations;
use crate::crypto::group::Point;
use crate::crypto::hash::hash_to_point;
use crate::crypto::proof::Product;
use crate::crypto::secret::Secret;
use crate::crypto::shuffle::Pile;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use waxseal_engine::{Card, Face, Faces, Handle, Seat};

/// A seat's decryption share of a card, with the step that it was proved for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DatedShare {
    /// Little-endian, so that its size does not tell when the card was looked at.
    step: [u8; 4],
    pub share: Product,
}

impl DatedShare {
    pub fn new(step: u32, share: Product) -> Self {
        Self { step: step.to_le_bytes(), share }
    }
}

pub(crate) struct Deck {
    table: TableId,
    /// Each seat's `X`.
    keys: Vec<Point>,
    pub key: JointKey,
    /// By handle.
    cards: Vec<Ciphertext>,
    faces: BTreeMap<[u8; 32], Face>,
    /// Only in the audit, of a game with every seat open.
    pub hindsight: Option<Hindsight>,
}

impl Deck {
    pub fn new(table: TableId) -> Self {
        let (keys, cards, faces) = Default::default();
        Self { table, keys, key: JointKey::of(&[]), cards, faces, hindsight: None }
    }

    pub fn set_keys(&mut self, keys: Vec<Point>) {
        (self.key, self.keys) = (JointKey::of(&keys), keys);
    }

    pub fn keys(&self) -> &[Point] {
        &self.keys
    }

    /// The pile that `cards` make, before anybody has shuffled it.
    pub fn gather(&mut self, cards: &[Card]) -> Vec<Ciphertext> {
        let mut gather = |card: &Card| match *card {
            Card::Down(handle) => self.cards[handle.index()],
            Card::Up(face) => {
                let point = Point::from(hash_to_point("face", &face));
                self.faces.insert(point.bytes(), face);
                self.hindsight.iter().for_each(|hindsight| hindsight.note(&point, face));
                Ciphertext::plain(point)
            }
        };
        cards.iter().map(&mut gather).collect()
    }

    /// Gives a pile that every seat has shuffled the next handles.
    pub fn deal(&mut self, pile: Vec<Ciphertext>) {
        self.cards.extend(pile);
    }

    pub fn share(&self, secret: &Secret, step: u32, seat: Seat, card: Handle) -> Product {
        Product::prove(secret, &self.cards[card.index()].mask, &(self.table, step, seat))
    }

    /// Whether each is the true share of its seat for its card.
    pub fn accepts(&self, shares: impl IntoIterator<Item = (Seat, Handle, DatedShare)>) -> bool {
        let mut equations = Equations::new();
        for (seat, card, DatedShare { step, share }) in shares {
            let context = (self.table, u32::from_le_bytes(step), seat);
            share.require(&self.keys[seat.index()], &self.cards[card.index()].mask, &context, &mut equations);
        }
        self.holds(equations)
    }

    /// Whether they hold. In hindsight they are taken to, for now.
    pub fn holds(&self, equations: Equations) -> bool {
        let Some(hindsight) = &self.hindsight else { return equations.hold() };
        hindsight.put_by(equations);
        true
    }

    /// Whether `shuffled`, of the pile's size, is the one mix that the secret gives.
    pub fn is_mix(&self, pile: &Pile<'_>, secret: &Secret, shuffled: &[Ciphertext]) -> bool {
        let Some(hindsight) = &self.hindsight else { return pile.mix(secret.derive()).cards == shuffled };
        let (origins, equations) = pile.retrace(secret.derive(), shuffled);
        hindsight.put_by(equations);
        let follow = |(card, origin): (&Ciphertext, u32)| {
            hindsight.face(&pile.cards()[origin as usize]).map(|face| hindsight.note(&card.masked, face))
        };
        shuffled.iter().zip(origins).try_for_each(follow).is_some()
    }

    /// The card's face, from a true share of every seat.
    pub fn face(&self, card: Handle, shares: impl IntoIterator<Item = Point>) -> Option<Face> {
        let card = &self.cards[card.index()];
        match &self.hindsight {
            Some(hindsight) => hindsight.face(card),
            None => self.faces.get(&card.decrypt(shares).bytes()).copied(),
        }
    }

    /// The card's face, from a true share of every seat but the one whose secret this is.
    pub fn face_for(&self, secret: &Secret, card: Handle, others: &[DatedShare]) -> Option<Face> {
        let own = std::iter::once_with(|| secret.times(&self.cards[card.index()].mask));
        self.face(card, others.iter().map(|other| other.share.point).chain(own))
    }

    /// The faces that `secrets` decrypt together. Unless they are all the seats', there are none.
    pub fn faces_with<'a>(&self, secrets: impl IntoIterator<Item = &'a Secret>) -> Faces {
        let sum = Secret::new(secrets.into_iter().map(Secret::scalar).sum());
        let mut faces = Faces::default();
        for card in (0..self.cards.len() as u32).map(Handle) {
            self.face_for(&sum, card, &[]).into_iter().for_each(|face| faces.insert(card, face));
        }
        faces
    }
}
