//! What goes into a node and what comes out of it.

mod address;
mod command;
mod config;
mod link;
mod network;
mod notice;
mod settings;
mod shared;
mod snapshot;

pub use address::{Address, DEFAULT_PORT, is_dialable};
pub use command::{Arrangement, Command, Hosting, Joining, Proposal, Target};
pub use config::{Entropy, Environment, NodeConfig};
pub use link::LinkId;
pub use network::{Endpoint, NetworkAction, NetworkEvent, Search, Trust, Wants};
pub use notice::{Notice, WORDS};
pub use settings::Settings;
pub use shared::Shared;
pub use snapshot::*;

use std::sync::Arc;

/// A running node, as a screen sees it. Neither method waits.
pub trait NodeHandle {
    /// The latest snapshot.
    fn snapshot(&self) -> Arc<Snapshot>;
    /// Queues a command.
    fn send(&self, command: Command);
}
