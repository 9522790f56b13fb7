//! `waxseal tables`: lists the tables on the network.

use crate::args::{Globals, parse_seconds};
use crate::exit::{Exit, Outcome};
use crate::output::terminal;
use crate::output::words::say;
use serde_json::{Value, json};
use std::net::SocketAddr;
use std::time::Duration;
use waxseal_engine::{games, text};
use waxseal_net::NetworkConfig;
use waxseal_node::{Compatibility, NearbyTable, Notice, SurveyResult, TableStage};

/// List the tables on the network
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  waxseal tables
  waxseal tables --wait 10 --json
  waxseal tables --address 192.168.1.20")]
pub struct Args {
    /// How long to listen for them
    #[arg(long, value_name = "SECS", default_value = "2", value_parser = parse_seconds)]
    wait: Duration,
    /// Ask at this address too; repeat it for more
    #[arg(long, value_name = "HOST:PORT")]
    address: Vec<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args, globals: &Globals) -> Outcome {
    let network = NetworkConfig { addresses: args.address, ..globals.network() };
    let nowhere_to_look = !network.mdns && network.addresses.is_empty();
    let SurveyResult { tables, unreachable } = if nowhere_to_look {
        SurveyResult { tables: Vec::new(), unreachable: Vec::new() }
    } else {
        waxseal_net::survey(&network, games::all(), args.wait)?
    };
    if args.json {
        terminal::print_json(&tables.iter().map(as_json).collect::<Value>())?;
    } else {
        for table in &tables {
            terminal::print_line(&describe(table))?;
        }
    }
    for address in &unreachable {
        terminal::warn(&describe_unreachable(address));
    }
    if nowhere_to_look {
        terminal::warn("With mDNS off, a table is found only by its --address.");
    } else if tables.is_empty() && unreachable.is_empty() {
        terminal::warn(&Notice::NoTable.to_string());
    }
    Ok(Exit::Done)
}

fn as_json(table: &NearbyTable) -> Value {
    json!({
        "title": table.title,
        "game": table.game,
        "seats": table.seats,
        "free": table.free,
        "address": table.address,
        "version": table.version,
        "host": table.host,
        "started": table.stage != TableStage::Lobby,
        "password": table.locked,
        "must_update": match table.compatibility {
            Compatibility::Same => None,
            Compatibility::Older => Some("host"),
            Compatibility::Newer => Some("you"),
        },
    })
}

/// Describes a table in one line.
pub fn describe(table: &NearbyTable) -> String {
    let NearbyTable { title, game, seats, free, address, version, .. } = table;
    let state = match (table.compatibility, table.stage) {
        (Compatibility::Older, _) => format!("Waxseal {version}: its host must update"),
        (Compatibility::Newer, _) => format!("Waxseal {version}: you must update"),
        (Compatibility::Same, TableStage::Lobby) => format!("{free} of {seats} seats free"),
        (Compatibility::Same, _) => format!("{seats} playing, open to spectators"),
    };
    let lock = if table.locked { ", with a password" } else { "" };
    format!("{title:<24}  {game:<10}  {:<21}  {state}{lock}", address.to_string())
}

/// Says what to do about a computer that is heard, but cannot be reached.
pub fn describe_unreachable(address: &SocketAddr) -> String {
    say(text!("cli-unreachable", address = address.ip().to_string(), port = address.port().to_string()))
}
