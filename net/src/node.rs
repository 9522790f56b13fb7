//! The handle by which the window and the command line drive a node.

use crate::driver::{Driver, Input};
use crate::{Command, Config, Notice, Place, Snapshot, Trouble};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::JoinHandle;

/// How many inputs are taken before the journal is synced, and their answers are sent.
const BATCH: usize = 256;

type Latest = Arc<Mutex<Arc<Snapshot>>>;

/// One running Waxseal. Dropping it says goodbye to the table, and stops it.
pub struct Node {
    inputs: mpsc::Sender<Input>,
    latest: Latest,
    thread: Option<JoinHandle<()>>,
}

impl Node {
    /// Opens the data folder and starts listening. `wake` is called, on another thread, each time
    /// that there is a new snapshot.
    pub fn start(config: Config, wake: impl Fn() + Send + Sync + 'static) -> Result<Self, Trouble> {
        let (inputs, inbox) = mpsc::channel();
        let driver = Driver::new(config, inputs.clone())?;
        let latest = Latest::new(Mutex::new(driver.snapshot().into()));
        let published = latest.clone();
        let thread = std::thread::Builder::new()
            .name("waxseal-node".to_owned())
            .spawn(move || {
                if catch_unwind(AssertUnwindSafe(|| run(driver, &inbox, &published, &wake))).is_err() {
                    own_up(&published);
                    wake();
                }
            })
            .map_err(|error| Trouble::NoNetwork(error.to_string()))?;
        Ok(Self { inputs, latest, thread: Some(thread) })
    }

    /// Asks for something, without waiting for it.
    pub fn send(&self, command: Command) {
        self.give(Input::Command(Box::new(command)));
    }

    /// All that there is to show now.
    pub fn snapshot(&self) -> Arc<Snapshot> {
        self.latest.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn give(&self, input: Input) {
        if self.inputs.send(input).is_err() {
            tracing::error!("the node's thread has stopped");
        }
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.give(Input::Stop);
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            tracing::error!("the node's thread panicked");
        }
    }
}

/// After a panic, so that nobody is left looking at a table that will never move.
fn own_up(latest: &Latest) {
    let mut latest = latest.lock().unwrap_or_else(PoisonError::into_inner);
    let snapshot = Arc::make_mut(&mut latest);
    snapshot.place = Place::Home;
    snapshot.notices.push(Notice { id: u64::MAX, trouble: Trouble::Crashed });
}

fn run(mut driver: Driver, inbox: &mpsc::Receiver<Input>, latest: &Latest, wake: impl Fn()) {
    let mut shown = latest.lock().unwrap_or_else(PoisonError::into_inner).clone();
    let mut publish = |snapshot: Snapshot| {
        if snapshot != *shown {
            shown = snapshot.into();
            *latest.lock().unwrap_or_else(PoisonError::into_inner) = shown.clone();
            wake();
        }
    };
    loop {
        // Another's move is shown before the work on the next step, and one's own after it has been sent.
        if driver.look_again() {
            publish(driver.snapshot());
        }
        if driver.advance() {
            publish(driver.snapshot());
        }

        let rest = driver.rest();
        let first = inbox.recv_timeout(rest).ok();
        if first.is_none() && !rest.is_zero() {
            driver.tidy_up();
        }
        for input in first.into_iter().chain(inbox.try_iter()).take(BATCH) {
            if driver.handle(input).is_break() {
                return;
            }
        }
    }
}
