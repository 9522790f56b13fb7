//! The files that a command is asked to write.

use super::words::say;
use std::path::Path;
use waxseal_net::output::{self, FileKind};
use waxseal_node::Notice;

/// A path that was found fit to write, before any work was done.
pub struct OutputFile<'a> {
    pub path: &'a Path,
    kind: FileKind,
    /// The flag that named it.
    flag: &'static str,
}

impl<'a> OutputFile<'a> {
    /// The `--out` of a game. It never replaces a record that the data folder keeps.
    pub fn record(path: &'a Path, data_dir: Option<&Path>) -> Result<Self, String> {
        if let (Ok(file), Ok(Ok(data))) =
            (path.canonicalize(), waxseal_net::data_folder(data_dir).map(|folder| folder.canonicalize()))
            && file.starts_with(data)
            && file.parent().is_some_and(|folder| folder.ends_with("records"))
        {
            return Err(format!(
                "{} is the stored record of a game: give --out another file",
                path.display()
            ));
        }
        Self { path, kind: FileKind::Record, flag: "--out" }.checked()
    }

    /// The `--html` of `verify`. It never replaces the file that is verified, whatever that holds.
    pub fn page(path: &'a Path, input: &Path) -> Result<Self, String> {
        // Only regular files are compared, since opening a pipe would wait for its other end.
        if path.is_file() && input.is_file() && same_file::is_same_file(path, input).unwrap_or(false) {
            return Err(format!("{} is the file to verify: give --html another file", path.display()));
        }
        Self { path, kind: FileKind::Page, flag: "--html" }.checked()
    }

    /// The `--out` of `content export`.
    pub fn content(path: &'a Path) -> Result<Self, String> {
        Self { path, kind: FileKind::Content, flag: "--out" }.checked()
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), String> {
        output::write(self.path, self.kind, bytes).map_err(|notice| self.explain(&notice))
    }

    fn checked(self) -> Result<Self, String> {
        output::check(self.path, self.kind).map_err(|notice| self.explain(&notice))?;
        Ok(self)
    }

    /// The node's advice on a disk's error is about the data folder, so it is replaced.
    fn explain(&self, notice: &Notice) -> String {
        match notice {
            Notice::Disk { cause, .. } => {
                format!(
                    "{} cannot be written ({}): give {} another file",
                    self.path.display(),
                    say(cause.clone()),
                    self.flag
                )
            }
            _ => notice.to_string(),
        }
    }
}
