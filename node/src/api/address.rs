//! Addresses, as people type them.

use super::Notice;
use std::net::{IpAddr, SocketAddr};
use url::Host;
use waxseal_engine::typed;

/// The port that Waxseal listens on when it is free, and so the one that an address can leave out.
pub const DEFAULT_PORT: u16 = 7529;

/// A parsed address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Address {
    /// An IP address and a port.
    Ip(SocketAddr),
    /// A host name and a port.
    Name(String, u16),
}

impl Address {
    /// Parses what a person typed. The port can be left out.
    pub fn parse(input: &str) -> Result<Self, Notice> {
        let text = input.split(':').map(str::trim).collect::<Vec<_>>().join(":");
        let parsed = Self::parse_trimmed(&text).filter(|address| match address {
            Self::Ip(address) => is_dialable(*address),
            Self::Name(_, port) => *port != 0,
        });
        parsed.ok_or_else(|| Notice::BadAddress(typed::line(input, 80)))
    }

    /// Keeps the dialable ones of the addresses that a look-up found. It is an error if there are none.
    pub fn check_found(&self, mut found: Vec<SocketAddr>) -> Result<Vec<SocketAddr>, Notice> {
        found.retain(|&address| is_dialable(address));
        match self {
            Self::Name(name, _) if found.is_empty() => Err(Notice::UnknownHost(name.clone())),
            _ => Ok(found),
        }
    }

    fn parse_trimmed(text: &str) -> Option<Self> {
        if let Ok(ip) = text.parse::<IpAddr>() {
            return Some(Self::Ip((ip, DEFAULT_PORT).into()));
        }
        let (host, port) = match text.rsplit_once(':') {
            Some((host, port)) if !text.ends_with(']') => (host, port.parse().ok()?),
            _ => (text, DEFAULT_PORT),
        };
        match Host::parse(host).ok()? {
            Host::Domain(name) => Some(Self::Name(name, port)),
            // A URL may shorten 192.168.0.1 to 192.168.1, but a person who types that has made a mistake.
            Host::Ipv4(_) => Some(Self::Ip(SocketAddr::new(host.parse().ok()?, port))),
            Host::Ipv6(ip) => Some(Self::Ip((ip, port).into())),
        }
    }
}

impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Ip(address) => address.fmt(f),
            Self::Name(name, port) => write!(f, "{name}:{port}"),
        }
    }
}

/// Whether an address names one computer. libp2p cannot say which interface a link-local IPv6 one is on.
pub fn is_dialable(address: SocketAddr) -> bool {
    let ip = address.ip();
    let link_local = matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    address.port() != 0 && !ip.is_unspecified() && !ip.is_multicast() && !link_local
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
            assert_eq!(Address::parse(typed).map(|typed| typed.to_string()).as_deref(), Ok(meant));
        }
    }

    #[test]
    fn what_is_no_address_is_refused_as_harmless_text() {
        for typed in
            ["", " ", "192.168.1", "1.2.3.456", "a b", "ann:0", "ann:70000", "0.0.0.0:1", "http://a", "::"]
        {
            assert_eq!(Address::parse(typed), Err(Notice::BadAddress(typed.trim().to_owned())));
        }
        assert_eq!(Address::parse("\u{1b}[2J"), Err(Notice::BadAddress("[2J".to_owned())));
    }
}
