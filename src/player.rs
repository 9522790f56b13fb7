//! Plays the seat of `host`, `join` or `resume`, through the window, a bot or an outside program.

mod events;
mod headless;
mod stdio;

use crate::args::parse_seconds;
use crate::exit::{Exit, Outcome};
use std::path::{Path, PathBuf};
use std::time::Duration;
use waxseal_engine::Skill;
use waxseal_gui::Opening;
use waxseal_net::{Config, Runtime};
use waxseal_node::{Command, NodeConfig};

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
            check_writable(path)?;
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
    waxseal_gui::run(|wake| Runtime::start(config, wake), opening)?;
    Ok(Exit::Done)
}

/// Checks before the game that its record can be written to `path`.
fn check_writable(path: &Path) -> Result<(), String> {
    let advice = |error| format!("{} cannot be written ({error}): give --out another file", path.display());
    let existed = path.symlink_metadata().is_ok();
    std::fs::File::options().append(true).create(true).open(path).map_err(advice)?;
    if !existed {
        std::fs::remove_file(path).map_err(advice)?;
    }
    Ok(())
}
