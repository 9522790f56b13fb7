//! Waxseal's window: its screens, and one board view a game. It holds no rules.
//!
//! [`run`] opens it. Each frame shows the latest snapshot of a node, and sends back commands.

mod app;
#[allow(dead_code, unused_imports)]
mod board;
mod canvas;
mod chat;
mod games;
mod home;
mod job;
#[allow(dead_code, unused_imports)]
mod kit;
mod language;
mod launch;
mod lobby;
#[cfg(test)]
#[allow(dead_code)]
mod rehearsal;
mod reveal;
mod rules;
mod table;
mod tally;

pub use launch::{Error, display, replay, run};
pub use reveal::picture;
