//! Looking up the addresses that people type.

use std::net::{SocketAddr, ToSocketAddrs};
use waxseal_node::{Address, Notice};

/// Asks the system for a name's addresses, which can take seconds. An unknown name has none.
pub(crate) fn look_up(address: &Address) -> Vec<SocketAddr> {
    match address {
        Address::Ip(address) => vec![*address],
        Address::Name(name, port) => (name.as_str(), *port).to_socket_addrs().into_iter().flatten().collect(),
    }
}

/// Parses and looks up each of these.
pub(crate) fn resolve_all(typed: &[String]) -> Result<Vec<SocketAddr>, Notice> {
    let mut all = Vec::new();
    for typed in typed {
        let address = Address::parse(typed)?;
        all.extend(address.check_found(look_up(&address))?);
    }
    Ok(all)
}
