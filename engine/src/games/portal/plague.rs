//! The Plague, and other deaths (P22, P31, P32).

use super::task::{Log, Task};
use super::{Cause, Death, Deck, Event, Fate, Portal};
use crate::{Card, Seat};

/// How far the Plague advances for a killing.
pub(super) const FOR_A_KILLING: u8 = 2;

impl Portal {
    pub(super) fn spread(&mut self, steps: u8, cause: Cause, log: &mut Log) {
        let (reached, track) = (self.plague + steps, self.plague_track());
        self.plague = reached % track;
        self.deaths_due += reached / track;
        log.push(Event::Plague { steps, cause });
    }

    pub(super) fn cure(&mut self, steps: u8, log: &mut Log) {
        let steps = steps.min(self.plague);
        self.plague -= steps;
        log.push(Event::Cured { steps });
    }

    /// Asks the Saviour for a death that is due, and returns whether it did.
    pub(super) fn call_for_victim(&mut self) -> bool {
        let is_due = self.deaths_due > 0 && self.office.is_some();
        if is_due {
            self.deaths_due -= 1;
            self.schedule([Task::Condemn]);
        }
        is_due
    }

    pub(super) fn condemn(&mut self, victim: Seat, log: &mut Log) {
        self.die(victim, Death::Plague, log);
    }

    pub(super) fn strike(&mut self, victims: &[Seat], dice: &[u8], kills_on: u8, log: &mut Log) {
        for (&victim, &die) in victims.iter().zip(dice) {
            let hit = die >= kills_on;
            log.push(Event::Attacked { seat: self.turn.seat, victim, die, hit });
            if hit && std::mem::take(&mut self.players[victim].warded) {
                log.push(Event::WardSpent(victim));
            } else if hit {
                self.die(victim, Death::Killed, log);
                self.spread(FOR_A_KILLING, Cause::Killing, log);
            }
        }
    }

    pub(super) fn die(&mut self, seat: Seat, death: Death, log: &mut Log) {
        log.push(Event::Died { seat, death });
        self.unload(seat, self.players[seat].goods, log);
        self.retire(seat, Fate::Dead);
    }

    /// Takes a player off the board. The cards that he has no more use for go to the discards unseen.
    pub(super) fn retire(&mut self, seat: Seat, fate: Fate) {
        self.players[seat].fate = fate;
        let keeps_grey = self.lays_cards(seat);
        let player = &mut self.players[seat];
        self.piles[Deck::Blue as usize].discards.extend(player.blue.drain(..).map(Card::Down));
        if !keeps_grey {
            self.piles[Deck::Grey as usize].discards.extend(player.grey.drain(..).map(Card::Down));
        }
    }
}
