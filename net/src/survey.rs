//! Looking at the network without joining a table.

use crate::config::NetworkConfig;
use crate::dns;
use crate::transport::{Ports, Transport};
use std::time::{Duration, Instant};
use waxseal_engine::Listing;
use waxseal_node::{DEFAULT_PORT, NetworkAction, NetworkEvent, Notice, Search, Survey, SurveyResult, Wants};

/// How much longer a survey waits to learn whether a computer that it has heard can be reached.
const OVERTIME: Duration = Duration::from_secs(5);
/// How often it looks, in that time, whether it is done.
const ROUND: Duration = Duration::from_millis(200);

/// Lists the tables that answer within `wait`, and the computers that are heard but cannot be reached.
pub fn survey(config: &NetworkConfig, games: &[Listing], wait: Duration) -> Result<SurveyResult, Notice> {
    let addresses = dns::resolve_all(&config.addresses)?;
    let (transport, events) = Transport::with_queue(config, Ports::None)?;
    let mut survey = Survey::new(transport.endpoint, addresses);
    let mut listen_for = |time| {
        let mut events = events.within(time);
        loop {
            while let Some(action) = survey.poll_action() {
                transport.run(action);
            }
            let Some(event) = events.next() else { break };
            survey.handle_event(Instant::now(), &event);
        }
    };
    listen_for(wait);
    let (overtime, mut is_open) = (Instant::now(), transport.has_untested());
    while is_open && overtime.elapsed() < OVERTIME {
        // The event that settles the last computer is read in one more round.
        is_open = transport.has_untested();
        listen_for(ROUND);
    }
    Ok(survey.result(games))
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
    let (seeker, events) = Transport::with_queue(&config, Ports::None)?;
    for transport in [&announcer, &seeker] {
        transport.run(NetworkAction::Want(Wants { search: Search::Active, ..Wants::default() }));
    }
    Ok(events
        .within(wait)
        .any(|event| matches!(event, NetworkEvent::Heard(peer) if peer == announcer.endpoint.link)))
}
