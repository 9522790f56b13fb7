//! Looking at the network without sitting down, under a key that is thrown away.

use crate::address::{self, DEFAULT_PORT};
use crate::hub::{Event, Hub, Ports, Wants};
use crate::neighbours::Neighbours;
use crate::{Nearby, NetworkConfig, Trouble};
use std::sync::mpsc;
use std::time::{Duration, Instant};
use waxseal_engine::Listing;
use waxseal_protocol::Identity;

/// The tables that answer within `wait`.
pub fn survey(config: &NetworkConfig, games: &[Listing], wait: Duration) -> Result<Vec<Nearby>, Trouble> {
    let addresses = address::resolve_all(&config.addresses)?.into_iter().map(|at| (at, None)).collect();
    let (hub, events) = start(crate::entropy(), config, Ports::None)?;
    let mut neighbours = Neighbours::new(Some(hub));
    neighbours.want(Wants { addresses, ..Wants::default() });
    for event in during(wait, &events) {
        neighbours.handle(&event);
        if let Event::Frame { peer, bytes, .. } = &event {
            neighbours.read(*peer, bytes);
        }
    }
    Ok(neighbours.tables(games, |_| false))
}

/// Checks that a node could listen as `config` says, and returns the port that it would get.
pub fn check_listening(config: &NetworkConfig) -> Result<u16, Trouble> {
    let quiet = NetworkConfig::new(config.listen, false);
    let preferred = config.listen.is_none().then_some(DEFAULT_PORT);
    let (hub, _) = start(crate::entropy(), &quiet, Ports::Prefer(preferred.into_iter().collect()))?;
    Ok(hub.port.unwrap_or_default())
}

/// Whether two nodes on this computer find each other by mDNS within `wait`. They do not if its
/// firewall stops multicast; but they do even where the network's router stops it.
pub fn check_multicast(config: &NetworkConfig, wait: Duration) -> Result<bool, Trouble> {
    let config = NetworkConfig::new(config.listen.map(|listen| (listen.ip(), 0).into()), true);
    let seed = crate::entropy();
    let _announcer = start(seed, &config, Ports::Prefer(Vec::new()))?;
    let (_seeker, events) = start(crate::entropy(), &config, Ports::None)?;
    let announcer = Identity::from_seed(seed).key();
    Ok(during(wait, &events).any(|event| matches!(event, Event::Heard(peer) if peer == announcer)))
}

pub(crate) fn start(
    seed: [u8; 32],
    config: &NetworkConfig,
    ports: Ports,
) -> Result<(Hub, mpsc::Receiver<Event>), Trouble> {
    let (sender, events) = mpsc::channel();
    Ok((Hub::start(seed, config, ports, move |event| drop(sender.send(event)))?, events))
}

pub(crate) fn during(wait: Duration, events: &mpsc::Receiver<Event>) -> impl Iterator<Item = Event> {
    let start = Instant::now();
    std::iter::from_fn(move || events.recv_timeout(wait.checked_sub(start.elapsed())?).ok())
}
