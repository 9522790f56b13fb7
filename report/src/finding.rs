//! The result of auditing a file.

use waxseal_engine::games;
use waxseal_protocol::{Audit, Unreadable, Verdict, audit};

/// A file that has a verdict.
pub enum Finding {
    Audited(Box<Audit>),
    /// Its text says where the damage is.
    Damaged(Unreadable),
}

impl Finding {
    /// Audits a record of a built-in game. One that a later release wrote has no verdict, and is an error.
    pub fn of(file: &[u8]) -> Result<Self, Unreadable> {
        match audit(games::all(), file) {
            Ok(audit) => Ok(Self::Audited(Box::new(audit))),
            Err(damage @ Unreadable::Damaged(_)) => Ok(Self::Damaged(damage)),
            Err(later) => Err(later),
        }
    }

    pub fn verdict(&self) -> Verdict {
        match self {
            Self::Audited(audit) => audit.verdict,
            Self::Damaged(_) => Verdict::Damaged,
        }
    }
}
