//! What differs between the rules versions, and under the classic rules.

use crate::Setup;

/// The switches of the rules. All are off in the first version.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Switches {
    /// Figures are held round the computers, and not round the seats.
    pub holders_by_computer: bool,
    /// Each player has a [`Career`](super::Career), and a long set's questions are drawn.
    pub careers: bool,
    /// A turn card that fits several is kept by the one who is furthest behind.
    pub shared_cards_are_kept: bool,
    /// Players may name their figures, and bet on each other's answers.
    pub wagers: bool,
    /// A turn card is turned up only when all have played.
    pub cards_unseen: bool,
}

impl Switches {
    pub fn of(setup: &Setup) -> Self {
        if setup.rules_version < 2 {
            return Self::default();
        }
        Self {
            holders_by_computer: true,
            careers: true,
            shared_cards_are_kept: true,
            wagers: !setup.classic(),
            cards_unseen: setup.classic(),
        }
    }
}
