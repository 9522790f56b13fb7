//! What nodes say to each other. The game itself travels in packets, which only the protocol reads.

use crate::lobby::Plan;
use crate::password::{Answer, Share};
use crate::{Fit, GameRef};
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::net::SocketAddr;
use std::sync::Arc;
use waxseal_engine::bytes::{self, BytesError};
use waxseal_protocol::{MachineKey, Member, Name, Terms};

/// Raised by any change to a frame.
const WIRE: u16 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Frame {
    /// Sent on every new link, and whenever it changes. Every release reads this frame, so its
    /// place and its fields never change; a later one may put more after them.
    Hello(Hello),
    /// Asks to be let in.
    Knock(Knock),
    /// Asks for the password.
    Challenge(Share),
    Refusal(Refusal),
    /// The lobby as it stands, from its host.
    Plan(Plan),
    /// Agrees to this edition of the house rules, or to none.
    Ready(Option<u32>),
    Volunteer(String, bool),
    /// Ends the lobby, or lets a spectator in.
    Start(Terms),
    /// Those whom the sender is linked to at its table.
    Roster(Vec<Contact>),
    /// A packet of this game follows.
    Packet(GameRef),
    Chat(Remark),
    Nudge,
    /// The sender goes home.
    Leaving,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Hello {
    pub version: Version,
    pub release: String,
    pub mdns: bool,
    pub port: Option<u16>,
    pub addresses: Vec<SocketAddr>,
    pub advert: Option<Advert>,
    /// The games whose packets the sender reads. A player who is linked, but not attending, is away.
    pub attending: Vec<GameRef>,
}

/// Two nodes can sit at one table only if these are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Version {
    pub wire: u16,
    pub format: u16,
}

/// The table that the sender hosts, or plays at.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Advert {
    pub title: String,
    pub host: String,
    pub game: String,
    pub rules_version: u16,
    pub seats: u8,
    pub free: u8,
    pub locked: bool,
    /// Its game, once that has started.
    pub playing: Option<GameRef>,
    /// The game whose group this lobby is for.
    pub after: Option<GameRef>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Knock {
    pub name: Name,
    /// Nothing, from a spectator.
    pub member: Option<Member>,
    pub answer: Option<Answer>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Refusal {
    NoTable,
    Full,
    Started,
    SeatLost,
    Crowded,
    Password,
    Removed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Contact {
    pub key: MachineKey,
    /// Their name, if they are a spectator whom the sender let in.
    pub spectator: Option<Name>,
    pub addresses: Vec<SocketAddr>,
}

/// A line of chat. It may be sent again, and is then known by its tag.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Remark {
    pub tag: u64,
    pub text: String,
}

impl Version {
    pub const OURS: Self = Self { wire: WIRE, format: waxseal_protocol::FORMAT };
}

impl Fit {
    /// Who must update, given how theirs compares with ours.
    pub(crate) fn of(theirs: Ordering) -> Self {
        match theirs {
            Ordering::Less => Self::Older,
            Ordering::Equal => Self::Same,
            Ordering::Greater => Self::Newer,
        }
    }
}

impl Frame {
    /// The frame, with `packet` after it.
    pub fn encode(&self, packet: &[u8]) -> Arc<[u8]> {
        [&bytes::encode(self), packet].concat().into()
    }

    /// A frame, and the packet that follows it.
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
            version: Version { wire: 9, format: 8 },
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
        let chat = Frame::Chat(Remark { tag: 1, text: "hello".to_owned() });
        assert_eq!(Frame::decode(&chat.encode(&[])[..4]), Err(BytesError::CutShort));
        assert_eq!(Frame::decode(&chat.encode(&[0])), Err(BytesError::Malformed));
        assert_eq!(Frame::decode(&[200]), Err(BytesError::Malformed));
    }
}
