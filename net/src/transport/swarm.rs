//! Keeps one link to each peer that can be reached.

use super::Deliver;
use super::address_book::AddressBook;
use super::gate::{Gate, Opening};
use super::listen::{multiaddress, socket_address};
use super::pipe::Pipe;
use crate::adapters;
use futures::StreamExt;
use libp2p::identity::{Keypair, PublicKey, ed25519};
use libp2p::swarm::behaviour::toggle::Toggle;
use libp2p::swarm::dial_opts::DialOpts;
use libp2p::swarm::{ConnectionId, NetworkBehaviour, SwarmEvent};
use libp2p::{PeerId, Stream, Swarm, SwarmBuilder, mdns, noise, tcp, yamux};
use std::collections::{BTreeMap, HashMap};
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use tokio::sync::mpsc;
use tokio::task::{AbortHandle, JoinSet};
use waxseal_node::{LinkId, NetworkAction, NetworkEvent, Notice, Trust, limits};

const REDIAL: Duration = Duration::from_millis(250);
/// Two streams that open within this time of each other are both sides dialling at once.
const CROSSING: Duration = Duration::from_secs(3);
const CLOSING_TIME: Duration = Duration::from_secs(1);
const CONNECTIONS_PER_PEER: usize = 8;

#[derive(NetworkBehaviour)]
pub(super) struct Behaviour {
    gate: Gate,
    mdns: Toggle<mdns::tokio::Behaviour>,
}

struct Connection {
    peer: LinkId,
    remote: SocketAddr,
    dialled: bool,
    since: Instant,
}

struct Link {
    connection: ConnectionId,
    dialled: bool,
    since: Instant,
    pipe: Pipe,
    work: AbortHandle,
}

pub(super) struct LinkManager {
    swarm: Swarm<Behaviour>,
    pub me: LinkId,
    deliver: Deliver,
    book: AddressBook,
    trusted: BTreeMap<LinkId, Trust>,
    dialling: HashMap<ConnectionId, SocketAddr>,
    connections: HashMap<ConnectionId, Connection>,
    links: HashMap<LinkId, Link>,
    pipes: JoinSet<(LinkId, ConnectionId)>,
}

impl LinkManager {
    pub fn new(with_mdns: bool, deliver: Deliver) -> Result<Self, Notice> {
        let failed = |error: &dyn std::error::Error| Notice::NoNetwork(error.to_string());
        let keypair = ed25519::Keypair::generate();
        let (me, keypair) = (LinkId(keypair.public().to_bytes()), Keypair::from(keypair));
        let mdns = with_mdns.then(|| discovery(keypair.public().to_peer_id())).flatten().into();
        let few_streams = || {
            let mut config = yamux::Config::default();
            config.set_max_num_streams(4);
            config
        };
        let Ok(builder) = SwarmBuilder::with_existing_identity(keypair)
            .with_tokio()
            .with_tcp(tcp::Config::default(), noise::Config::new, few_streams)
            .map_err(|error| failed(&error))?
            .with_behaviour(|_| Behaviour { gate: Gate::default(), mdns });
        let swarm = builder
            .with_swarm_config(|config| config.with_idle_connection_timeout(limits::SILENCE))
            .with_connection_timeout(limits::HANDSHAKE_TIME)
            .build();
        Ok(Self {
            swarm,
            me,
            deliver,
            book: AddressBook::default(),
            trusted: BTreeMap::new(),
            dialling: HashMap::new(),
            connections: HashMap::new(),
            links: HashMap::new(),
            pipes: JoinSet::new(),
        })
    }

    pub fn swarm(&mut self) -> &mut Swarm<Behaviour> {
        &mut self.swarm
    }

    pub fn has_mdns(&self) -> bool {
        self.swarm.behaviour().mdns.is_enabled()
    }

    pub async fn run(mut self, mut actions: mpsc::UnboundedReceiver<NetworkAction>) {
        let mut redial = tokio::time::interval(REDIAL);
        redial.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                action = actions.recv() => match action {
                    Some(action) => self.handle_action(action),
                    None => break,
                },
                event = self.swarm.select_next_some() => self.handle_event(event),
                Some(ended) = self.pipes.join_next() => if let Ok((peer, connection)) = ended {
                    self.unlink(peer, connection);
                },
                _ = redial.tick() => self.dial(),
            }
        }
        self.links.clear();
        let drain = async {
            while !self.pipes.is_empty() {
                tokio::select! {
                    _ = self.swarm.select_next_some() => {}
                    _ = self.pipes.join_next() => {}
                }
            }
        };
        if tokio::time::timeout(CLOSING_TIME, drain).await.is_err() {
            tracing::debug!("a peer did not close its link");
        }
    }

    fn emit(&self, event: NetworkEvent) {
        (self.deliver)(event.into());
    }

    fn handle_action(&mut self, action: NetworkAction) {
        match action {
            NetworkAction::Send(peer, frame) => {
                if let Some(link) = self.links.get(&peer)
                    && !link.pipe.send(frame)
                {
                    self.unlink(peer, link.connection);
                }
            }
            NetworkAction::Want(wants) => {
                self.trusted = wants.trusted;
                for (&peer, link) in &self.links {
                    link.pipe.set_trust(self.trust(peer));
                }
                self.book.want(&wants.addresses);
                self.dial();
            }
            // A look-up blocks, so the runtime gives it a thread of its own.
            NetworkAction::Resolve(_) => {}
        }
    }

    fn trust(&self, peer: LinkId) -> Trust {
        self.trusted.get(&peer).copied().unwrap_or_default()
    }

    fn strangers(&self) -> impl Iterator<Item = (&ConnectionId, &Connection)> + Clone {
        self.connections.iter().filter(|(_, connection)| !self.trusted.contains_key(&connection.peer))
    }

    fn dial(&mut self) {
        let (now, room) = (Instant::now(), self.strangers().count() < limits::STRANGERS);
        let lacks = |peer| !self.links.contains_key(&peer) && (room || self.trusted.contains_key(&peer));
        for address in self.book.due(now, lacks) {
            // A quick redial from the listening port can fail with `AddrInUse`.
            let dial = DialOpts::unknown_peer_id().address(multiaddress(address)).allocate_new_port().build();
            let connection = dial.connection_id();
            if self.swarm.dial(dial).is_ok() {
                self.dialling.insert(connection, address);
            } else {
                self.book.dialled(address, None, now);
            }
        }
    }

    fn handle_event(&mut self, event: SwarmEvent<BehaviourEvent>) {
        match event {
            SwarmEvent::ConnectionEstablished { peer_id, connection_id, endpoint, .. } => {
                self.admit(peer_id, connection_id, socket_address(endpoint.get_remote_address()));
            }
            SwarmEvent::ConnectionClosed { connection_id, .. } => {
                self.connections.remove(&connection_id);
            }
            SwarmEvent::OutgoingConnectionError { connection_id, error, .. } => {
                if let Some(address) = self.dialling.remove(&connection_id) {
                    tracing::trace!(%address, %error, "no answer");
                    self.book.dialled(address, None, Instant::now());
                }
            }
            SwarmEvent::NewListenAddr { .. } | SwarmEvent::ExpiredListenAddr { .. } => {
                let addresses = self.swarm.listeners().filter_map(socket_address).collect();
                self.emit(NetworkEvent::Listening(adapters::rank(addresses)));
            }
            SwarmEvent::Behaviour(BehaviourEvent::Gate((connection, opening))) => match opening {
                Opening::Opened(stream) => self.link(connection, stream),
                Opening::Foreign => {
                    if let Some(foreign) = self.connections.get(&connection) {
                        self.book.mark_foreign(foreign.remote);
                    }
                    self.close(connection);
                }
                Opening::Failed => self.close(connection),
            },
            SwarmEvent::Behaviour(BehaviourEvent::Mdns(mdns::Event::Discovered(found))) => {
                for (peer, address) in &found {
                    self.hear(peer, socket_address(address));
                }
                self.dial();
            }
            SwarmEvent::Behaviour(BehaviourEvent::Mdns(mdns::Event::Expired(lost))) => {
                for (peer, address) in &lost {
                    if let Some((address, peer)) = socket_address(address).zip(key_of(peer)) {
                        self.book.expire(address, peer);
                    }
                }
            }
            _ => {}
        }
    }

    fn hear(&mut self, peer_id: &PeerId, address: Option<SocketAddr>) {
        match key_of(peer_id).zip(address) {
            Some((peer, address)) if self.book.hear(address, peer) => {
                if self.links.contains_key(&peer) {
                    self.emit(NetworkEvent::Heard(peer));
                }
            }
            // libp2p keeps whatever is announced for as long as its sender likes, and has no other
            // way to forget it.
            #[allow(deprecated)]
            _ => {
                if let Some(mdns) = self.swarm.behaviour_mut().mdns.as_mut() {
                    mdns.expire_node(peer_id);
                }
            }
        }
    }

    fn admit(&mut self, peer_id: PeerId, connection: ConnectionId, remote: Option<SocketAddr>) {
        let (now, dialled) = (Instant::now(), self.dialling.remove(&connection));
        let peer = key_of(&peer_id);
        if let Some(address) = dialled {
            self.book.dialled(address, peer, now);
            match peer {
                Some(peer) => self.emit(NetworkEvent::Reached(address, peer)),
                None => self.book.mark_foreign(address),
            }
        }
        let Some((peer, remote)) = peer.zip(remote) else { return self.close(connection) };
        if dialled.is_some() {
            let opening = self.connections.values().any(|other| other.peer == peer && other.dialled);
            if opening || self.links.contains_key(&peer) {
                return self.close(connection);
            }
            self.swarm.behaviour_mut().gate.open(peer_id, connection);
        }
        self.connections
            .insert(connection, Connection { peer, remote, dialled: dialled.is_some(), since: now });
        if let Some(surplus) = self.surplus(peer) {
            self.close(surplus);
        }
    }

    /// The connection that must make room for a new one from `peer`. Refusing the new one would let
    /// a stranger lock every guest out, so it is the oldest from the address that has the most.
    fn surplus(&self, peer: LinkId) -> Option<ConnectionId> {
        let own = self.connections.iter().filter(|(_, connection)| connection.peer == peer);
        let oldest = if own.clone().count() > CONNECTIONS_PER_PEER {
            own.min_by_key(|(_, connection)| connection.since)
        } else if self.strangers().count() > limits::STRANGERS {
            let crowd = |ip| self.strangers().filter(|(_, other)| other.remote.ip() == ip).count();
            self.strangers().min_by_key(|(_, it)| (std::cmp::Reverse(crowd(it.remote.ip())), it.since))
        } else {
            None
        };
        oldest.map(|(&connection, _)| connection)
    }

    fn link(&mut self, connection: ConnectionId, stream: Stream) {
        let Some(&Connection { peer, remote, dialled, .. }) = self.connections.get(&connection) else {
            return;
        };
        if let Some(old) = self.links.get(&peer) {
            // When both dial at once, both keep the stream that the lower key dialled. Otherwise the
            // peer has given the old link up.
            if old.dialled != dialled && old.dialled == (self.me < peer) && old.since.elapsed() < CROSSING {
                return self.close(connection);
            }
            old.work.abort();
            self.close(old.connection);
        }
        tracing::debug!(?peer, %remote, dialled, "linked");
        self.emit(NetworkEvent::Linked { peer, remote, dialled });
        if self.book.has_heard(peer) {
            self.emit(NetworkEvent::Heard(peer));
        }
        let (pipe, work) = Pipe::new(stream, peer, self.trust(peer), self.deliver.clone());
        let work = self.pipes.spawn(async move {
            let error = work.await;
            tracing::debug!(?peer, %error, "a link ended");
            (peer, connection)
        });
        self.links.insert(peer, Link { connection, dialled, since: Instant::now(), pipe, work });
    }

    fn unlink(&mut self, peer: LinkId, connection: ConnectionId) {
        if let Some(link) = self.links.get(&peer)
            && link.connection == connection
        {
            link.work.abort();
            self.links.remove(&peer);
            self.emit(NetworkEvent::Unlinked(peer));
        }
        self.close(connection);
    }

    fn close(&mut self, connection: ConnectionId) {
        self.connections.remove(&connection);
        self.swarm.close_connection(connection);
    }
}

/// Starts mDNS. An answer from anybody resets everybody's timer, so a network sees about one query a second in all.
fn discovery(me: PeerId) -> Option<mdns::tokio::Behaviour> {
    let config = mdns::Config {
        query_interval: Duration::from_secs(1),
        ttl: Duration::from_secs(20),
        enable_ipv6: false,
    };
    mdns::tokio::Behaviour::new(config, me).inspect_err(|error| tracing::warn!(%error, "no mDNS")).ok()
}

/// Reads the key out of a peer's id, which holds an ed25519 key in the clear.
fn key_of(peer: &PeerId) -> Option<LinkId> {
    let key = PublicKey::try_decode_protobuf(peer.as_ref().digest()).ok()?.try_into_ed25519().ok()?;
    Some(LinkId(key.to_bytes()))
}
