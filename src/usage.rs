//! Arguments that cannot be read get one sentence, like any other mistake.

use crate::args::Cli;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use std::error::Error;
use std::num::{IntErrorKind, ParseIntError};

/// Reads the arguments. If they ask for help or the version, it prints that and exits.
pub fn parse() -> Result<Cli, String> {
    Cli::try_parse().map_err(|error| {
        if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
            error.exit();
        }
        let mut whole = error.to_string();
        if let Some(cause) = error.source().and_then(|cause| cause.downcast_ref::<ParseIntError>()) {
            let is_large = *cause.kind() == IntErrorKind::PosOverflow;
            whole = whole.replace(
                &cause.to_string(),
                if is_large { "give a smaller number" } else { "give a whole number" },
            );
        }
        let parts = whole.split("\n\n").map(|part| part.split_whitespace().collect::<Vec<_>>().join(" "));
        let parts: Vec<_> =
            parts.take_while(|part| !part.starts_with("Usage:") && !part.starts_with("For more")).collect();
        let mistake = parts.join(", ").replacen("error: ", "", 1).replace("tip: ", "");

        let commands = Cli::command();
        let named = std::env::args_os().skip(1).find_map(|word| commands.find_subcommand(word));
        let command = named.map_or_else(String::new, |command| format!(" {}", command.get_name()));
        format!("{mistake}; see `waxseal{command} --help`")
    })
}
