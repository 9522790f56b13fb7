//! Signed messages. Any peer may pass on another's.

use crate::crypto::hash::{Digest, checksum, hash};
use crate::identity::Signature;
use crate::terms::Table;
use crate::{Identity, MachineId, TableId};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;
use waxseal_engine::{Seat, bytes};

/// A hash of the whole game so far, and of what it asks for next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Head(pub(crate) Digest);

/// A point in a game: a step's number, and the head that it starts from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Place {
    pub step: u32,
    pub head: Head,
}

/// What a message is, which also says what its body holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Kind {
    /// A seat's part in a step: a list of `Item`.
    Move,
    /// A vote in the ballot with this number: a `Vote`.
    Vote(u32),
    /// `Evidence` of a cheat.
    Accusation,
    /// A seat's secret: a `Reveal`.
    Reveal,
    /// A share of the secret of a seat that does not reveal: a `Number`.
    Share,
    /// A sign of life, which is never stored: a `Pulse`.
    Pulse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Header {
    pub kind: Kind,
    pub place: Place,
    /// The seat that it is for. A machine speaks for itself in the name of its first seat.
    pub seat: Seat,
    pub by: MachineId,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Message {
    pub header: Header,
    pub body: Arc<[u8]>,
    pub signature: Signature,
}

/// A message with only the hash of its body, which is enough to check its signature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stub {
    pub header: Header,
    pub body: Digest,
    signature: Signature,
}

impl Kind {
    /// The most bytes that a body may have. A move has room for a shuffle of a thousand cards.
    fn limit(self) -> usize {
        match self {
            Self::Move => 256 << 10,
            Self::Accusation => 320 << 10,
            Self::Vote(_) | Self::Reveal | Self::Share | Self::Pulse => 256,
        }
    }
}

impl Message {
    pub fn sign(identity: &Identity, table: TableId, header: Header, body: &impl Serialize) -> Self {
        Self::sign_encoded(identity, table, header, bytes::encode(body).into())
    }

    pub fn sign_encoded(identity: &Identity, table: TableId, header: Header, body: Arc<[u8]>) -> Self {
        Self { header, signature: identity.sign(signed(table, header, checksum(&body))), body }
    }

    /// Whether a machine of this table signed it, for one of its seats and within the limits.
    pub fn is_signed(&self, table: &Table) -> bool {
        self.body.len() <= self.header.kind.limit() && self.stub().is_signed(table)
    }

    pub fn stub(&self) -> Stub {
        Stub { header: self.header, body: checksum(&self.body), signature: self.signature }
    }

    /// Names it, whichever signature it bears.
    pub fn id(&self, table: TableId) -> Digest {
        signed(table, self.header, checksum(&self.body))
    }

    pub fn read<T: Serialize + DeserializeOwned>(&self) -> Option<T> {
        bytes::decode(&self.body).ok()
    }
}

impl Stub {
    pub fn is_signed(&self, table: &Table) -> bool {
        let Header { kind, seat, by, .. } = self.header;
        let Some(verifier) = table.verifier(by) else { return false };
        let in_its_name = match kind {
            Kind::Move | Kind::Reveal | Kind::Share => seat.index() < table.terms.seats.len(),
            Kind::Vote(_) | Kind::Accusation | Kind::Pulse => seat == table.chair(by),
        };
        in_its_name && verifier.accepts(signed(table.id, self.header, self.body), self.signature)
    }

    /// Whether no honest machine would sign both.
    pub fn conflicts_with(&self, other: &Stub) -> bool {
        self.header == other.header
            && self.body != other.body
            && matches!(self.header.kind, Kind::Move | Kind::Vote(_))
    }
}

fn signed(table: TableId, header: Header, body: Digest) -> Digest {
    hash("message", &(table, header, body))
}

impl fmt::Display for Head {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
