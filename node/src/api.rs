//! What goes into a node and what comes out of it.

mod action;
mod address;
mod cause;
mod command;
mod config;
mod link;
mod network;
mod notice;
mod people;
mod settings;
mod shared;
mod snapshot;

pub use action::Action;
pub use address::{Address, DEFAULT_PORT, is_dialable};
pub use cause::cause;
pub use command::{Arrangement, Command, Hosting, Joining, Lend, Target};
pub use config::{Entropy, Environment, NodeConfig};
pub use link::LinkId;
pub use network::{Endpoint, NetworkAction, NetworkEvent, Search, Trust, Wants};
pub use notice::{Notice, WORDS};
pub(crate) use people::TokenHash;
pub use people::{Colour, PersonId, Role, Screen, ServerState, Token, Who};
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

impl<T: NodeHandle + ?Sized> NodeHandle for Arc<T> {
    fn snapshot(&self) -> Arc<Snapshot> {
        (**self).snapshot()
    }

    fn send(&self, command: Command) {
        (**self).send(command);
    }
}
