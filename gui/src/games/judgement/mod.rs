//! The board of Final Judgement.

/// Lists its view.
pub(super) fn visit(_visitor: &mut impl super::Visitor) {}
