//! Resources: where they come from, and how they change hands (P9, P24).

use super::task::Log;
use super::{Cause, Destination, Event, Goods, Portal, Resource, Shop};
use crate::Seat;

impl Portal {
    /// How many dice a player produces with where he stands.
    pub fn production_dice(&self, seat: Seat) -> u8 {
        if self.in_reach(self.players[seat].cell) { 2 } else { 1 }
    }

    pub(super) fn produce(&mut self, dice: Vec<u8>, into: Destination, log: &mut Log) {
        let seat = self.turn.seat;
        let Some(workshop) = self.shop_of(seat) else { return };
        let Some(tokens) = self.workshop(workshop).working() else { return };
        let made: Goods =
            dice.iter().filter(|&&pips| tokens.value.shows(pips)).map(|_| tokens.resource).collect();
        let goods = self.receive(seat, made, into);
        let sickens = self.is_saviour(seat) && dice.contains(&1);
        log.push(Event::Produced { seat, workshop, dice, goods });
        if sickens {
            self.spread(1, Cause::Toil, log);
        }
    }

    /// Puts goods in a player's hand or in the store where he stands, and what does not fit in the other.
    /// Returns the goods that fitted in either.
    pub(super) fn receive(&mut self, seat: Seat, goods: Goods, into: Destination) -> Goods {
        let (shop, limit) = (self.shop_of(seat), self.hand_limit(seat));
        let mut stock = |goods| shop.map_or(goods, |shop| self.workshops[shop.index()].stock(goods));
        let hand = &mut self.players[seat].goods;
        let spilt = match into {
            Destination::Store => hand.fill(stock(goods), limit),
            Destination::Hand => stock(hand.fill(goods, limit)),
        };
        goods - spilt
    }

    pub(super) fn transfer(&mut self, goods: Goods, into: Destination, log: &mut Log) {
        let seat = self.turn.seat;
        let Some(workshop) = self.shop_of(seat) else { return };
        let (hand, store) = (&mut self.players[seat].goods, &mut self.workshops[workshop.index()].store);
        let (from, to, event) = match into {
            Destination::Hand => (store, hand, Event::Took { seat, workshop, goods }),
            Destination::Store => (hand, store, Event::Stored { seat, workshop, goods }),
        };
        (*from, *to) = (*from - goods, *to + goods);
        self.turn.transfers += 1;
        log.push(event);
    }

    /// Gives a player one resource for each number rolled.
    pub(super) fn bestow(&mut self, seat: Seat, rolled: &[u32], log: &mut Log) {
        let drawn = rolled.iter().map(|&number| Resource::ALL[number as usize]).collect();
        let goods = self.receive(seat, drawn, Destination::Hand);
        log.push(Event::Gained { seat, goods });
    }

    /// Every face-up, working workshop adds one resource to its store.
    pub(super) fn harvest(&mut self, log: &mut Log) {
        let mut goods = Goods::NONE;
        for workshop in &mut self.workshops {
            let made: Goods = workshop.working().map(|tokens| tokens.resource).into_iter().collect();
            goods = goods + (made - workshop.stock(made));
        }
        log.push(Event::Harvested { goods });
    }

    /// A face-up, working workshop adds up to `count` of its resource to its store.
    pub(super) fn unearth(&mut self, workshop: Shop, count: u8, log: &mut Log) {
        if let Some(tokens) = self.workshop(workshop).working() {
            let made = Goods::of(tokens.resource, count);
            let goods = made - self.workshop_mut(workshop).stock(made);
            log.push(Event::Unearthed { workshop, goods });
        }
    }

    /// A store loses up to `count` of what it has most of.
    pub(super) fn spoil(&mut self, workshop: Shop, count: u8, log: &mut Log) {
        let store = &mut self.workshop_mut(workshop).store;
        let goods = store.commonest(count);
        *store = *store - goods;
        log.push(Event::Spoiled { workshop, goods });
    }

    /// Leaves these goods of a player, and any piece that he carries, at the nearest store.
    pub(super) fn unload(&mut self, seat: Seat, goods: Goods, log: &mut Log) {
        let workshop = self.board.nearest_shop(self.players[seat].cell);
        self.players[seat].goods = self.players[seat].goods - goods;
        let spilt = self.workshop_mut(workshop).stock(goods);
        if spilt != goods {
            log.push(Event::Stored { seat, workshop, goods: goods - spilt });
        }
        if spilt != Goods::NONE {
            log.push(Event::Lost { seat, goods: spilt });
        }
        if let Some(piece) = self.players[seat].load.take() {
            self.workshop_mut(workshop).waiting.push(piece);
            log.push(Event::PutDown { seat, workshop, piece });
        }
    }
}
