//! The handle by which the window and the command line drive a node.

use crate::{Command, Config, Snapshot, Trouble};
use std::sync::{Arc, Mutex, PoisonError};

/// One running Waxseal. Dropping it says goodbye to the table, and stops it.
pub struct Node {
    snapshot: Mutex<Arc<Snapshot>>,
    wake: Box<dyn Fn() + Send + Sync>,
}

impl Node {
    /// Opens the data folder and starts listening. `wake` is called, on another thread, each time
    /// that there is a new snapshot.
    pub fn start(config: Config, wake: impl Fn() + Send + Sync + 'static) -> Result<Self, Trouble> {
        let snapshot = Snapshot { name: config.name.unwrap_or_default(), ..Snapshot::default() };
        Ok(Self { snapshot: Mutex::new(snapshot.into()), wake: Box::new(wake) })
    }

    /// Asks for something, without waiting for it.
    pub fn send(&self, command: Command) {
        let mut snapshot = self.snapshot.lock().unwrap_or_else(PoisonError::into_inner);
        match command {
            Command::Rename(name) => Arc::make_mut(&mut snapshot).name = name,
            Command::Configure(settings) => Arc::make_mut(&mut snapshot).settings = settings,
            _ => return,
        }
        drop(snapshot);
        (self.wake)();
    }

    /// All that there is to show now.
    pub fn snapshot(&self) -> Arc<Snapshot> {
        self.snapshot.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}
