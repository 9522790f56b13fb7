//! `waxseal join`: takes a seat at somebody's table, or watches it.

use crate::args::{Globals, parse_password, parse_seconds};
use crate::exit::Outcome;
use crate::player::SeatArgs;
use std::time::Duration;
use waxseal_node::{Command, Joining, Target};

/// Join the table with a title, the only table, or the one at an address
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  waxseal join
  waxseal join \"friday night\" --name Ann
  waxseal join --address 192.168.1.20 --player stdio")]
pub struct Args {
    /// The table's title, in any letter case
    #[arg(conflicts_with = "address")]
    title: Option<String>,
    /// Where the table is, as its host's lobby shows; the port can be left out
    #[arg(long, value_name = "HOST:PORT")]
    address: Option<String>,
    /// The table's password
    #[arg(long, env = "WAXSEAL_PASSWORD", hide_env_values = true, value_parser = parse_password)]
    password: Option<String>,
    /// Watch, and take no seat; the game may have started
    #[arg(long)]
    watch: bool,
    /// How long to wait for the table to appear
    #[arg(long, value_name = "SECS", default_value = "60", value_parser = parse_seconds)]
    wait: Duration,
    #[command(flatten)]
    seat: SeatArgs,
}

pub fn run(args: Args, globals: &Globals) -> Outcome {
    let target = match (args.address, args.title) {
        (Some(address), _) => Target::Address(address),
        _ if globals.no_mdns => return Err("with mDNS off no table can be found: give its --address".into()),
        (None, Some(title)) => Target::Title(title),
        (None, None) => Target::Only,
    };
    let joining =
        Joining { target, password: args.password, watch: args.watch, patience: args.wait, knock: false };
    args.seat.play(globals, globals.config(), Some(Command::Join(joining)))
}
