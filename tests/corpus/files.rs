//! Finds and copies the stored files.

use crate::process::Computer;
use std::fs;
use std::path::{Path, PathBuf};

/// The games of the release that made the corpus.
pub const GAMES: [&str; 4] = ["cloister", "judgement", "manor", "portal"];

pub fn stored(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus/format-1").join(path)
}

/// Every file in a folder, at any depth, in order.
pub fn under(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display())) {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(under(&path));
        } else {
            files.push(path);
        }
    }
    files.sort();
    files
}

/// A computer whose data folder is a copy of a stored one.
pub fn computer_with(folder: &Path) -> Computer {
    let computer = Computer::new();
    for file in under(folder) {
        let copy = computer.folder().join(file.strip_prefix(folder).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::write(copy, fs::read(&file).unwrap()).unwrap();
    }
    computer
}
