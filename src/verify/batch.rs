//! Many records at once: a line for each, and the worst result.

use super::json::Entry;
use crate::exit::{Exit, Outcome};
use crate::record::{EXTENSION, Finding, is_named_as_record, unreadable};
use crate::report::{Report, colour, word};
use crate::terminal::{Sheet, print_json, progress};
use crate::words::say;
use console::Style;
use std::path::{Path, PathBuf};
use waxseal_engine::text;

/// From the best result to the worst. Cheating is last, so that no stray file can hide it.
const RESULTS: [Exit; 5] = [Exit::Done, Exit::Incomplete, Exit::Failed, Exit::Damaged, Exit::Cheated];

pub fn run(paths: &[PathBuf], json: bool) -> Outcome {
    let mut files = Vec::new();
    paths.iter().for_each(|path| gather(path, &mut files));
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
        let finding = listed.and_then(|()| Finding::of_file(&path));
        exits.push(finding.as_ref().map_or(Exit::Failed, |finding| finding.verdict().into()));
        if json {
            entries.push(Entry::of(&path, finding.as_ref()));
        } else {
            bar.suspend(|| describe(&path, &finding).print())?;
        }
    }
    bar.finish_and_clear();
    if json { print_json(&entries) } else { sum_up(&exits).print() }?;
    Ok(RESULTS.into_iter().rfind(|result| exits.contains(result)).unwrap_or(Exit::Done))
}

/// Adds a file, or the records in and under a folder, or a folder with why it cannot be listed.
fn gather(path: &Path, files: &mut Vec<(PathBuf, Result<(), String>)>) {
    if !path.is_dir() {
        return files.push((path.to_owned(), Ok(())));
    }
    let listed = path.read_dir().and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut inside: Vec<PathBuf> = match listed {
        Ok(inside) => inside,
        Err(error) => return files.push((path.to_owned(), Err(unreadable(path, &error)))),
    };
    inside.sort();
    // A link to a folder could lead in a circle, and a pipe could keep us waiting for ever.
    inside.retain(|path| {
        if path.is_dir() { !path.is_symlink() } else { path.is_file() && is_named_as_record(path) }
    });
    inside.iter().for_each(|path| gather(path, files));
}

fn describe(path: &Path, finding: &Result<Finding, String>) -> Sheet {
    let (result, style) = match finding {
        Ok(finding) => (word(finding.verdict()), colour(finding.verdict())),
        Err(_) => (say(text!("cli-unread")), Style::new().yellow()),
    };
    let details = match finding {
        Ok(Finding::Audited(audit)) => {
            let Report { game, players, phrase, mut reasons, .. } = Report::of(audit);
            let names: Vec<_> = players.into_iter().map(|player| player.name).collect();
            reasons.insert(0, say(text!("cli-in-brief", game = game, names = names, phrase = phrase)));
            reasons.extend((!audit.has_built_in_content()).then(|| say(text!("cli-own-content"))));
            reasons
        }
        Ok(Finding::Damaged(problem)) | Err(problem) => vec![problem.clone()],
    };
    let mut sheet = Sheet::new();
    sheet.styled(&format!("{:12}", result), &path.display().to_string(), &style);
    details.iter().for_each(|detail| sheet.styled(&" ".repeat(12), detail, &Style::new()));
    sheet
}

fn sum_up(exits: &[Exit]) -> Sheet {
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
