//! The computers that this one is linked to.
//!
//! A transport has a new key in every run, and each node proves in its hello which machine key it speaks for. So
//! two copies of the program can use one machine key, for a lobby and for a game. The rest of the node knows
//! peers by their machine keys, and this module routes each key to one link.

mod exchange;
mod survey;
mod tables;

pub use survey::{Survey, SurveyResult};

use crate::api::{Endpoint, LinkId, NetworkAction, NetworkEvent, Search, Trust, Wants, is_dialable};
use crate::limits;
use crate::lobby::Company;
use crate::rate::Rate;
use crate::wire::{Advert, Frame, Hello, KeyClaim, Refusal, Report};
use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};
use waxseal_protocol::{MachineKey, TableId};

/// mDNS is taken to be blocked if a linked peer is not heard in this time.
const MDNS_TIMEOUT: Duration = Duration::from_secs(5);
/// If two links ask for one key's place for this long, both are alive: a dead one would have ended.
const CONTEST_TIME: Duration = limits::SILENCE.saturating_add(Duration::from_secs(2));

/// The far end of a link.
struct Link {
    remote: SocketAddr,
    dialled: bool,
    /// The link's place in the order in which links were made.
    serial: u64,
    mdns: MdnsStatus,
    hello: Option<Hello>,
    claim: Option<KeyClaim>,
    /// Its people, for as long as it is in a group with this node.
    company: Option<Company>,
    /// This computer's people, as it was last told of them.
    sent_company: Option<Company>,
    /// Its latest report. That can come before the link is the route for its key.
    report: Option<Report>,
    /// Whether either end has asked to join the other's table.
    is_joined: bool,
    /// When to tell it that another link has its key's place.
    refuse_at: Option<Instant>,
    join_requests: Rate<{ limits::JOIN_REQUESTS }>,
}

/// Whether a peer has been heard over mDNS.
#[derive(Clone, Copy, PartialEq)]
enum MdnsStatus {
    ExpectedBy(Instant),
    Heard,
    Unheard,
}

/// How much a link has to do with this node.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Involvement {
    None,
    Lobby,
    Game,
}

/// Something that the rest of the node must know.
pub(crate) enum PeerChange {
    /// The link for this key is new, or has ended.
    Relinked(MachineKey),
    /// The computer at this address has a copy of this one's key.
    KeyCopied(IpAddr),
}

/// The peers and addresses that the node needs, by machine key.
#[derive(Default)]
pub(crate) struct Needs {
    pub trusted: BTreeMap<MachineKey, Trust>,
    pub addresses: BTreeMap<SocketAddr, Option<MachineKey>>,
    pub search: Search,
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

impl Link {
    /// The address at which it takes connections, as seen from here.
    fn address(&self) -> SocketAddr {
        match &self.hello {
            Some(Hello { port: Some(port), .. }) if !self.dialled => (self.remote.ip(), *port).into(),
            _ => self.remote,
        }
    }

    fn involvement(&self, own: &Hello) -> Involvement {
        match &self.hello {
            Some(hello) if hello.attending.iter().any(|game| own.attending.contains(game)) => {
                Involvement::Game
            }
            _ if self.is_joined => Involvement::Lobby,
            _ => Involvement::None,
        }
    }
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
                let link = Link {
                    remote,
                    dialled,
                    serial: self.links_made,
                    mdns: MdnsStatus::ExpectedBy(now + MDNS_TIMEOUT),
                    hello: None,
                    claim: None,
                    company: None,
                    sent_company: None,
                    report: None,
                    is_joined: false,
                    refuse_at: None,
                    join_requests: Rate::default(),
                };
                self.links.insert(peer, link);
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

    /// Routes each key to the link that has most to do with this node. Of two that are involved alike, the older
    /// keeps its place for as long as it lives.
    fn reroute(&mut self, now: Instant) {
        let mut best = BTreeMap::new();
        let own_key = self.claim.map(|claim| claim.key);
        for (&id, link) in &self.links {
            let Some(claim) = link.claim.filter(|claim| Some(claim.key) != own_key) else { continue };
            let involvement = link.involvement(&self.hello);
            let age = if involvement == Involvement::None { u64::MAX - link.serial } else { link.serial };
            let candidate = (involvement, Reverse(age), id);
            best.entry(claim.key).and_modify(|best| *best = candidate.max(*best)).or_insert(candidate);
        }
        for (&id, link) in &mut self.links {
            let (involvement, best) =
                (link.involvement(&self.hello), link.claim.and_then(|claim| best.get(&claim.key)));
            let has_lost = best.is_some_and(|best| {
                best.2 != id && best.0 == involvement && involvement != Involvement::None
            });
            link.refuse_at = has_lost.then(|| link.refuse_at.unwrap_or(now + CONTEST_TIME));
        }
        let routes: BTreeMap<_, _> = best.into_iter().map(|(key, (.., id))| (key, id)).collect();
        let ended = self.routes.keys().filter(|key| !routes.contains_key(key));
        let new = routes.keys().filter(|key| self.routes.get(key) != routes.get(key));
        self.changes.extend(ended.chain(new).map(|&key| PeerChange::Relinked(key)));
        self.routes = routes;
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

    /// Marks a link as one between a table and its guest. Returns the key that it speaks for.
    pub fn join(&mut self, now: Instant, id: LinkId) -> Option<MachineKey> {
        let link = self.links.get_mut(&id)?;
        let key = link.claim?.key;
        if !std::mem::replace(&mut link.is_joined, true) {
            self.reroute(now);
        }
        Some(key)
    }

    /// Forgets which links were joined, on leaving a group.
    pub fn leave(&mut self) {
        for link in self.links.values_mut() {
            (link.is_joined, link.sent_company) = (false, None);
        }
    }

    /// Tells the transport what is needed. This overtakes the queued frames, so that a new guest is trusted
    /// before it is sent anything large.
    pub fn want(&mut self, needs: Needs) {
        self.last_routes.extend(&self.routes);
        self.last_routes.retain(|key, _| needs.trusted.contains_key(key));
        let link = |key: MachineKey| self.last_routes.get(&key).copied();
        let wants = Wants {
            trusted: needs.trusted.iter().filter_map(|(&key, &trust)| Some((link(key)?, trust))).collect(),
            addresses: needs
                .addresses
                .into_iter()
                .map(|(address, key)| (address, key.and_then(link)))
                .collect(),
            search: needs.search,
        };
        if wants != self.wants {
            self.reached.retain(|address, _| wants.addresses.contains_key(address));
            self.actions.retain(|action| !matches!(action, NetworkAction::Want(_)));
            self.actions.push_front(NetworkAction::Want(wants.clone()));
            self.wants = wants;
        }
    }

    /// This computer's end of its links.
    pub fn own_link(&self) -> LinkId {
        self.endpoint.unwrap_or_default().link
    }

    /// The port that this computer listens on.
    pub fn port(&self) -> Option<u16> {
        self.hello.port
    }

    /// The link for a key.
    pub fn route(&self, peer: MachineKey) -> Option<LinkId> {
        self.routes.get(&peer).copied()
    }

    fn link(&self, peer: MachineKey) -> Option<&Link> {
        self.links.get(self.routes.get(&peer)?)
    }

    pub fn is_linked(&self, peer: MachineKey) -> bool {
        self.routes.contains_key(&peer)
    }

    pub fn ip(&self, peer: MachineKey) -> Option<IpAddr> {
        Some(self.link(peer)?.remote.ip())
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

    /// The addresses at which a linked peer can be dialled.
    pub fn addresses(&self, key: MachineKey) -> Vec<SocketAddr> {
        let Some(link @ Link { hello: Some(hello @ Hello { port: Some(_), .. }), .. }) = self.link(key)
        else {
            return Vec::new();
        };
        let seen = link.address();
        let others = hello.addresses.iter().copied().filter(|&address| address != seen);
        [seen].into_iter().chain(self.usable(key, others)).take(limits::ADDRESSES_PER_PEER).collect()
    }

    /// Filters the addresses that a peer reported. Its loopback is of use only if it runs on this computer.
    pub fn usable(
        &self,
        reporter: MachineKey,
        addresses: impl IntoIterator<Item = SocketAddr>,
    ) -> impl Iterator<Item = SocketAddr> {
        let is_local = self.ip(reporter).is_some_and(|ip| ip.is_loopback());
        addresses
            .into_iter()
            .filter(move |&address| is_dialable(address) && (is_local || !address.ip().is_loopback()))
    }
}
