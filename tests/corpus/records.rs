//! Each stored record audits as it did in its release, and can be replayed.

use crate::files::{Format, GAMES, under};
use crate::process::Computer;
use serde_json::Value;
use std::path::{Path, PathBuf};

/// How many records each release stored.
const COUNTS: [usize; 2] = [54, 51];

fn records(format: Format) -> Vec<PathBuf> {
    let mut files = under(&format.stored("records"));
    files.retain(|file| {
        name(file).ends_with(".waxseal") && GAMES.iter().any(|game| name(file).starts_with(game))
    });
    files
}

fn name(file: &Path) -> &str {
    file.file_name().unwrap().to_str().unwrap()
}

pub fn files() -> Vec<PathBuf> {
    let records = Format::ALL.into_iter().flat_map(records);
    records.flat_map(|record| [record.with_extension("json"), record]).collect()
}

/// The first place where `found` differs from `released`. Only a field that is new may differ.
fn difference(released: &Value, found: &Value) -> Option<String> {
    match (released, found) {
        (Value::Object(released), Value::Object(found)) => released.iter().find_map(|(key, value)| {
            let Some(found) = found.get(key) else { return Some(format!(".{key} is missing")) };
            Some(format!(".{key}{}", difference(value, found)?))
        }),
        (Value::Array(released), Value::Array(found)) if released.len() == found.len() => {
            (0..found.len()).find_map(|at| Some(format!("[{at}]{}", difference(&released[at], &found[at])?)))
        }
        _ if released == found => None,
        _ => Some(format!(" is {found}, and was {released}")),
    }
}

/// Checks `verify --json` of a record against the file that holds the release's answer.
pub fn assert_audits_alike(format: Format, record: &Path, answer: &Path) {
    let released: Value = serde_json::from_slice(&std::fs::read(answer).unwrap()).unwrap();
    let computer = Computer::new();
    let mut verify = computer.command("verify --json", &[name(record)]);
    let output = verify.current_dir(record.parent().unwrap()).output().unwrap();
    let found = serde_json::from_slice(&output.stdout)
        .unwrap_or_else(|_| panic!("{}: {}", name(record), String::from_utf8_lossy(&output.stderr)));
    assert_eq!(difference(&released, &found), None, "{}", name(record));

    assert_eq!(found["format"], format as u8, "{}", name(record));

    let code = match released["verdict"].as_str().unwrap() {
        "fair" => 0,
        "cheated" => 1,
        "incomplete" => 3,
        other => panic!("the corpus holds no {other} record"),
    };
    assert_eq!(output.status.code(), Some(code), "{}", name(record));
}

fn open_records_of(game: &str) {
    let computer = Computer::new();
    for format in Format::ALL {
        for record in records(format).into_iter().filter(|record| name(record).starts_with(game)) {
            assert_audits_alike(format, &record, &record.with_extension("json"));
            let story = computer.output("replay --text", &[record.to_str().unwrap()]);
            // A message that has lost its words shows as its id.
            assert!(
                !story.replace(name(&record), "").contains(&format!("{game}-")),
                "{}: {story}",
                name(&record)
            );
        }
    }
}

#[test]
fn cloister() {
    open_records_of("cloister");
}

#[test]
fn judgement() {
    open_records_of("judgement");
}

#[test]
fn manor() {
    open_records_of("manor");
}

#[test]
fn portal() {
    open_records_of("portal");
}

#[test]
fn none_is_lost() {
    assert_eq!(Format::ALL.map(|format| records(format).len()), COUNTS);
}

/// The one result that may differ from release 0.1.0's is a winner whose computer was never wholly opened, who does
/// not win. No stored record has one, so the comparison makes no exception.
#[test]
fn no_stored_winner_was_left_unopened() {
    for record in records(Format::V1) {
        let released: Value =
            serde_json::from_slice(&std::fs::read(record.with_extension("json")).unwrap()).unwrap();
        let is_empty = |field: &str| released[field].as_array().unwrap().is_empty();
        assert!(is_empty("winners") || is_empty("unopened"), "{}", name(&record));
    }
}

#[test]
fn only_a_new_field_may_differ() {
    let parse = |text| serde_json::from_str::<Value>(text).unwrap();
    let against = |found| difference(&parse(r#"{"a": [{"b": 1}], "c": null}"#), &parse(found));
    assert_eq!(against(r#"{"a": [{"b": 1, "new": 2}], "c": null, "new": 3}"#), None);
    assert_eq!(against(r#"{"a": [{"b": 2}], "c": null}"#).unwrap(), ".a[0].b is 2, and was 1");
    assert_eq!(against(r#"{"a": [{"b": 1}]}"#).unwrap(), ".c is missing");
    assert!(against(r#"{"a": [{"b": 1}, {"b": 1}], "c": null}"#).is_some());
}
