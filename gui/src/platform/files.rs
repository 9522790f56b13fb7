//! Picks and reads records and content files, and saves pages and content.

use crate::platform::Job;
use crate::widgets::Say;
use egui::Context;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use waxseal_engine::{Listing, Text, content, games, text, typed};
use waxseal_node::cause;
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
    read.map_err(|error| text!("cannot-read", file = name(path), cause = cause(&error)))?;
    Ok(bytes)
}

/// Reads a content file, and checks it against the game.
pub fn content(path: &Path, game: Listing) -> Result<Vec<u8>, Text> {
    content_as(path, |file| {
        let checked = content::clean(file).and_then(|text| game.check_content(&text));
        checked.map(|()| file.to_vec()).map_err(|mistake| mistake.text())
    })
}

/// Reads a content file with `parse`, whose error names the mistake.
pub fn content_as<T>(path: &Path, parse: impl FnOnce(&[u8]) -> Result<T, Text>) -> Result<T, Text> {
    let file = read(path, 4 * content::LIMIT)?;
    parse(&file).map_err(|mistake| text!("bad-content", file = name(path), mistake = mistake))
}

/// Reads a record, and returns its audit and its bytes.
pub fn record(path: &Path) -> Result<(Audit, Vec<u8>), Text> {
    let bytes = read(path, RECORD_LIMIT)?;
    let audit = waxseal_protocol::audit(games::all(), &bytes);
    Ok((audit.map_err(|why| text!("unreadable", file = name(path), why = why.text()))?, bytes))
}

/// Asks where to save a file, and waits for the answer. `kind` is what the dialog calls such files.
pub fn pick_new(kind: &str, stem: &str, extension: &str) -> Option<PathBuf> {
    rfd::FileDialog::new()
        .add_filter(kind, &[extension])
        .set_file_name(format!("{stem}.{extension}"))
        .save_file()
}

/// Writes a text. A file that is there is replaced only by a whole one.
pub fn save(path: &Path, text: &str) -> Result<(), Text> {
    let write = || -> io::Result<()> {
        let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        file.write_all(text.as_bytes())?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(|error| text!("cannot-save", file = name(path), cause = cause(&error)))
}

fn name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy();
    name.chars().filter(|&c| typed::is_harmless(c)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_saved_or_the_cause_is_told_in_the_players_language() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("manor.html");
        assert_eq!(save(&path, "<p>"), Ok(()));
        assert_eq!(std::fs::read_to_string(path).unwrap(), "<p>");
        let why = save(&folder.path().join("gone/manor.html"), "<p>").unwrap_err();
        assert!(crate::language::words("de").say(&why).contains("nicht gefunden"));
    }

    #[test]
    fn a_mistake_in_a_content_file_is_told_in_the_players_language() {
        let (folder, game) = (tempfile::tempdir().unwrap(), games::find("manor").unwrap());
        let path = folder.path().join("ours.toml");
        std::fs::write(&path, game.info().content.replace("[11, 12, 12, 11]", "[11, 13, 12, 11]")).unwrap();
        let said = crate::language::words("de").say(&content(&path, game).unwrap_err());
        assert!(said.starts_with("ours.toml ist nicht spielbar. Grund: Zeile "), "{said}");
        assert!(said.ends_with("weapons_in_play[1]: hierher gehört: 2 bis 12 Waffen"), "{said}");
    }
}
