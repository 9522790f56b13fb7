//! The board of The Last Portal.

/// Lists its view.
pub(super) fn visit(_visitor: &mut impl super::Visitor) {}
