//! Picks and reads records and content files.

use crate::platform::Job;
use crate::widgets::Say;
use egui::Context;
use std::io::Read;
use std::path::{Path, PathBuf};

use waxseal_engine::{Listing, Text, content, games, text, typed};
use waxseal_protocol::{Audit, RECORD_LIMIT};

/// What a file is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum FileKind {
    Record,
    Content,
}

/// The system's file dialog, while it is open.
#[derive(Default)]
pub struct FilePicker(Option<Job<Option<PathBuf>>>);

impl FilePicker {
    pub fn open(&mut self, ctx: &Context, kind: FileKind) {
        let (name, extension) = match kind {
            FileKind::Record => (ctx.word("file-record"), "waxseal"),
            FileKind::Content => (ctx.word("file-content"), "toml"),
        };
        if self.0.is_none() {
            let pick = move || rfd::FileDialog::new().add_filter(name, &[extension]).pick_file();
            self.0 = Some(Job::start(ctx, pick));
        }
    }

    /// The file that was just picked, or dropped on the window.
    pub fn file(&mut self, ctx: &Context) -> Option<PathBuf> {
        let dropped = ctx.input(|input| input.raw.dropped_files.iter().find_map(|file| file.path.clone()));
        dropped.or_else(|| Job::finish(&mut self.0).flatten())
    }
}

/// Reads at most `limit + 1` bytes, which is enough for the parser to refuse a file that is too large.
fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Text> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes));
    read.map_err(|error| text!("cannot-read", file = name(path), cause = error.to_string()))?;
    Ok(bytes)
}

/// Reads a content file, and checks it against the game.
pub fn content(path: &Path, game: Listing) -> Result<Vec<u8>, Text> {
    let file = read(path, 4 * content::LIMIT)?;
    let checked = content::clean(&file).and_then(|text| game.check_content(&text));
    checked.map_err(|mistake| text!("bad-content", file = name(path), mistake = mistake.to_string()))?;
    Ok(file)
}

/// Reads a record, and audits it.
pub fn record(path: &Path) -> Result<Audit, Text> {
    let audit = waxseal_protocol::audit(games::all(), &read(path, RECORD_LIMIT)?);
    audit.map_err(|why| text!("unreadable", file = name(path), why = why.text()))
}

fn name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    name.chars().filter(|&c| typed::is_harmless(c)).collect()
}
