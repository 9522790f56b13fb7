//! The command line. It parses the arguments, calls the crates below it, and prints the result.

#![cfg_attr(feature = "windows-app", windows_subsystem = "windows")]

mod args;
mod commands;
mod exit;
mod output;
mod player;
mod record;
mod usage;
#[cfg(windows)]
mod windows;

use exit::{Exit, Outcome};
use std::process::ExitCode;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

fn main() -> ExitCode {
    #[cfg(windows)]
    windows::attach_console();
    start_log();
    match run() {
        Ok(exit) => exit.into(),
        Err(error) => {
            output::terminal::warn(&format!("waxseal: {error}"));
            #[cfg(windows)]
            windows::show_if_unread(&error.to_string());
            Exit::Failed.into()
        }
    }
}

fn run() -> Outcome {
    usage::parse()?.run()
}

/// Logs to standard error what `WAXSEAL_LOG` asks for, such as `waxseal_net=debug`.
fn start_log() {
    if let Ok(filter) = std::env::var("WAXSEAL_LOG")
        && let Ok(targets) = filter.parse::<Targets>()
    {
        let layer = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
        tracing_subscriber::registry().with(layer.with_filter(targets)).init();
    }
}
