//! Discovery, the lobby, transport and the journal on disk.
//!
//! A [`Node`] drives the protocol's state machine on threads of its own: [`Command`]s go in, and
//! [`Snapshot`]s come out. It knows no game's rules, and decides nothing that the protocol decides.

mod command;
mod config;
pub mod limits;
mod node;
mod snapshot;
mod store;
mod trouble;

pub use command::{Arrangement, Command, Hosting, Joining, Motion, Target};
pub use config::{Config, NetworkConfig};
pub use node::Node;
pub use snapshot::*;
pub use store::Settings;
pub use trouble::{Trouble, WORDS};
