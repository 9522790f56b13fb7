//! Audits several records. It prints a few lines for each, and exits with the worst result.

use crate::exit::{Exit, Outcome};
use crate::output::json::Entry;
use crate::output::report::colour;
use crate::output::sheet::Sheet;
use crate::output::terminal::{print_json, progress};
use crate::output::words::{WORDS, say};
use crate::record::{EXTENSION, audit_file, has_record_extension, read_error};
use console::Style;
use std::path::{Path, PathBuf};
use walkdir::WalkDir;
use waxseal_engine::text;
use waxseal_report::{Finding, Report, verdict_name};

/// The results, from best to worst. Cheating is last, so that no stray file can hide it.
const RESULTS: [Exit; 5] = [Exit::Done, Exit::Incomplete, Exit::Failed, Exit::Damaged, Exit::Cheated];

pub fn run(paths: &[PathBuf], json: bool) -> Outcome {
    let files = find_records(paths);
    if files.is_empty() {
        let folders: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
        return Err(format!(
            "there is no .{EXTENSION} file in {}: give a record, or another folder",
            folders.join(" or ")
        )
        .into());
    }

    let bar = progress(files.len() as u64);
    let (mut entries, mut exits) = (Vec::new(), Vec::new());
    // One audit already uses every core, and only one record is in memory at a time.
    for (path, listed) in bar.wrap_iter(files.into_iter()) {
        let finding = listed.and_then(|()| audit_file(&path));
        exits.push(finding.as_ref().map_or(Exit::Failed, |finding| finding.verdict().into()));
        if json {
            entries.push(Entry::of(&path, finding.as_ref()));
        } else {
            bar.suspend(|| describe(&path, &finding).print())?;
        }
    }
    bar.finish_and_clear();
    if json {
        print_json(&entries)?;
    } else {
        summary(&exits).print()?;
    }
    Ok(RESULTS.into_iter().rfind(|result| exits.contains(result)).unwrap_or(Exit::Done))
}

/// Lists the files among `paths`, and the records under the folders. What cannot be read has its error.
fn find_records(paths: &[PathBuf]) -> Vec<(PathBuf, Result<(), String>)> {
    let mut files = Vec::new();
    for root in paths {
        for entry in WalkDir::new(root).sort_by_file_name() {
            match entry {
                Ok(entry) => {
                    let path = entry.path();
                    // A pipe in a folder is skipped, because reading it could block for ever.
                    let is_record = path.is_file() && has_record_extension(path);
                    if is_record || (entry.depth() == 0 && !path.is_dir()) {
                        files.push((entry.into_path(), Ok(())));
                    }
                }
                Err(error) => {
                    let path = error.path().unwrap_or(root).to_owned();
                    let cause = error.into_io_error().expect("no link is followed, so there is no loop");
                    files.push((path.clone(), Err(read_error(&path, &cause))));
                }
            }
        }
    }
    files
}

fn describe(path: &Path, finding: &Result<Finding, String>) -> Sheet {
    let (result, style) = match finding {
        Ok(finding) => (say(verdict_name(finding.verdict())), colour(finding.verdict())),
        Err(_) => (say(text!("cli-unread")), Style::new().yellow()),
    };
    let details = match finding {
        Ok(Finding::Audited(audit)) => {
            let Report { game, players, phrase, mut reasons, .. } = Report::of(audit, &WORDS);
            let names: Vec<_> = players.into_iter().map(|player| player.name).collect();
            reasons.insert(0, say(text!("cli-in-brief", game = game, names = names, phrase = phrase)));
            if !audit.has_built_in_content() {
                reasons.push(say(text!("report-own-content")));
            }
            reasons
        }
        Ok(Finding::Damaged(damage)) => vec![say(damage.text())],
        Err(problem) => vec![problem.clone()],
    };
    let mut sheet = Sheet::new();
    sheet.styled(&format!("{result:12}"), &path.display().to_string(), &style);
    for detail in &details {
        sheet.styled(&" ".repeat(12), detail, &Style::new());
    }
    sheet
}

fn summary(exits: &[Exit]) -> Sheet {
    let [fair, incomplete, unread, damaged, cheated] =
        RESULTS.map(|result| exits.iter().filter(|&&exit| exit == result).count());
    let mut sheet = Sheet::new();
    sheet.unbroken("");
    sheet.line(&say(text!(
        "cli-sum",
        files = exits.len(),
        fair = fair,
        cheated = cheated,
        incomplete = incomplete,
        damaged = damaged,
        unread = unread
    )));
    sheet
}
