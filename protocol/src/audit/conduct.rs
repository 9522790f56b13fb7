//! How each player behaved.

use super::Audit;
use waxseal_engine::Seat;

/// What the audit says of one seat's player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conduct {
    /// Their seat was opened, and no lie is held against them.
    Fair,
    /// Their computer signed a lie, for their own seat or for one that it ran.
    Cheated,
    /// Their seat was not opened, so its secrets escape the audit.
    Sealed,
}

impl Audit {
    /// How the seat's player behaved. A lie is held against the player whose computer signed it,
    /// and not against a bot or an absent player whose seat that computer ran.
    pub fn conduct(&self, seat: Seat) -> Conduct {
        if self.faults.iter().any(|fault| self.terms.player_of(fault.machine) == Some(seat)) {
            Conduct::Cheated
        } else if self.unopened.contains(&seat) {
            Conduct::Sealed
        } else {
            Conduct::Fair
        }
    }
}
