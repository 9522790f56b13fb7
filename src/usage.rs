//! Turns clap's usage errors into one line each, like every other error.
//!
//! clap's own printing takes several lines, and repeats an argument with its control characters.

use crate::commands::Cli;
use crate::record::has_record_extension;
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};
use std::error::Error;
use std::num::{IntErrorKind, ParseIntError};

/// Parses the arguments. If they ask for help or the version, it prints that and exits.
pub fn parse() -> Result<Cli, String> {
    let mut words: Vec<_> = std::env::args_os().collect();
    // A desktop starts the program with a file's name alone. As a positional argument, it would swallow mistyped commands.
    if words.get(1).is_some_and(|word| has_record_extension(word.as_ref())) {
        words.insert(1, "--open".into());
    }
    Cli::try_parse_from(&words).map_err(|error| {
        if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
            error.exit();
        }
        let cli = Cli::command();
        match words.iter().skip(1).find_map(|word| cli.find_subcommand(word)) {
            Some(command) => format!("{}; see `waxseal {command} --help`", one_line(&error)),
            None => format!("{}; see `waxseal --help`", one_line(&error)),
        }
    })
}

fn one_line(error: &clap::Error) -> String {
    let mut text = error.to_string();
    if let Some(cause) = error.source().and_then(|cause| cause.downcast_ref::<ParseIntError>()) {
        let advice = match cause.kind() {
            IntErrorKind::PosOverflow => "give a smaller number",
            _ => "give a whole number",
        };
        text = text.replace(&cause.to_string(), advice);
    }
    let paragraphs: Vec<_> = text
        .split("\n\n")
        .take_while(|paragraph| !paragraph.starts_with("Usage:") && !paragraph.starts_with("For more"))
        .map(|paragraph| paragraph.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    paragraphs.join(", ").replacen("error: ", "", 1).replace("tip: ", "")
}
