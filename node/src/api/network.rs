//! What passes between a node and its transport.

use super::{Address, LinkId};
use crate::limits::{self, Allowance};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::Arc;

/// How a transport can be reached.
#[derive(Clone, Copy, Debug, Default)]
pub struct Endpoint {
    /// Its key.
    pub link: LinkId,
    /// The port that it listens on, unless it only dials.
    pub port: Option<u16>,
    /// Whether it runs mDNS.
    pub mdns: bool,
}

/// Something that happened on the network.
#[derive(Clone, Debug)]
pub enum NetworkEvent {
    /// There is a new link to a peer. Frames that were sent on an earlier link may have been lost.
    Linked { peer: LinkId, remote: SocketAddr, dialled: bool },
    /// The link to a peer has ended.
    Unlinked(LinkId),
    /// A peer sent a frame.
    Frame(LinkId, Vec<u8>),
    /// This peer answered at an address that was dialled.
    Reached(SocketAddr, LinkId),
    /// A linked peer was heard over mDNS.
    Heard(LinkId),
    /// This computer listens at these addresses, the likeliest first.
    Listening(Vec<SocketAddr>),
    /// These computers are heard over mDNS, but cannot be reached.
    Unreachable(Vec<SocketAddr>),
    /// The answer to [`NetworkAction::Resolve`]. An unknown name has no addresses.
    Resolved(Address, Vec<SocketAddr>),
}

/// Something for the transport to do.
#[derive(Clone, Debug)]
pub enum NetworkAction {
    /// Send a frame, if there is a link.
    Send(LinkId, Arc<[u8]>),
    /// Replace the peers to trust and the addresses to dial.
    Want(Wants),
    /// Look an address up.
    Resolve(Address),
}

/// Whom the transport should trust, and where it should dial.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wants {
    /// The peers that are not strangers.
    pub trusted: BTreeMap<LinkId, Trust>,
    /// Addresses to keep dialling, unless the peer that is expected there is linked.
    pub addresses: BTreeMap<SocketAddr, Option<LinkId>>,
    /// How hard to look for other computers.
    pub search: Search,
}

/// How much a transport uses mDNS.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Search {
    /// Not at all. The player is playing bots.
    Off,
    /// It answers others, and seldom asks.
    #[default]
    Idle,
    /// It asks, since the player is looking for a table or for a lost player.
    Active,
}

/// A peer's standing, which sets how much it may send.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Trust {
    #[default]
    Stranger,
    Spectator,
    Player,
}

impl Trust {
    /// The limits for such a peer.
    pub fn allowance(self) -> Allowance {
        match self {
            Self::Stranger => limits::STRANGER,
            Self::Spectator => limits::SPECTATOR,
            Self::Player => limits::PLAYER,
        }
    }
}
