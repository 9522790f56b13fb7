//! Delays every connection between the nodes of one network namespace.
//!
//! Nodes listen at one loopback address, which only the relays may reach. Each relay listens on its
//! node's port at another, and speaks from there too, so that is where the nodes take each other to be.

use crate::Outcome;
use crate::namespace::run;
use socket2::{Domain, Socket, Type};
use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicU16, Ordering};
use std::sync::mpsc;
use std::thread::{sleep, spawn};
use std::time::{Duration, Instant};

/// The delay in each direction.
pub const DELAY: Duration = Duration::from_millis(5);
const NODES: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 2);
const RELAYS: Ipv4Addr = Ipv4Addr::new(127, 0, 0, 3);

/// How the machines of a table reach each other.
#[derive(Clone, Copy)]
pub enum Network {
    Loopback,
    /// Through relays, once [`block_direct_connections`] has run.
    Delayed,
}

impl Network {
    /// An address for one more machine to listen at.
    pub fn next_address(self) -> SocketAddr {
        // No earlier relay has this port, which is below the range that the system hands out.
        static NEXT: AtomicU16 = AtomicU16::new(10_000);
        match self {
            Self::Loopback => (Ipv4Addr::LOCALHOST, 0).into(),
            Self::Delayed => (NODES, NEXT.fetch_add(1, Ordering::Relaxed)).into(),
        }
    }

    /// Opens the way to a machine that listens at `address`, and returns the address to dial.
    pub fn way_to(self, address: SocketAddr) -> Outcome<SocketAddr> {
        match self {
            Self::Loopback => Ok(address),
            Self::Delayed => start(address),
        }
    }
}

pub fn block_direct_connections() -> Outcome<()> {
    run("nft add table ip relay")?;
    run("nft add chain ip relay out { type filter hook output priority 0 ; }")?;
    run(&format!("nft add rule ip relay out ip daddr {NODES} ip saddr != {RELAYS} drop"))?;
    Ok(())
}

/// Starts a relay in front of a node, and returns the relay's address.
fn start(node: SocketAddr) -> Outcome<SocketAddr> {
    let listener = TcpListener::bind((RELAYS, node.port()))?;
    let address = listener.local_addr()?;
    spawn(move || -> io::Result<()> {
        for near in listener.incoming() {
            connect(near?, node)?;
        }
        Ok(())
    });
    Ok(address)
}

fn connect(near: TcpStream, node: SocketAddr) -> io::Result<()> {
    let far = Socket::new(Domain::IPV4, Type::STREAM, None)?;
    far.bind(&SocketAddr::from((RELAYS, 0)).into())?;
    far.connect(&node.into())?;
    let far = TcpStream::from(far);
    forward(near.try_clone()?, far.try_clone()?)?;
    forward(far, near)
}

fn forward(mut from: TcpStream, mut to: TcpStream) -> io::Result<()> {
    to.set_nodelay(true)?;
    let (sender, in_flight) = mpsc::channel();
    spawn(move || {
        let mut buffer = vec![0; 1 << 16];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let _ = sender.send((Instant::now() + DELAY, buffer[..length].to_vec()));
        }
    });
    spawn(move || {
        for (due, bytes) in in_flight {
            sleep(due - Instant::now());
            to.write_all(&bytes)?;
        }
        to.shutdown(Shutdown::Write)
    });
    Ok(())
}
