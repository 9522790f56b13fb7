//! Gathers the window's Fluent catalogues, so that a new language is one file beside each `en.ftl`.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let root = env::current_dir()?;
    let mut folders = vec![root.join("words")];
    for game in fs::read_dir(root.join("src/games"))? {
        folders.push(game?.path().join("words"));
    }

    let mut entries = Vec::new();
    for folder in folders.iter().filter(|folder| folder.is_dir()) {
        println!("cargo::rerun-if-changed={}", folder.display());
        for file in fs::read_dir(folder)? {
            let path = file?.path();
            if let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".ftl")) {
                entries.push(format!("({tag:?}, include_str!({path:?}))"));
            }
        }
    }
    // A new game brings a new folder, and a line in this file.
    println!("cargo::rerun-if-changed=src/games/mod.rs");
    entries.sort();
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("catalogue.rs"), format!("&[{}]", entries.join(",")))
}
