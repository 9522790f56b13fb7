//! Stand-ins for what else a node may meet on a network, for the tests of this crate and those above it.

mod star;

pub use star::Star;

use crate::hub::{Event, Hub, Ports, Trust, Wants};
use crate::neighbours::Neighbours;
use crate::wire::{Advert, Frame, Hello, Knock, Remark};
use crate::{GameRef, NetworkConfig, survey, typed};
use futures::StreamExt;
use libp2p::{Swarm, SwarmBuilder, mdns, noise, tcp, yamux};
use std::error::Error;
use std::net::SocketAddr;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};
use waxseal_engine::Listing;
use waxseal_engine::testing::Pocket;
use waxseal_protocol::{Identity, Machine, MachineKey, Packet};

const PATIENCE: Duration = Duration::from_secs(30);

/// The small game that uses every request.
pub const POCKET: Listing = Listing::of::<Pocket>();

/// The key whose seed is all `number`.
pub fn key(number: u8) -> MachineKey {
    Identity::from_seed([number; 32]).key()
}

/// For a fuzzer: reads a frame, and takes a lobby in it as far as a guest would. Says whether it was read.
pub fn read_frame(bytes: &[u8], games: &[Listing]) -> bool {
    let Ok((frame, packet)) = Frame::decode(bytes) else { return false };
    assert_eq!(*frame.encode(packet), *bytes, "a frame has one encoding");
    if let Frame::Plan(plan) = &frame
        && let Some((_, host)) = plan.guests().next()
        && let Ok(game) = plan.check(games, host.member.key, None)
    {
        assert_eq!(plan.terms(game.info()).seats.len(), plan.names().count());
    }
    true
}

/// For a fuzzer: valid frames to start from.
pub fn sample_frames() -> Vec<Vec<u8>> {
    let (name, member) = (typed::name("Ann").expect("a name"), Identity::from_seed([1; 32]).member([2; 32]));
    let (hosting, title) = (crate::Hosting::new(POCKET, 3), typed::title("Table").expect("a title"));
    let plan = crate::lobby::Plan::new(&hosting, title, name.clone(), member.clone()).expect("a plan");
    let frames = [
        Frame::Hello(Hello { advert: Some(advert("Table")), ..Neighbours::new(None).hello }),
        Frame::Knock(Knock { name, member: Some(member), answer: None }),
        Frame::Start(plan.terms(POCKET.info())),
        Frame::Plan(plan),
        Frame::Packet(GameRef([3; 32])),
        Frame::Chat(Remark { tag: 4, text: "Good evening".to_owned() }),
        Frame::Ready(Some(0)),
        Frame::Nudge,
    ];
    frames.iter().map(|frame| frame.encode(&[]).to_vec()).collect()
}

fn advert(title: &str) -> Advert {
    Advert {
        title: title.to_owned(),
        host: "Stand-in".to_owned(),
        game: POCKET.info().id.to_owned(),
        rules_version: POCKET.info().rules_version,
        seats: 4,
        free: 3,
        locked: false,
        playing: None,
        after: None,
    }
}

/// A peer that sends whatever it is told to.
pub struct Puppet {
    hub: Hub,
    events: Receiver<Event>,
    peer: MachineKey,
    /// Who it is.
    pub identity: Identity,
}

impl Puppet {
    /// Links to the node at an address, under a new key, and says hello.
    pub fn dial(address: SocketAddr) -> Option<Self> {
        let seed = crate::entropy();
        let (hub, events) = survey::start(seed, &NetworkConfig::loopback(), Ports::None).ok()?;
        let addresses = [(address, None)].into();
        hub.want(Wants { addresses, ..Wants::default() });
        let peer = survey::during(PATIENCE, &events).find_map(|event| match event {
            Event::Linked { peer, .. } => Some(peer),
            _ => None,
        })?;
        hub.want(Wants { trusted: [(peer, Trust::Player)].into(), ..Wants::default() });
        let puppet = Self { hub, events, peer, identity: Identity::from_seed(seed) };
        puppet.say(&Frame::Hello(Neighbours::new(None).hello), &[]);
        Some(puppet)
    }

    /// Sends any bytes as a frame.
    pub fn send(&self, bytes: &[u8]) {
        self.hub.send(self.peer, bytes.into());
    }

    /// Sends any bytes as a packet of a game.
    pub fn send_packet(&self, game: GameRef, packet: &[u8]) {
        self.say(&Frame::Packet(game), packet);
    }

    /// Takes a seat in the node's lobby, and waits for its game.
    pub fn sit(&self, games: &[Listing]) -> Option<Machine> {
        let (name, member) = (typed::name("Puppet").ok()?, Some(self.identity.member(crate::entropy())));
        self.say(&Frame::Knock(Knock { name, member, answer: None }), &[]);
        self.say(&Frame::Ready(Some(0)), &[]);
        let terms = self.frames(PATIENCE).find_map(|bytes| match Frame::decode(&bytes) {
            Ok((Frame::Start(terms), _)) => Some(terms),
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
        let (game, began) = (machine.table().into(), Instant::now());
        self.say(&Frame::Hello(Hello { attending: vec![game], ..Neighbours::new(None).hello }), &[]);
        machine.handle_link(self.peer, true);
        loop {
            let frame = self.frames(Duration::from_millis(200)).next().unwrap_or_default();
            let packet = Frame::decode(&frame).map_or(&[][..], |(_, packet)| packet);
            machine.handle_time(began.elapsed());
            machine.handle_packet(self.peer, packet);
            let Some(packets) = turn(&mut machine, packet) else { return };
            packets.iter().for_each(|packet| self.send_packet(game, &packet.bytes));
        }
    }

    pub(crate) fn say(&self, frame: &Frame, packet: &[u8]) {
        self.hub.send(self.peer, frame.encode(packet));
    }

    /// The frames that come, until the link ends or `wait` is over.
    pub fn frames(&self, wait: Duration) -> impl Iterator<Item = Vec<u8>> {
        let events =
            survey::during(wait, &self.events).take_while(|event| !matches!(event, Event::Unlinked(_)));
        events.filter_map(|event| if let Event::Frame { bytes, .. } = event { Some(bytes) } else { None })
    }

    /// Whether the node ends the link.
    pub fn is_thrown_out(&self) -> bool {
        survey::during(PATIENCE, &self.events).any(|event| matches!(event, Event::Unlinked(_)))
    }
}

/// Offers a table for a while, as a release that is newer or older than this one. `listening` hears its port.
pub fn other_release(
    config: &NetworkConfig,
    newer: bool,
    time: Duration,
    listening: impl FnOnce(u16),
) -> Result<(), Box<dyn Error>> {
    let (hub, events) = survey::start(crate::entropy(), config, Ports::Prefer(Vec::new()))?;
    listening(hub.port.unwrap_or_default());
    let mut neighbours = Neighbours::new(Some(hub));
    let (release, wire) = if newer { ("99.0.0", u16::MAX) } else { ("0.0.1", 0) };
    (neighbours.hello.release, neighbours.hello.version.wire) = (release.to_owned(), wire);
    neighbours.advertise(Some(advert(if newer { "Newer" } else { "Older" })), Vec::new());
    survey::during(time, &events).for_each(|event| neighbours.handle(&event));
    Ok(())
}

/// Runs for a while as some other libp2p program, which announces itself by mDNS on every interface.
/// `connected` hears of each connection to it.
pub fn other_program(time: Duration, connected: impl Fn()) -> Result<(), Box<dyn Error>> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let _inside = runtime.enter();
    runtime.block_on(plain_swarm()?.take_until(tokio::time::sleep(time)).for_each(async |event| {
        if let libp2p::swarm::SwarmEvent::ConnectionEstablished { .. } = event {
            connected();
        }
    }));
    Ok(())
}

/// libp2p's mDNS as it comes, listening on every interface. It needs a tokio runtime.
pub fn plain_swarm() -> Result<Swarm<mdns::tokio::Behaviour>, Box<dyn Error>> {
    let mut swarm = SwarmBuilder::with_new_identity()
        .with_tokio()
        .with_tcp(tcp::Config::default(), noise::Config::new, yamux::Config::default)?
        .with_behaviour(|key| Ok(mdns::tokio::Behaviour::new(mdns::Config::default(), key.public().into())?))?
        .build();
    swarm.listen_on("/ip4/0.0.0.0/tcp/0".parse()?)?;
    Ok(swarm)
}
