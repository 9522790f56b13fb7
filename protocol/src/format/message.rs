//! Signed messages. Any peer may relay another's.

use super::identity::{Identity, Signature};
use super::position::ChainPosition;
use super::terms::{CheckedTable, MachineId, TableId};
use crate::crypto::hash::{Digest, checksum, hash};
use crate::crypto::signatures::Signed;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use waxseal_engine::{Seat, bytes};

/// The most signatures that are checked together. It bounds the memory, and a larger batch would save little time.
const SIGNATURE_BATCH: usize = 4096;

/// The kind of a message, which decides the type of its body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum MessageKind {
    /// A seat's part in a step. The body is a list of `StepResponse`.
    Move,
    /// A vote in the ballot with this number. The body is a `Vote`.
    Vote(u32),
    /// The body is `Evidence` of a lie.
    Accusation,
    /// The body is a `Reveal` of a seat's secret.
    Reveal,
    /// A share of the secret of a seat that does not reveal. The body is an `EncodedScalar`.
    Share,
    /// The body is a `Heartbeat`. These messages are never stored.
    Heartbeat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Header {
    pub kind: MessageKind,
    pub position: ChainPosition,
    /// The seat that the message is for. A machine that speaks for itself gives its first seat.
    pub seat: Seat,
    pub by: MachineId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Message {
    pub header: Header,
    #[serde(with = "super::body")]
    pub body: Arc<[u8]>,
    pub signature: Signature,
}

/// A message with only the hash of its body, which is enough to check its signature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SignedHeader {
    pub header: Header,
    body: Digest,
    signature: Signature,
}

impl MessageKind {
    /// The most bytes that a body may have. A move has room for a shuffle of a thousand cards.
    fn limit(self) -> usize {
        match self {
            Self::Move => 256 << 10,
            Self::Accusation => 320 << 10,
            Self::Heartbeat => 8 << 10,
            Self::Vote(_) | Self::Reveal | Self::Share => 256,
        }
    }
}

impl Message {
    pub fn sign(identity: &Identity, table: TableId, header: Header, body: &impl Serialize) -> Self {
        Self::sign_encoded(identity, table, header, bytes::encode(body).into())
    }

    pub fn sign_encoded(identity: &Identity, table: TableId, header: Header, body: Arc<[u8]>) -> Self {
        Self { header, signature: identity.sign(message_id(table, header, checksum(&body))), body }
    }

    /// Whether its body is within the limit, and a machine of this table signed it.
    pub fn is_signed(&self, table: &CheckedTable) -> bool {
        self.claim(table).is_some_and(|claim| claim.holds())
    }

    /// Takes messages with their places in a file, and returns the place of the first that is not
    /// [signed](Self::is_signed). For many, this is faster than asking each.
    pub fn first_forged<P>(messages: impl IntoIterator<Item = (P, Self)>, table: &CheckedTable) -> Option<P> {
        let mut all = messages.into_iter().map(|(place, message)| (place, message.claim(table))).peekable();
        while all.peek().is_some() {
            let (places, claims): (Vec<_>, Vec<_>) = all.by_ref().take(SIGNATURE_BATCH).unzip();
            let well_formed: Vec<_> = claims.into_iter().map_while(|claim| claim).collect();
            let signed = Signed::first_false(&well_formed).unwrap_or(well_formed.len());
            if let Some(place) = places.into_iter().nth(signed) {
                return Some(place);
            }
        }
        None
    }

    fn claim<'a>(&self, table: &'a CheckedTable) -> Option<Signed<'a>> {
        if self.body.len() > self.header.kind.limit() {
            return None;
        }
        self.signed_header().claim(table)
    }

    pub fn signed_header(&self) -> SignedHeader {
        SignedHeader { header: self.header, body: checksum(&self.body), signature: self.signature }
    }

    /// The hash that is signed. It does not depend on the signature.
    pub fn id(&self, table: TableId) -> Digest {
        message_id(table, self.header, checksum(&self.body))
    }

    pub fn decode<T: Serialize + DeserializeOwned>(&self) -> Option<T> {
        bytes::decode(&self.body).ok()
    }
}

impl SignedHeader {
    /// Whether a machine of this table signed it, for a seat that its kind allows.
    pub fn is_signed(&self, table: &CheckedTable) -> bool {
        self.claim(table).is_some_and(|claim| claim.holds())
    }

    /// The signature to check, unless the header names a machine or a seat that it may not.
    fn claim<'a>(&self, table: &'a CheckedTable) -> Option<Signed<'a>> {
        let Header { kind, seat, by, .. } = self.header;
        let verifier = table.verifier(by)?;
        let is_seat_allowed = match kind {
            MessageKind::Move | MessageKind::Reveal | MessageKind::Share => {
                seat.index() < table.terms.seats.len()
            }
            MessageKind::Vote(_) | MessageKind::Accusation | MessageKind::Heartbeat => {
                seat == table.first_seat(by)
            }
        };
        is_seat_allowed.then(|| verifier.claim(message_id(table.id, self.header, self.body), self.signature))
    }

    /// Whether no honest machine would sign both.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        self.header == other.header
            && self.body != other.body
            && matches!(self.header.kind, MessageKind::Move | MessageKind::Vote(_))
    }
}

fn message_id(table: TableId, header: Header, body: Digest) -> Digest {
    hash("message", &(table, header, body))
}
