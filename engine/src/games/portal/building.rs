//! Paying, building and carrying (P12 to P15).

use super::choice::Purchase;
use super::saviour::ROAD_RANGE;
use super::task::Log;
use super::turn::{Refusal, require};
use super::{
    Cause, Choice, Damage, Event, Goods, Modification, Part, Piece, Portal, Progress, Shop, Workshop,
};
use crate::Seat;
use std::sync::Arc;

const WALL_COST: u8 = 2;
const REPAIR_COST: u8 = 3;
pub(super) const ROAD_COST: u8 = 4;

impl Purchase {
    /// How near a store must be to help to pay.
    fn range(self) -> u8 {
        if matches!(self, Self::Road { .. } | Self::Tithe { .. }) { ROAD_RANGE } else { 0 }
    }
}

impl Portal {
    /// What a Portal modification is made of now. Each death takes some of its commonest resources away.
    pub fn recipe(&self, part: Part) -> Goods {
        let full = self.rules.recipe(part);
        let relief = self.rules.recipe_relief * self.dead().count() as u8;
        full - full.commonest(relief.min(full.total() / 2))
    }

    /// How many resources a piece costs.
    pub fn cost(&self, piece: Piece) -> u8 {
        match piece {
            Piece::Workshop(modification) => self.rules.cost(modification),
            Piece::Portal(part) => self.recipe(part).total(),
        }
    }

    /// How many resources a purchase takes.
    pub(super) fn price(&self, purchase: Purchase) -> u8 {
        match purchase {
            Purchase::PullDown(_) => WALL_COST,
            Purchase::Repair(_) => REPAIR_COST,
            Purchase::Build { piece, .. } => self.cost(piece).saturating_sub(self.turn.discount),
            Purchase::Road { .. } => ROAD_COST,
            Purchase::Tithe { count, .. } => count,
        }
    }

    /// All the resources that the seat could spend on a purchase.
    fn means(&self, seat: Seat, purchase: Purchase) -> Goods {
        let hand = self.players[seat].goods;
        let all = match purchase.range() {
            0 => self.workshop_of(seat).map_or(hand, |here| hand + here.store),
            range => self.shops_within(seat, range).fold(hand, |sum, (_, shop)| sum + shop.store),
        };
        match purchase {
            Purchase::Build { piece: Piece::Portal(part), .. } => all.shared_with(self.recipe(part)),
            _ => all,
        }
    }

    pub(super) fn can_pay(&self, seat: Seat, purchase: Purchase) -> Result<(), Refusal> {
        require(self.means(seat, purchase).total() >= self.price(purchase), "portal-no-means")
    }

    pub(super) fn payments(&self, seat: Seat, purchase: Purchase) -> Vec<Choice> {
        let ways = self.means(seat, purchase).selections(self.price(purchase));
        let refusal = matches!(purchase, Purchase::Tithe { .. }).then_some(Choice::Refuse);
        ways.into_iter().map(Choice::Pay).chain(refusal).collect()
    }

    pub(super) fn settle_bill(&mut self, seat: Seat, purchase: Purchase, choice: Choice, log: &mut Log) {
        if let Choice::Pay(goods) = choice {
            self.spend(seat, purchase.range(), goods);
            if goods != Goods::NONE {
                log.push(Event::Paid { seat, goods });
            }
        }
        match (purchase, self.shop_of(seat)) {
            (Purchase::PullDown(wall), _) => self.fell_wall(wall, log),
            (Purchase::Repair(damage), Some(shop)) => {
                self.turn.activated = true;
                self.repair(shop, damage, log);
            }
            (Purchase::Build { piece, carry }, Some(shop)) => self.build(shop, piece, carry, log),
            (Purchase::Road { from, to }, _) => {
                self.turn.paved = true;
                Arc::make_mut(&mut self.board).pave(from, to);
                log.push(Event::Paved { saviour: seat, from, to });
            }
            (Purchase::Tithe { steps, .. }, _) if choice == Choice::Refuse => {
                self.spread(steps, Cause::Card, log)
            }
            _ => {}
        }
    }

    /// Takes the goods from the hand first, and then from the stores within `range`.
    pub(super) fn spend(&mut self, seat: Seat, range: u8, mut owed: Goods) {
        let stores: Vec<Shop> = self.shops_within(seat, range).map(|(shop, _)| shop).collect();
        let mut charge = |held: &mut Goods| (*held, owed) = (*held - owed, owed - *held);
        charge(&mut self.players[seat].goods);
        for shop in stores {
            charge(&mut self.workshop_mut(shop).store);
        }
    }

    pub(super) fn may_build(&self, here: &Workshop, piece: Piece, carry: bool) -> Result<(), Refusal> {
        require(self.round > 1 || !self.rules.switches.slow_opening, "portal-no-building-yet")?;
        self.require_unwatched()?;
        require(!self.turn.built, "portal-no-second-building")?;
        match piece {
            Piece::Portal(part) => {
                require(self.progress(part) == Progress::Wanted, "portal-no-second-part")?;
                require(!carry, "portal-no-carrying-off")
            }
            Piece::Workshop(_) if carry => self.may_carry(piece),
            Piece::Workshop(_) => require(here.modification.is_none(), "portal-no-room-to-install"),
        }
    }

    pub(super) fn may_carry(&self, piece: Piece) -> Result<(), Refusal> {
        let is_saviour = self.is_saviour(self.turn.seat);
        match piece {
            Piece::Portal(_) => require(is_saviour, "portal-no-carrying-parts"),
            Piece::Workshop(_) => require(!is_saviour, "portal-no-carrying-for-saviour"),
        }?;
        require(self.players[self.turn.seat].load.is_none(), "portal-no-second-load")
    }

    fn build(&mut self, workshop: Shop, piece: Piece, carry: bool, log: &mut Log) {
        let seat = self.turn.seat;
        self.turn.built = true;
        log.push(Event::Built { seat, workshop, piece });
        match piece {
            Piece::Portal(part) => {
                self.players[seat].parts_built += 1;
                self.parts[part as usize] = Progress::Built;
                self.workshop_mut(workshop).waiting.push(piece);
            }
            Piece::Workshop(modification) => {
                self.players[seat].modifications_built += 1;
                if carry {
                    self.players[seat].load = Some(piece);
                } else {
                    self.workshop_mut(workshop).modification = Some(modification);
                }
                if modification == Modification::Cannon {
                    self.pollute(workshop, modification, log);
                }
            }
        }
    }

    pub(super) fn install(&mut self, log: &mut Log) {
        let seat = self.turn.seat;
        if let (Some(workshop), Some(Piece::Workshop(modification))) =
            (self.shop_of(seat), self.players[seat].load)
        {
            self.players[seat].load = None;
            self.workshop_mut(workshop).modification = Some(modification);
            log.push(Event::Installed { seat, workshop, modification });
        }
    }

    pub(super) fn pick_up(&mut self, piece: Piece, log: &mut Log) {
        let seat = self.turn.seat;
        let Some(shop) = self.shop_of(seat) else { return };
        let waiting = &mut self.workshops[shop.index()].waiting;
        self.players[seat].load =
            waiting.iter().position(|&other| other == piece).map(|at| waiting.remove(at));
        log.push(Event::PickedUp { seat, piece });
    }

    pub(super) fn repair(&mut self, workshop: Shop, damage: Damage, log: &mut Log) {
        self.workshop_mut(workshop).set_broken(damage, false);
        log.push(Event::Repaired { workshop, damage });
    }

    pub(super) fn wreck(&mut self, workshop: Shop, damage: Damage, log: &mut Log) {
        self.workshop_mut(workshop).set_broken(damage, true);
        log.push(Event::Broke { workshop, damage });
    }
}
