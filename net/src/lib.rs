//! Discovery, the lobby, transport and the journal on disk.
//!
//! A `Node` drives the protocol's state machine on threads of its own: `Command`s go in, and
//! `Snapshot`s come out. It knows no game's rules, and decides nothing that the protocol decides.
//!
//! This crate serves the `waxseal` program alone, and may change in any release. Another program takes
//! a seat through `waxseal join --player stdio`.

#![doc(hidden)]

mod address;
mod command;
mod config;
mod driver;
mod hub;
pub mod limits;
mod lobby;
mod neighbours;
mod node;
mod party;
mod password;
mod rate;
mod sitting;
mod snapshot;
mod store;
mod survey;
pub mod testing;
#[cfg(test)]
mod tests;
mod trouble;
mod typed;
mod wire;

pub use address::{Adapter, DEFAULT_PORT, adapters};
pub use command::{Arrangement, Command, Hosting, Joining, Motion, Target};
pub use config::{Config, NetworkConfig};
pub use node::Node;
pub use snapshot::*;
pub use store::{Settings, check_data_folder, data_folder};
pub use survey::{check_listening, check_multicast, survey};
pub use trouble::{Trouble, WORDS};

/// Fresh bytes from the operating system.
///
/// # Panics
/// If it has none to give, as nothing is safe without them.
fn entropy() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}
