//! A delay on every link between the nodes of one network namespace.
//!
//! Nodes listen at one loopback address, which only the relays may reach. Each relay listens on its
//! node's port at another, and speaks from there too, so that is where the nodes take each other to be.

use crate::Outcome;
use crate::apart::run;
use socket2::{Domain, Socket, Type};
use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicU16, Ordering};
use std::sync::mpsc;
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

/// Each way.
pub const DELAY: Duration = Duration::from_millis(5);
const NODES: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 2);
const RELAYS: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 3);

pub fn close_the_direct_way() -> Outcome<()> {
    run("nft add table ip relay")?;
    run("nft add chain ip relay out { type filter hook output priority 0 ; }")?;
    run(&format!("nft add rule ip relay out ip daddr {NODES} ip saddr != {RELAYS} drop"))?;
    Ok(())
}

/// On a port that no earlier relay has, and that the system gives to no connection.
pub fn address_for_a_node() -> SocketAddr {
    static NEXT: AtomicU16 = AtomicU16::new(10_000);
    (NODES, NEXT.fetch_add(1, Ordering::Relaxed)).into()
}

/// Puts a relay before a node, and gives its address.
pub fn before(node: SocketAddr) -> Outcome<SocketAddr> {
    let listener = TcpListener::bind((RELAYS, node.port()))?;
    let address = listener.local_addr()?;
    spawn(move || listener.incoming().try_for_each(|near| join(near?, node)));
    Ok(address)
}

fn join(near: TcpStream, node: SocketAddr) -> io::Result<()> {
    let far = Socket::new(Domain::IPV4, Type::STREAM, None)?;
    far.bind(&SocketAddr::from((RELAYS, 0)).into())?;
    far.connect(&node.into())?;
    let far = TcpStream::from(far);
    carry(near.try_clone()?, far.try_clone()?)?;
    carry(far, near)
}

fn carry(mut from: TcpStream, mut to: TcpStream) -> io::Result<()> {
    to.set_nodelay(true)?;
    let (sender, under_way) = mpsc::channel();
    spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let _ = sender.send((Instant::now() + DELAY, buffer[..length].to_vec()));
        }
    });
    spawn(move || {
        for (due, bytes) in under_way {
            sleep(due - Instant::now());
            to.write_all(&bytes)?;
        }
        to.shutdown(Shutdown::Write)
    });
    Ok(())
}
