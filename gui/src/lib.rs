//! Waxseal's window: its screens, and one board view a game. It holds no rules.
//!
//! [`run`] opens it. Each frame shows the latest snapshot of a node, and sends back commands.

#[allow(dead_code, unused_imports)]
mod app;
#[allow(dead_code, unused_imports)]
mod board;
#[allow(dead_code)]
mod canvas;
mod chat;
#[allow(dead_code)]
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
mod rules;
#[allow(dead_code)]
mod table;
#[allow(dead_code)]
mod tally;

pub use launch::{Error, display, replay, run};
