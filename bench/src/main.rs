//! Measures Waxseal, each figure beside its reference in the same run. `scripts/bench` builds and runs it.
//!
//! It runs on Linux, and stops at the first thing that goes wrong.

mod apart;
mod audit;
mod bare;
mod clock;
mod discovery;
mod floor;
mod moves;
mod party;
mod play;
mod process;
mod relay;
mod row;
mod shuffle;
mod start;
mod window;

use apart::Errand;
use clap::{Parser, ValueEnum};
use row::Row;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

/// Measures Waxseal against its targets
#[derive(Parser)]
#[command(name = "scripts/bench")]
struct Args {
    /// What to measure [default: all]
    #[arg(value_enum)]
    parts: Vec<Part>,
    /// Print a list of {"name", "value", "reference", "unit", "target", "met"}
    #[arg(long)]
    json: bool,
    #[arg(long, hide = true, value_parser = |json: &str| serde_json::from_str::<Errand>(json))]
    errand: Option<Errand>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Shuffle,
    Move,
    Start,
    Audit,
    Discovery,
    Play,
    Window,
}

impl Part {
    fn measure(self) -> Outcome<Vec<Row>> {
        match self {
            Self::Shuffle => Ok(shuffle::rows()),
            Self::Move => moves::rows(),
            Self::Start => Errand::Start.send()?.answer(),
            Self::Audit => audit::rows(),
            Self::Discovery => discovery::rows(),
            Self::Play => Ok(play::rows()),
            Self::Window => window::rows(),
        }
    }
}

fn main() -> Outcome<()> {
    let Args { parts, json, errand } = Args::parse();
    if let Some(errand) = errand {
        return errand.run();
    }
    let mut all = Vec::new();
    for part in if parts.is_empty() { Part::value_variants() } else { &parts } {
        let rows = part.measure()?;
        rows.iter().for_each(|row| if json { eprintln!("{row}") } else { println!("{row}") });
        all.extend(rows);
    }
    if json {
        println!("{}", serde_json::to_string_pretty(&all)?);
    }
    Ok(())
}
