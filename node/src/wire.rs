//! The frames that nodes send each other. The game itself travels in packets, which only the protocol reads.
//!
//! A node sends whole states (a hello, a company, a lobby, a roster, a report) whenever one has changed or a link is new. So
//! nothing depends on a frame that a broken link may have lost.

mod door;
pub(crate) mod password;
mod report;
mod signature;

pub use crate::lobby::{Annex, Company, Wish};
pub use door::{Door, Lock};
pub use password::{PasswordProof, PasswordShare, PasswordTag};
pub use report::{Report, SeatReport, SeatRequest};
pub use signature::{ChatMessage, KeyClaim, Signer};

use crate::api::{Endpoint, PersonId};
use crate::lobby::LobbyState;
use serde::{Deserialize, Serialize};
use std::net::SocketAddr;
use std::sync::Arc;
use waxseal_engine::Seat;
use waxseal_engine::bytes::{self, BytesError};
use waxseal_protocol::{Format, MachineKey, Member, Name, TableId, Terms};

/// Any change to a frame raises this version.
const WIRE: u16 = 2;

/// One message between two nodes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Frame {
    /// Sent on every new link, and whenever it changes. Every release reads this frame, so its
    /// position and its fields never change. The sender's [`KeyClaim`] follows them.
    Hello(Hello),
    /// The sender's people. It comes before a request to join.
    Company(Company),
    /// Asks for seats, or to watch.
    Join(JoinRequest),
    /// Asks for proof of the password.
    Challenge(PasswordShare),
    /// Proves the password in return.
    Confirmation(PasswordTag),
    /// Says that a proof of the password waits its turn to be checked.
    Wait,
    /// Who may come to the table. It comes before the lobby or the terms.
    Door(Door),
    /// Refuses a request to join, or sends a member away.
    Refusal(Refusal),
    /// The lobby, from its host.
    Lobby(LobbyState),
    /// What one of the sender's people asks of the host.
    Wish(PersonId, Wish),
    /// Ends the lobby, or lets a spectator in.
    Start(Terms, Box<Annex>),
    /// The host has dropped this game, whose terms not everybody signed, and is back in its lobby.
    CalledOff(TableId),
    /// The members of the sender's group that it is linked to.
    Roster(Vec<Contact>),
    /// A packet of this game follows.
    Packet(TableId),
    /// A line of chat.
    Chat(ChatMessage),
    /// A line of chat to pass on to a member whom the speaker cannot reach.
    Relay(MachineKey, ChatMessage),
    /// One of the sender's people asks for the attention of a seat's player.
    Nudge(PersonId, Seat),
    /// Who plays the sender's seats in a game, and how far they have voted.
    Report(Report),
    /// Asks a lender to give the seat of a guest who is away to a bot.
    StandIn(TableId, Seat),
    /// Asks the host to open the lobby that follows this game, for the game with this id.
    Again(TableId, String),
    /// The sender has left the group.
    Leaving,
}

/// What a node tells everybody that it is linked to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub version: WireVersion,
    pub release: String,
    pub mdns: bool,
    pub port: Option<u16>,
    pub addresses: Vec<SocketAddr>,
    pub advert: Option<Advert>,
    /// The games whose packets the sender reads. A player who is linked, but not attending, is away.
    pub attending: Vec<TableId>,
}

/// Two nodes can sit at one table only if these are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct WireVersion {
    pub wire: u16,
    pub format: u16,
}

/// The table that the sender hosts, or plays at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Advert {
    pub title: String,
    pub host: String,
    pub game: String,
    pub rules_version: u16,
    pub seats: u8,
    pub free: u8,
    pub locked: bool,
    /// The table's id, once its game has started.
    pub playing: Option<TableId>,
    /// The game that this lobby is a rematch of.
    pub after: Option<TableId>,
}

/// A request for a seat, or to watch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JoinRequest {
    pub name: Name,
    /// The sender's entry for the terms. A spectator has none.
    pub member: Option<Member>,
    pub proof: Option<PasswordProof>,
    /// Whether the table must prove its password, even if it knows the sender.
    pub wants_proof: bool,
}

/// Why a request to join was refused.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Refusal {
    NoTable,
    Full,
    Started,
    SeatLost,
    Crowded,
    Password,
    Removed,
    NoSpectators,
    NoLending,
    /// The table has a password that this computer has forgotten.
    Closed,
    /// Another live link speaks for the same key.
    KeyInUse,
}

/// How to reach one member of a group.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contact {
    pub key: MachineKey,
    /// Their name, if they are a spectator whom the sender let in.
    pub spectator: Option<Name>,
    pub addresses: Vec<SocketAddr>,
}

impl WireVersion {
    /// The version of this release.
    pub const OURS: Self = Self { wire: WIRE, format: Format::NEWEST.0 };
}

impl Hello {
    /// Encodes it as a frame. A sender with no claim can only list tables.
    pub fn encode(&self, claim: Option<KeyClaim>) -> Arc<[u8]> {
        Frame::Hello(self.clone()).encode(&claim.map(|claim| bytes::encode(&claim)).unwrap_or_default())
    }

    /// The hello of a node that is at no table.
    pub fn new(endpoint: Endpoint) -> Self {
        Self {
            version: WireVersion::OURS,
            release: env!("CARGO_PKG_VERSION").to_owned(),
            mdns: endpoint.mdns,
            port: endpoint.port,
            addresses: Vec::new(),
            advert: None,
            attending: Vec::new(),
        }
    }
}

impl JoinRequest {
    /// A request with no proof, for a seat or to watch.
    pub fn new(name: Name, member: Option<Member>) -> Self {
        Self { name, member, proof: None, wants_proof: false }
    }
}

impl Frame {
    /// Encodes the frame, with `packet` after it.
    pub fn encode(&self, packet: &[u8]) -> Arc<[u8]> {
        [&bytes::encode(self), packet].concat().into()
    }

    /// Decodes a frame, and returns it with the packet that follows it.
    pub fn decode(frame: &[u8]) -> Result<(Self, &[u8]), BytesError> {
        match bytes::decode_front(frame)? {
            whole @ ((Self::Hello(_) | Self::Packet(_), _) | (_, [])) => Ok(whole),
            _ => Err(BytesError::Malformed),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hello_matches_its_stored_vector_and_may_grow() {
        let hello = Frame::Hello(Hello {
            version: WireVersion { wire: 9, format: 8 },
            release: "7".to_owned(),
            mdns: true,
            port: Some(80),
            addresses: vec![([10, 0, 0, 1], 80).into()],
            advert: Some(Advert {
                title: "T".to_owned(),
                host: "H".to_owned(),
                game: "g".to_owned(),
                rules_version: 6,
                seats: 5,
                free: 4,
                locked: false,
                playing: None,
                after: None,
            }),
            attending: Vec::new(),
        });
        let stored = b"\0\x09\x08\x017\x01\x01P\x01\0\x0a\0\0\x01P\x01\x01T\x01H\x01g\x06\x05\x04\0\0\0\0";
        assert_eq!(*hello.encode(&[]), *stored);
        assert_eq!(Frame::decode(&hello.encode(b"more")), Ok((hello, &b"more"[..])));
    }

    #[test]
    fn a_frame_that_is_cut_padded_or_unknown_is_refused() {
        let chat = Frame::Chat(Signer::new([1; 32]).chat(None, PersonId::OWNER, 1, "hello".to_owned()));
        assert_eq!(Frame::decode(&chat.encode(&[])[..4]), Err(BytesError::CutShort));
        assert_eq!(Frame::decode(&chat.encode(&[0])), Err(BytesError::Malformed));
        assert_eq!(Frame::decode(&[200]), Err(BytesError::Malformed));
    }
}
