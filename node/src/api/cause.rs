//! The system's errors, in the player's language.

use std::io::{self, ErrorKind};
use waxseal_engine::{Text, text};

/// Says why an operation failed, as a clause from [`WORDS`](super::WORDS). For a rare cause, English has the system's
/// own wording, and every language has its number.
pub fn cause(error: &io::Error) -> Text {
    match error.kind() {
        ErrorKind::NotFound => text!("cause-not-found"),
        ErrorKind::NotADirectory => text!("cause-no-folder"),
        ErrorKind::IsADirectory => text!("cause-folder"),
        ErrorKind::PermissionDenied => text!("cause-denied"),
        ErrorKind::ReadOnlyFilesystem => text!("cause-read-only"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => text!("cause-full"),
        ErrorKind::FileTooLarge => text!("cause-too-large"),
        ErrorKind::AlreadyExists => text!("cause-exists"),
        ErrorKind::InvalidFilename => text!("cause-bad-name"),
        ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy => text!("cause-busy"),
        ErrorKind::OutOfMemory => text!("cause-no-memory"),
        ErrorKind::TimedOut => text!("cause-timed-out"),
        ErrorKind::AddrInUse => text!("cause-address-in-use"),
        ErrorKind::AddrNotAvailable => text!("cause-foreign-address"),
        ErrorKind::NetworkDown | ErrorKind::NetworkUnreachable => text!("cause-network-down"),
        _ => match error.raw_os_error() {
            Some(code) => text!(
                "cause-system",
                code = code,
                english = error.to_string().replace(&format!(" (os error {code})"), "")
            ),
            None => text!("cause-unknown", english = error.to_string()),
        },
    }
}
