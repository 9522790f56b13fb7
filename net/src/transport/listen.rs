//! Choosing a port, and listening on it.

use libp2p::multiaddr::Protocol;
use libp2p::swarm::NetworkBehaviour;
use libp2p::{Multiaddr, Swarm};
use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use waxseal_node::Notice;

/// Listens at `asked`, or on every interface, and returns the port.
pub(super) fn start(
    swarm: &mut Swarm<impl NetworkBehaviour>,
    asked: Option<SocketAddr>,
    preferred: &[u16],
) -> Result<u16, Notice> {
    let wanted = asked.unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into());
    let refused = |error: io::Error| match error.kind() {
        io::ErrorKind::AddrInUse => Notice::PortInUse(wanted),
        _ => Notice::CannotListen { address: wanted, cause: error.to_string() },
    };
    // libp2p would share a port with another program that asks for it, so a plain bind tries it first.
    let probe = |port| TcpListener::bind((wanted.ip(), port))?.local_addr();
    let preferred = preferred.iter().filter(|_| wanted.port() == 0).find_map(|&port| probe(port).ok());
    let address = preferred.map_or_else(|| probe(wanted.port()), Ok).map_err(refused)?;
    swarm.listen_on(multiaddress(address)).map_err(|error| refused(io::Error::other(error)))?;
    if asked.is_none()
        && let Err(error) = swarm.listen_on(multiaddress((Ipv6Addr::UNSPECIFIED, address.port()).into()))
    {
        tracing::debug!(%error, "not listening on IPv6");
    }
    Ok(address.port())
}

pub(super) fn multiaddress(address: SocketAddr) -> Multiaddr {
    Multiaddr::from(address.ip()).with(Protocol::Tcp(address.port()))
}

/// Converts an address, if it is plain TCP.
pub(super) fn socket_address(address: &Multiaddr) -> Option<SocketAddr> {
    let mut parts = address.iter();
    let ip = match parts.next()? {
        Protocol::Ip4(ip) => IpAddr::from(ip),
        Protocol::Ip6(ip) => IpAddr::from(ip),
        _ => return None,
    };
    match (parts.next()?, parts.next()) {
        (Protocol::Tcp(port), None | Some(Protocol::P2p(_))) => Some((ip, port).into()),
        _ => None,
    }
}
