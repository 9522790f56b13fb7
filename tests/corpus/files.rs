//! Finds and copies the stored files.

use crate::process::Computer;
use std::fs;
use std::path::{Path, PathBuf};

/// The games of the releases that made the corpus.
pub const GAMES: [&str; 4] = ["cloister", "judgement", "manor", "portal"];

/// The format that a release wrote, which names its folder.
#[derive(Clone, Copy)]
pub enum Format {
    V1 = 1,
    V2 = 2,
}

impl Format {
    pub const ALL: [Self; 2] = [Self::V1, Self::V2];

    pub fn stored(self, path: &str) -> PathBuf {
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/corpus/format-{}", self as u8)).join(path)
    }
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
