//! The board of Murder at the Manor.

/// Lists its view.
pub(super) fn visit(_visitor: &mut impl super::Visitor) {}
