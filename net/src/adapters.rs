//! This computer's network interfaces.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, UdpSocket};
use waxseal_node::{DEFAULT_PORT, is_dialable};

/// How the names of a VPN's interfaces start on Unix.
const VPN_PREFIXES: [&str; 7] = ["tun", "tap", "utun", "wg", "zt", "ppp", "ipsec"];
/// Words in the names that VPNs give their adapters on Windows.
const VPN_WORDS: [&str; 9] =
    ["vpn", "wintun", "wireguard", "tailscale", "zerotier", "hamachi", "nordlynx", "mullvad", "warp"];
/// How the names of a container's or a virtual machine's interfaces start. `veth` covers Hyper-V's vEthernet.
const VIRTUAL_PREFIXES: [&str; 12] =
    ["docker", "podman", "cni", "lxc", "lxd", "veth", "br-", "bridge", "virbr", "vbox", "vmnet", "vnic"];
/// Words in the names of virtual adapters on Windows.
const VIRTUAL_WORDS: [&str; 4] = ["vmware", "virtualbox", "hyper-v", "loopback"];

/// One of this computer's addresses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adapter {
    /// The interface's name.
    pub name: String,
    /// The system's number for the interface, which changes if the interface is made again.
    pub index: Option<u32>,
    /// Its address.
    pub ip: IpAddr,
    /// Whether it is plugged in.
    pub up: bool,
    /// Whether it looks like a VPN's, a container's or a virtual machine's.
    pub tunnel: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Physical,
    Virtual,
    Vpn,
}

impl Kind {
    fn of(name: &str) -> Self {
        let name = name.to_lowercase();
        let fits = |prefixes: &[&str], words: &[&str]| {
            prefixes.iter().any(|prefix| name.starts_with(prefix))
                || words.iter().any(|word| name.contains(word))
        };
        if fits(&VPN_PREFIXES, &VPN_WORDS) {
            Self::Vpn
        } else if fits(&VIRTUAL_PREFIXES, &VIRTUAL_WORDS) {
            Self::Virtual
        } else {
            Self::Physical
        }
    }
}

/// Lists this computer's addresses except loopback, with the likeliest way to a friend first.
pub fn adapters() -> Vec<Adapter> {
    let mut found = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        let (ip, up) = (interface.ip(), interface.is_oper_up());
        // Windows gives a link-local address to every adapter that is unplugged.
        let is_unused = interface.is_link_local() && !up;
        if !ip.is_loopback() && is_dialable((ip, DEFAULT_PORT).into()) && !is_unused {
            let kind = if interface.is_p2p() { Kind::Vpn } else { Kind::of(&interface.name) };
            let tunnel = kind != Kind::Physical;
            found.push((Adapter { name: interface.name, index: interface.index, ip, up, tunnel }, kind));
        }
    }
    rank(found, default_route)
}

fn rank(found: Vec<(Adapter, Kind)>, default_route: impl FnOnce() -> Option<IpAddr>) -> Vec<Adapter> {
    let candidates =
        found.iter().filter(|(adapter, kind)| adapter.up && adapter.ip.is_ipv4() && *kind != Kind::Vpn);
    let candidates: Vec<_> = candidates.map(|(adapter, _)| adapter.ip).collect();
    let first =
        if candidates.len() > 1 { default_route().filter(|ip| candidates.contains(ip)) } else { None };
    let mut adapters: Vec<_> = found.into_iter().map(|(adapter, _)| adapter).collect();
    adapters.sort_by_key(|&Adapter { ip, up, tunnel, .. }| {
        let is_private = matches!(ip, IpAddr::V4(ip) if ip.is_private());
        let is_link_local = matches!(ip, IpAddr::V4(ip) if ip.is_link_local());
        (Some(ip) != first, !up, tunnel, ip.is_ipv6(), !is_private, is_link_local, ip)
    });
    adapters
}

/// The source address of the default route. Connecting a UDP socket looks the route up, and sends nothing.
fn default_route() -> Option<IpAddr> {
    // RFC 5737 keeps this address for documentation, so no other route leads to it.
    const NOWHERE: Ipv4Addr = Ipv4Addr::new(203, 0, 113, 1);
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect((NOWHERE, DEFAULT_PORT)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// The address at which a friend is likeliest to reach a socket with this binding.
pub fn reachable(bound: SocketAddr) -> SocketAddr {
    listening(&[bound], &adapters()).first().copied().unwrap_or(bound)
}

/// The addresses at which sockets with these bindings can be reached, the likeliest first. Loopback is
/// given only where there is nothing else.
pub(crate) fn listening(bound: &[SocketAddr], adapters: &[Adapter]) -> Vec<SocketAddr> {
    let covering = |ip: IpAddr| {
        let covers =
            |at: &&SocketAddr| at.ip() == ip || at.ip().is_unspecified() && at.is_ipv4() == ip.is_ipv4();
        Some(SocketAddr::new(ip, bound.iter().find(covers)?.port()))
    };
    let addresses: Vec<_> = adapters.iter().filter_map(|adapter| covering(adapter.ip)).collect();
    if !addresses.is_empty() {
        return addresses;
    }
    let local = |at: &SocketAddr| match at.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => (Ipv4Addr::LOCALHOST, at.port()).into(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => (Ipv6Addr::LOCALHOST, at.port()).into(),
        _ => *at,
    };
    bound.iter().map(local).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(name: &str, ip: &str) -> (Adapter, Kind) {
        let (kind, ip) = (Kind::of(name), ip.parse().unwrap());
        (Adapter { name: name.to_owned(), index: None, ip, up: true, tunnel: kind != Kind::Physical }, kind)
    }

    #[test]
    fn the_default_route_comes_first_unless_it_is_a_vpns() {
        let found = vec![
            named("VMware Network Adapter VMnet8", "192.168.0.1"),
            named("VirtualBox Host-Only Network", "192.168.0.2"),
            named("OpenVPN Wintun", "10.8.0.2"),
            named("Wi-Fi", "192.168.1.20"),
            named("Ethernet 2", "192.168.56.1"),
            named("vEthernet (External)", "192.168.2.20"),
        ];
        let first = |route: &str| rank(found.clone(), || route.parse().ok()).remove(0).name;
        assert_eq!(first("none"), "Wi-Fi");
        assert_eq!(first("10.8.0.2"), "Wi-Fi");
        assert_eq!(first("192.168.56.1"), "Ethernet 2");
        assert_eq!(first("192.168.2.20"), "vEthernet (External)");
    }

    #[test]
    fn a_socket_is_reached_at_the_addresses_that_its_binding_covers() {
        let adapters = [named("eth0", "10.0.0.1").0, named("eth1", "10.0.1.1").0, named("eth0", "fd00::1").0];
        let at = |bound: &str, adapters| format!("{:?}", listening(&[bound.parse().unwrap()], adapters));
        assert_eq!(at("0.0.0.0:7", &adapters), "[10.0.0.1:7, 10.0.1.1:7]");
        assert_eq!(at("[::]:7", &adapters), "[[fd00::1]:7]");
        assert_eq!(at("10.0.1.1:7", &adapters), "[10.0.1.1:7]");
        assert_eq!(at("127.0.0.1:7", &adapters), "[127.0.0.1:7]");
        assert_eq!(at("0.0.0.0:7", &[]), "[127.0.0.1:7]");
    }
}
