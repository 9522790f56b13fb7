//! Listing the tables on a network without joining one.

use super::{Needs, Peers};
use crate::api::{Endpoint, NearbyTable, NetworkAction, NetworkEvent, Search};
use std::net::SocketAddr;
use std::time::Instant;
use waxseal_engine::Listing;

/// Collects the tables on a network. Unlike a node, it has no data folder and no machine key.
pub struct Survey(Peers);

/// What a survey found.
#[derive(Clone, Debug, Default)]
pub struct SurveyResult {
    /// The tables that answered.
    pub tables: Vec<NearbyTable>,
    /// The computers that were heard, but could not be reached.
    pub unreachable: Vec<SocketAddr>,
}

impl Survey {
    /// Starts a survey that dials these addresses, besides those that mDNS finds.
    pub fn new(endpoint: Endpoint, addresses: Vec<SocketAddr>) -> Self {
        let mut peers = Peers::new(Some(endpoint), None);
        let addresses = addresses.into_iter().map(|address| (address, None)).collect();
        peers.want(Needs { addresses, search: Search::Active, ..Needs::default() });
        Self(peers)
    }

    /// Takes an event from the transport.
    pub fn handle_event(&mut self, now: Instant, event: &NetworkEvent) {
        self.0.handle_event(now, event);
        if let NetworkEvent::Frame(link, bytes) = event {
            self.0.read(now, *link, bytes);
        }
        self.0.changes.clear();
    }

    /// Returns the next thing for the transport to do.
    pub fn poll_action(&mut self) -> Option<NetworkAction> {
        self.0.poll_action()
    }

    /// What has been found so far.
    pub fn result(&self, games: &[Listing]) -> SurveyResult {
        SurveyResult { tables: self.0.tables(games, |_| false), unreachable: self.0.unreachable.clone() }
    }
}
