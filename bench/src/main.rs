//! Measures Waxseal, each figure beside its reference in the same run. `scripts/bench` builds and runs it.
//!
//! It runs on Linux, and stops at the first thing that goes wrong.

mod audit;
mod clock;
mod content;
mod discovery;
mod moves;
mod namespace;
mod nodes;
mod phones;
mod play;
mod process;
mod relay;
mod resume;
mod row;
mod shuffle;
mod start;
mod window;

use clap::{Parser, ValueEnum};
use namespace::Subprocess;
use row::Row;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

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
    #[arg(long, hide = true, value_parser = |json: &str| serde_json::from_str::<Task>(json))]
    task: Option<Task>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Shuffle,
    Move,
    Start,
    Audit,
    Resume,
    Discovery,
    Play,
    Launch,
    Window,
    Memory,
    Phones,
    Content,
}

impl Part {
    fn measure(self) -> Outcome<Vec<Row>> {
        match self {
            Self::Shuffle => Ok(shuffle::rows()),
            Self::Move => Subprocess::start(&Task::Move)?.result(),
            Self::Start => Subprocess::start(&Task::Start)?.result(),
            Self::Audit => audit::rows(),
            Self::Resume => resume::rows(),
            Self::Discovery => discovery::rows(),
            Self::Play => Ok(play::rows()),
            Self::Launch => window::launch::rows(),
            Self::Window => window::rows(),
            Self::Memory => window::memory::rows(),
            Self::Phones => phones::rows(),
            Self::Content => content::rows(),
        }
    }
}

/// A measurement that needs a process of its own, for its memory or for a private network.
#[derive(Clone, Serialize, Deserialize)]
enum Task {
    Move,
    Start,
    Discovery(discovery::Trial),
    AuditMemory(PathBuf),
    Content(content::Trial),
}

impl Task {
    /// Runs the task in this process, and prints its result as JSON.
    fn run(self) -> Outcome<()> {
        namespace::set_up()?;
        let result = match self {
            Self::Move => serde_json::to_string(&moves::rows()?),
            Self::Start => serde_json::to_string(&start::rows()?),
            Self::Discovery(trial) => serde_json::to_string(&trial.run()?),
            Self::AuditMemory(record) => serde_json::to_string(&audit::memory(&record)?),
            Self::Content(trial) => serde_json::to_string(&trial.run()?),
        };
        println!("{}", result?);
        Ok(())
    }
}

fn main() -> Outcome<()> {
    let Args { parts, json, task } = Args::parse();
    if let Some(task) = task {
        return task.run();
    }
    let mut all = Vec::new();
    for part in if parts.is_empty() { Part::value_variants() } else { &parts } {
        let rows = part.measure()?;
        for row in &rows {
            if json { eprintln!("{row}") } else { println!("{row}") }
        }
        all.extend(rows);
    }
    if json {
        println!("{}", serde_json::to_string_pretty(&all)?);
    }
    Ok(())
}
