//! Stand-ins for what else a node may meet on a network, for the tests of this crate and those above it.

mod star;

pub use crate::mdns::fuzz as mdns_fuzz;
pub use star::Star;

use crate::config::NetworkConfig;
use crate::transport::{EventQueue, Ports, Transport};
use futures::StreamExt;
use libp2p::multiaddr::Protocol;
use libp2p::swarm::{FromSwarm, NetworkBehaviour, NewListenAddr, SwarmEvent};
use libp2p::{Swarm, SwarmBuilder, mdns, noise, tcp, yamux};
use std::cell::OnceCell;
use std::error::Error;
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use waxseal_engine::{Listing, bytes};
use waxseal_node::PersonId;
use waxseal_node::testing::sample_advert;
use waxseal_node::wire::{Frame, Hello, JoinRequest, KeyClaim, Signer, Wish};
use waxseal_node::{Endpoint, LinkId, NetworkAction, NetworkEvent, Trust, Wants};
use waxseal_protocol::{Identity, Machine, MachineKey, Name, Packet, TableId};

const PATIENCE: Duration = Duration::from_secs(30);

/// A peer that sends whatever it is told to.
pub struct Puppet {
    transport: Transport,
    events: EventQueue,
    peer: LinkId,
    claim: KeyClaim,
    /// The machine key that the node first claimed.
    node_key: OnceCell<MachineKey>,
    /// Its key.
    pub identity: Identity,
}

impl Puppet {
    /// Links to the node at an address, under a new key, and says hello.
    pub fn dial(address: SocketAddr) -> Option<Self> {
        let seed = crate::entropy();
        let (transport, events) = Transport::with_queue(&NetworkConfig::loopback(), Ports::None).ok()?;
        let addresses = [(address, None)].into();
        transport.run(NetworkAction::Want(Wants { addresses, ..Wants::default() }));
        let peer = events.within(PATIENCE).find_map(|event| match event {
            NetworkEvent::Linked { peer, .. } => Some(peer),
            _ => None,
        })?;
        transport
            .run(NetworkAction::Want(Wants { trusted: [(peer, Trust::Player)].into(), ..Wants::default() }));
        let claim = Signer::new(seed).claim(transport.endpoint.link, false);
        let puppet = Self {
            transport,
            events,
            peer,
            claim,
            node_key: OnceCell::new(),
            identity: Identity::from_seed(seed),
        };
        puppet.say_hello(Vec::new());
        Some(puppet)
    }

    /// Sends any bytes as a frame.
    pub fn send(&self, bytes: &[u8]) {
        self.transport.run(NetworkAction::Send(self.peer, bytes.into()));
    }

    /// Sends any bytes as a packet of a game.
    pub fn send_packet(&self, game: TableId, packet: &[u8]) {
        self.say(&Frame::Packet(game), packet);
    }

    /// Takes a seat in the node's lobby, and waits for its game.
    pub fn sit(&self, games: &[Listing]) -> Option<Machine> {
        let (name, member) = (Name::new("Puppet").ok()?, Some(self.identity.member(crate::entropy())));
        self.say(&Frame::Join(JoinRequest::new(name, member)), &[]);
        let terms = self.frames(PATIENCE).find_map(|frame| match Frame::decode(&frame).ok()? {
            (Frame::Hello(_), claim) => {
                let claim: KeyClaim = bytes::decode(claim).ok()?;
                self.node_key.get_or_init(|| claim.key);
                None
            }
            (Frame::Lobby(lobby), _) => {
                self.say(&Frame::Wish(PersonId::OWNER, Wish::Ready(Some(lobby.rules.edition))), &[]);
                None
            }
            (Frame::Start(terms, _), _) => Some(terms),
            _ => None,
        })?;
        Machine::start(games, terms, &self.identity, crate::entropy()).ok()
    }

    /// Plays through the node alone. `turn` gets the machine after each packet, with that packet, and a
    /// few times a second with none. It gives what to send, or nothing to walk out.
    pub fn attend(
        &self,
        mut machine: Machine,
        mut turn: impl FnMut(&mut Machine, &[u8]) -> Option<Vec<Packet>>,
    ) {
        let (game, began) = (machine.table(), Instant::now());
        self.say_hello(vec![game]);
        let node = self.node_key.get().copied().expect("the node has said hello");
        machine.handle_link(node, true);
        loop {
            let frame = self.frames(Duration::from_millis(200)).next().unwrap_or_default();
            let packet = Frame::decode(&frame).map_or(&[][..], |(_, packet)| packet);
            machine.handle_time(began.elapsed());
            machine.handle_packet(node, packet);
            let Some(packets) = turn(&mut machine, packet) else { return };
            for packet in packets {
                self.send_packet(game, &packet.bytes);
            }
        }
    }

    fn say_hello(&self, attending: Vec<TableId>) {
        self.send(&Hello { attending, ..Hello::new(Endpoint::default()) }.encode(Some(self.claim)));
    }

    fn say(&self, frame: &Frame, packet: &[u8]) {
        self.send(&frame.encode(packet));
    }

    /// The frames that come, until the link ends or `wait` is over.
    pub fn frames(&self, wait: Duration) -> impl Iterator<Item = Vec<u8>> {
        let events = self.events.within(wait).take_while(|event| !matches!(event, NetworkEvent::Unlinked(_)));
        events.filter_map(|event| if let NetworkEvent::Frame(_, bytes) = event { Some(bytes) } else { None })
    }

    /// Whether the node ends the link.
    pub fn is_disconnected(&self) -> bool {
        self.events.within(PATIENCE).any(|event| matches!(event, NetworkEvent::Unlinked(_)))
    }
}

/// Offers a table for a while, as a release that is newer or older than this one. `listening` hears its port.
pub fn other_release(
    config: &NetworkConfig,
    newer: bool,
    time: Duration,
    listening: impl FnOnce(u16),
) -> Result<(), Box<dyn Error>> {
    let (transport, events) = Transport::with_queue(config, Ports::Prefer(Vec::new()))?;
    transport.run(NetworkAction::Want(Wants::default()));
    listening(transport.endpoint.port.unwrap_or_default());
    let (title, release, wire) = if newer { ("Newer", "99.0.0", u16::MAX) } else { ("Older", "0.0.1", 0) };
    let mut hello = Hello {
        release: release.to_owned(),
        advert: Some(sample_advert(title)),
        ..Hello::new(transport.endpoint)
    };
    hello.version.wire = wire;
    for event in events.within(time) {
        if let NetworkEvent::Linked { peer, .. } = event {
            transport.run(NetworkAction::Send(peer, hello.encode(None)));
        }
    }
    Ok(())
}

/// Runs for a while as some other libp2p program, which announces itself by mDNS on every interface, just as
/// release 0.1.0 does. It also announces QUIC, if asked. `connected` hears of each connection to it.
pub fn other_program(time: Duration, with_quic: bool, connected: impl Fn()) -> Result<(), Box<dyn Error>> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let _inside = runtime.enter();
    let (query_interval, ttl) = (Duration::from_secs(1), Duration::from_secs(20));
    let mut swarm = swarm_with(mdns::Config { query_interval, ttl, enable_ipv6: false })?;
    let run = async {
        loop {
            match swarm.select_next_some().await {
                SwarmEvent::ConnectionEstablished { .. } => connected(),
                SwarmEvent::NewListenAddr { listener_id, address } if with_quic => {
                    let addr =
                        &address.iter().take(1).chain([Protocol::Udp(4001), Protocol::QuicV1]).collect();
                    let event = FromSwarm::NewListenAddr(NewListenAddr { listener_id, addr });
                    swarm.behaviour_mut().on_swarm_event(event);
                }
                _ => {}
            }
        }
    };
    runtime.block_on(async {
        tokio::select! {
            () = run => {}
            () = tokio::time::sleep(time) => {}
        }
    });
    Ok(())
}

/// Builds a swarm with libp2p's default mDNS, listening on every interface. It needs a tokio runtime.
pub fn plain_swarm() -> Result<Swarm<mdns::tokio::Behaviour>, Box<dyn Error>> {
    swarm_with(mdns::Config::default())
}

fn swarm_with(config: mdns::Config) -> Result<Swarm<mdns::tokio::Behaviour>, Box<dyn Error>> {
    let mut swarm = SwarmBuilder::with_new_identity()
        .with_tokio()
        .with_tcp(tcp::Config::default(), noise::Config::new, yamux::Config::default)?
        .with_behaviour(|key| Ok(mdns::tokio::Behaviour::new(config, key.public().into())?))?
        .build();
    swarm.listen_on("/ip4/0.0.0.0/tcp/0".parse()?)?;
    Ok(swarm)
}
