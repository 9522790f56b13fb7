//! Where peers can be reached, and which of them the transport is to dial and trust.

use super::Peers;
use super::link::Link;
use crate::api::{NetworkAction, Search, Trust, Wants, is_dialable};
use crate::limits;
use crate::wire::Hello;
use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use waxseal_protocol::MachineKey;

/// The peers and addresses that the node needs, by machine key.
#[derive(Default)]
pub(crate) struct Needs {
    pub trusted: BTreeMap<MachineKey, Trust>,
    pub addresses: BTreeMap<SocketAddr, Option<MachineKey>>,
    pub search: Search,
}

impl Peers {
    /// Tells the transport what is needed. This overtakes the queued frames, so that a new guest is trusted
    /// before it is sent anything large.
    pub fn want(&mut self, needs: Needs) {
        self.last_routes.extend(&self.routes);
        self.last_routes.retain(|key, _| needs.trusted.contains_key(key));
        let link = |key: MachineKey| self.last_routes.get(&key).copied();
        let wants = Wants {
            trusted: needs.trusted.iter().filter_map(|(&key, &trust)| Some((link(key)?, trust))).collect(),
            addresses: needs
                .addresses
                .into_iter()
                .map(|(address, key)| (address, key.and_then(link)))
                .collect(),
            search: needs.search,
        };
        if wants != self.wants {
            self.reached.retain(|address, _| wants.addresses.contains_key(address));
            self.actions.retain(|action| !matches!(action, NetworkAction::Want(_)));
            self.actions.push_front(NetworkAction::Want(wants.clone()));
            self.wants = wants;
        }
    }

    pub fn ip(&self, peer: MachineKey) -> Option<IpAddr> {
        Some(self.link(peer)?.remote.ip())
    }

    /// The addresses at which a linked peer can be dialled.
    pub fn addresses(&self, key: MachineKey) -> Vec<SocketAddr> {
        let Some(link @ Link { hello: Some(hello @ Hello { port: Some(_), .. }), .. }) = self.link(key)
        else {
            return Vec::new();
        };
        let seen = link.address();
        let others = hello.addresses.iter().copied().filter(|&address| address != seen);
        [seen].into_iter().chain(self.usable(key, others)).take(limits::ADDRESSES_PER_PEER).collect()
    }

    /// Filters the addresses that a peer reported. Its loopback is of use only if it runs on this computer.
    pub fn usable(
        &self,
        reporter: MachineKey,
        addresses: impl IntoIterator<Item = SocketAddr>,
    ) -> impl Iterator<Item = SocketAddr> {
        let is_local = self.ip(reporter).is_some_and(|ip| ip.is_loopback());
        addresses
            .into_iter()
            .filter(move |&address| is_dialable(address) && (is_local || !address.ip().is_loopback()))
    }
}
