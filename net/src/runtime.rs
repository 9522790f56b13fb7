//! Runs a node on a thread of its own, with the real clock, disk and network.

use crate::config::{Config, NetworkConfig};
use crate::disk::{Disk, data_folder};
use crate::dns;
use crate::transport::{Delivery, Ports, Transport};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant, SystemTime};
use waxseal_node::{
    Command, Entropy, Environment, Location, NetworkAction, NetworkEvent, Node, NodeHandle, Notice,
    PostedNotice, Profile, Snapshot,
};

/// How many inputs are taken before the journal is synced and their answers are sent.
const BATCH: usize = 256;

enum Input {
    Command(Box<Command>),
    Network(Delivery),
    Stop,
}

/// One running Waxseal. Dropping it leaves the table, and stops its threads.
pub struct Runtime {
    inputs: mpsc::Sender<Input>,
    latest: Arc<LatestSnapshot>,
    listeners: Listeners,
    thread: Option<JoinHandle<()>>,
}

type Listeners = Arc<Mutex<Vec<Box<dyn Fn() + Send + Sync>>>>;

struct LatestSnapshot(Mutex<Arc<Snapshot>>);

/// What the node's thread owns.
struct Driver {
    /// This is dropped first, so that the links are closed while the node still holds the data folder's lock.
    transport: Option<Transport>,
    node: Node,
    inputs: mpsc::Sender<Input>,
}

impl Runtime {
    /// Opens the data folder and starts listening. `wake` is called, on another thread, for each new snapshot.
    pub fn start(config: Config, wake: impl Fn() + Send + Sync + 'static) -> Result<Self, Notice> {
        let (inputs, inbox) = mpsc::channel();
        let mut driver = Driver::new(config, inputs.clone())?;
        let latest = Arc::new(LatestSnapshot(Mutex::new(driver.node.poll_snapshot().unwrap_or_default())));
        let listeners = Listeners::default();
        let (shared, others) = (latest.clone(), listeners.clone());
        let run = move || {
            let publish = |snapshot| {
                // The old one is freed only after the listeners have been woken.
                let _old = std::mem::replace(&mut *shared.lock(), snapshot);
                wake();
                for wake in others.lock().unwrap_or_else(PoisonError::into_inner).iter() {
                    wake();
                }
            };
            if catch_unwind(AssertUnwindSafe(|| driver.run(&inbox, publish))).is_err() {
                // The player must not be left looking at a table that will never move.
                let mut snapshot = Snapshot::clone(&shared.lock());
                snapshot.owner.location = Location::Home;
                snapshot.owner.notices.push(PostedNotice { id: u64::MAX, notice: Notice::Crashed });
                snapshot.public.location = Location::Home;
                for guest in &mut snapshot.guests {
                    guest.view.location = Location::Home;
                    guest.view.notices.push(PostedNotice { id: u64::MAX, notice: Notice::Crashed });
                }
                publish(snapshot.into());
            }
        };
        let thread = std::thread::Builder::new().name("waxseal-node".to_owned()).spawn(run);
        Ok(Self { inputs, latest, listeners, thread: Some(thread.map_err(Notice::no_network)?) })
    }

    /// Has `wake` called for each new snapshot too, on the node's thread.
    pub fn on_change(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.listeners.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(wake));
    }

    fn give(&self, input: Input) {
        if self.inputs.send(input).is_err() {
            tracing::error!("the node's thread has stopped");
        }
    }
}

impl NodeHandle for Runtime {
    fn snapshot(&self) -> Arc<Snapshot> {
        self.latest.lock().clone()
    }

    fn send(&self, command: Command) {
        self.give(Input::Command(Box::new(command)));
    }
}

impl Drop for Runtime {
    fn drop(&mut self) {
        self.give(Input::Stop);
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            tracing::error!("the node's thread panicked");
        }
    }
}

impl LatestSnapshot {
    fn lock(&self) -> MutexGuard<'_, Arc<Snapshot>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Driver {
    fn new(config: Config, inputs: mpsc::Sender<Input>) -> Result<Self, Notice> {
        let addresses = dns::resolve_all(config.network.as_ref().map_or(&[], |network| &network.addresses))?;
        let (root, mut entropy) = (data_folder(config.data_dir.as_deref())?, Entropy::new(crate::entropy));
        let profile = match &config.resume {
            Some(wanted) => Profile::open_to_resume(Arc::new(Disk), &root, wanted, &mut entropy)?,
            None => Profile::open(Arc::new(Disk), &root, &mut entropy)?,
        };
        let (mut transport, mut warning) = (None, None);
        if let Some(network) = &config.network {
            match start_transport(network, &profile, inputs.clone()) {
                Ok(started) => transport = Some(started),
                // With no network, a player can still play with bots.
                Err(notice) if network.listen.is_none() => warning = Some(notice),
                Err(notice) => return Err(notice),
            }
        }
        let endpoint = transport.as_ref().map(|transport| transport.endpoint);
        let account = std::env::var(if cfg!(windows) { "USERNAME" } else { "USER" }).ok();
        let environment = Environment { entropy, endpoint, addresses, account, time: SystemTime::now() };
        let mut node = Node::new(config.node, profile, environment, Instant::now())?;
        if let Some(warning) = warning {
            node.notify(warning);
        }
        Ok(Self { transport, node, inputs })
    }

    fn run(mut self, inbox: &mpsc::Receiver<Input>, publish: impl Fn(Arc<Snapshot>)) {
        let mut has_command = false;
        loop {
            // Another player's move is shown before the work on the next step, and one's own after it is sent.
            if !std::mem::take(&mut has_command)
                && let Some(snapshot) = self.node.poll_snapshot()
            {
                publish(snapshot);
            }
            self.node.advance(Instant::now());
            self.run_actions();
            if let Some(snapshot) = self.node.poll_snapshot() {
                publish(snapshot);
            }

            let wait = self
                .node
                .poll_timeout()
                .map_or(Duration::MAX, |time| time.saturating_duration_since(Instant::now()));
            for input in inbox.recv_timeout(wait).into_iter().chain(inbox.try_iter()).take(BATCH) {
                match input {
                    Input::Command(command) => {
                        self.node.handle_command(Instant::now(), *command);
                        has_command = true;
                    }
                    Input::Network(delivery) => self.node.handle_event(Instant::now(), &delivery.event),
                    Input::Stop => {
                        self.node.shut_down(Instant::now());
                        return self.run_actions();
                    }
                }
            }
        }
    }

    fn run_actions(&mut self) {
        while let Some(action) = self.node.poll_action() {
            if let NetworkAction::Resolve(address) = action {
                let inputs = self.inputs.clone();
                std::thread::spawn(move || {
                    let found = dns::look_up(&address);
                    inputs.send(Input::Network(NetworkEvent::Resolved(address, found).into()))
                });
            } else if let Some(transport) = &self.transport {
                transport.run(action);
            }
        }
    }
}

fn start_transport(
    network: &NetworkConfig,
    profile: &Profile,
    inputs: mpsc::Sender<Input>,
) -> Result<Transport, Notice> {
    let ports = Ports::Prefer(profile.preferred_ports(network.listen.is_none()));
    Transport::start(network, ports, move |delivery| {
        // The node may have stopped, and then needs no more events.
        let _ = inputs.send(Input::Network(delivery));
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::{AtomicBool, Ordering};

    #[test]
    fn a_node_that_panics_says_so() {
        let folder = tempfile::tempdir().unwrap();
        let ((wake, wakes), first) = (mpsc::channel(), AtomicBool::new(true));
        let faulty = move || {
            assert!(!first.swap(false, Ordering::Relaxed), "a planted fault");
            wake.send(()).unwrap();
        };
        let runtime = Runtime::start(Config::new(Some(folder.path().to_owned()), None), faulty).unwrap();
        runtime.send(waxseal_node::Action::Rename("Another".to_owned()).into());
        wakes.recv_timeout(Duration::from_secs(60)).unwrap();
        assert_eq!(runtime.snapshot().owner.notices[0].notice, Notice::Crashed);
    }
}
