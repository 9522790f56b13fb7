//! Content that a release exported, and a group's edits of it, can still be played.

use crate::files::{Format, GAMES};
use crate::process::Computer;
use serde_json::Value;
use std::path::PathBuf;

fn files_of(game: &str) -> Vec<PathBuf> {
    let names = ["ids", "labels", "own-ids", "own-labels"].map(|kind| format!("content/{game}-{kind}.toml"));
    Format::ALL.into_iter().flat_map(|format| names.each_ref().map(|name| format.stored(name))).collect()
}

pub fn files() -> Vec<PathBuf> {
    GAMES.into_iter().flat_map(files_of).collect()
}

#[test]
fn every_file_passes_the_check_and_is_played_to_the_end() {
    let computer = Computer::new();
    for game in GAMES {
        for file in files_of(game) {
            let file = file.to_str().unwrap();
            computer.output("content check", &[file]);
            let words = format!("simulate --game {game} --games 1 --skill easy --json --content");
            let counts: Value = serde_json::from_str(&computer.output(&words, &[file])).unwrap();
            assert_eq!([&counts["games"], &counts["unfinished"]], [1, 0], "{file}");
        }
    }
}
