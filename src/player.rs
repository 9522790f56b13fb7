//! Who plays the seat of `host`, `join` and `resume`: a person at the window, a bot, or a program.

mod events;
mod headless;
mod stdio;

use crate::args::parse_seconds;
use crate::exit::{Exit, Outcome};
use std::path::{Path, PathBuf};
use std::time::Duration;
use waxseal_engine::Skill;
use waxseal_net::{Command, Config};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Player {
    /// You, in the window
    Window,
    /// The built-in hard bot; standard output is JSON Lines
    Bot,
    /// A program that reads those lines, and answers on standard input
    Stdio,
}

/// What every command that sits down at a table takes.
#[derive(clap::Args)]
pub struct Seating {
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

impl Seating {
    /// Starts a node, gives it `first`, and plays to the end.
    pub fn play(self, mut config: Config, first: Option<Command>) -> Outcome {
        self.out.as_deref().map(check_out).transpose()?;
        config.name = self.name;
        config.record_copy = self.out;
        config.takeover_after = self.takeover_after;
        config.attended = self.player == Player::Window;
        config.paced = config.attended;
        config.autoplay = (self.player == Player::Bot).then_some(Skill::Hard);
        match self.player {
            Player::Window => open_window(config, first),
            Player::Bot | Player::Stdio => headless::play(config, first),
        }
    }
}

/// Runs the window until it is closed.
pub fn open_window(config: Config, first: Option<Command>) -> Outcome {
    waxseal_gui::run(config, first)?;
    Ok(Exit::Done)
}

/// Refuses now a place for the record that would fail after the game.
fn check_out(path: &Path) -> Result<(), String> {
    let existed = path.symlink_metadata().is_ok();
    let opened = std::fs::File::options().append(true).create(true).open(path).map(drop);
    let tried = opened.and_then(|()| if existed { Ok(()) } else { std::fs::remove_file(path) });
    tried.map_err(|error| format!("{} cannot be written ({error}): give --out another file", path.display()))
}
