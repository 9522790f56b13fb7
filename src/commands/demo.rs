//! `waxseal demo`: has bots play a game through the real protocol, and prints its story and audit.

use crate::args::{GameArgs, Globals, load_content};
use crate::exit::Outcome;
use crate::output::file::OutputFile;
use crate::output::json::Entry;
use crate::output::report::{write_details, write_story, write_verdict};
use crate::output::sheet::Sheet;
use crate::output::terminal::print_json;
use crate::output::words::{WORDS, say};
use crate::record;
use std::error::Error;
use std::path::{Path, PathBuf};
use waxseal_engine::{Listing, Seat, Skill, games, text};
use waxseal_protocol::demo::{Demo, ProtocolCheat};
use waxseal_protocol::{Audit, audit};
use waxseal_report::Report;

/// How many games are played, when no seed is given, to find one in which the cheat has its chance.
const TRIES: u64 = 12;

/// Watch bots play a whole game through the real protocol, and see it audited
///
/// Each bot is a computer of its own, inside this one process. Nothing goes over the network.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  waxseal demo
  waxseal demo --game judgement --seats 2 --seed 7 --out game.waxseal
  waxseal demo --cheat through-wall
  waxseal demo --seats 2 --cheat hide-at-end")]
pub struct Args {
    /// The game, as `waxseal games` lists it [default: cloister, or the one that --content is for]
    #[arg(long, value_name = "ID")]
    game: Option<String>,
    /// How many play
    #[arg(long, value_name = "N", default_value_t = 4)]
    seats: usize,
    /// The same seed gives the same record [default: a new one]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// Have one bot cheat, in a way that `waxseal games` lists
    #[arg(long, value_name = "KIND")]
    cheat: Option<String>,
    /// The seat that cheats, counting from 0 [default: the first that can]
    #[arg(long, value_name = "SEAT", requires = "cheat")]
    cheater: Option<usize>,
    /// How well the bots play: random, easy or hard
    #[arg(long, default_value_t = Skill::Hard)]
    skill: Skill,
    /// Give nobody a share of another's secrets
    #[arg(long)]
    strict: bool,
    /// Write the record here [default: under demos/ in the data folder]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Print what `verify --json` would, and no story
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    setup: GameArgs,
}

/// Where the record goes.
enum Destination<'a> {
    File(OutputFile<'a>),
    /// The data folder's `demos/`.
    Folder(PathBuf),
}

pub fn run(args: Args, globals: &Globals) -> Outcome {
    let mut demo = args.demo()?;
    let destination = Destination::of(args.out.as_deref(), globals.data_dir.as_deref())?;
    let record = play(&mut demo, if args.seed.is_some() { 1 } else { TRIES })?;
    let audit = audit(games::all(), &record)?;
    let path = destination.write(&audit, &record)?;
    if args.json {
        print_json(&Entry::of_audit(&path, &audit))?;
    } else {
        describe(&demo, &audit, &path).print()?;
    }
    Ok(audit.verdict.into())
}

impl Args {
    fn demo(&self) -> Result<Demo, Box<dyn Error>> {
        let (game, content) = match (&self.game, &self.setup.content) {
            (None, Some(file)) => load_content(file).map(|(game, text)| (game, Some(text)))?,
            (id, _) => {
                let game = games::find(id.as_deref().unwrap_or("cloister"))?;
                (game, self.setup.content(&game)?)
            }
        };
        let seed = match self.seed {
            Some(seed) => seed,
            None => getrandom::u64()? % 1_000_000,
        };
        let mut demo = Demo::new(game, self.seats, seed);
        demo.options = self.setup.options();
        game.info().check_table(self.seats, &demo.options)?;
        demo.content = content.unwrap_or(demo.content);
        demo.skill = self.skill;
        demo.strict = self.strict;
        demo.cheat = self.cheat.as_deref().map(|name| find_cheat(game, name)).transpose()?;
        demo.cheater = self.cheater.map(|number| find_seat(self.seats, number)).transpose()?;
        Ok(demo)
    }
}

fn find_cheat(game: Listing, name: &str) -> Result<String, String> {
    let mut known = game.cheats();
    known.extend(ProtocolCheat::ALL.map(ProtocolCheat::name));
    let found = known.iter().find(|cheat| cheat.eq_ignore_ascii_case(name.trim()));
    let unknown = || format!("{} has no cheat {name:?}: choose {}", game.info().id, known.join(", "));
    found.map(|&cheat| cheat.to_owned()).ok_or_else(unknown)
}

fn find_seat(seats: usize, number: usize) -> Result<Seat, String> {
    let missing = || format!("there is no seat {number}: give --cheater a seat from 0 to {}", seats - 1);
    Seat::all(seats).nth(number).ok_or_else(missing)
}

/// Plays until the cheat, if any, has happened. Returns the record, and leaves its seed in `demo`.
fn play(demo: &mut Demo, tries: u64) -> Result<Vec<u8>, Box<dyn Error>> {
    for _ in 0..tries {
        let outcome = demo.play()?;
        if outcome.cheated.is_some() == demo.cheat.is_some() {
            return Ok(outcome.record);
        }
        demo.seed = demo.seed.wrapping_add(1);
    }
    let cheat = demo.cheat.as_deref().unwrap_or_default();
    let (games, advice) = match (tries, demo.cheater) {
        (1, None) => ("this game".to_owned(), "another --seed, or none"),
        (1, Some(_)) => ("this game".to_owned(), "another --seed or --cheater"),
        (_, None) => (format!("{tries} games"), "again, or with other --seats"),
        (_, Some(_)) => (format!("{tries} games"), "another --cheater, or none"),
    };
    Err(format!("the cheat {cheat} had no chance to happen in {games}, so nobody cheated: try {advice}")
        .into())
}

impl<'a> Destination<'a> {
    fn of(out: Option<&'a Path>, data_dir: Option<&Path>) -> Result<Self, Box<dyn Error>> {
        Ok(match out {
            Some(path) => Self::File(OutputFile::record(path, data_dir)?),
            None => Self::Folder(waxseal_net::check_data_folder(data_dir)?.join("demos")),
        })
    }

    /// Writes the record, and returns its path.
    fn write(self, audit: &Audit, record: &[u8]) -> Result<PathBuf, Box<dyn Error>> {
        match self {
            Self::File(file) => {
                file.write(record)?;
                Ok(file.path.to_owned())
            }
            Self::Folder(folder) => {
                let path = folder.join(record::file_name(audit));
                waxseal_net::store_private(&path, record)?;
                Ok(path)
            }
        }
    }
}

fn describe(demo: &Demo, audit: &Audit, path: &Path) -> Sheet {
    let (report, id, mut sheet) = (Report::of(audit, &WORDS), demo.game.info().id, Sheet::new());
    sheet.heading(&report.game);
    sheet.line(&say(text!(format!("{id}-blurb"))));
    sheet.gap();
    sheet.line(&say(text!("cli-demo", seats = demo.seats, seed = demo.seed.to_string())));
    if let Some(cheat) = &demo.cheat {
        sheet.line(&say(text!("cli-demo-cheat", cheat = cheat.as_str())));
    }
    sheet.heading(&say(text!("cli-rules")));
    for paragraph in say(text!(format!("{id}-rules"))).lines().filter(|line| !line.is_empty()) {
        sheet.styled("- ", paragraph, &console::Style::new());
    }
    write_story(audit, &mut sheet);
    sheet.heading(&say(text!("cli-audit")));
    sheet.line(&say(text!("cli-audit-means")));
    write_details(&report, &mut sheet);
    write_verdict(&report, &mut sheet);
    sheet.gap();
    sheet.unbroken(&say(text!("cli-record-is", path = path.display().to_string())));
    sheet
}
