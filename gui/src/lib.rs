//! Waxseal's window: its screens, and a board view for each game. It holds no rules.
//!
//! [`run`] opens it. Each frame shows the latest snapshot of a node, and sends back commands. This crate
//! serves the `waxseal` program alone, and any release may change its items.

#![doc(hidden)]

mod app;
mod board;
mod canvas;
mod chat;
mod games;
mod home;
mod job;
mod kit;
mod language;
mod launch;
mod lobby;
#[cfg(test)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, unused_imports))]
mod rehearsal;
mod reveal;
mod rules;
mod table;
mod tally;
pub mod testing;

pub use launch::{Error, display, replay, run};
pub use reveal::picture;
