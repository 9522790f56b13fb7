//! What the five workshop modifications do (P12, P13).

use super::task::{Log, Task};
use super::turn::{Refusal, require};
use super::{Cause, Cell, Damage, Event, Goods, Modification, Portal, Resource, STORE_LIMIT, Shop, Target};
use crate::Seat;

const WAREHOUSE_FILLS_ON: u8 = 3;
pub(super) const CANNON_RANGE: u8 = 8;
const BLAST_RANGE: u8 = 3;

impl Portal {
    /// Checks that the round's one activation, or the repair in its place, can be taken now.
    pub(super) fn require_activation_left(&self) -> Result<(), Refusal> {
        require(!self.turn.activated, "portal-no-second-activation")?;
        // No card can be put down after this, so the player must already have shed any extra cards.
        if self.turn.used_cards() { self.require_no_extra_cards() } else { Ok(()) }
    }

    pub(super) fn may_activate(&self) -> Result<(), Refusal> {
        let here = self.workshop_of(self.turn.seat).ok_or("portal-no-workshop")?;
        let modification = here.usable().ok_or("portal-no-modification")?;
        require(!self.is_saviour(self.turn.seat), "portal-no-activation-for-saviour")?;
        require(modification != Modification::Warehouse || !here.token_broken, "portal-no-token")?;
        if matches!(modification, Modification::Cannon | Modification::Bomb) {
            self.require_unwatched()?;
        }
        if modification == Modification::Bomb && self.bystanders(self.turn.seat).next().is_some() {
            self.may_attack()?;
        }
        self.require_activation_left()
    }

    /// A player who has built must wait a turn to use a weapon on anybody, so that the table can answer.
    pub(super) fn may_attack(&self) -> Result<(), Refusal> {
        require(!(self.turn.built && self.rules.switches.working_weapons), "portal-no-attack-yet")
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
                let victims = self.mortals().filter(|other| self.may_attack().is_ok() && in_range(other));
                victims.map(Target::Player).chain(self.deliveries()).collect()
            }
            _ => vec![Target::Nothing],
        }
    }

    /// What the Cannon here would fire to a workshop: resources from the hand and the store that fit there.
    pub fn cargo(&self, to: Shop, resource: Resource) -> Goods {
        let seat = self.turn.seat;
        let at_hand = self.workshop_of(seat).map_or(0, |here| here.store[resource])
            + self.players[seat].goods[resource];
        let room = STORE_LIMIT - self.workshop(to).store.total();
        Goods::of(resource, self.rules.cannon_load.min(at_hand).min(room))
    }

    fn deliveries(&self) -> Vec<Target> {
        let mut targets = Vec::new();
        for (workshop, _) in self.workshops().filter(|(_, workshop)| workshop.tokens.is_some()) {
            for resource in Resource::ALL {
                if self.shop_of(self.turn.seat) != Some(workshop)
                    && self.cargo(workshop, resource) != Goods::NONE
                {
                    targets.push(Target::Delivery { workshop, resource });
                }
            }
        }
        targets
    }

    fn fire(&mut self, to: Shop, resource: Resource, log: &mut Log) {
        let (seat, goods) = (self.turn.seat, self.cargo(to, resource));
        self.spend(seat, 0, goods);
        self.workshop_mut(to).stock(goods);
        log.push(Event::Fired { seat, to, goods });
    }

    pub(super) fn activate(&mut self, target: Target, log: &mut Log) {
        let seat = self.turn.seat;
        let Some(workshop) = self.shop_of(seat) else { return };
        let Some(modification) = self.workshop(workshop).modification else { return };
        self.turn.activated = true;
        log.push(Event::Activated { seat, workshop, modification });
        match (modification, target) {
            (Modification::Warehouse, _) => return self.schedule([Task::Warehouse(workshop)]),
            (_, Target::Player(victim)) => {
                return self.schedule([Task::Strike {
                    victims: vec![victim],
                    kills_on: self.rules.weapons_kill_on,
                }]);
            }
            (_, Target::Delivery { workshop, resource }) => return self.fire(workshop, resource, log),
            (_, Target::Cell(cell)) => self.fly(seat, cell, log),
            (Modification::Bomb, _) => self.explode(workshop, log),
            _ => self.harvest(log),
        }
        self.pollute(workshop, modification, log);
    }

    fn explode(&mut self, workshop: Shop, log: &mut Log) {
        let seat = self.turn.seat;
        self.workshop_mut(workshop).modification = None;
        if self.rules.bomb_yield > 0 {
            self.unearth(workshop, self.rules.bomb_yield, log);
        }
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
            self.schedule([Task::Strike { victims, kills_on: self.rules.weapons_kill_on }]);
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
