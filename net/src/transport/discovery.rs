//! Keeps track of this computer's own addresses, and of the computers that mDNS hears.

use crate::adapters::{self, Adapter};
use crate::mdns::{Announcement, Mdns};
use std::net::{IpAddr, SocketAddr};
use std::time::{Duration, Instant};
use waxseal_node::{LinkId, Search};

/// How often the adapters are listed. Windows does not tell libp2p of an address that DHCP gives late.
const SCAN: Duration = Duration::from_secs(2);

pub(super) struct Discovery {
    mdns: Option<Mdns>,
    search: Search,
    /// The addresses that the listening sockets are bound to.
    bound: Vec<SocketAddr>,
    adapters: Vec<Adapter>,
    listening: Vec<SocketAddr>,
    /// When the adapters were last listed. `None` forces it on the next scan.
    scanned: Option<Instant>,
}

impl Discovery {
    pub fn new(me: LinkId, with_mdns: bool, bound: Vec<SocketAddr>) -> Self {
        let mdns = with_mdns.then(|| Mdns::new(me));
        Self { mdns, search: Search::Off, bound, adapters: Vec::new(), listening: Vec::new(), scanned: None }
    }

    pub fn set_search(&mut self, search: Search, now: Instant) {
        if std::mem::replace(&mut self.search, search) != search
            && let Some(mdns) = &mut self.mdns
        {
            mdns.set_search(search, now);
            self.scanned = None;
        }
    }

    /// Makes the next scan list the adapters.
    pub fn invalidate(&mut self) {
        self.scanned = None;
    }

    /// Lists the adapters, if that is due. Returns the listening addresses, if they have changed.
    pub fn scan(&mut self, now: Instant) -> Option<Vec<SocketAddr>> {
        if self.scanned.is_some_and(|time| now < time + SCAN) {
            return None;
        }
        self.scanned = Some(now);
        if self.mdns.is_some() || self.bound.iter().any(|address| address.ip().is_unspecified()) {
            self.adapters = adapters::adapters();
        }
        let listening = adapters::listening(&self.bound, &self.adapters);
        if let Some(mdns) = &mut self.mdns {
            mdns.set_adapters(&self.adapters, &listening, now);
        }
        if listening == self.listening {
            return None;
        }
        self.listening.clone_from(&listening);
        Some(listening)
    }

    /// Takes the linked peers that have been heard, and the addresses of all that are linked.
    pub fn set_links(&mut self, heard: Vec<LinkId>, mut remotes: impl Iterator<Item = IpAddr>) {
        if let Some(mdns) = &mut self.mdns {
            let is_own =
                |ip: IpAddr| ip.is_loopback() || self.adapters.iter().any(|adapter| adapter.ip == ip);
            mdns.set_links(heard, remotes.all(is_own));
        }
    }

    /// Asks again who is there.
    pub fn ask(&mut self, now: Instant) {
        if let Some(mdns) = &mut self.mdns {
            mdns.ask(now);
        }
    }

    /// Waits until a computer is heard. It can be cancelled at any time.
    pub async fn next(&mut self) -> Announcement {
        match &mut self.mdns {
            Some(mdns) => mdns.next().await,
            None => std::future::pending().await,
        }
    }

    pub fn say_goodbye(&mut self) {
        if let Some(mdns) = self.mdns.take() {
            mdns.say_goodbye();
        }
    }
}
