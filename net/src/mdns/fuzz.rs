//! The fuzz target for a datagram. It opens no socket.

use super::packet::{self, Packet, TTL};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use waxseal_node::testing::key;
use waxseal_node::{LinkId, is_dialable};

const SOURCE: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1)), 7529);

/// Reads a datagram, which must not make this computer dial anybody but its sender.
pub fn datagram(input: &[u8]) {
    if let Some(Packet::Response(heard)) = packet::read(input, SOURCE.ip(), LinkId(key(0).0)) {
        assert!(heard.address.ip() == SOURCE.ip() && is_dialable(heard.address) && heard.ttl <= TTL);
    }
}

/// Inputs for [`datagram`] to start from.
pub fn datagram_seeds() -> Vec<Vec<u8>> {
    let [me, other] = [0, 1].map(|number| LinkId(key(number).0));
    let over_ipv6 = (std::net::Ipv6Addr::LOCALHOST, 7529).into();
    vec![
        packet::query(&[other]),
        packet::query(&[other, me]),
        packet::record(other, SOURCE, TTL),
        packet::record(other, SOURCE, TTL / 3),
        packet::record(other, over_ipv6, TTL),
        packet::record(me, SOURCE, TTL),
    ]
}
