//! `waxseal content`: exports a game's built-in content, or checks a group's own.

use crate::args::load_content;
use crate::exit::{Exit, Outcome};
use crate::output::file::OutputFile;
use crate::output::terminal::{print, print_line};
use crate::output::words::{WORDS, say};
use std::path::PathBuf;
use waxseal_engine::{authoring, games, text};

/// Print a game's boards and cards, or check a file of your own
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  waxseal content export judgement --out ours.toml
  waxseal content check ours.toml
  waxseal demo --content ours.toml")]
pub struct Args {
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Print a game's built-in content, as a start for your own
    Export {
        /// The game, as `waxseal games` lists it
        game: String,
        /// Keep the ids of messages, which every player sees in their own language, in place of words
        #[arg(long)]
        ids: bool,
        /// Write it here, as UTF-8 whatever the shell
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Check that a file can be played, or say where its first mistake is
    Check {
        /// A TOML file, which says itself what game it is for
        file: PathBuf,
    },
}

pub fn run(args: Args) -> Outcome {
    match args.action {
        Action::Export { game, ids, out } => {
            let info = games::find(&game)?.info();
            let text = if ids { info.content.to_owned() } else { authoring::export(info, &WORDS) };
            match out {
                Some(path) => OutputFile::content(&path)?.write(text.as_bytes())?,
                None => print(&text)?,
            }
        }
        Action::Check { file } => {
            let (game, _) = load_content(&file)?;
            let file = file.display().to_string();
            print_line(&say(text!("cli-content-good", file = file, game = game.title())))?;
        }
    }
    Ok(Exit::Done)
}
