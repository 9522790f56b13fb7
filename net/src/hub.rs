//! The libp2p swarm, on a thread of its own: links to other computers, and frames over them.
//!
//! A slow proof or a slow disk on the node's thread therefore never makes this computer look gone.

mod book;
mod gate;
mod listen;
mod pipe;
mod switchboard;

pub(crate) use pipe::Trust;

use crate::{NetworkConfig, Trouble};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::Arc;
use std::thread::JoinHandle;
use switchboard::Switchboard;
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use waxseal_protocol::MachineKey;

/// What the network has to say.
pub(crate) enum Event {
    /// There is a new link to a peer. What was sent on an earlier one may have been lost.
    Linked { peer: MachineKey, remote: SocketAddr, dialled: bool },
    /// There is no link to a peer any more.
    Unlinked(MachineKey),
    /// A peer sent this. Until `_room` is dropped, it counts against what the peer may send.
    Frame { peer: MachineKey, bytes: Vec<u8>, _room: OwnedSemaphorePermit },
    /// This peer answered at an address that was dialled.
    Reached(SocketAddr, MachineKey),
    /// A linked peer was heard over mDNS.
    Heard(MachineKey),
    /// This computer now listens at these addresses.
    Listening(Vec<SocketAddr>),
}

/// Whom the hub should let in, and whom it should seek.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wants {
    /// Those who are no strangers.
    pub trusted: BTreeMap<MachineKey, Trust>,
    /// Addresses to dial again and again, unless the peer that is expected there is linked.
    pub addresses: BTreeMap<SocketAddr, Option<MachineKey>>,
}

/// Which ports to listen on, where the configuration leaves that open.
pub(crate) enum Ports {
    /// None: the hub only dials.
    None,
    /// The first of these that is free, or else any.
    Prefer(Vec<u16>),
}

enum Order {
    Send(MachineKey, Arc<[u8]>),
    Want(Wants),
}

type Deliver = Arc<dyn Fn(Event) + Send + Sync>;

/// The handle to the swarm. Dropping it sends what is still queued, and closes every link.
pub(crate) struct Hub {
    orders: Option<mpsc::UnboundedSender<Order>>,
    thread: Option<JoinHandle<()>>,
    /// The port that it listens on.
    pub port: Option<u16>,
    /// Whether mDNS is running.
    pub mdns: bool,
}

impl Hub {
    pub fn start(
        seed: [u8; 32],
        config: &NetworkConfig,
        ports: Ports,
        deliver: impl Fn(Event) + Send + Sync + 'static,
    ) -> Result<Self, Trouble> {
        let failed = |error: std::io::Error| Trouble::NoNetwork(error.to_string());
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failed)?;
        let (switchboard, port) = {
            let _inside = runtime.enter();
            let mut switchboard = Switchboard::new(seed, config.mdns, Arc::new(deliver))?;
            let port = match ports {
                Ports::None => None,
                Ports::Prefer(ports) => Some(listen::start(switchboard.swarm(), config.listen, &ports)?),
            };
            (switchboard, port)
        };
        let mdns = switchboard.has_mdns();
        let (orders, inbox) = mpsc::unbounded_channel();
        let thread = std::thread::Builder::new()
            .name("waxseal-hub".to_owned())
            .spawn(move || runtime.block_on(switchboard.run(inbox)))
            .map_err(failed)?;
        Ok(Self { orders: Some(orders), thread: Some(thread), port, mdns })
    }

    /// Sends a frame, if there is a link.
    pub fn send(&self, peer: MachineKey, frame: Arc<[u8]>) {
        self.order(Order::Send(peer, frame));
    }

    pub fn want(&self, wants: Wants) {
        self.order(Order::Want(wants));
    }

    fn order(&self, order: Order) {
        if self.orders.as_ref().is_none_or(|orders| orders.send(order).is_err()) {
            tracing::error!("the network's thread has stopped");
        }
    }
}

impl Drop for Hub {
    fn drop(&mut self) {
        self.orders = None;
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            tracing::error!("the network's thread panicked");
        }
    }
}
