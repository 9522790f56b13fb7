//! The board of Midnight Cloister.

/// Lists its view.
pub(super) fn visit(_visitor: &mut impl super::Visitor) {}
