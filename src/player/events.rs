//! The JSON Lines that a seat with no window prints.

use crate::output::terminal;
use serde::Serialize;
use serde_json::Value;
use std::io::{self, Write};
use std::net::SocketAddr;
use waxseal_engine::{GameStep, Seat};
use waxseal_protocol::Verdict;

#[derive(PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Listening { address: SocketAddr },
    Phones { join: String, tv: String },
    Lobby { title: String, game: String, seats: usize, free: usize },
    Started { table: String, seat: Option<Seat>, game: String, players: Vec<String> },
    Choose { step: GameStep, view: Value, options: Vec<Value>, labels: Vec<String> },
    Error { message: String },
    Waiting { seats: Vec<Seat>, away: Vec<Seat>, replaced: Vec<Seat> },
    Revealing,
    Finished { verdict: Verdict, head: String, winners: Vec<Seat>, record: String },
}

impl Event {
    /// A closed pipe is an error here, because it means that the player has gone.
    pub fn print(&self) -> io::Result<()> {
        io::stdout().write_all(terminal::json_line(self)?.as_bytes())
    }
}

/// Prints each kind of event only when it differs from the last of that kind.
#[derive(Default)]
pub struct Changes(Vec<Event>);

impl Changes {
    pub fn is_new(&self, event: &Event) -> bool {
        !self.0.contains(event)
    }

    /// Lets the next lobby and game print what the last ones did.
    pub fn forget_game(&mut self) {
        if self.0.iter().any(|last| matches!(last, Event::Finished { .. })) {
            self.0.retain(|last| matches!(last, Event::Listening { .. } | Event::Phones { .. }));
        }
    }

    pub fn print(&mut self, event: Event) -> io::Result<()> {
        if self.is_new(&event) {
            event.print()?;
            self.0.retain(|last| std::mem::discriminant(last) != std::mem::discriminant(&event));
            self.0.push(event);
        }
        Ok(())
    }
}
