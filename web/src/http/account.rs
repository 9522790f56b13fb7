//! Tells this account's programs from another's. On Linux every account can read a browser's arguments, and so the
//! link that it was started with.

use std::net::{Ipv4Addr, SocketAddr};

const ROOT: &str = "0";

/// Whether the socket at `client` belongs to the account that listens at `server`, or to root.
pub fn is_own(client: SocketAddr, server: SocketAddr) -> bool {
    !cfg!(target_os = "linux")
        || std::fs::read_to_string("/proc/net/tcp").is_ok_and(|table| is_own_in(&table, client, server))
}

fn is_own_in(table: &str, client: SocketAddr, server: SocketAddr) -> bool {
    let nobody = (Ipv4Addr::UNSPECIFIED, 0).into();
    owner(table, client, server).is_some_and(|uid| uid == ROOT || Some(uid) == owner(table, server, nobody))
}

/// The user id of the socket with these two ends, in the kernel's table of them.
fn owner(table: &str, local: SocketAddr, remote: SocketAddr) -> Option<&str> {
    let ends = [spell(local)?, spell(remote)?];
    table.lines().find_map(|row| match row.split_whitespace().collect::<Vec<_>>()[..] {
        [_, local, remote, _, _, _, _, uid, ..] if ends == [local, remote] => Some(uid),
        _ => None,
    })
}

fn spell(address: SocketAddr) -> Option<String> {
    let SocketAddr::V4(address) = address else { return None };
    Some(format!("{:08X}:{:04X}", u32::from_ne_bytes(address.ip().octets()), address.port()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::net::{TcpListener, TcpStream};

    #[test]
    fn only_a_socket_of_this_account_or_of_root_is_its_own() {
        let at = |port| SocketAddr::from((Ipv4Addr::LOCALHOST, port));
        let row = |local, remote, uid| {
            format!("0: {} {} 01 0:0 00:0 0 {uid} 0 1\n", spell(local).unwrap(), spell(remote).unwrap())
        };
        let mut table = row(at(80), (Ipv4Addr::UNSPECIFIED, 0).into(), 1000);
        for (port, uid) in [(1, 1000), (2, 0), (3, 1001)] {
            table += &(row(at(80), at(port), 1000) + &row(at(port), at(80), uid));
        }
        assert_eq!([1, 2, 3, 4].map(|port| is_own_in(&table, at(port), at(80))), [true, true, false, false]);
    }

    #[test]
    fn a_real_socket_of_this_program_is_its_own() {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
        let server = listener.local_addr().unwrap();
        let client = TcpStream::connect(server).unwrap();
        assert!(is_own(client.local_addr().unwrap(), server));
    }
}
