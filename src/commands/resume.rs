//! `waxseal resume`: rejoins an unfinished game.

use crate::args::{Globals, parse_password};
use crate::exit::Outcome;
use crate::player::SeatArgs;
use waxseal_net::{Config, NetworkConfig};

/// Rejoin an unfinished game, in the seat that you had
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  waxseal resume
  waxseal resume 9f2c --player bot
  waxseal resume \"friday night\" --address 192.168.1.20")]
pub struct Args {
    /// The table's title, or the start of its id [default: the latest game]
    table: Option<String>,
    /// Where one of the others is now, if they have moved and mDNS cannot find them
    #[arg(long, value_name = "HOST:PORT")]
    address: Vec<String>,
    /// The table's password, which is never stored; without it no spectator gets in here
    #[arg(long, env = "WAXSEAL_PASSWORD", hide_env_values = true, value_parser = parse_password)]
    password: Option<String>,
    #[command(flatten)]
    seat: SeatArgs,
}

pub fn run(args: Args, globals: &Globals) -> Outcome {
    let network = NetworkConfig { addresses: args.address, ..globals.network() };
    let mut config =
        Config { network: Some(network), resume: Some(args.table.unwrap_or_default()), ..globals.config() };
    config.node.password = args.password;
    args.seat.play(globals, config, None)
}
