//! How a command ends.

use std::process::ExitCode;
use waxseal_protocol::Verdict;

/// What a command that ran tells the shell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Done; and if there was a game, it was fair.
    Done = 0,
    /// Somebody cheated.
    Cheated = 1,
    /// It could not be done.
    Failed = 2,
    /// The game did not end, or a seat was not opened.
    Incomplete = 3,
    /// The file was altered, or is no record.
    Damaged = 4,
}

/// A command's end. An error is one sentence that says what to do, and exits as [`Exit::Failed`].
pub type Outcome = Result<Exit, Box<dyn std::error::Error>>;

impl From<Verdict> for Exit {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Fair => Self::Done,
            Verdict::Cheated => Self::Cheated,
            Verdict::Incomplete => Self::Incomplete,
            Verdict::Damaged => Self::Damaged,
        }
    }
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
