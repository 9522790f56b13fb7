//! The command line: arguments in, one call, output out.

mod args;
mod completions;
mod content;
mod demo;
mod doctor;
mod exit;
mod games;
mod host;
mod join;
mod player;
mod record;
mod replay;
mod report;
mod resume;
mod simulate;
mod story;
mod tables;
mod terminal;
mod usage;
mod verify;
mod words;

use args::{Cli, Command};
use exit::{Exit, Outcome};
use std::process::ExitCode;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

fn main() -> ExitCode {
    start_log();
    match run() {
        Ok(exit) => exit.into(),
        Err(error) => {
            terminal::warn(&format!("waxseal: {error}"));
            Exit::Failed.into()
        }
    }
}

fn run() -> Outcome {
    let Cli { command, globals } = usage::parse()?;
    let Some(command) = command else { return player::open_window(globals.config(), None) };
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
    }
}

/// Logs to standard error what `WAXSEAL_LOG` asks for, such as `waxseal_net=debug`.
fn start_log() {
    if let Some(targets) = std::env::var("WAXSEAL_LOG").ok().and_then(|wanted| wanted.parse::<Targets>().ok())
    {
        let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
        tracing_subscriber::registry().with(lines.with_filter(targets)).init();
    }
}
