//! What one machine sends another.

use crate::message::{Message, Place};
use crate::{MachineId, MachineKey, Motion, TableId};
use serde::{Deserialize, Serialize};
use waxseal_engine::bytes;

/// The most bytes that a packet may have.
pub const PACKET_LIMIT: usize = 1 << 20;

/// Bytes for one peer. They may be lost, doubled or overtaken on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Packet {
    /// Who is to get them.
    pub to: MachineKey,
    /// What to give its [`Machine::handle_packet`](crate::Machine::handle_packet).
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Frame {
    Messages {
        messages: Vec<Message>,
        /// Whether the sender has more for one who asks again.
        more: bool,
    },
    Standing(Standing),
}

/// Where the sender stands, so that a peer can send it what it lacks.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Standing {
    /// Its place, and then earlier ones, ever further apart.
    pub trail: Vec<Place>,
    /// The starts of the ids of the messages that it holds and that are in no link yet.
    pub holds: Vec<u64>,
    /// The machines that it hears from directly. The others' messages are passed on to it.
    pub hears: Vec<MachineId>,
    /// The latest pulse of each machine.
    pub pulses: Vec<Message>,
}

/// A machine's sign of life, with what it wishes of the table. Peers pass it on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Pulse {
    pub serial: Serial,
    /// The ballot that it calls for.
    pub call: Option<Call>,
    /// The calls that it says no to.
    pub refuses: Vec<(MachineId, Serial)>,
    /// Whether it has the whole record.
    pub done: bool,
}

/// A number that only rises, also over a crash: how often the game was resumed, and a count since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Serial(pub u32, pub u64);

/// A wish for a ballot. It stands from step to step until it carries, is refused or is withdrawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Call {
    pub serial: Serial,
    pub motion: Motion,
}

impl Frame {
    pub fn to(&self, to: MachineKey, table: TableId) -> Packet {
        Packet { to, bytes: bytes::encode(&(table, self)) }
    }

    /// Nothing, if it is too large, malformed or for another table.
    pub fn read(packet: &[u8], table: TableId) -> Option<Self> {
        let frame = packet.strip_prefix(bytes::encode(&table).as_slice())?;
        bytes::decode(Some(frame).filter(|_| packet.len() <= PACKET_LIMIT)?).ok()
    }
}
