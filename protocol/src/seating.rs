//! Which machine holds which seat, and the motions that change it.

use crate::MachineId;
use crate::terms::Table;
use serde::{Deserialize, Serialize};
use waxseal_engine::Seat;

/// What a ballot is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Motion {
    /// Give this silent machine's seats to a bot. It has no vote.
    TakeOver(MachineId),
    /// Give this machine's seats to a bot, at its own wish.
    HandOver(MachineId),
    /// Give this machine its seats back.
    Return(MachineId),
    /// Stop the game and open every seal, without the vote of one silent machine if it is named.
    Stop(Option<MachineId>),
}

/// The body of a vote: yes to a motion, or no to whatever the ballot is about.
pub(crate) type Vote = Option<Motion>;

impl Motion {
    /// The machine that has no vote in it.
    pub fn leaves_out(self) -> Option<MachineId> {
        match self {
            Self::TakeOver(machine) | Self::Stop(Some(machine)) => Some(machine),
            _ => None,
        }
    }

    pub(crate) fn is_stop(self) -> bool {
        matches!(self, Self::Stop(_))
    }
}

/// Which motions a table can take at some point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Agenda {
    /// In play, with every secret split among the machines that are there.
    Anything,
    /// In play at a table that is strict, by choice or by its size.
    ReturnOrStop,
    /// At set-up, while secrets change hands, and at the game's end.
    Stop,
    Nothing,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Seating {
    seats: usize,
    owners: [MachineId; Seat::MOST],
    holders: [MachineId; Seat::MOST],
    /// For each machine and seat, whether it has ever held it, and so knows its secret.
    knows: [[bool; Seat::MOST]; Seat::MOST],
    pub agenda: Agenda,
}

impl Seating {
    pub fn new(table: &Table) -> Self {
        let mut owners = [MachineId(0); Seat::MOST];
        let mut knows = [[false; Seat::MOST]; Seat::MOST];
        for seat in table.seats() {
            owners[seat.index()] = table.owner(seat);
            knows[table.owner(seat).index()][seat.index()] = true;
        }
        Self { seats: table.terms.seats.len(), owners, holders: owners, knows, agenda: Agenda::Stop }
    }

    pub fn holder(&self, seat: Seat) -> MachineId {
        self.holders[seat.index()]
    }

    pub fn held_by(&self, machine: MachineId) -> impl Iterator<Item = Seat> + use<> {
        let holders = self.holders;
        Seat::all(self.seats).filter(move |seat| holders[seat.index()] == machine)
    }

    pub fn is_present(&self, machine: MachineId) -> bool {
        self.holders[..self.seats].contains(&machine)
    }

    /// The machines that hold a seat, in order.
    pub fn present(&self) -> Vec<MachineId> {
        (0..Seat::MOST as u8).map(MachineId).filter(|&machine| self.is_present(machine)).collect()
    }

    /// The next machine in seat order that would not come to know every secret.
    pub fn heir(&self, of: MachineId) -> Option<MachineId> {
        let first = Seat::all(self.seats).find(|seat| self.owners[seat.index()] == of)?;
        let would_know =
            |heir: MachineId, seat: Seat| self.knows[heir.index()][seat.index()] || self.holder(seat) == of;
        let fit = |&heir: &MachineId| {
            heir != of && self.is_present(heir) && !Seat::all(self.seats).all(|seat| would_know(heir, seat))
        };
        first.others(self.seats).map(|seat| self.owners[seat.index()]).find(fit)
    }

    /// Who must vote yes, in order; nothing if the motion is out of order here.
    pub fn voters(&self, motion: Motion) -> Option<Vec<MachineId>> {
        let in_order = match motion {
            Motion::TakeOver(machine) | Motion::HandOver(machine) => {
                self.agenda == Agenda::Anything && self.is_present(machine) && self.heir(machine).is_some()
            }
            Motion::Return(machine) => {
                matches!(self.agenda, Agenda::Anything | Agenda::ReturnOrStop)
                    && self.owners[..self.seats].contains(&machine)
                    && !self.is_present(machine)
            }
            Motion::Stop(silent) => {
                self.agenda != Agenda::Nothing && silent.is_none_or(|silent| self.is_present(silent))
            }
        };
        let mut voters = self.present();
        voters.retain(|&machine| motion.leaves_out() != Some(machine));
        (in_order && !voters.is_empty()).then_some(voters)
    }

    /// Moves the seats as a carried motion says.
    pub fn follow(&mut self, motion: Motion) {
        let (to, moves): (_, [bool; Seat::MOST]) = match motion {
            Motion::TakeOver(from) | Motion::HandOver(from) => {
                (self.heir(from), self.holders.map(|holder| holder == from))
            }
            Motion::Return(owner) => (Some(owner), self.owners.map(|its| its == owner)),
            Motion::Stop(_) => return,
        };
        for (seat, to) in (0..self.seats).filter(|&seat| moves[seat]).zip(to.into_iter().cycle()) {
            self.holders[seat] = to;
            self.knows[to.index()][seat] = true;
        }
    }
}
