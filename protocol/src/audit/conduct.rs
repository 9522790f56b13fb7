//! How each player behaved.

use super::Audit;
use crate::MachineId;
use waxseal_engine::{Seat, Text, text};

/// What the audit says of one seat's player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conduct {
    /// Their seat was opened, and no lie is held against them.
    Fair,
    /// Their computer signed a lie, for their own seat or for one that it ran.
    Cheated,
    /// Their computer signed a lie, and held the seats of several people. The record cannot tell who had a hand in it.
    OnALyingComputer,
    /// Their seat was not opened, so its secrets escape the audit.
    Sealed,
}

impl Audit {
    /// The seats of a machine's people. A machine with no person has its first bot's.
    pub fn people_of(&self, machine: MachineId) -> Vec<Seat> {
        let people = self.terms.seats_of(machine).filter(|seat| self.terms.seats[seat.index()].bot.is_none());
        let people: Vec<_> = people.collect();
        if people.is_empty() { self.terms.player_of(machine).into_iter().collect() } else { people }
    }

    /// Names a machine that lied: by its player, or as the computer that held several people's seats. The words are
    /// in [`WORDS`](crate::WORDS), and begin a sentence.
    pub fn liar(&self, machine: MachineId) -> Text {
        match &self.people_of(machine)[..] {
            [seat] => text!("liar-player", name = *seat),
            seats => text!("liar-computer", names = seats.to_vec()),
        }
    }

    /// How the seat's player behaved. A lie is held against the people whose computer signed it,
    /// and not against a bot or an absent player whose seat that computer ran.
    pub fn conduct(&self, seat: Seat) -> Conduct {
        let mut liars = self.faults.iter().map(|fault| self.people_of(fault.machine));
        if let Some(people) = liars.find(|people| people.contains(&seat)) {
            if people.len() == 1 { Conduct::Cheated } else { Conduct::OnALyingComputer }
        } else if self.unopened.contains(&seat) {
            Conduct::Sealed
        } else {
            Conduct::Fair
        }
    }
}
