//! Addresses, as people type them and as they are shown.

use crate::Trouble;
use std::net::{IpAddr, SocketAddr, ToSocketAddrs};
use waxseal_engine::content::is_harmless;

/// The port that Waxseal listens on when it is free, and so the one that an address can leave out.
pub const DEFAULT_PORT: u16 = 7529;

/// An address that somebody typed, once it has been understood.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Typed {
    Numbers(SocketAddr),
    Name(String, u16),
}

impl Typed {
    pub fn parse(typed: &str) -> Result<Self, Trouble> {
        let bad = || Trouble::BadAddress(typed.trim().chars().filter(|&c| is_harmless(c)).take(80).collect());
        let text = typed.split(':').map(str::trim).collect::<Vec<_>>().join(":");
        let bare = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).unwrap_or(&text);
        let numbers = text.parse().or_else(|_| bare.parse::<IpAddr>().map(|ip| (ip, DEFAULT_PORT).into()));
        if let Ok(address) = numbers {
            return if is_dialable(address) { Ok(Self::Numbers(address)) } else { Err(bad()) };
        }
        let (name, port) = match text.split_once(':') {
            Some((name, port)) => (name, port.parse().ok().filter(|&port| port != 0).ok_or_else(bad)?),
            None => (text.as_str(), DEFAULT_PORT),
        };
        // Without a letter it is a mistyped IP address, which the system would read as another one.
        let is_name = name.len() <= 253
            && name.chars().any(char::is_alphabetic)
            && name.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '.' | '_'));
        if is_name { Ok(Self::Name(name.to_lowercase(), port)) } else { Err(bad()) }
    }

    /// Asks the system for a name's addresses, which can take seconds.
    pub fn resolve(&self) -> Result<Vec<SocketAddr>, Trouble> {
        match self {
            Self::Numbers(address) => Ok(vec![*address]),
            Self::Name(name, port) => {
                let found = (name.as_str(), *port).to_socket_addrs().into_iter().flatten();
                let found: Vec<_> = found.filter(|&address| is_dialable(address)).collect();
                if found.is_empty() { Err(Trouble::UnknownHost(name.clone())) } else { Ok(found) }
            }
        }
    }
}

impl std::fmt::Display for Typed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Numbers(address) => address.fmt(f),
            Self::Name(name, port) => write!(f, "{name}:{port}"),
        }
    }
}

/// Every address that these stand for.
pub(crate) fn resolve_all(typed: &[String]) -> Result<Vec<SocketAddr>, Trouble> {
    let each = typed.iter().map(|typed| Typed::parse(typed)?.resolve());
    Ok(each.collect::<Result<Vec<_>, _>>()?.concat())
}

/// Whether an address names one computer. libp2p cannot say which interface a link-local IPv6 one is on.
pub(crate) fn is_dialable(address: SocketAddr) -> bool {
    let ip = address.ip();
    let local = matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    address.port() != 0 && !ip.is_unspecified() && !ip.is_multicast() && !local
}

/// One of this computer's addresses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

/// This computer's addresses, but for loopback, the likeliest way to a friend first.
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

/// Listening addresses, the likeliest first. Loopback is kept only where there is nothing else.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_read_as_people_type_it() {
        for (typed, meant) in [
            ("  192.168.1.20:4000\n", "192.168.1.20:4000"),
            ("192.168.1.20 : 4000", "192.168.1.20:4000"),
            ("192.168.1.20", "192.168.1.20:7529"),
            ("[fd00::1]:4000", "[fd00::1]:4000"),
            ("[fd00::1]", "[fd00::1]:7529"),
            ("fd00::1", "[fd00::1]:7529"),
            ("Anns-Laptop.local", "anns-laptop.local:7529"),
            (" localhost:4000 ", "localhost:4000"),
        ] {
            assert_eq!(Typed::parse(typed).map(|typed| typed.to_string()).as_deref(), Ok(meant));
        }
    }

    #[test]
    fn what_is_no_address_is_refused_as_harmless_text() {
        for typed in
            ["", " ", "192.168.1", "1.2.3.456", "a b", "ann:0", "ann:70000", "0.0.0.0:1", "http://a", "::"]
        {
            assert_eq!(Typed::parse(typed), Err(Trouble::BadAddress(typed.trim().to_owned())));
        }
        assert_eq!(Typed::parse("\u{1b}[2J"), Err(Trouble::BadAddress("[2J".to_owned())));
    }
}
