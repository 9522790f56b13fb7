//! Plays the seat of `host`, `join` or `resume`, through the window, a bot or an outside program.

mod events;
mod headless;
mod stdio;
mod stopwatch;

use crate::args::parse_seconds;
use crate::exit::{Exit, Outcome};
use crate::output::file::OutputFile;
use crate::output::terminal;
use crate::output::words::say;
use std::path::PathBuf;
use std::time::Duration;
use waxseal_engine::{Skill, text};
use waxseal_gui::Opening;
use waxseal_net::{Config, Runtime};
use waxseal_node::{Command, NodeConfig, NodeHandle, Notice};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Player {
    /// You, in the window
    Window,
    /// The built-in hard bot; standard output is JSON Lines
    Bot,
    /// A program that reads those lines, and answers on standard input
    Stdio,
}

/// The flags that `host`, `join` and `resume` share.
#[derive(clap::Args)]
pub struct SeatArgs {
    /// Your name at the table [default: the one that is remembered]
    #[arg(long)]
    name: Option<String>,
    /// Write a copy of the record here
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Who plays your seat
    #[arg(long, value_enum, default_value_t = Player::Window)]
    player: Player,
    /// Vote to replace a computer that has been away this long [default: never]
    #[arg(long, value_name = "SECS", value_parser = parse_seconds)]
    takeover_after: Option<Duration>,
}

impl SeatArgs {
    /// Starts a node, gives it `first`, and plays to the end.
    pub fn play(self, mut config: Config, first: Option<Command>) -> Outcome {
        if let Some(path) = &self.out {
            OutputFile::record(path, config.data_dir.as_deref())?;
        }
        let attended = self.player == Player::Window;
        config.node = NodeConfig {
            name: self.name,
            record_copy: self.out,
            takeover_after: self.takeover_after,
            attended,
            paced: attended,
            autoplay: if self.player == Player::Bot { Some(Skill::Hard) } else { None },
            ..config.node
        };
        match self.player {
            Player::Window => open_window(config, first.map_or(Opening::Home, Opening::Command)),
            Player::Bot | Player::Stdio => headless::play(config, first),
        }
    }
}

/// Runs the window until it is closed.
pub fn open_window(config: Config, opening: Opening) -> Outcome {
    let is_sitting_down = matches!(opening, Opening::Command(_));
    let start = |wake| Ok((start_node(config, is_sitting_down, wake)?, waxseal_gui::NoPhones));
    waxseal_gui::run(start, opening, write_page)?;
    Ok(Exit::Done)
}

/// The page that the reveal saves, which is the one that `verify --html` writes.
fn write_page(record: &[u8]) -> Result<String, String> {
    Ok(crate::output::page::render(&crate::record::Finding::of("the record".as_ref(), record)?, record))
}

/// Starts a node. A player who is about to sit down at a table is told of their unfinished games.
fn start_node(
    config: Config,
    is_sitting_down: bool,
    wake: impl Fn() + Send + Sync + 'static,
) -> Result<Runtime, Notice> {
    let node = Runtime::start(config, wake)?;
    let unfinished = &node.snapshot().unfinished;
    if is_sitting_down && let Some(latest) = unfinished.first() {
        let (count, id) = (unfinished.len(), format!("{:.8}", latest.id.to_string()));
        let reminder = text!("cli-unfinished-game", count = count, title = latest.title.as_str(), id = id);
        terminal::warn(&format!("waxseal: {}", say(reminder)));
    }
    Ok(node)
}
