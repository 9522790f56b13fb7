//! Reading and writing the files that commands are given.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use waxseal_engine::games;
use waxseal_protocol::{Audit, RECORD_LIMIT, Unreadable, Verdict, audit};

/// How the name of a record ends.
pub const EXTENSION: &str = "waxseal";

/// What a file comes to, if it can be judged at all.
pub enum Finding {
    Audited(Box<Audit>),
    /// One sentence says where.
    Damaged(String),
}

impl Finding {
    /// Audits a file. One that cannot be read, or that a later release wrote, is an error.
    pub fn of_file(path: &Path) -> Result<Self, String> {
        Self::of(path, &read(path)?)
    }

    /// As [`Finding::of_file`], for a file that has been read.
    pub fn of(path: &Path, bytes: &[u8]) -> Result<Self, String> {
        match audit(games::all(), bytes) {
            Ok(audit) => Ok(Self::Audited(Box::new(audit))),
            Err(damage @ Unreadable::Damaged(_)) => Ok(Self::Damaged(damage.to_string())),
            Err(later) => Err(format!("{}: {later}", path.display())),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Audited(audit) => audit.verdict,
            Self::Damaged(_) => Verdict::Damaged,
        }
    }
}

/// Reads at most one byte past the limit, which tells a file that is too large from one that just fits.
pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(RECORD_LIMIT as u64 + 1).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| unreadable(path, &error))
}

/// A name for a record that holds nobody's own text. The head tells apart two games on the same terms.
pub fn file_name(audit: &Audit) -> String {
    format!("{}-{:.8}-{}.{EXTENSION}", audit.game.info().id, audit.head.to_string(), audit.verdict)
}

pub fn is_named_as_record(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

pub fn unreadable(path: &Path, error: &io::Error) -> String {
    let advice = match error.kind() {
        io::ErrorKind::IsADirectory => "give one record in it",
        io::ErrorKind::PermissionDenied => "ask its owner for a copy",
        _ => "check its name",
    };
    format!("{} cannot be read ({error}): {advice}", path.display())
}

/// Writes the file that `flag` asks for.
pub fn write(path: &Path, bytes: &[u8], flag: &str) -> Result<(), String> {
    let advice = |error| format!("{} cannot be written ({error}): give {flag} another file", path.display());
    std::fs::write(path, bytes).map_err(advice)
}
