//! `waxseal host`: opens a table.

use crate::args::{GameArgs, Globals, parse_password};
use crate::exit::Outcome;
use crate::player::SeatArgs;
use std::time::Duration;
use waxseal_engine::{Skill, games};
use waxseal_node::{Command, Hosting};

/// Open a table, and take seat 0
///
/// Without a window, the game starts when the seats are full.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  waxseal host --game cloister --seats 4
  waxseal host --game cloister --seats 4 --bots 2 --table \"Friday night\" --password owls
  waxseal host --game manor --seats 5 --phones 5 --tv
  waxseal host --game cloister --seats 3 --player bot --out game.waxseal")]
pub struct Args {
    /// The game, as `waxseal games` lists it
    #[arg(long, value_name = "ID")]
    game: String,
    /// How many play, with you, the phones and the bots
    #[arg(long, value_name = "N")]
    seats: usize,
    /// How many of the seats go to bots
    #[arg(long, value_name = "K", default_value_t = 0)]
    bots: u8,
    /// How well those bots play: random, easy or hard
    #[arg(long, default_value_t = Skill::Hard)]
    skill: Skill,
    /// What the table is called [default: after you]
    #[arg(long, value_name = "TITLE")]
    table: Option<String>,
    /// Give nobody a share of your secrets, so that no seat can be taken over
    #[arg(long)]
    strict: bool,
    /// Let players ask what a bot would do
    #[arg(long)]
    hints: bool,
    /// Let nobody watch
    #[arg(long)]
    no_spectators: bool,
    /// The time for a decision, after which a bot makes that one [default: no limit]
    #[arg(long, value_name = "SECS")]
    clock: Option<u64>,
    /// Let in only those who know this
    #[arg(long, env = "WAXSEAL_PASSWORD", hide_env_values = true, value_parser = parse_password)]
    password: Option<String>,
    #[command(flatten)]
    setup: GameArgs,
    #[command(flatten)]
    seat: SeatArgs,
}

pub fn run(args: Args, globals: &Globals) -> Outcome {
    let game = games::find(&args.game)?;
    let hosting = Hosting {
        game,
        seats: args.seats,
        bots: vec![args.skill; args.bots.into()],
        title: args.table,
        options: args.setup.options(),
        content: args.setup.content(&game)?,
        strict: args.strict,
        hints: args.hints,
        spectators: !args.no_spectators,
        password: args.password,
        clock: args.clock.map(Duration::from_secs),
    };
    hosting.check()?;
    let (seats, needed) = (args.seats, args.seat.seats_needed() + usize::from(args.bots));
    if needed > seats {
        return Err(format!(
            "{needed} players do not fit {seats} seats: give more --seats, or fewer --phones or --bots"
        )
        .into());
    }
    args.seat.play(globals, globals.config(), Some(Command::Host(hosting)))
}
