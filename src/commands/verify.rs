//! `waxseal verify`: audits records.

mod batch;

use crate::exit::Outcome;
use crate::output::file::OutputFile;
use crate::output::terminal::print_json;
use crate::output::words::say;
use crate::output::{json, page, report};
use crate::record;
use std::path::PathBuf;
use waxseal_engine::text;

/// Check that a game was fair, from its record alone
///
/// The exit code is 0 if it was fair, 1 if somebody cheated, 3 if the record is incomplete and 4 if
/// it is damaged. With several records it is the worst of theirs.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  waxseal verify game.waxseal
  waxseal verify game.waxseal --html game.html
  waxseal verify records/ --json")]
pub struct Args {
    /// Records, or folders to search for .waxseal files
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print JSON: an object for one file, and else a list
    #[arg(long)]
    json: bool,
    /// Also write one self-contained page to send to a friend: the verdict, the board and the story
    #[arg(long, value_name = "PAGE")]
    html: Option<PathBuf>,
}

pub fn run(args: Args) -> Outcome {
    let file = match (args.files.as_slice(), &args.html) {
        ([file], _) if !file.is_dir() => file,
        (_, Some(_)) => return Err("a page shows one game: give --html a single record".into()),
        (paths, None) => return batch::run(paths, args.json),
    };
    let page_file = args.html.as_deref().map(|path| OutputFile::page(path, file)).transpose()?;
    let bytes = record::read(file)?;
    let finding = record::audit(file, &bytes)?;
    if let Some(page_file) = page_file {
        page_file.write(page::render(&finding, &bytes, "en").as_bytes())?;
    }
    if args.json {
        print_json(&json::Entry::of(file, Ok(&finding)))?;
    } else {
        let mut sheet = report::describe(&finding);
        if let Some(path) = &args.html {
            sheet.gap();
            sheet.unbroken(&say(text!("cli-page-is", path = path.display().to_string())));
        }
        sheet.print()?;
    }
    Ok(finding.verdict().into())
}
