//! The steps and ballots of a game, each hashed into the next head.

use crate::crypto::hash::{Digest, checksum, hash};
use crate::identity::Signature;
use crate::message::{Head, Header, Kind, Message, Place};
use crate::seating::Vote;
use crate::step::Ask;
use crate::{MachineId, Motion, TableId};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use waxseal_engine::{Seat, bytes};

/// A whole step, or a carried ballot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Link {
    /// That of all its messages.
    pub kind: Kind,
    /// A step's in seat order, and a ballot's in machine order.
    pub entries: Vec<Entry>,
    /// The hash of the game's public state after it.
    pub state: Digest,
    /// What the next step asks for. It is in the head, so each message is signed over what it answers.
    pub next: Vec<Ask>,
}

/// A message, without what its link says already.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub seat: Seat,
    pub by: MachineId,
    pub body: Arc<[u8]>,
    pub signature: Signature,
}

/// Where a table's first step stands.
pub(crate) fn start(table: TableId) -> Place {
    Place { step: 0, head: Head(hash("first head", &table)) }
}

/// Where each link stands, and then the place after the last.
pub(crate) fn places(table: TableId, links: &[Link]) -> Vec<Place> {
    let mut places = vec![start(table)];
    for link in links {
        places.push(link.after(places[places.len() - 1]));
    }
    places
}

impl Link {
    pub fn new(kind: Kind, messages: &[Message], state: Digest, next: Vec<Ask>) -> Self {
        let entry = |Message { header, body, signature }: &Message| Entry {
            seat: header.seat,
            by: header.by,
            body: body.clone(),
            signature: *signature,
        };
        Self { kind, entries: messages.iter().map(entry).collect(), state, next }
    }

    /// The place that follows it, if it stands at `place`. No signature goes into a head.
    pub fn after(&self, place: Place) -> Place {
        let said: Vec<_> =
            self.entries.iter().map(|entry| (entry.seat, entry.by, checksum(&entry.body))).collect();
        let head = hash("head", &(place, self.kind, said, self.state, &self.next));
        Place { step: place.step + 1, head: Head(head) }
    }

    pub fn messages(&self, place: Place) -> impl Iterator<Item = Message> {
        self.entries.iter().map(move |Entry { seat, by, body, signature }| Message {
            header: Header { kind: self.kind, place, seat: *seat, by: *by },
            body: body.clone(),
            signature: *signature,
        })
    }

    /// Its number and motion, if it is a ballot.
    pub fn ballot(&self) -> Option<(u32, Motion)> {
        let Kind::Vote(number) = self.kind else { return None };
        let vote: Vote = bytes::decode(&self.entries.first()?.body).ok()?;
        Some((number, vote?))
    }
}
