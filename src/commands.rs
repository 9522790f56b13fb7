//! The list of commands. Each has a file of its name, with its `Args` and its `run`.

mod completions;
mod content;
mod demo;
mod doctor;
mod games;
mod host;
mod join;
mod manual;
mod replay;
mod resume;
mod simulate;
mod tables;
mod verify;

use crate::args::Globals;
use crate::exit::Outcome;
use crate::player;
use clap::{Parser, Subcommand};
use waxseal_gui::Opening;

const EXAMPLES: &str = "\
Examples:
  waxseal                                  open the window
  waxseal demo                             watch bots play a game, and audit it
  waxseal host --game cloister --seats 4   open a table for four
  waxseal join                             join the table on this network
  waxseal verify game.waxseal              check that a game was fair";

/// Board games with secrets, for friends on one network, with no server and nobody to trust.
///
/// With no command, it opens the window.
#[derive(Parser)]
#[command(name = "waxseal", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    globals: Globals,
}

#[derive(Subcommand)]
enum Command {
    Games(games::Args),
    Tables(tables::Args),
    Host(host::Args),
    Join(join::Args),
    Resume(resume::Args),
    Demo(demo::Args),
    Verify(verify::Args),
    Replay(replay::Args),
    Simulate(simulate::Args),
    Content(content::Args),
    Doctor(doctor::Args),
    Completions(completions::Args),
    Manual(manual::Args),
}

impl Cli {
    pub fn run(self) -> Outcome {
        let Self { command, globals } = self;
        let Some(command) = command else {
            return player::open_window(globals.config(), Opening::Home, &globals);
        };
        match command {
            Command::Games(args) => games::run(args),
            Command::Tables(args) => tables::run(args, &globals),
            Command::Host(args) => host::run(args, &globals),
            Command::Join(args) => join::run(args, &globals),
            Command::Resume(args) => resume::run(args, &globals),
            Command::Demo(args) => demo::run(args, &globals),
            Command::Verify(args) => verify::run(args),
            Command::Replay(args) => replay::run(args, &globals),
            Command::Simulate(args) => simulate::run(args),
            Command::Content(args) => content::run(args),
            Command::Doctor(args) => doctor::run(args, &globals),
            Command::Completions(args) => completions::run(args),
            Command::Manual(args) => manual::run(args),
        }
    }
}
