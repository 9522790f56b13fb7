//! `waxseal content`: helps a group to write boards and cards of its own.

use crate::args::read_content;
use crate::exit::{Exit, Outcome};
use crate::terminal::{Sheet, print};
use crate::words::{WORDS, say};
use std::path::{Path, PathBuf};
use waxseal_engine::{Listing, content, games, text};

/// Print a game's boards and cards, or check a file of your own
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  waxseal content export judgement > ours.toml
  waxseal content check ours.toml
  waxseal demo --content ours.toml")]
pub struct Args {
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Print a game's built-in content, as a start for your own
    Export {
        /// The game, as `waxseal games` lists it
        game: String,
        /// Keep the ids of messages, which every player sees in their own language, in place of words
        #[arg(long)]
        ids: bool,
    },
    /// Check that a file can be played, or say where its first mistake is
    Check {
        /// A TOML file, which says itself what game it is for
        file: PathBuf,
    },
}

pub fn run(args: Args) -> Outcome {
    match args.task {
        Task::Export { game, ids } => {
            let info = games::find(&game)?.info();
            print(&if ids { info.content.to_owned() } else { content::export(info, &WORDS) })?;
        }
        Task::Check { file } => {
            let (game, _) = load(&file)?;
            let mut sheet = Sheet::new();
            let file = file.display().to_string();
            sheet.unbroken(&say(text!("cli-content-good", file = file, game = game.title())));
            sheet.print()?;
        }
    }
    Ok(Exit::Done)
}

/// Reads a content file, and checks it for the game that it names.
pub fn load(path: &Path) -> Result<(Listing, String), String> {
    let text = read_content(path)?;
    let game = content::proofread(&text, &WORDS).map_err(|error| format!("{}, {error}", path.display()))?;
    Ok((game, text))
}
