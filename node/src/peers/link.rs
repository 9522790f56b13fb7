//! What is known of the far end of one link.

use crate::limits;
use crate::lobby::Company;
use crate::rate::Rate;
use crate::wire::{Hello, KeyClaim, Report};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

/// mDNS is taken to be blocked if a linked peer is not heard in this time.
const MDNS_TIMEOUT: Duration = Duration::from_secs(5);

pub(super) struct Link {
    pub remote: SocketAddr,
    pub dialled: bool,
    /// The link's place in the order in which links were made.
    pub serial: u64,
    pub mdns: MdnsStatus,
    pub hello: Option<Hello>,
    pub claim: Option<KeyClaim>,
    /// Its people, for as long as it is in a group with this node.
    pub company: Option<Company>,
    /// This computer's people, as it was last told of them.
    pub sent_company: Option<Company>,
    /// Its latest report. That can come before the link is the route for its key.
    pub report: Option<Report>,
    /// Whether either end has asked to join the other's table.
    pub is_joined: bool,
    /// When to tell it that another link has its key's place.
    pub refuse_at: Option<Instant>,
    pub join_requests: Rate<{ limits::JOIN_REQUESTS }>,
}

/// Whether a peer has been heard over mDNS.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MdnsStatus {
    ExpectedBy(Instant),
    Heard,
    Unheard,
}

/// How much a link has to do with this node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Involvement {
    None,
    Lobby,
    Game,
}

impl Link {
    pub fn new(now: Instant, remote: SocketAddr, dialled: bool, serial: u64) -> Self {
        Self {
            remote,
            dialled,
            serial,
            mdns: MdnsStatus::ExpectedBy(now + MDNS_TIMEOUT),
            hello: None,
            claim: None,
            company: None,
            sent_company: None,
            report: None,
            is_joined: false,
            refuse_at: None,
            join_requests: Rate::default(),
        }
    }

    /// The address at which it takes connections, as seen from here.
    pub fn address(&self) -> SocketAddr {
        match &self.hello {
            Some(Hello { port: Some(port), .. }) if !self.dialled => (self.remote.ip(), *port).into(),
            _ => self.remote,
        }
    }

    pub fn involvement(&self, own: &Hello) -> Involvement {
        match &self.hello {
            Some(hello) if hello.attending.iter().any(|game| own.attending.contains(game)) => {
                Involvement::Game
            }
            _ if self.is_joined => Involvement::Lobby,
            _ => Involvement::None,
        }
    }
}
