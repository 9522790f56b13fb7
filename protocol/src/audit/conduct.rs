//! How each player behaved.

use super::Audit;
use crate::MachineId;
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
    /// The seats that a machine's lie is held against: those of all its people, since the record cannot tell which
    /// of them had a hand in it. A machine with no person has its first bot's.
    pub fn people_of(&self, machine: MachineId) -> Vec<Seat> {
        let people = self.terms.seats_of(machine).filter(|seat| self.terms.seats[seat.index()].bot.is_none());
        let people: Vec<_> = people.collect();
        if people.is_empty() { self.terms.player_of(machine).into_iter().collect() } else { people }
    }

    /// How the seat's player behaved. A lie is held against the people whose computer signed it,
    /// and not against a bot or an absent player whose seat that computer ran.
    pub fn conduct(&self, seat: Seat) -> Conduct {
        if self.faults.iter().any(|fault| self.people_of(fault.machine).contains(&seat)) {
            Conduct::Cheated
        } else if self.unopened.contains(&seat) {
            Conduct::Sealed
        } else {
            Conduct::Fair
        }
    }
}
