//! Exit codes.

use std::process::ExitCode;
use waxseal_protocol::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The command succeeded. If there was a game, it was fair.
    Done = 0,
    /// Somebody cheated.
    Cheated = 1,
    /// The command could not be carried out.
    Failed = 2,
    /// The game did not end, or a seat was not opened.
    Incomplete = 3,
    /// The file was altered, or is no record.
    Damaged = 4,
}

/// A command's result. An error is one sentence that says what to do, and exits as [`Exit::Failed`].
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
