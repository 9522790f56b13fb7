//! `waxseal manual`: prints a manual page.

use super::Cli;
use crate::exit::{Exit, Outcome};
use crate::output::terminal;
use clap::CommandFactory;
use clap_mangen::Man;

/// Print the manual page of the program, or of one command, in the format of `man`
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  waxseal manual | man -l -
  waxseal manual host > waxseal-host.6")]
pub struct Args {
    /// The command
    command: Option<String>,
}

pub fn run(args: Args) -> Outcome {
    let mut program = Cli::command().disable_help_subcommand(true);
    program.build();
    let command = match &args.command {
        Some(name) => program
            .find_subcommand(name)
            .ok_or_else(|| format!("there is no command '{name}'; see `waxseal --help`"))?,
        None => &program,
    };
    let mut page = Vec::new();
    let source = concat!("waxseal ", env!("CARGO_PKG_VERSION"));
    Man::new(command.clone()).section("6").source(source).render(&mut page)?;
    terminal::print(&String::from_utf8(page)?)?;
    Ok(Exit::Done)
}
