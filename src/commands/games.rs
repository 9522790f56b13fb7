//! `waxseal games`: lists the games.

use crate::exit::{Exit, Outcome};
use crate::output::sheet::Sheet;
use crate::output::terminal::print_json;
use crate::output::words::say;
use serde::Serialize;
use waxseal_engine::{Info, Listing, OptionKind, Side, games, text};
use waxseal_protocol::demo::ProtocolCheat;

/// List the games, with their options and the cheats that `demo` can show
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  waxseal games
  waxseal games --json")]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Entry {
    id: &'static str,
    title: String,
    min_seats: usize,
    max_seats: usize,
    cheats: Vec<&'static str>,
    blurb: String,
    sides: &'static [Side],
    options: Vec<&'static str>,
    rules_version: u16,
    protocol_cheats: Vec<&'static str>,
}

pub fn run(args: Args) -> Outcome {
    if args.json {
        print_json(&games::all().iter().map(Entry::of).collect::<Vec<_>>())?;
    } else {
        let mut sheet = Sheet::new();
        for game in games::all() {
            describe(game, &mut sheet);
        }
        sheet.print()?;
    }
    Ok(Exit::Done)
}

impl Entry {
    fn of(game: &Listing) -> Self {
        let info = game.info();
        Self {
            id: info.id,
            title: say(game.title()),
            min_seats: *info.seats.start(),
            max_seats: *info.seats.end(),
            cheats: game.cheats(),
            blurb: say(text!(format!("{}-blurb", info.id))),
            sides: info.sides,
            options: info.options.iter().map(|option| option.key).collect(),
            rules_version: info.rules_version,
            protocol_cheats: protocol_cheats(info),
        }
    }
}

/// The cheats against the protocol that have a chance at some table of the game.
fn protocol_cheats(info: &Info) -> Vec<&'static str> {
    let has_chance = |cheat: &ProtocolCheat| {
        let fits = |seats| [false, true].into_iter().any(|strict| cheat.check_table(seats, strict).is_ok());
        info.seats.clone().any(fits)
    };
    ProtocolCheat::ALL.into_iter().filter(has_chance).map(ProtocolCheat::name).collect()
}

fn describe(game: &Listing, sheet: &mut Sheet) {
    let (info, entry) = (game.info(), Entry::of(game));
    sheet.heading(&say(text!("cli-game", id = entry.id, title = entry.title)));
    sheet.item(&entry.blurb);
    sheet.item(&say(text!(
        "cli-game-size",
        least = entry.min_seats,
        most = entry.max_seats,
        shortest = *info.minutes.start(),
        longest = *info.minutes.end()
    )));
    for option in info.options {
        let values = match option.kind {
            OptionKind::Volunteers => "SEATS".to_owned(),
            OptionKind::Flag | OptionKind::Rules => option.values()[1].to_owned(),
            OptionKind::OneOf(values) => values.join("|"),
        };
        sheet.item(&say(text!(
            "cli-game-option",
            key = option.key,
            values = values,
            name = option.name(info)
        )));
    }
    sheet.item(&say(text!("cli-game-cheats", cheats = entry.cheats.join(", "))));
    sheet.item(&say(text!("cli-game-protocol-cheats", cheats = entry.protocol_cheats.join(", "))));
}
