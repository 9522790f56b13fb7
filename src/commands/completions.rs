//! `waxseal completions`: prints a completion script for a shell.

use super::Cli;
use crate::exit::{Exit, Outcome};
use crate::output::terminal;
use clap::CommandFactory;
use clap_complete::Shell;

/// Print a script that completes commands and flags in your shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(waxseal completions bash)
  waxseal completions fish > ~/.config/fish/completions/waxseal.fish")]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(args: Args) -> Outcome {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "waxseal", &mut script);
    terminal::print(&String::from_utf8(script)?)?;
    Ok(Exit::Done)
}
