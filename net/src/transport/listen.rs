//! Choosing a port, and listening on it.

use crate::multiaddr::multiaddress;
use libp2p::Swarm;
use libp2p::swarm::NetworkBehaviour;
use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener};
use waxseal_node::{Notice, cause};

/// Listens at `asked`, or on every interface, and returns the addresses that were bound.
pub(super) fn start(
    swarm: &mut Swarm<impl NetworkBehaviour>,
    asked: Option<SocketAddr>,
    preferred: &[u16],
) -> Result<Vec<SocketAddr>, Notice> {
    let wanted = asked.unwrap_or((Ipv4Addr::UNSPECIFIED, 0).into());
    let refused = |error: io::Error| match error.kind() {
        io::ErrorKind::AddrInUse => Notice::PortInUse(wanted),
        _ => Notice::CannotListen { address: wanted, cause: cause(&error) },
    };
    // libp2p would share a port with another program that asks for it, so a plain bind tries it first.
    let probe = |port| TcpListener::bind((wanted.ip(), port))?.local_addr();
    let preferred = preferred.iter().filter(|_| wanted.port() == 0).find_map(|&port| probe(port).ok());
    let address = preferred.map_or_else(|| probe(wanted.port()), Ok).map_err(refused)?;
    swarm.listen_on(multiaddress(address)).map_err(|error| refused(io::Error::other(error)))?;
    let mut bound = vec![address];
    if asked.is_none() {
        let address = (Ipv6Addr::UNSPECIFIED, address.port()).into();
        match swarm.listen_on(multiaddress(address)) {
            Ok(_) => bound.push(address),
            Err(error) => tracing::debug!(%error, "not listening on IPv6"),
        }
    }
    Ok(bound)
}
