//! Reads and audits the record files that commands are given.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use waxseal_protocol::{Audit, RECORD_LIMIT};
use waxseal_report::Finding;

pub const EXTENSION: &str = "waxseal";

/// Audits a file. One that cannot be read, or that a later release wrote, is an error.
pub fn audit_file(path: &Path) -> Result<Finding, String> {
    audit(path, &read(path)?)
}

/// Audits the bytes that were read from `path`.
pub fn audit(path: &Path, bytes: &[u8]) -> Result<Finding, String> {
    Finding::of(bytes).map_err(|later| format!("{}: {later}", path.display()))
}

/// Reads at most one byte past the limit, which tells a file that is too large from one that just fits.
pub fn read(path: &Path) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(RECORD_LIMIT as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| read_error(path, &error))?;
    Ok(bytes)
}

/// A file name with no text from any player in it. The head tells apart two games on the same terms.
pub fn file_name(audit: &Audit) -> String {
    format!("{}-{:.8}-{}.{EXTENSION}", audit.game.info().id, audit.head.to_string(), audit.verdict)
}

pub fn has_record_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

pub fn read_error(path: &Path, error: &io::Error) -> String {
    let advice = match error.kind() {
        io::ErrorKind::IsADirectory => "give one record in it",
        io::ErrorKind::PermissionDenied => "ask its owner for a copy",
        _ => "check its name",
    };
    format!("{} cannot be read ({error}): {advice}", path.display())
}
