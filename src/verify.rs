//! `waxseal verify`: audits records.

mod batch;
pub mod json;

use crate::exit::Outcome;
use crate::record::Finding;
use crate::report::{Report, write_verdict};
use crate::terminal::{Sheet, print_json};
use std::path::PathBuf;

/// Check that a game was fair, from its record alone
///
/// The exit code is 0 if it was fair, 1 if somebody cheated, 3 if the record is incomplete and 4 if
/// it is damaged. With several records it is the worst of theirs.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  waxseal verify game.waxseal
  waxseal verify records/ --json")]
pub struct Args {
    /// Records, or folders to search for .waxseal files
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print JSON: an object for one file, and else a list
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Outcome {
    let file = match args.files.as_slice() {
        [file] if !file.is_dir() => file,
        paths => return batch::run(paths, args.json),
    };
    let finding = Finding::of_file(file)?;
    if args.json { print_json(&json::Entry::of(file, Ok(&finding))) } else { describe(&finding).print() }?;
    Ok(finding.verdict().into())
}

pub fn describe(finding: &Finding) -> Sheet {
    let mut sheet = Sheet::new();
    match finding {
        Finding::Audited(audit) => {
            let report = Report::of(audit);
            report.write_title(&mut sheet);
            report.write_verdict(&mut sheet);
            report.write_details(&mut sheet);
        }
        Finding::Damaged(damage) => {
            write_verdict(finding.verdict(), std::slice::from_ref(damage), &mut sheet)
        }
    }
    sheet
}
