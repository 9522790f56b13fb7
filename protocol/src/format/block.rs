//! The chain of blocks. Each block is a step or a ballot, and is hashed into the next head.

use super::identity::Signature;
use super::message::{Header, Message, MessageKind};
use super::position::{ChainPosition, Head};
use super::step::StepRequest;
use super::terms::{MachineId, TableId};
use super::vote::{Motion, Vote};
use crate::crypto::hash::{Digest, checksum, hash};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use waxseal_engine::{Seat, bytes};

/// A whole step, or a ballot that has carried.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Block {
    /// The kind of all its messages.
    pub kind: MessageKind,
    /// A step's entries are in seat order, and a ballot's in machine order.
    pub entries: Vec<BlockEntry>,
    /// The hash of the game's public state after this block.
    pub state: Digest,
    /// The next step's requests. They are hashed into the head, so each message is signed over what it answers.
    pub next: Vec<StepRequest>,
}

/// A message without its kind and position, which its block implies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BlockEntry {
    pub seat: Seat,
    pub by: MachineId,
    #[serde(with = "super::body")]
    pub body: Arc<[u8]>,
    pub signature: Signature,
}

/// The position of each block, followed by the position after the last.
pub(crate) fn positions(table: TableId, blocks: &[Block]) -> Vec<ChainPosition> {
    let mut positions = vec![ChainPosition::first(table)];
    for block in blocks {
        positions.push(block.after(positions[positions.len() - 1]));
    }
    positions
}

impl Block {
    pub fn new(kind: MessageKind, messages: &[Message], state: Digest, next: Vec<StepRequest>) -> Self {
        let entry = |Message { header, body, signature }: &Message| BlockEntry {
            seat: header.seat,
            by: header.by,
            body: body.clone(),
            signature: *signature,
        };
        Self { kind, entries: messages.iter().map(entry).collect(), state, next }
    }

    /// The next position, if this block is at `position`. Signatures are not hashed into a head.
    pub fn after(&self, position: ChainPosition) -> ChainPosition {
        let entries: Vec<_> =
            self.entries.iter().map(|entry| (entry.seat, entry.by, checksum(&entry.body))).collect();
        let head = hash("head", &(position, self.kind, entries, self.state, &self.next));
        ChainPosition { step: position.step.next(), head: Head(head) }
    }

    pub fn messages(&self, position: ChainPosition) -> impl Iterator<Item = Message> {
        self.entries.iter().map(move |BlockEntry { seat, by, body, signature }| Message {
            header: Header { kind: self.kind, position, seat: *seat, by: *by },
            body: body.clone(),
            signature: *signature,
        })
    }

    /// The ballot's number and motion, if this block is a ballot.
    pub fn ballot(&self) -> Option<(u32, Motion)> {
        let MessageKind::Vote(number) = self.kind else { return None };
        let vote: Vote = bytes::decode(&self.entries.first()?.body).ok()?;
        Some((number, vote.motion()?))
    }

    /// Whether this block is a ballot to stop.
    pub fn is_stop(&self) -> bool {
        self.ballot().is_some_and(|(_, motion)| motion.is_stop())
    }
}
