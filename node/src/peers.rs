//! The computers that this one is linked to.
//!
//! A transport has a new key in every run, and each node proves in its hello which machine key it speaks for. So
//! two copies of the program can use one machine key, for a lobby and for a game. The rest of the node knows
//! peers by their machine keys, and this module routes each key to one link.

mod addresses;
mod exchange;
mod link;
mod routing;
mod survey;
mod tables;

pub(crate) use addresses::Needs;
pub use survey::{Survey, SurveyResult};

use crate::api::{Endpoint, LinkId, NetworkAction, NetworkEvent, Search, Wants};
use crate::wire::{Advert, Frame, Hello, KeyClaim, Refusal};
use link::{Link, MdnsStatus};
use std::collections::{BTreeMap, VecDeque};
use std::net::{IpAddr, SocketAddr};
use std::time::Instant;
use waxseal_protocol::{MachineKey, TableId};

/// Something that the rest of the node must know.
pub(crate) enum PeerChange {
    /// The link for this key is new, or has ended.
    Relinked(MachineKey),
    /// The computer at this address has a copy of this one's key.
    KeyCopied(IpAddr),
}

pub(crate) struct Peers {
    endpoint: Option<Endpoint>,
    links: BTreeMap<LinkId, Link>,
    links_made: u64,
    /// The link for each machine key.
    routes: BTreeMap<MachineKey, LinkId>,
    /// The last link of each peer that is needed. It stays trusted while it is down.
    last_routes: BTreeMap<MachineKey, LinkId>,
    /// Who answered at each address that is wanted.
    reached: BTreeMap<SocketAddr, LinkId>,
    listening: Vec<SocketAddr>,
    unreachable: Vec<SocketAddr>,
    /// The hello and the claim that every peer has been sent.
    hello: Hello,
    claim: Option<KeyClaim>,
    /// What the transport was last told. It starts with mDNS off.
    wants: Wants,
    actions: VecDeque<NetworkAction>,
    changes: VecDeque<PeerChange>,
}

impl Peers {
    pub fn new(endpoint: Option<Endpoint>, claim: Option<KeyClaim>) -> Self {
        Self {
            endpoint,
            links: BTreeMap::new(),
            links_made: 0,
            routes: BTreeMap::new(),
            last_routes: BTreeMap::new(),
            reached: BTreeMap::new(),
            listening: Vec::new(),
            unreachable: Vec::new(),
            hello: Hello::new(endpoint.unwrap_or_default()),
            claim,
            wants: Wants { search: Search::Off, ..Wants::default() },
            actions: VecDeque::new(),
            changes: VecDeque::new(),
        }
    }

    /// Keeps track of the links. Frames go to [`Peers::read`].
    pub fn handle_event(&mut self, now: Instant, event: &NetworkEvent) {
        match *event {
            NetworkEvent::Linked { peer, remote, dialled } => {
                self.links_made += 1;
                self.links.insert(peer, Link::new(now, remote, dialled, self.links_made));
                self.reroute(now);
                self.send_hello([peer]);
            }
            NetworkEvent::Unlinked(peer) => {
                self.links.remove(&peer);
                self.reroute(now);
            }
            NetworkEvent::Reached(address, peer) => {
                if self.wants.addresses.contains_key(&address) {
                    self.reached.insert(address, peer);
                }
            }
            NetworkEvent::Heard(peer) => {
                if let Some(link) = self.links.get_mut(&peer) {
                    link.mdns = MdnsStatus::Heard;
                }
            }
            NetworkEvent::Listening(ref addresses) => self.listening = addresses.clone(),
            NetworkEvent::Unreachable(ref addresses) => self.unreachable = addresses.clone(),
            NetworkEvent::Frame(..) | NetworkEvent::Resolved(..) => {}
        }
    }

    /// Handles the timers that are due. Returns whether what is shown may have changed.
    pub fn handle_timeout(&mut self, now: Instant) -> bool {
        let mut changed = false;
        for (&id, link) in &mut self.links {
            if matches!(link.mdns, MdnsStatus::ExpectedBy(deadline) if deadline <= now) {
                link.mdns = MdnsStatus::Unheard;
                changed = true;
            }
            if link.refuse_at.take_if(|due| *due <= now).is_some() {
                self.actions
                    .push_back(NetworkAction::Send(id, Frame::Refusal(Refusal::KeyInUse).encode(&[])));
            }
        }
        changed
    }

    pub fn poll_timeout(&self) -> Option<Instant> {
        let mdns = |link: &Link| if let MdnsStatus::ExpectedBy(time) = link.mdns { Some(time) } else { None };
        self.links.values().flat_map(|link| [mdns(link), link.refuse_at]).flatten().min()
    }

    pub fn poll_action(&mut self) -> Option<NetworkAction> {
        self.actions.pop_front()
    }

    pub fn poll_change(&mut self) -> Option<PeerChange> {
        self.changes.pop_front()
    }

    /// This computer's end of its links.
    pub fn own_link(&self) -> LinkId {
        self.endpoint.unwrap_or_default().link
    }

    /// The port that this computer listens on.
    pub fn port(&self) -> Option<u16> {
        self.hello.port
    }

    pub fn advert(&self, peer: MachineKey) -> Option<&Advert> {
        self.link(peer)?.hello.as_ref()?.advert.as_ref()
    }

    /// Whether a linked peer offers no table.
    pub fn has_no_table(&self, peer: MachineKey) -> bool {
        self.is_linked(peer) && self.advert(peer).is_none()
    }

    /// Whether a peer reads the packets of a game.
    pub fn attends(&self, peer: MachineKey, game: TableId) -> bool {
        self.link(peer)
            .and_then(|link| link.hello.as_ref())
            .is_some_and(|hello| hello.attending.contains(&game))
    }

    /// Each linked peer with each game that it attends.
    pub fn attendance(&self) -> impl Iterator<Item = (MachineKey, TableId)> {
        let hellos = self.routes.keys().filter_map(|&key| Some((key, self.link(key)?.hello.as_ref()?)));
        hellos.flat_map(|(key, hello)| hello.attending.iter().map(move |&game| (key, game)))
    }
}
