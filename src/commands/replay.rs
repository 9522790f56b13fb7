//! `waxseal replay`: shows a game again, with its secrets open.

use crate::args::Globals;
use crate::exit::{Exit, Outcome};
use crate::output::report::{describe, write_story, write_title, write_verdict};
use crate::output::sheet::Sheet;
use crate::output::words::WORDS;
use crate::player;
use crate::record;
use std::path::PathBuf;
use waxseal_gui::Opening;
use waxseal_report::{Finding, Report};

/// Watch a game again with its secrets open, in the window or as text
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  waxseal replay game.waxseal
  waxseal replay game.waxseal --text | less")]
pub struct Args {
    /// The game's record
    file: PathBuf,
    /// Print it move by move, and open no window
    #[arg(long)]
    text: bool,
}

pub fn run(args: Args, globals: &Globals) -> Outcome {
    let finding = record::audit_file(&args.file)?;
    let Finding::Audited(audit) = &finding else {
        describe(&finding).print()?;
        return Ok(Exit::Damaged);
    };
    if args.text {
        let (report, mut sheet) = (Report::of(audit, &WORDS), Sheet::new());
        write_title(&report, &mut sheet);
        write_story(audit, &mut sheet);
        write_verdict(&report, &mut sheet);
        sheet.print()?;
    } else {
        if !globals.browser && waxseal_gui::display().is_err() {
            return Err("there is no display to open a window on: add --text to read the game here".into());
        }
        player::open_window(globals.config(), Opening::Replay(args.file), globals)?;
    }
    Ok(Exit::Done)
}
