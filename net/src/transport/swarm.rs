//! Keeps one link to each peer that can be reached.

use super::address_book::AddressBook;
use super::discovery::Discovery;
use super::gate::{Gate, Opening};
use super::muxer::Yamux;
use super::pipe::Pipe;
use super::{Deliver, Ports, listen};
use crate::config::NetworkConfig;
use crate::mdns::Announcement;
use crate::multiaddr::{link_id, multiaddress, socket_address};
use futures::StreamExt;
use libp2p::core::transport::timeout::TransportTimeout;
use libp2p::core::upgrade::Version;
use libp2p::identity::{Keypair, ed25519};
use libp2p::swarm::dial_opts::DialOpts;
use libp2p::swarm::{self, ConnectionId, SwarmEvent};
use libp2p::{PeerId, Stream, Swarm, Transport, noise, tcp};
use std::collections::{BTreeMap, HashMap};
use std::net::SocketAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use tokio::sync::mpsc;
use tokio::task::{AbortHandle, JoinSet};
use waxseal_node::{Endpoint, LinkId, NetworkAction, NetworkEvent, Notice, Trust, limits};

const TICK: Duration = Duration::from_millis(250);
/// How long a dial waits for TCP to connect. A firewall that drops packets shows only by this.
const CONNECT_TIME: Duration = Duration::from_secs(3);
/// Two streams that open within this time of each other are both sides dialling at once.
const CROSSING: Duration = Duration::from_secs(3);
const CLOSING_TIME: Duration = Duration::from_secs(1);
const CONNECTIONS_PER_PEER: usize = 8;

struct Connection {
    peer: LinkId,
    remote: SocketAddr,
    dialled: bool,
    since: Instant,
}

struct Link {
    connection: ConnectionId,
    remote: SocketAddr,
    dialled: bool,
    since: Instant,
    pipe: Pipe,
    work: AbortHandle,
}

pub(super) struct LinkManager {
    pub endpoint: Endpoint,
    /// Whether a computer has been heard, and it is not yet known if it can be reached.
    pub has_untested: Arc<AtomicBool>,
    swarm: Swarm<Gate>,
    deliver: Deliver,
    discovery: Discovery,
    book: AddressBook,
    /// The unreachable computers that the node was last told of.
    unreachable: Vec<SocketAddr>,
    trusted: BTreeMap<LinkId, Trust>,
    dialling: HashMap<ConnectionId, SocketAddr>,
    connections: HashMap<ConnectionId, Connection>,
    links: HashMap<LinkId, Link>,
    pipes: JoinSet<(LinkId, ConnectionId)>,
}

impl LinkManager {
    pub fn new(config: &NetworkConfig, ports: Ports, deliver: Deliver) -> Result<Self, Notice> {
        let keypair = ed25519::Keypair::generate();
        let link = LinkId(keypair.public().to_bytes());
        let mut swarm =
            new_swarm(&keypair.into()).map_err(|error| Notice::no_network(std::io::Error::other(error)))?;
        let bound = match ports {
            Ports::None => Vec::new(),
            Ports::Prefer(ports) => listen::start(&mut swarm, config.listen, &ports)?,
        };
        Ok(Self {
            endpoint: Endpoint { link, port: bound.first().map(SocketAddr::port), mdns: config.mdns },
            has_untested: Arc::default(),
            swarm,
            deliver,
            discovery: Discovery::new(link, config.mdns, bound),
            book: AddressBook::default(),
            unreachable: Vec::new(),
            trusted: BTreeMap::new(),
            dialling: HashMap::new(),
            connections: HashMap::new(),
            links: HashMap::new(),
            pipes: JoinSet::new(),
        })
    }

    pub async fn run(mut self, mut actions: mpsc::UnboundedReceiver<NetworkAction>) {
        let mut ticks = tokio::time::interval(TICK);
        ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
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
                announcement = self.discovery.next() => self.hear(announcement),
                _ = ticks.tick() => self.tick(),
            }
        }
        self.discovery.say_goodbye();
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
                self.discovery.set_search(wants.search, Instant::now());
                self.tick();
            }
            // A look-up blocks, so the runtime gives it a thread of its own.
            NetworkAction::Resolve(_) => {}
        }
    }

    fn trust(&self, peer: LinkId) -> Trust {
        self.trusted.get(&peer).copied().unwrap_or_default()
    }

    /// Every connection but the links of trusted peers.
    fn strangers(&self) -> impl Iterator<Item = (&ConnectionId, &Connection)> + Clone {
        self.connections.iter().filter(|&(&id, Connection { peer, .. })| {
            !self.trusted.contains_key(peer) || self.links.get(peer).is_none_or(|link| link.connection != id)
        })
    }

    fn tick(&mut self) {
        if let Some(addresses) = self.discovery.scan(Instant::now()) {
            self.emit(NetworkEvent::Listening(addresses));
        }
        self.review();
        self.dial();
    }

    /// Tells the book, mDNS and the node what follows from the links and from what was heard.
    fn review(&mut self) {
        self.book.expire(Instant::now(), |peer| self.links.contains_key(&peer));
        let heard = self.links.keys().copied().filter(|&peer| self.book.has_heard(peer)).collect();
        self.discovery.set_links(heard, self.links.values().map(|link| link.remote.ip()));
        let unreachable = self.book.unreachable();
        if unreachable != self.unreachable {
            self.unreachable.clone_from(&unreachable);
            self.emit(NetworkEvent::Unreachable(unreachable));
        }
        self.has_untested.store(self.book.has_untested(), Ordering::SeqCst);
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

    fn handle_event(&mut self, event: SwarmEvent<(ConnectionId, Opening)>) {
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
                self.discovery.invalidate();
            }
            SwarmEvent::Behaviour((connection, opening)) => match opening {
                Opening::Opened(stream) => self.link(connection, stream),
                Opening::Foreign => {
                    if let Some(foreign) = self.connections.get(&connection) {
                        self.book.mark_foreign(foreign.remote);
                    }
                    self.close(connection);
                }
                Opening::Failed => self.close(connection),
            },
            _ => {}
        }
    }

    fn hear(&mut self, announcement: Announcement) {
        let (peer, was_heard) = (announcement.peer, self.book.has_heard(announcement.peer));
        self.book.hear(announcement, Instant::now());
        if !was_heard && self.links.contains_key(&peer) {
            self.emit(NetworkEvent::Heard(peer));
        }
        self.review();
        self.dial();
    }

    fn admit(&mut self, peer_id: PeerId, connection: ConnectionId, remote: Option<SocketAddr>) {
        let (now, dialled) = (Instant::now(), self.dialling.remove(&connection));
        let peer = link_id(&peer_id);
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
            self.swarm.behaviour_mut().open(peer_id, connection);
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
            if old.dialled != dialled
                && old.dialled == (self.endpoint.link < peer)
                && old.since.elapsed() < CROSSING
            {
                return self.close(connection);
            }
            old.work.abort();
            self.close(old.connection);
        }
        tracing::debug!(?peer, %remote, dialled, "linked");
        self.emit(NetworkEvent::Linked { peer, remote, dialled });
        if self.book.has_heard(peer) {
            self.emit(NetworkEvent::Heard(peer));
        } else {
            // The node takes multicast to be blocked if it does not hear this peer soon.
            self.discovery.ask(Instant::now());
        }
        let (pipe, work) = Pipe::new(stream, peer, self.trust(peer), self.deliver.clone());
        let work = self.pipes.spawn(async move {
            let error = work.await;
            tracing::debug!(?peer, %error, "a link ended");
            (peer, connection)
        });
        self.links.insert(peer, Link { connection, remote, dialled, since: Instant::now(), pipe, work });
        self.review();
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

fn new_swarm(keypair: &Keypair) -> Result<Swarm<Gate>, noise::Error> {
    let tcp = tcp::tokio::Transport::new(tcp::Config::default());
    let transport = TransportTimeout::with_outgoing_timeout(tcp, CONNECT_TIME)
        .upgrade(Version::V1Lazy)
        .authenticate(noise::Config::new(keypair)?)
        .multiplex(Yamux)
        .timeout(limits::HANDSHAKE_TIME)
        .boxed();
    let config = swarm::Config::with_tokio_executor().with_idle_connection_timeout(limits::SILENCE);
    Ok(Swarm::new(transport, Gate::default(), keypair.public().to_peer_id(), config))
}

#[cfg(test)]
mod tests {
    use super::super::address_book::{HEARD_DIALS, WANTED_DIALS};
    use super::*;

    #[test]
    fn all_sockets_fit_in_the_256_open_files_of_macos() {
        /// For the window, the journals, the listeners and the event loop.
        const OTHER_FILES: usize = 48;
        let seats = waxseal_engine::games::all().iter().map(|game| *game.info().seats.end()).max().unwrap();
        let links = seats + limits::SPECTATORS + limits::STRANGERS;
        let sockets = links + limits::HANDSHAKES + WANTED_DIALS + HEARD_DIALS + crate::mdns::INTERFACES;
        assert!(sockets + OTHER_FILES <= 256, "{sockets}");
    }
}
