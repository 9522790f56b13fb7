//! The libp2p swarm, on a thread of its own: links to other computers, and frames over them.
//!
//! A slow proof or a slow disk on the node's thread therefore never makes this computer look gone.

mod address_book;
mod discovery;
mod gate;
mod listen;
mod muxer;
mod pipe;
mod swarm;

use crate::config::NetworkConfig;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use swarm::LinkManager;
use tokio::sync::{OwnedSemaphorePermit, mpsc};
use waxseal_node::{Endpoint, NetworkAction, NetworkEvent, Notice};

/// An event on its way to the node.
pub(crate) struct Delivery {
    pub event: NetworkEvent,
    /// A frame counts against what its peer may send until this is dropped.
    _permit: Option<OwnedSemaphorePermit>,
}

impl From<NetworkEvent> for Delivery {
    fn from(event: NetworkEvent) -> Self {
        Self { event, _permit: None }
    }
}

/// Which ports to listen on, where the configuration leaves that open.
pub(crate) enum Ports {
    /// The transport only dials.
    None,
    /// The first of these that is free, or else any.
    Prefer(Vec<u16>),
}

type Deliver = Arc<dyn Fn(Delivery) + Send + Sync>;

/// The handle to the swarm. Dropping it sends what is still queued, and closes every link.
pub(crate) struct Transport {
    actions: Option<mpsc::UnboundedSender<NetworkAction>>,
    thread: Option<JoinHandle<()>>,
    has_untested: Arc<AtomicBool>,
    pub endpoint: Endpoint,
}

/// The events of a transport that no node reads.
pub(crate) struct EventQueue(std::sync::mpsc::Receiver<Delivery>);

impl Transport {
    /// Starts a transport under a new key. It uses mDNS only once it is told what is wanted.
    pub fn start(
        config: &NetworkConfig,
        ports: Ports,
        deliver: impl Fn(Delivery) + Send + Sync + 'static,
    ) -> Result<Self, Notice> {
        let runtime =
            tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(Notice::no_network)?;
        let manager = {
            let _inside = runtime.enter();
            LinkManager::new(config, ports, Arc::new(deliver))?
        };
        let (endpoint, has_untested) = (manager.endpoint, manager.has_untested.clone());
        let (actions, inbox) = mpsc::unbounded_channel();
        let thread = std::thread::Builder::new()
            .name("waxseal-transport".to_owned())
            .spawn(move || runtime.block_on(manager.run(inbox)))
            .map_err(Notice::no_network)?;
        Ok(Self { actions: Some(actions), thread: Some(thread), has_untested, endpoint })
    }

    /// Starts a transport whose events wait in a queue.
    pub fn with_queue(config: &NetworkConfig, ports: Ports) -> Result<(Self, EventQueue), Notice> {
        let (sender, events) = std::sync::mpsc::channel();
        let transport = Self::start(config, ports, move |delivery| {
            // The queue may be dropped first.
            let _ = sender.send(delivery);
        })?;
        Ok((transport, EventQueue(events)))
    }

    /// Whether a computer has been heard, and it is not yet known if it can be reached.
    pub fn has_untested(&self) -> bool {
        self.has_untested.load(Ordering::SeqCst)
    }

    /// Queues an action for the swarm's thread.
    pub fn run(&self, action: NetworkAction) {
        if self.actions.as_ref().is_none_or(|actions| actions.send(action).is_err()) {
            tracing::error!("the network's thread has stopped");
        }
    }
}

impl Drop for Transport {
    fn drop(&mut self) {
        self.actions = None;
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            tracing::error!("the network's thread panicked");
        }
    }
}

impl EventQueue {
    /// The events that come within `wait`.
    pub fn within(&self, wait: Duration) -> impl Iterator<Item = NetworkEvent> {
        let start = Instant::now();
        std::iter::from_fn(move || Some(self.0.recv_timeout(wait.checked_sub(start.elapsed())?).ok()?.event))
    }

    /// Waits for the next event, unless the transport has stopped.
    pub fn next(&self) -> Option<NetworkEvent> {
        Some(self.0.recv().ok()?.event)
    }
}
