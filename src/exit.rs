//! How a command ends.

use std::process::ExitCode;

/// What a command that ran tells the shell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Done; and if there was a game, it was fair.
    Done = 0,
    /// It could not be done.
    Failed = 2,
}

/// A command's end. An error is one sentence that says what to do, and exits as [`Exit::Failed`].
pub type Outcome = Result<Exit, Box<dyn std::error::Error>>;

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}
