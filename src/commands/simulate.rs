//! `waxseal simulate`: plays many games between bots, under the plain referee.

use crate::args::GameArgs;
use crate::exit::{Exit, Outcome};
use crate::output::sheet::Sheet;
use crate::output::terminal::{print_json, progress};
use crate::output::words::say;
use serde::Serialize;
use std::collections::BTreeMap;
use std::time::Instant;
use waxseal_engine::{
    Info, Listing, Seat, Setup, Side, Simulation, Skill, Skills, Stat, Stats, Tally, games, text,
};

/// Play many games between bots, with no cryptography, and count who wins
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  waxseal simulate --game cloister
  waxseal simulate --game cloister --seats 3 --skill easy,hard,hard --json
  waxseal simulate --game portal --games 200 --skill madman=easy,revenants=hard")]
pub struct Args {
    /// The game, as `waxseal games` lists it
    #[arg(long, value_name = "ID")]
    game: String,
    /// How many play
    #[arg(long, value_name = "N", default_value_t = 4)]
    seats: usize,
    /// How many games to play
    #[arg(long, value_name = "G", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same counts, on any number of cores
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// random, easy or hard: one for all, one for each seat, or SIDE=SKILL for each side
    #[arg(long, value_name = "LIST", default_value = "hard")]
    skill: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: GameArgs,
}

#[derive(Serialize)]
struct Summary {
    games: u64,
    unfinished: u64,
    decisions: u64,
    seconds: f64,
    wins: Vec<f64>,
    wins_by_order: Vec<f64>,
    sides: BTreeMap<Side, f64>,
    rounds: Rounds,
    stats: Stats,
}

#[derive(Serialize)]
struct Rounds {
    median: u32,
    max: u32,
}

pub fn run(args: Args) -> Outcome {
    let game = games::find(&args.game)?;
    let (info, options) = (game.info(), args.setup.options());
    info.check_table(args.seats, &options)?;
    let skills = parse_skills(&args.skill, info, args.seats)?;
    let content = args.setup.content(&game)?.unwrap_or_else(|| info.content.to_owned());
    let setup = Setup { options, content, ..Setup::of(info, args.seats) };

    let mut simulation = Simulation::new(setup, skills, args.games.into());
    simulation.seed = args.seed;
    let (bar, start) = (progress(simulation.games), Instant::now());
    let tally = game.simulate(&simulation, &|more| bar.inc(more))?;
    let summary = Summary::of(&tally, start.elapsed().as_secs_f64());
    bar.finish_and_clear();
    if args.json {
        print_json(&summary)?;
    } else {
        summary.describe(game, &simulation).print()?;
    }
    Ok(Exit::Done)
}

fn parse_skills(list: &str, game: &Info, seats: usize) -> Result<Skills, String> {
    if list.contains('=') {
        let each = list.split(',').map(|entry| parse_side(entry, game));
        let by_side: Vec<_> = each.collect::<Result<_, _>>()?;
        let twice = |side: &&Side| by_side.iter().filter(|(named, _)| named == *side).count() > 1;
        return match game.sides.iter().find(twice) {
            Some(Side(side)) => Err(format!("--skill names the side {side} twice: give each side one skill")),
            None => Ok(Skills::BySide(by_side)),
        };
    }
    let by_seat: Vec<Skill> = list.split(',').map(str::parse).collect::<Result<_, _>>()?;
    match by_seat.len() {
        count if count == 1 || count == seats => Ok(Skills::BySeat(by_seat)),
        count => {
            Err(format!("--skill lists {count} skills for {seats} seats: give one for all, or one for each"))
        }
    }
}

fn parse_side(entry: &str, game: &Info) -> Result<(Side, Skill), String> {
    let (name, skill) =
        entry.split_once('=').ok_or("--skill mixes seats and sides: write each as SIDE=SKILL")?;
    let sides: Vec<_> = game.sides.iter().map(|side| side.0).collect();
    match sides.iter().find(|side| side.eq_ignore_ascii_case(name.trim())) {
        Some(side) => Ok((Side(side), skill.parse()?)),
        None if sides.is_empty() => {
            Err(format!("{} has no sides: give --skill one skill for each seat", game.id))
        }
        None => Err(format!("{} has no side {name:?}: use {}", game.id, sides.join(" or "))),
    }
}

impl Summary {
    fn of(tally: &Tally, seconds: f64) -> Self {
        let share = |wins: &u64| *wins as f64 / tally.games as f64;
        Self {
            games: tally.games,
            unfinished: tally.unfinished,
            decisions: tally.decisions,
            seconds,
            wins: tally.wins.iter().map(share).collect(),
            wins_by_order: tally.wins_by_order.iter().map(share).collect(),
            stats: tally.stats.clone(),
            sides: tally.sides.iter().map(|(&side, wins)| (side, share(wins))).collect(),
            rounds: Rounds { median: tally.median_rounds(), max: tally.most_rounds() },
        }
    }

    fn describe(&self, game: Listing, simulation: &Simulation) -> Sheet {
        let (mut sheet, seats) = (Sheet::new(), self.wins.len());
        sheet.heading(&say(text!("cli-simulated", games = self.games, game = game.title(), seats = seats)));
        let row = |who: String, skill: Option<Skill>, share: f64| {
            let (low, high) = interval(share, self.games as f64);
            let [share, low, high] = [share, low, high].map(|share| format!("{:.1}", 100.0 * share));
            let skill = skill.map(|skill| skill.to_string()).unwrap_or_default();
            vec![
                who,
                skill,
                say(text!("cli-share", share = share)),
                say(text!("cli-range", low = low, high = high)),
            ]
        };
        let skills = &simulation.skills;
        let seats = Seat::all(seats)
            .zip(&self.wins)
            .map(|(seat, &share)| row(say(text!("seat", number = seat.0)), skills.of_seat(seat), share));
        let sides =
            self.sides.iter().map(|(&side, &share)| row(side.0.to_owned(), skills.of_side(side), share));
        let places = (1_usize..).zip(&self.wins_by_order);
        let places = places.map(|(place, &share)| row(say(text!("cli-order", place = place)), None, share));
        let [skill, wins, range] = ["cli-skill", "cli-wins", "cli-interval"].map(|id| say(text!(id)));
        sheet.table(
            2,
            [vec![String::new(), skill, wins, range]].into_iter().chain(seats).chain(sides).chain(places),
        );

        let stats = stat_rows(&self.stats);
        if !stats.is_empty() {
            sheet.gap();
            sheet.table(2, stats);
        }
        sheet.gap();
        let Rounds { median, max } = self.rounds;
        sheet.line(&say(text!("cli-lengths", median = median, most = max, unfinished = self.unfinished)));
        let (seconds, seed) = (format!("{:.2}", self.seconds), simulation.seed.to_string());
        sheet.line(&say(text!("cli-speed", decisions = self.decisions, seconds = seconds, seed = seed)));
        sheet
    }
}

/// A row for each figure and key: its name as in the JSON, the key, and the value.
fn stat_rows(stats: &Stats) -> Vec<Vec<String>> {
    let percent = |share: f64| say(text!("cli-share", share = format!("{:.1}", 100.0 * share)));
    let mut rows = Vec::new();
    for (name, stat) in stats.all() {
        let values = match stat {
            Stat::Number(Some(number)) => vec![(String::new(), format!("{number:.2}"))],
            Stat::Share(Some(share)) => vec![(String::new(), percent(share))],
            Stat::Shares(shares) if !shares.is_empty() => {
                shares.into_iter().map(|(key, share)| (key, percent(share))).collect()
            }
            _ => vec![(String::new(), say(text!("cli-no-samples")))],
        };
        rows.extend(values.into_iter().map(|(key, value)| vec![name.to_owned(), key, value]));
    }
    rows
}

/// Returns the 95% Wilson score interval of a share, which stays accurate near 0 and 1.
fn interval(share: f64, games: f64) -> (f64, f64) {
    let weight = 1.96 * 1.96 / games;
    let (middle, spread) = (share + weight / 2.0, (weight * (share * (1.0 - share) + weight / 4.0)).sqrt());
    (((middle - spread) / (1.0 + weight)).max(0.0), (middle + spread) / (1.0 + weight))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_figure_has_its_rows() {
        let mut stats = Stats::default();
        stats.mean("a", [1, 2]);
        stats.share("b", [true, false]);
        stats.share_by("c", [("x", true), ("y", false)]);
        stats.median("d", None);
        let rows: Vec<_> = stat_rows(&stats).iter().map(|row| row.join("|")).collect();
        assert_eq!(rows, ["a||1.50", "b||50.0%", "c|x|100.0%", "c|y|0.0%", "d||no samples"]);
    }

    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |share, games| <[f64; 2]>::from(interval(share, games)).map(|end| format!("{end:.3}"));
        assert_eq!(rounded(0.5, 1000.0), ["0.469", "0.531"]);
        assert_eq!(rounded(0.0, 10.0), ["0.000", "0.278"]);
    }
}
