//! Midnight Cloister.

/// Lists each version of its rules, the newest first.
pub(super) fn visit(_visitor: &mut impl super::Visitor) {}
