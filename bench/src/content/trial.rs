//! What one computer does with a content file: it hosts a table, or lends a seat to a phone.

use crate::Outcome;
use crate::process::peak_memory;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use waxseal_engine::{Listing, Skill, games};
use waxseal_node::testing::{LocalNode, MemoryStorage};
use waxseal_node::{Action, Command, Hosting, Lend, NodeHandle};
use waxseal_web::testing::workload::phone_game;

/// A measurement that needs a process of its own, for its memory.
#[derive(Clone, Serialize, Deserialize)]
pub struct Trial {
    pub game: String,
    pub content: PathBuf,
    pub measure: Measure,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Measure {
    /// Its result is how many megabytes the process grows by.
    Hosting,
    /// Its result is a [`Page`].
    Page { seed: u8 },
}

/// The frames that a phone gets in one game.
#[derive(Default, Serialize, Deserialize)]
pub struct Page {
    pub frames: u32,
    pub time: Duration,
    pub bytes: usize,
    pub most_bytes: usize,
    /// How many megabytes the lender has grown by at the last frame, which is before its audit.
    pub memory: f64,
}

impl Trial {
    pub fn run(self) -> Outcome<Value> {
        let peak = || peak_memory(std::process::id()).expect("/proc tells the memory");
        let (game, before) = (games::find(&self.game)?, peak());
        let content = std::fs::read_to_string(&self.content)?;
        Ok(match self.measure {
            Measure::Hosting => {
                host(game, &content)?;
                json!(peak() - before)
            }
            Measure::Page { seed } => {
                let mut page = Page::default();
                phone_game(most_seats(game, &content), seed, |frame| {
                    page.frames += 1;
                    page.time += frame.time;
                    page.bytes += frame.bytes;
                    page.most_bytes = page.most_bytes.max(frame.bytes);
                    page.memory = peak() - before;
                });
                json!(page)
            }
        })
    }
}

fn most_seats(game: Listing, content: &str) -> Hosting {
    Hosting { content: Some(content.to_owned()), ..Hosting::new(game, *game.info().seats.end()) }
}

/// Times a host from opening its table until round 1, with the content checked and the cards dealt. All the players
/// share its window, so that no bot plays on.
pub fn host(game: Listing, content: &str) -> Outcome<Duration> {
    let node = LocalNode::start(MemoryStorage::default(), Path::new("data"), Instant::now())?;
    let (hosting, began) = (most_seats(game, content), Instant::now());
    let guests = ["Ann", "Bo", "Cat", "Dan", "Eve", "Fay"].into_iter().take(hosting.seats - 1);
    node.send(Command::Host(hosting));
    for name in guests {
        node.send(Command::Lend(Lend::Share(name.to_owned())));
    }
    node.send(Action::Start.into());
    while node.snapshot().owner.table().ok_or("the game did not start")?.play.round() == 0 {
        node.send(node.bot_decision(Skill::Random, 1).ok_or("nobody is asked before round 1")?);
    }
    Ok(began.elapsed())
}
