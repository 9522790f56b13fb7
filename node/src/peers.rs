//! The computers that this one is linked to, and the tables that they offer.

use crate::api::{
    Address, Compatibility, Discovery, Endpoint, NearbyTable, NetworkAction, NetworkEvent, NetworkStatus,
    TableStage, Wants, is_dialable,
};
use crate::limits;
use crate::rate::Rate;
use crate::wire::password::Challenge;
use crate::wire::{Advert, Frame, Hello, WireVersion};
use std::cmp::Ordering;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use waxseal_engine::{Listing, typed};
use waxseal_protocol::{MachineKey, Name, TableId, Title};

/// mDNS asks every second, so it is blocked if a linked peer is not heard in this time.
const MDNS_TIMEOUT: Duration = Duration::from_secs(5);

/// A computer that this one is linked to.
pub(crate) struct Peer {
    remote: SocketAddr,
    dialled: bool,
    mdns: MdnsStatus,
    hello: Option<Hello>,
    /// The last challenge for the password that it was sent.
    pub challenge: Option<Challenge>,
    pub join_requests: Rate<{ limits::JOIN_REQUESTS }>,
}

/// Whether a peer has been heard over mDNS.
#[derive(Clone, Copy, PartialEq)]
enum MdnsStatus {
    ExpectedBy(Instant),
    Heard,
    Unheard,
}

pub(crate) struct Peers {
    has_transport: bool,
    linked: BTreeMap<MachineKey, Peer>,
    /// Who answered at each address that is wanted.
    reached: BTreeMap<SocketAddr, MachineKey>,
    listening: Vec<SocketAddr>,
    /// The hello that every peer has been sent.
    hello: Hello,
    wants: Wants,
    actions: VecDeque<NetworkAction>,
}

impl Peer {
    /// The address at which it takes connections, as seen from here.
    fn address(&self) -> SocketAddr {
        match &self.hello {
            Some(Hello { port: Some(port), .. }) if !self.dialled => (self.remote.ip(), *port).into(),
            _ => self.remote,
        }
    }
}

impl Peers {
    pub fn new(endpoint: Option<Endpoint>) -> Self {
        Self {
            has_transport: endpoint.is_some(),
            linked: BTreeMap::new(),
            reached: BTreeMap::new(),
            listening: Vec::new(),
            hello: Hello::new(endpoint.unwrap_or_default()),
            wants: Wants::default(),
            actions: VecDeque::new(),
        }
    }

    /// Keeps track of the links. Frames go to [`Peers::read`].
    pub fn handle_event(&mut self, now: Instant, event: &NetworkEvent) {
        match *event {
            NetworkEvent::Linked { peer, remote, dialled } => {
                let mdns = MdnsStatus::ExpectedBy(now + MDNS_TIMEOUT);
                let join_requests = Rate::default();
                self.linked.insert(
                    peer,
                    Peer { remote, dialled, mdns, hello: None, challenge: None, join_requests },
                );
                self.send(peer, &Frame::Hello(self.hello.clone()));
            }
            NetworkEvent::Unlinked(peer) => {
                self.linked.remove(&peer);
            }
            NetworkEvent::Reached(address, peer) => {
                if self.wants.addresses.contains_key(&address) {
                    self.reached.insert(address, peer);
                }
            }
            NetworkEvent::Heard(peer) => {
                if let Some(peer) = self.linked.get_mut(&peer) {
                    peer.mdns = MdnsStatus::Heard;
                }
            }
            NetworkEvent::Listening(ref addresses) => self.listening = addresses.clone(),
            NetworkEvent::Frame(..) | NetworkEvent::Resolved(..) => {}
        }
    }

    /// Gives up on hearing peers over mDNS once their time has passed. Returns whether it did for any.
    pub fn handle_timeout(&mut self, now: Instant) -> bool {
        let mut changed = false;
        for peer in self.linked.values_mut() {
            if matches!(peer.mdns, MdnsStatus::ExpectedBy(deadline) if deadline <= now) {
                peer.mdns = MdnsStatus::Unheard;
                changed = true;
            }
        }
        changed
    }

    pub fn poll_timeout(&self) -> Option<Instant> {
        let deadline =
            |peer: &Peer| if let MdnsStatus::ExpectedBy(time) = peer.mdns { Some(time) } else { None };
        self.linked.values().filter_map(deadline).min()
    }

    pub fn poll_action(&mut self) -> Option<NetworkAction> {
        self.actions.pop_front()
    }

    /// Decodes a frame. From a peer of another version, it keeps the hello and returns nothing.
    pub fn read<'a>(&mut self, key: MachineKey, bytes: &'a [u8]) -> Option<(Frame, &'a [u8])> {
        let decoded = Frame::decode(bytes);
        let (frame, packet) =
            decoded.inspect_err(|error| tracing::debug!(peer = ?key, %error, "a frame was dropped")).ok()?;
        let peer = self.linked.get_mut(&key)?;
        if let Frame::Hello(hello) = &frame {
            peer.hello = Some(sanitise(hello.clone()));
        }
        (peer.hello.as_ref()?.version == WireVersion::OURS).then_some((frame, packet))
    }

    pub fn send(&mut self, peer: MachineKey, frame: &Frame) {
        self.send_to([peer], frame, &[]);
    }

    /// Sends a frame, with `packet` after it, to those of `peers` that are linked.
    pub fn send_to(&mut self, peers: impl IntoIterator<Item = MachineKey>, frame: &Frame, packet: &[u8]) {
        let bytes = frame.encode(packet);
        for peer in peers {
            if self.is_linked(peer) {
                self.actions.push_back(NetworkAction::Send(peer, bytes.clone()));
            }
        }
    }

    pub fn resolve(&mut self, address: Address) {
        self.actions.push_back(NetworkAction::Resolve(address));
    }

    /// Sends everybody a new hello, if this computer's table, games or addresses have changed.
    pub fn advertise(&mut self, advert: Option<Advert>, attending: Vec<TableId>) {
        let addresses = self.listening.iter().copied().take(limits::ADDRESSES_PER_PEER).collect();
        let hello = Hello { advert, attending, addresses, ..self.hello.clone() };
        if hello != self.hello {
            self.hello = hello.clone();
            self.send_to(Vec::from_iter(self.linked.keys().copied()), &Frame::Hello(hello), &[]);
        }
    }

    /// Tells the transport what is wanted. This overtakes the queued frames, so that a new guest is trusted
    /// before it is sent anything large.
    pub fn want(&mut self, wants: Wants) {
        if wants != self.wants {
            self.reached.retain(|address, _| wants.addresses.contains_key(address));
            self.actions.retain(|action| !matches!(action, NetworkAction::Want(_)));
            self.actions.push_front(NetworkAction::Want(wants.clone()));
            self.wants = wants;
        }
    }

    /// The port that this computer listens on.
    pub fn port(&self) -> Option<u16> {
        self.hello.port
    }

    pub fn is_linked(&self, peer: MachineKey) -> bool {
        self.linked.contains_key(&peer)
    }

    pub fn get_mut(&mut self, peer: MachineKey) -> Option<&mut Peer> {
        self.linked.get_mut(&peer)
    }

    pub fn forget_challenges(&mut self) {
        for peer in self.linked.values_mut() {
            peer.challenge = None;
        }
    }

    fn hello_of(&self, peer: MachineKey) -> Option<&Hello> {
        self.linked.get(&peer)?.hello.as_ref()
    }

    pub fn advert(&self, peer: MachineKey) -> Option<&Advert> {
        self.hello_of(peer)?.advert.as_ref()
    }

    /// Whether a linked peer has said that it offers no table.
    pub fn has_no_table(&self, peer: MachineKey) -> bool {
        self.hello_of(peer).is_some_and(|hello| hello.advert.is_none())
    }

    /// Whether a peer reads the packets of a game.
    pub fn attends(&self, peer: MachineKey, game: TableId) -> bool {
        self.hello_of(peer)
            .is_some_and(|hello| hello.version == WireVersion::OURS && hello.attending.contains(&game))
    }

    /// The peer that answered at a wanted address.
    pub fn at(&self, address: SocketAddr) -> Option<MachineKey> {
        self.reached.get(&address).copied()
    }

    /// The addresses at which a linked peer can be dialled.
    pub fn addresses(&self, key: MachineKey) -> Vec<SocketAddr> {
        let Some(peer @ Peer { hello: Some(hello @ Hello { port: Some(_), .. }), .. }) =
            self.linked.get(&key)
        else {
            return Vec::new();
        };
        let seen = peer.address();
        let others = hello.addresses.iter().copied().filter(|&address| address != seen);
        [seen].into_iter().chain(self.usable(key, others)).take(limits::ADDRESSES_PER_PEER).collect()
    }

    /// Filters the addresses that a peer reported. Its loopback is of use only if it runs on this computer.
    pub fn usable(
        &self,
        reporter: MachineKey,
        addresses: impl IntoIterator<Item = SocketAddr>,
    ) -> impl Iterator<Item = SocketAddr> {
        let is_local = self.linked.get(&reporter).is_some_and(|peer| peer.remote.ip().is_loopback());
        addresses
            .into_iter()
            .filter(move |&address| is_dialable(address) && (is_local || !address.ip().is_loopback()))
    }

    /// The table that a peer offers. `has_seat` says whether this computer has a seat at a game.
    pub fn table(
        &self,
        key: MachineKey,
        games: &[Listing],
        has_seat: impl Fn(TableId) -> bool,
    ) -> Option<NearbyTable> {
        let (hello, advert) = (self.hello_of(key)?, self.advert(key)?);
        let rules = match games.iter().find(|game| game.info().id == advert.game) {
            Some(game) if game.plays(advert.rules_version) => Ordering::Equal,
            Some(game) => advert.rules_version.cmp(&game.info().rules_version),
            None => Ordering::Greater,
        };
        Some(NearbyTable {
            id: key,
            title: advert.title.clone(),
            host: advert.host.clone(),
            game: advert.game.clone(),
            seats: advert.seats.into(),
            free: advert.free.min(advert.seats).into(),
            stage: match advert.playing {
                None => TableStage::Lobby,
                Some(id) if has_seat(id) => TableStage::Yours,
                Some(_) => TableStage::Playing,
            },
            locked: advert.locked,
            address: self.linked.get(&key)?.address(),
            version: hello.release.clone(),
            compatibility: match hello.version.cmp(&WireVersion::OURS).then(rules) {
                Ordering::Less => Compatibility::Older,
                Ordering::Equal => Compatibility::Same,
                Ordering::Greater => Compatibility::Newer,
            },
        })
    }

    /// Every table, by title. All the players of a game offer it, and it is listed once.
    pub fn tables(&self, games: &[Listing], has_seat: impl Fn(TableId) -> bool) -> Vec<NearbyTable> {
        let (mut tables, mut listed) = (Vec::new(), BTreeSet::new());
        for &peer in self.linked.keys() {
            if self.advert(peer).and_then(|advert| advert.playing).is_none_or(|id| listed.insert(id)) {
                tables.extend(self.table(peer, games, &has_seat));
            }
        }
        tables.sort_by_cached_key(|table| (typed::folded(&table.title), table.address));
        tables
    }

    pub fn status(&self) -> NetworkStatus {
        let is_unheard = |peer: &Peer| {
            let announces = peer.hello.as_ref().is_some_and(|hello| hello.mdns && hello.port.is_some());
            announces && !peer.remote.ip().is_loopback() && peer.mdns == MdnsStatus::Unheard
        };
        let hears_any = self.linked.values().any(|peer| peer.mdns == MdnsStatus::Heard);
        let discovery = if !self.has_transport {
            Discovery::NoNetwork
        } else if !self.hello.mdns {
            Discovery::Off
        } else if self.listening.iter().all(|address| address.ip().is_loopback()) {
            Discovery::NoNetwork
        } else if !hears_any && self.linked.values().any(is_unheard) {
            Discovery::Blocked
        } else {
            Discovery::On
        };
        NetworkStatus { addresses: self.listening.clone(), discovery }
    }
}

/// Cuts a stranger's hello down to what is safe to keep and to show.
fn sanitise(mut hello: Hello) -> Hello {
    hello.release = typed::line(&hello.release, 24);
    hello.addresses.truncate(limits::ADDRESSES_PER_PEER);
    if let Some(advert) = &mut hello.advert {
        advert.title = typed::line(&advert.title, Title::LIMIT);
        advert.host = typed::line(&advert.host, Name::LIMIT);
        advert.game = typed::line(&advert.game, 24);
    }
    hello
}

/// Collects the tables on a network. Unlike a node, it has no data folder and joins nothing.
pub struct Survey(Peers);

impl Survey {
    /// Starts a survey that dials these addresses, besides those that mDNS finds.
    pub fn new(endpoint: Endpoint, addresses: Vec<SocketAddr>) -> Self {
        let mut peers = Peers::new(Some(endpoint));
        let addresses = addresses.into_iter().map(|address| (address, None)).collect();
        peers.want(Wants { addresses, ..Wants::default() });
        Self(peers)
    }

    /// Takes an event from the transport.
    pub fn handle_event(&mut self, now: Instant, event: &NetworkEvent) {
        self.0.handle_event(now, event);
        if let NetworkEvent::Frame(peer, bytes) = event {
            self.0.read(*peer, bytes);
        }
    }

    /// Returns the next thing for the transport to do.
    pub fn poll_action(&mut self) -> Option<NetworkAction> {
        self.0.poll_action()
    }

    /// The tables that have answered.
    pub fn tables(&self, games: &[Listing]) -> Vec<NearbyTable> {
        self.0.tables(games, |_| false)
    }
}
