//! One computer's lobby and game.
//!
//! A [`Node`] is a state machine. It does no I/O, reads no clock and starts no thread. Its driver gives it
//! the time, [`Entropy`] and a [`Storage`], feeds it [`Command`]s and [`NetworkEvent`]s, and drains its
//! [`NetworkAction`]s and [`Snapshot`]s. It knows no game's rules, and decides nothing that the protocol decides.
//!
//! This crate serves the `waxseal` program alone, and may change in any release. Another program takes
//! a seat through `waxseal join --player stdio`.

mod api;
mod context;
mod group;
pub mod limits;
mod lobby;
mod names;
mod node;
mod peers;
mod rate;
mod session;
mod state;
mod store;
pub mod testing;
#[cfg(test)]
mod tests;
pub mod wire;

pub use api::*;
pub use node::Node;
pub use peers::{Survey, SurveyResult};
pub use store::{FileInfo, LockedFile, OpenMode, Profile, Storage, check_data_folder};
