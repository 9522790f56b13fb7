//! The computers that this one is linked to, and the tables that they offer.

use crate::address::{self, is_dialable};
use crate::hub::{Event, Hub, Wants};
use crate::password::Challenge;
use crate::rate::Rate;
use crate::wire::{Advert, Frame, Hello, Version};
use crate::{Discovery, Fit, GameRef, HostRef, Nearby, Network, Stage, limits, typed};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use waxseal_engine::Listing;
use waxseal_protocol::{MachineKey, Name, Title};

/// mDNS asks every second, so a peer that is not heard in this time will not be.
const EARSHOT: Duration = Duration::from_secs(5);

pub(crate) struct Neighbour {
    remote: SocketAddr,
    dialled: bool,
    since: Instant,
    heard: bool,
    hello: Option<Hello>,
    /// The question that it was last asked about the password.
    pub challenge: Option<Challenge>,
    pub knocks: Rate,
}

pub(crate) struct Neighbours {
    hub: Option<Hub>,
    linked: BTreeMap<MachineKey, Neighbour>,
    reached: BTreeMap<SocketAddr, MachineKey>,
    listening: Vec<SocketAddr>,
    /// What every neighbour has been told.
    pub hello: Hello,
    wants: Wants,
}

impl Neighbour {
    /// Where it takes connections, as seen from here.
    fn address(&self) -> SocketAddr {
        let port = self.hello.as_ref().and_then(|hello| hello.port).filter(|_| !self.dialled);
        (self.remote.ip(), port.unwrap_or(self.remote.port())).into()
    }
}

impl Neighbours {
    pub fn new(hub: Option<Hub>) -> Self {
        let hello = Hello {
            version: Version::OURS,
            release: env!("CARGO_PKG_VERSION").to_owned(),
            mdns: hub.as_ref().is_some_and(|hub| hub.mdns),
            port: hub.as_ref().and_then(|hub| hub.port),
            addresses: Vec::new(),
            advert: None,
            attending: Vec::new(),
        };
        let (linked, reached, listening, wants) = Default::default();
        Self { hub, linked, reached, listening, hello, wants }
    }

    /// Keeps track of the links. A frame is for [`Neighbours::read`].
    pub fn handle(&mut self, event: &Event) {
        match *event {
            Event::Linked { peer, remote, dialled } => {
                let (since, (heard, hello, challenge, knocks)) = (Instant::now(), Default::default());
                self.linked
                    .insert(peer, Neighbour { remote, dialled, since, heard, hello, challenge, knocks });
                self.send(peer, &Frame::Hello(self.hello.clone()));
            }
            Event::Unlinked(peer) => drop(self.linked.remove(&peer)),
            Event::Reached(address, peer) if self.wants.addresses.contains_key(&address) => {
                self.reached.insert(address, peer);
            }
            Event::Heard(peer) => self.linked.get_mut(&peer).into_iter().for_each(|it| it.heard = true),
            Event::Listening(ref addresses) => self.listening = address::rank(addresses.clone()),
            Event::Reached(..) | Event::Frame { .. } => {}
        }
    }

    /// Reads a frame. From another version, only its hello is understood.
    pub fn read<'a>(&mut self, peer: MachineKey, bytes: &'a [u8]) -> Option<(Frame, &'a [u8])> {
        let read =
            Frame::decode(bytes).inspect_err(|error| tracing::debug!(?peer, %error, "a frame was dropped"));
        let (frame, packet) = read.ok()?;
        let neighbour = self.linked.get_mut(&peer)?;
        if let Frame::Hello(hello) = &frame {
            neighbour.hello = Some(tamed(hello.clone()));
        }
        (neighbour.hello.as_ref()?.version == Version::OURS).then_some((frame, packet))
    }

    pub fn send(&self, peer: MachineKey, frame: &Frame) {
        self.send_to([peer], frame, &[]);
    }

    pub fn send_to(&self, peers: impl IntoIterator<Item = MachineKey>, frame: &Frame, packet: &[u8]) {
        let Some(hub) = &self.hub else { return };
        let bytes = frame.encode(packet);
        peers.into_iter().filter(|&peer| self.is_linked(peer)).for_each(|peer| hub.send(peer, bytes.clone()));
    }

    /// Tells everybody of this computer's table, games and addresses, if any has changed.
    pub fn advertise(&mut self, advert: Option<Advert>, attending: Vec<GameRef>) {
        let addresses = &self.listening[..self.listening.len().min(limits::ADDRESSES_PER_PEER)];
        if advert != self.hello.advert
            || attending != self.hello.attending
            || addresses != self.hello.addresses
        {
            self.hello = Hello { advert, attending, addresses: addresses.to_vec(), ..self.hello.clone() };
            self.send_to(self.linked.keys().copied(), &Frame::Hello(self.hello.clone()), &[]);
        }
    }

    pub fn want(&mut self, wants: Wants) {
        if wants != self.wants {
            self.reached.retain(|address, _| wants.addresses.contains_key(address));
            self.hub.iter().for_each(|hub| hub.want(wants.clone()));
            self.wants = wants;
        }
    }

    pub fn is_linked(&self, peer: MachineKey) -> bool {
        self.linked.contains_key(&peer)
    }

    pub fn get_mut(&mut self, peer: MachineKey) -> Option<&mut Neighbour> {
        self.linked.get_mut(&peer)
    }

    pub fn forget_challenges(&mut self) {
        self.linked.values_mut().for_each(|neighbour| neighbour.challenge = None);
    }

    pub fn advert(&self, peer: MachineKey) -> Option<&Advert> {
        self.linked.get(&peer)?.hello.as_ref()?.advert.as_ref()
    }

    /// Whether a peer reads the packets of a game.
    pub fn attends(&self, peer: MachineKey, game: GameRef) -> bool {
        let hello = self.linked.get(&peer).and_then(|neighbour| neighbour.hello.as_ref());
        hello.is_some_and(|hello| hello.version == Version::OURS && hello.attending.contains(&game))
    }

    /// Who answered at an address that was wanted.
    pub fn at(&self, address: SocketAddr) -> Option<MachineKey> {
        self.reached.get(&address).copied()
    }

    /// Where a linked peer can be dialled.
    pub fn addresses(&self, peer: MachineKey) -> Vec<SocketAddr> {
        let Some(neighbour @ Neighbour { hello: Some(hello), .. }) = self.linked.get(&peer) else {
            return Vec::new();
        };
        if hello.port.is_none() {
            return Vec::new();
        }
        let seen = neighbour.address();
        let others = hello.addresses.iter().copied().filter(|&address| address != seen);
        [seen].into_iter().chain(self.believable(peer, others)).take(limits::ADDRESSES_PER_PEER).collect()
    }

    /// Those of the addresses that mean here what they meant to the peer that told of them.
    pub fn believable(
        &self,
        teller: MachineKey,
        addresses: impl IntoIterator<Item = SocketAddr>,
    ) -> impl Iterator<Item = SocketAddr> {
        let here = self.linked.get(&teller).is_some_and(|teller| teller.remote.ip().is_loopback());
        addresses
            .into_iter()
            .filter(move |&address| is_dialable(address) && (here || !address.ip().is_loopback()))
    }

    /// The table that a peer offers. `yours` says whether this computer has a seat at a game.
    pub fn table(
        &self,
        peer: MachineKey,
        games: &[Listing],
        yours: impl Fn(GameRef) -> bool,
    ) -> Option<Nearby> {
        let neighbour = self.linked.get(&peer)?;
        let hello = neighbour.hello.as_ref()?;
        let advert = hello.advert.as_ref()?;
        let ours = games.iter().map(Listing::info).find(|info| info.id == advert.game);
        let rules = Some(advert.rules_version).cmp(&ours.map(|info| info.rules_version));
        Some(Nearby {
            id: HostRef(peer.0),
            title: advert.title.clone(),
            host: advert.host.clone(),
            game: advert.game.clone(),
            seats: advert.seats.into(),
            free: advert.free.min(advert.seats).into(),
            stage: advert
                .playing
                .map_or(Stage::Lobby, |id| if yours(id) { Stage::Yours } else { Stage::Playing }),
            locked: advert.locked,
            address: neighbour.address(),
            version: hello.release.clone(),
            fit: Fit::of(hello.version.cmp(&Version::OURS).then(rules)),
        })
    }

    /// Every table, by title. All the players of a game offer it, and it is listed once.
    pub fn tables(&self, games: &[Listing], yours: impl Fn(GameRef) -> bool) -> Vec<Nearby> {
        let mut listed = std::collections::BTreeSet::new();
        let mut first =
            |peer| self.advert(peer).and_then(|advert| advert.playing).is_none_or(|id| listed.insert(id));
        let peers = self.linked.keys().copied().filter(|&peer| first(peer));
        let mut tables: Vec<_> = peers.filter_map(|peer| self.table(peer, games, &yours)).collect();
        tables.sort_by_cached_key(|table| (typed::folded(&table.title), table.address));
        tables
    }

    pub fn network(&self) -> Network {
        let unheard = |neighbour: &Neighbour| {
            let announces = neighbour.hello.as_ref().is_some_and(|hello| hello.mdns && hello.port.is_some());
            announces && !neighbour.remote.ip().is_loopback() && neighbour.since.elapsed() > EARSHOT
        };
        let discovery = if self.hub.is_none() {
            Discovery::NoNetwork
        } else if !self.hello.mdns {
            Discovery::Off
        } else if self.listening.iter().all(|address| address.ip().is_loopback()) {
            Discovery::NoNetwork
        } else if self.linked.values().any(unheard) && !self.linked.values().any(|neighbour| neighbour.heard)
        {
            Discovery::Blocked
        } else {
            Discovery::On
        };
        Network { addresses: self.listening.clone(), discovery }
    }
}

/// A stranger's hello, with nothing in it that is unfit to show or to keep.
fn tamed(mut hello: Hello) -> Hello {
    hello.release = typed::line(&hello.release, 24);
    hello.addresses.truncate(limits::ADDRESSES_PER_PEER);
    if let Some(advert) = &mut hello.advert {
        advert.title = typed::line(&advert.title, Title::LIMIT);
        advert.host = typed::line(&advert.host, Name::LIMIT);
        advert.game = typed::line(&advert.game, 24);
    }
    hello
}
