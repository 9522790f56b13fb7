//! What one machine sends another.

use super::identity::MachineKey;
use super::message::Message;
use super::position::ChainPosition;
use super::terms::{MachineId, TableId};
use super::vote::Motion;
use serde::{Deserialize, Serialize};
use waxseal_engine::bytes;

/// The most bytes that a packet may have.
pub const PACKET_LIMIT: usize = 1 << 20;

/// Bytes for one peer. The network may lose, duplicate or reorder packets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packet {
    /// The peer to send it to.
    pub to: MachineKey,
    /// The bytes to give to that peer's `Machine::handle_packet`.
    pub bytes: Vec<u8>,
}

/// What follows the table's id in a packet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Payload {
    Messages {
        messages: Vec<Message>,
        /// Whether the sender has more for a peer that asks again.
        more: bool,
    },
    SyncStatus(SyncStatus),
}

/// What the sender has, so that a peer can send it what it lacks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SyncStatus {
    /// The sender's position, followed by earlier ones that are ever further apart.
    pub locator: Vec<ChainPosition>,
    /// The short ids of the sender's messages that are in no block yet.
    pub holds: Vec<u64>,
    /// The machines that reach the sender directly. Peers relay the others' messages to it.
    pub hears: Vec<MachineId>,
    /// The latest heartbeat of each machine.
    pub heartbeats: Vec<Message>,
}

/// Shows that a machine is running, and carries its proposal. Peers relay it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Heartbeat {
    pub serial: Serial,
    pub proposal: Option<Proposal>,
    /// The proposals that this machine refuses, by proposer and serial.
    pub refuses: Vec<(MachineId, Serial)>,
    /// Whether this machine has the whole record.
    pub done: bool,
    /// Whether this machine has resumed, and waits to hear which of its own messages the others hold.
    pub is_recovering: bool,
    /// Tells this run from one that a restored journal has lost, which may have had the same number.
    pub nonce: Option<u64>,
    /// What this machine holds of each machine that is recovering.
    pub holds: Vec<HeldMessages>,
}

/// The latest moves and votes of one machine that another holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HeldMessages {
    pub by: MachineId,
    /// The run and the nonce with which that machine asked. They show that the list was made after the resume.
    pub run: u32,
    pub nonce: Option<u64>,
    /// The short ids of the messages.
    pub ids: Vec<u64>,
}

/// A sequence number that keeps rising over a crash.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Serial {
    /// How often the machine has resumed the game.
    pub run: u32,
    pub count: u64,
}

/// A request for a ballot. It stays open from step to step, until it carries, is refused or is withdrawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Proposal {
    pub serial: Serial,
    pub motion: Motion,
}

impl Payload {
    pub fn to_packet(&self, to: MachineKey, table: TableId) -> Packet {
        Packet { to, bytes: bytes::encode(&(table, self)) }
    }

    /// Returns `None` if the packet is too large, malformed or for another table.
    pub fn decode(packet: &[u8], table: TableId) -> Option<Self> {
        if packet.len() > PACKET_LIMIT {
            return None;
        }
        bytes::decode(packet.strip_prefix(&table.to_bytes())?).ok()
    }
}
