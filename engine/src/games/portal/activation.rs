//! What the five workshop modifications do (P12, P13).

use super::task::{Log, Task};
use super::turn::{Refusal, require};
use super::{Cause, Cell, Damage, Event, Goods, Modification, Portal, Shop, Target};
use crate::Seat;

const WAREHOUSE_FILLS_ON: u8 = 3;
pub(super) const CANNON_RANGE: u8 = 8;
const BLAST_RANGE: u8 = 3;
const KILLS_ON: u8 = 4;

impl Portal {
    /// Whether the round's one activation, or the repair in its place, can be taken now.
    pub(super) fn has_activation(&self) -> Result<(), Refusal> {
        require(!self.turn.activated, "portal-no-second-activation")?;
        // No card can be put down after this, so the player must already have shed any extra cards.
        if self.turn.used_cards() { self.hand_is_down() } else { Ok(()) }
    }

    pub(super) fn may_activate(&self) -> Result<(), Refusal> {
        let here = self.workshop_of(self.turn.seat).ok_or("portal-no-workshop")?;
        let modification = here.usable().ok_or("portal-no-modification")?;
        require(!self.is_saviour(self.turn.seat), "portal-no-activation-for-saviour")?;
        require(modification != Modification::Warehouse || !here.token_broken, "portal-no-token")?;
        self.has_activation()
    }

    pub(super) fn activation_targets(&self) -> Vec<Target> {
        let seat = self.turn.seat;
        let from = self.players[seat].cell;
        match self.workshop_of(seat).and_then(|workshop| workshop.modification) {
            Some(Modification::Teleport) => {
                let known = self.workshops().filter(|(_, workshop)| workshop.tokens.is_some());
                let cells = [Cell::PORTAL].into_iter().chain(known.map(|(shop, _)| self.board.cell_of(shop)));
                cells.filter(|&cell| cell != from).map(Target::Cell).collect()
            }
            Some(Modification::Cannon) => {
                let clear = self.board.walk(from, CANNON_RANGE, &self.walls);
                let in_range = |&other: &Seat| other != seat && clear.to(self.players[other].cell).is_some();
                self.mortals().filter(in_range).map(Target::Player).collect()
            }
            _ => vec![Target::Nothing],
        }
    }

    pub(super) fn activate(&mut self, target: Target, log: &mut Log) {
        let seat = self.turn.seat;
        let Some(workshop) = self.shop_of(seat) else { return };
        let Some(modification) = self.workshop(workshop).modification else { return };
        self.turn.activated = true;
        log.push(Event::Activated { seat, workshop, modification });
        match (modification, target) {
            (Modification::Warehouse, _) => return self.next([Task::Warehouse(workshop)]),
            (_, Target::Player(victim)) => {
                return self.next([Task::Strike { victims: vec![victim], kills_on: KILLS_ON }]);
            }
            (_, Target::Cell(cell)) => self.fly(seat, cell, log),
            (Modification::Bomb, _) => self.explode(workshop, log),
            _ => self.harvest(log),
        }
        self.pollute(workshop, modification, log);
    }

    fn explode(&mut self, workshop: Shop, log: &mut Log) {
        let seat = self.turn.seat;
        self.workshop_mut(workshop).modification = None;
        if !self.workshop(workshop).token_broken {
            self.wreck(workshop, Damage::Token, log);
        }
        for wall in self.walls.clone() {
            if self.distance(seat, wall) <= BLAST_RANGE {
                self.fell_wall(wall, log);
            }
        }
        let victims: Vec<Seat> = self.bystanders(seat).collect();
        if !victims.is_empty() {
            self.next([Task::Strike { victims, kills_on: KILLS_ON }]);
        }
    }

    /// The players in a player's cell whom he could kill.
    pub(super) fn bystanders(&self, seat: Seat) -> impl Iterator<Item = Seat> {
        self.others_within(seat, 0).filter(|&other| !self.is_saviour(other))
    }

    pub(super) fn fill_warehouse(&mut self, workshop: Shop, dice: Vec<u8>, log: &mut Log) {
        let Some(tokens) = self.workshop(workshop).working() else { return };
        let made: Goods =
            dice.iter().filter(|&&pips| pips >= WAREHOUSE_FILLS_ON).map(|_| tokens.resource).collect();
        let goods = made - self.workshop_mut(workshop).stock(made);
        let sickens = dice.contains(&1);
        log.push(Event::Produced { seat: self.turn.seat, workshop, dice, goods });
        if sickens {
            self.pollute(workshop, Modification::Warehouse, log);
        }
    }

    /// A modification feeds the Plague, unless the Saviour is near (P30, P32).
    pub(super) fn pollute(&mut self, workshop: Shop, modification: Modification, log: &mut Log) {
        if !self.in_reach(self.board.cell_of(workshop)) {
            self.spread(1, Cause::Machine(modification), log);
        }
    }
}
