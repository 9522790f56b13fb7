//! Which machine holds which seat, and the motions that change it.

use crate::format::rekey::RETURN_LIMIT;
use crate::format::terms::CheckedTable;
use crate::{Format, MachineId, Motion};
use waxseal_engine::Seat;

/// The motions that a table can vote on at some position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Agenda {
    /// The game is in play, and every secret is split among the present machines.
    Anything,
    /// The game is in play at a table that is strict, by choice or by its size.
    ReturnOrStop,
    /// The table is setting up or moving secrets, or the game has ended.
    Stop,
    /// The table has stopped.
    Nothing,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Seating {
    format: Format,
    seats: usize,
    owners: [MachineId; Seat::MOST],
    holders: [MachineId; Seat::MOST],
    /// For each machine and seat, whether the machine has ever held the seat, and so knows its secret.
    knows: [[bool; Seat::MOST]; Seat::MOST],
    /// How often each machine has returned.
    returns: [u8; Seat::MOST],
    pub agenda: Agenda,
}

impl Seating {
    pub fn new(table: &CheckedTable) -> Self {
        let mut owners = [MachineId(0); Seat::MOST];
        let mut knows = [[false; Seat::MOST]; Seat::MOST];
        for seat in table.seats() {
            owners[seat.index()] = table.owner(seat);
            knows[table.owner(seat).index()][seat.index()] = true;
        }
        Self {
            format: table.terms.format,
            seats: table.terms.seats.len(),
            owners,
            holders: owners,
            knows,
            returns: [0; Seat::MOST],
            agenda: Agenda::Stop,
        }
    }

    pub fn holder(&self, seat: Seat) -> MachineId {
        self.holders[seat.index()]
    }

    pub fn held_by(&self, machine: MachineId) -> impl Iterator<Item = Seat> + use<> {
        let holders = self.holders;
        Seat::all(self.seats).filter(move |seat| holders[seat.index()] == machine)
    }

    /// Whether the machine holds a seat. It may be out of reach all the same.
    pub fn is_present(&self, machine: MachineId) -> bool {
        self.holders[..self.seats].contains(&machine)
    }

    /// The machines that hold a seat, in order.
    pub fn present(&self) -> Vec<MachineId> {
        (0..Seat::MOST as u8).map(MachineId).filter(|&machine| self.is_present(machine)).collect()
    }

    /// The machine that would inherit another's seats. No machine may come to know every secret.
    ///
    /// It is the next present one, going round the machines by their first seats. Format 1 goes round all the seats, and
    /// passes over a machine that would know every secret.
    pub fn heir(&self, of: MachineId) -> Option<MachineId> {
        let first_seat = |machine| Seat::all(self.seats).find(|seat| self.owners[seat.index()] == machine);
        let would_know =
            |heir: MachineId, seat: Seat| self.knows[heir.index()][seat.index()] || self.holder(seat) == of;
        let may_inherit = |heir: MachineId| !Seat::all(self.seats).all(|seat| would_know(heir, seat));
        let around = first_seat(of)?.others(self.seats).map(|seat| (seat, self.owners[seat.index()]));
        let mut present = around.filter(|&(_, machine)| machine != of && self.is_present(machine));
        if self.format == Format::FIRST {
            return present.map(|(_, machine)| machine).find(|&machine| may_inherit(machine));
        }
        let (_, next) = present.find(|&(seat, machine)| first_seat(machine) == Some(seat))?;
        may_inherit(next).then_some(next)
    }

    /// The machines that must all vote yes, in order. Returns `None` if the motion is out of order here.
    pub fn voters(&self, motion: Motion) -> Option<Vec<MachineId>> {
        let in_order = match motion {
            Motion::TakeOver(machine) | Motion::HandOver(machine) => {
                self.agenda == Agenda::Anything && self.is_present(machine) && self.heir(machine).is_some()
            }
            Motion::Return(machine) => {
                matches!(self.agenda, Agenda::Anything | Agenda::ReturnOrStop)
                    && self.owners[..self.seats].contains(&machine)
                    && !self.is_present(machine)
                    && (self.format == Format::FIRST || self.returns[machine.index()] < RETURN_LIMIT)
            }
            Motion::Stop(silent) => {
                self.agenda != Agenda::Nothing && silent.is_none_or(|silent| self.is_present(silent))
            }
        };
        let mut voters = self.present();
        voters.retain(|&machine| motion.leaves_out() != Some(machine));
        (in_order && !voters.is_empty()).then_some(voters)
    }

    /// Whether the motion is in order, and the machine has a vote on it.
    pub fn is_voter(&self, machine: MachineId, motion: Motion) -> bool {
        self.voters(motion).is_some_and(|voters| voters.contains(&machine))
    }

    /// Moves the seats as a carried motion says.
    pub fn apply(&mut self, motion: Motion) {
        let (to, is_moved) = match motion {
            Motion::TakeOver(from) | Motion::HandOver(from) => {
                let Some(heir) = self.heir(from) else { return };
                (heir, self.holders.map(|holder| holder == from))
            }
            Motion::Return(machine) => {
                self.returns[machine.index()] = self.returns[machine.index()].saturating_add(1);
                (machine, self.owners.map(|owner| owner == machine))
            }
            Motion::Stop(_) => return,
        };
        for seat in (0..self.seats).filter(|&seat| is_moved[seat]) {
            self.holders[seat] = to;
            self.knows[to.index()][seat] = true;
        }
    }
}
