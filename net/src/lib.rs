//! The I/O around a node: the network, the disk, the clock and the threads.
//!
//! A [`Runtime`] drives a `waxseal_node::Node` on threads of its own. This crate decides nothing about a
//! lobby or a game.
//!
//! It serves the `waxseal` program alone, and may change in any release. Another program takes a seat
//! through `waxseal join --player stdio`.

mod adapters;
mod atomic;
mod config;
mod disk;
mod dns;
mod mdns;
mod multiaddr;
pub mod output;
mod runtime;
mod survey;
pub mod testing;
mod transport;

pub use adapters::{Adapter, adapters, reachable};
pub use config::{Config, NetworkConfig};
pub use disk::{check_data_folder, data_folder, store_private};
pub use runtime::Runtime;
pub use survey::{check_listening, check_multicast, survey};

/// Fresh bytes from the operating system.
///
/// # Panics
/// If it has none to give, since nothing is safe without them.
fn entropy() -> [u8; 32] {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}
