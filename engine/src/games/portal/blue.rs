//! Playing and discarding blue cards (P10, P11).

use super::agenda::{Log, Task};
use super::turn::{Refusal, TOO_MANY, require};
use super::{Cause, Damage, Deck, Destination, Effect, Event, Goods, Portal, Resource, STORE_LIMIT};
use super::{Choice, Shop, Stage, Target, Workshop};
use crate::{Card, Face, Foul, Handle, Seat, View, text};

impl Portal {
    pub(super) fn may_use_cards(&self) -> Result<(), Refusal> {
        require(!self.is_saviour(self.turn.seat), "portal-no-cards-for-saviour")?;
        require(self.turn.stage != Stage::Closed, "portal-no-actions-left")
    }

    /// Whether a blue card with this face could be played now, or discarded.
    pub(super) fn may_shed(&self, face: Face, playing: bool) -> Result<(), Refusal> {
        let (seat, design) = (self.turn.seat, self.rules.design(face));
        if !playing {
            return require(!design.binding, "portal-no-discarding");
        }
        require(self.turn.played < TOO_MANY, "portal-no-fifth-card")?;
        require(!design.saviour || self.in_reach(self.players[seat].cell), "portal-no-saviour-near")?;
        require(design.binding || !self.targets(seat, face).is_empty(), "portal-no-target")
    }

    /// The part of a choice that only its maker can judge until the card is turned up.
    pub(super) fn holds_the_card(view: View<'_, Self>, choice: Choice) -> Result<(), Refusal> {
        let (face, playing) = match choice {
            Choice::Play { card, face } => (view.faces.of(card).filter(|&held| held == face), true),
            Choice::Discard(card) => (view.faces.of(card), false),
            _ => return Ok(()),
        };
        view.game.may_shed(face.ok_or("portal-no-such-card")?, playing)
    }

    pub(super) fn put_down(&mut self, card: Handle, played_as: Option<Face>) -> Result<(), Foul> {
        let seat = self.turn.seat;
        if let Some(face) = played_as {
            self.check_shed(face, true)?;
        }
        self.players[seat].blue.retain(|&held| held != card);
        self.next([Task::Shed { card, played_as }]);
        Ok(())
    }

    fn check_shed(&self, face: Face, playing: bool) -> Result<(), Foul> {
        self.may_shed(face, playing).map_err(|why| {
            let text =
                text!("portal-foul-card", card = self.card_name(face), played = playing, why = text!(why));
            Foul { seat: self.turn.seat, text }
        })
    }

    /// The card that was put down has been turned up.
    pub(super) fn shed(&mut self, card: Face, played_as: Option<Face>, log: &mut Log) -> Result<(), Foul> {
        let seat = self.turn.seat;
        self.pile_mut(Deck::Blue).discards.push(Card::Up(card));
        let Some(said) = played_as else {
            self.check_shed(card, false)?;
            self.turn.discarded += 1;
            log.push(Event::Discarded { seat, card });
            return Ok(());
        };
        if said != card {
            let text = text!("portal-foul-unheld", said = self.card_name(said), card = self.card_name(card));
            return Err(Foul { seat, text });
        }
        self.turn.played += 1;
        log.push(Event::Played { seat, card });
        if self.targets(seat, card).is_empty() {
            log.push(Event::Fizzled { card });
        } else {
            self.next([Task::Aim(card)]);
        }
        Ok(())
    }

    /// All that a player could use a card on: a blue one, or a grey one marked S.
    pub fn targets(&self, seat: Seat, card: Face) -> Vec<Target> {
        let player = &self.players[seat];
        let only_if = |holds: bool| if holds { vec![Target::Nothing] } else { Vec::new() };
        let shops = |range, fits: fn(&Workshop) -> bool| {
            let fitting = self.shops_within(seat, range).filter(|(_, workshop)| fits(workshop));
            fitting.map(|(shop, _)| Target::Workshop(shop)).collect()
        };
        match self.rules.effect(card) {
            Effect::Stride { cells } => self.walks(seat, cells).map(Target::Cell).collect(),
            Effect::Toil { .. } => only_if(self.workshop_of(seat).and_then(Workshop::working).is_some()),
            Effect::Give { range } => self.trades(seat, range, true, false),
            Effect::Swap { range } => self.trades(seat, range, true, true),
            Effect::Steal { range } => self.trades(seat, range, false, true),
            Effect::Haul { .. } if self.room(seat) == 0 => Vec::new(),
            Effect::Haul { .. } => {
                let far = self.workshops().filter(|&(shop, _)| Some(shop) != self.shop_of(seat));
                let stocks = |(workshop, far): (Shop, &Workshop)| {
                    far.store.kinds().map(move |(resource, _)| Target::Stock { workshop, resource })
                };
                far.flat_map(stocks).collect()
            }
            Effect::Thrift { .. } => only_if(!self.turn.built),
            Effect::Mend { range } => shops(range, |workshop| workshop.damage().is_some()),
            Effect::Wall { range } => self
                .open_road()
                .filter(|&cell| self.distance(seat, cell) <= range)
                .map(Target::Cell)
                .collect(),
            Effect::Breach { range } => {
                let near = self.walls.iter().copied().filter(|&wall| self.distance(seat, wall) <= range);
                near.map(Target::Cell).collect()
            }
            Effect::Shatter { range } => shops(range, |workshop| workshop.working().is_some()),
            Effect::Sacrifice => shops(u8::MAX, |workshop| workshop.working().is_some()),
            Effect::Spoil { .. } => shops(u8::MAX, |workshop| workshop.store != Goods::NONE),
            Effect::Scout => shops(u8::MAX, |workshop| workshop.tokens.is_none()),
            Effect::Ward => only_if(!player.warded),
            Effect::Cure { .. } => only_if(self.plague > 0),
            Effect::Summon => {
                only_if(self.saviour().is_some_and(|saviour| self.distance(saviour, player.cell) > 0))
            }
            Effect::Attack { .. } => self.bystanders(seat).map(Target::Player).collect(),
            Effect::Unmask | Effect::Favour { .. } => self.mortals().map(Target::Player).collect(),
            _ => only_if(true),
        }
    }

    fn trades(&self, seat: Seat, range: u8, gives: bool, takes: bool) -> Vec<Target> {
        let offers = |owner: Seat, parts_with_one: bool| {
            let kinds = self.players[owner].goods.kinds().map(|(resource, _)| Some(resource));
            kinds.chain([None]).filter(move |resource| resource.is_some() == parts_with_one)
        };
        let has_room = |seat: Seat| self.players[seat].goods.total() < self.hand_limit(seat);
        let mut trades = Vec::new();
        for player in self.others_within(seat, range) {
            if gives == takes || has_room(if gives { player } else { seat }) {
                for give in offers(seat, gives) {
                    let others = offers(player, takes).filter(|&take| take != give);
                    trades.extend(others.map(|take| Target::Trade { player, give, take }));
                }
            }
        }
        trades
    }

    /// How many more resources fit in a player's hand and the store where he stands.
    fn room(&self, seat: Seat) -> u8 {
        let in_store = self.workshop_of(seat).map_or(0, |workshop| STORE_LIMIT - workshop.store.total());
        in_store + self.hand_limit(seat) - self.players[seat].goods.total()
    }

    pub(super) fn aim(&mut self, card: Face, target: Target, log: &mut Log) {
        log.push(Event::Aimed { seat: self.turn.seat, card, target });
        if self.rules.design(card).saviour {
            self.next([Task::Consent { card, target }]);
        } else {
            self.use_blue(card, target, log);
        }
    }

    pub(super) fn use_blue(&mut self, card: Face, target: Target, log: &mut Log) {
        let seat = self.turn.seat;
        match (self.rules.effect(card), target) {
            (Effect::Plague { steps }, _) => self.spread(steps, Cause::Card, log),
            (Effect::Cure { steps }, _) => self.cure(steps, log),
            (Effect::Stride { .. }, Target::Cell(cell)) => self.walk(seat, cell, log),
            (Effect::Toil { dice }, _) => self.next([Task::Produce { dice, into: Destination::Store }]),
            (_, Target::Trade { player, give, take }) => {
                self.pass(seat, player, give, log);
                self.pass(player, seat, take, log);
            }
            (Effect::Haul { count }, Target::Stock { workshop, resource }) => {
                let offered = Goods::of(resource, count).shared_with(self.workshop(workshop).store);
                let goods = self.receive(seat, offered, Destination::Store);
                self.workshop_mut(workshop).store[resource] -= goods[resource];
                log.push(Event::Took { seat, workshop, goods });
            }
            (Effect::Thrift { count }, _) => self.turn.discount += count,
            (Effect::Mend { .. }, Target::Workshop(shop)) => self.mend(shop, log),
            (Effect::Wall { .. }, Target::Cell(cell)) => self.raise_wall(cell, log),
            (Effect::Breach { .. }, Target::Cell(cell)) => self.fell_wall(cell, log),
            (Effect::Shatter { .. }, Target::Workshop(shop)) => self.wreck(shop, Damage::Token, log),
            (Effect::Spoil { count }, Target::Workshop(shop)) => self.spoil(shop, count, log),
            (Effect::Scout, Target::Workshop(shop)) => self.next([Task::Explore(shop)]),
            (Effect::Ward, _) => self.players[seat].warded = true,
            (Effect::Summon, _) => {
                if let Some(saviour) = self.saviour() {
                    self.fly(seat, self.players[saviour].cell, log);
                }
            }
            (Effect::Attack { kills_on }, Target::Player(victim)) => {
                self.next([Task::Strike { victims: vec![victim], kills_on }]);
            }
            (Effect::Unmask, Target::Player(suspect)) => self.next([Task::Unmask(suspect)]),
            _ => {}
        }
    }

    fn pass(&mut self, from: Seat, to: Seat, resource: Option<Resource>, log: &mut Log) {
        if let Some(resource) = resource {
            self.players[from].goods[resource] -= 1;
            self.players[to].goods[resource] += 1;
            log.push(Event::Passed { from, to, resource });
        }
    }

    pub(super) fn mend(&mut self, shop: Shop, log: &mut Log) {
        if let Some(damage) = self.workshop(shop).damage() {
            self.repair(shop, damage, log);
        }
    }
}
