//! This computer's network interfaces.

use std::net::{IpAddr, SocketAddr};
use waxseal_node::{DEFAULT_PORT, is_dialable};

/// One of this computer's addresses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adapter {
    /// The interface's name.
    pub name: String,
    /// Its address.
    pub ip: IpAddr,
    /// Whether it is plugged in.
    pub up: bool,
    /// Whether it looks like a VPN's, a container's or a virtual machine's.
    pub tunnel: bool,
}

/// Lists this computer's addresses except loopback, with the likeliest way to a friend first.
pub fn adapters() -> Vec<Adapter> {
    const VIRTUAL: [&str; 12] = [
        "tun",
        "tap",
        "utun",
        "wg",
        "tailscale",
        "zt",
        "docker",
        "br-",
        "virbr",
        "vbox",
        "vmnet",
        "vethernet",
    ];
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let mut adapters: Vec<_> = interfaces
        .filter(|interface| !interface.is_loopback() && is_dialable((interface.ip(), DEFAULT_PORT).into()))
        .map(|interface| Adapter {
            ip: interface.ip(),
            up: interface.is_oper_up(),
            tunnel: interface.is_p2p()
                || VIRTUAL.iter().any(|kind| interface.name.to_lowercase().starts_with(kind)),
            name: interface.name,
        })
        .collect();
    adapters.sort_by_key(|adapter| {
        let private = matches!(adapter.ip, IpAddr::V4(ip) if ip.is_private());
        (!adapter.up, adapter.tunnel, adapter.ip.is_ipv6(), !private)
    });
    adapters
}

/// Sorts listening addresses, the likeliest first. Loopback is kept only where there is nothing else.
pub(crate) fn rank(mut addresses: Vec<SocketAddr>) -> Vec<SocketAddr> {
    addresses.retain(|&address| is_dialable(address));
    if addresses.iter().any(|address| !address.ip().is_loopback()) {
        addresses.retain(|address| !address.ip().is_loopback());
    }
    let adapters = adapters();
    let place = |ip| adapters.iter().position(|adapter| adapter.ip == ip).unwrap_or(usize::MAX);
    addresses.sort_by_key(|&address| (place(address.ip()), address));
    addresses
}
