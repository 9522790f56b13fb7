//! Looking at the network without joining a table.

use crate::config::NetworkConfig;
use crate::dns;
use crate::transport::{Ports, Transport};
use std::time::{Duration, Instant};
use waxseal_engine::Listing;
use waxseal_node::{DEFAULT_PORT, NetworkEvent, Notice, Survey, SurveyResult};

/// Lists the tables that answer within `wait`.
pub fn survey(config: &NetworkConfig, games: &[Listing], wait: Duration) -> Result<SurveyResult, Notice> {
    let addresses = dns::resolve_all(&config.addresses)?;
    let (transport, events) = Transport::with_queue(config, Ports::None)?;
    let (mut survey, mut events) = (Survey::new(transport.endpoint, addresses), events.within(wait));
    loop {
        while let Some(action) = survey.poll_action() {
            transport.run(action);
        }
        match events.next() {
            Some(event) => survey.handle_event(Instant::now(), &event),
            None => return Ok(survey.result(games)),
        }
    }
}

/// Checks that a node could listen as `config` says, and returns the port that it would get.
pub fn check_listening(config: &NetworkConfig) -> Result<u16, Notice> {
    let quiet = NetworkConfig::new(config.listen, false);
    let preferred = Vec::from_iter(config.listen.is_none().then_some(DEFAULT_PORT));
    let (transport, _) = Transport::with_queue(&quiet, Ports::Prefer(preferred))?;
    Ok(transport.endpoint.port.unwrap_or_default())
}

/// Whether two nodes on this computer find each other by mDNS within `wait`. This finds a firewall that stops
/// multicast, but not a router that does.
pub fn check_multicast(config: &NetworkConfig, wait: Duration) -> Result<bool, Notice> {
    let config = NetworkConfig::new(config.listen.map(|listen| (listen.ip(), 0).into()), true);
    let (announcer, _) = Transport::with_queue(&config, Ports::Prefer(Vec::new()))?;
    let (_seeker, events) = Transport::with_queue(&config, Ports::None)?;
    Ok(events
        .within(wait)
        .any(|event| matches!(event, NetworkEvent::Heard(peer) if peer == announcer.endpoint.link)))
}
