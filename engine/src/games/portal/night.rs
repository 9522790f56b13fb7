//! The round, and the event phase that ends it (P6, P16 to P19).

use super::choice::Purchase;
use super::deal::GREY_HAND;
use super::task::{Ballot, Log, Task};
use super::{Cause, Cell, Choice, Damage, Deck, Effect, Event, Goods, Portal, Progress};
use super::{STORE_LIMIT, Target, Workshop};
use crate::{Card, Face, Seat};

impl Portal {
    pub(super) fn begin_round(&mut self, log: &mut Log) {
        self.round += 1;
        self.weather = [self.weather[1], 0];
        log.push(Event::Round(self.round));
        self.schedule([Task::EndRound]);
        for seat in self.players.seats() {
            self.change_standing(seat, |standing| (standing.blessed, standing.laid) = (false, None));
        }
        if self.round > 1 {
            self.schedule([Task::Dusk, Task::Midnight, Task::Doom]);
        }
        self.agenda.extend(self.order().rev().map(Task::BeginTurn));
        if self.round == 2 {
            self.schedule([Task::Elect { barred: None }]);
            self.call_for(Ballot::Talk);
        }
    }

    /// How far the Plague advances at the end of an event phase (P18, P33).
    pub fn nightly_spread(&self) -> u8 {
        let is_built = self.rules.switches.early_surge && !self.parts.contains(&Progress::Wanted);
        if self.is_open() || is_built { 2 } else { 1 }
    }

    pub(super) fn midnight(&mut self, log: &mut Log) {
        self.spread(self.nightly_spread(), Cause::Night, log);
        let draws: Vec<Task> =
            self.layers().map(|seat| Task::Draw { seat, deck: Deck::Grey, up_to: GREY_HAND }).collect();
        self.schedule([Task::Look]);
        self.agenda.extend(draws.into_iter().rev());
    }

    pub(super) fn red_draws(&self) -> Vec<Choice> {
        let pile = self.pile(Deck::Red);
        let ways = [(false, !pile.cards.is_empty()), (true, !pile.discards.is_empty())];
        let open = ways.into_iter().filter(|&(_, possible)| possible && !self.night.quiet);
        open.map(|(mixed, _)| Choice::Red { mixed }).collect()
    }

    /// The red cards that lie face up.
    pub(super) fn red_discards(&self) -> impl Iterator<Item = Face> {
        self.pile(Deck::Red).discards.iter().filter_map(|card| match *card {
            Card::Up(face) => Some(face),
            Card::Down(_) => None,
        })
    }

    pub(super) fn draw_red(&mut self, mixed: bool) {
        self.schedule([Task::Destruction { mixed }]);
        if mixed {
            self.schedule([Task::Reshuffle(Deck::Red)]);
        }
    }

    pub(super) fn destroy(&mut self, card: Face, mixed: bool, log: &mut Log) {
        let pile = self.pile_mut(Deck::Red);
        pile.cards.pop();
        pile.discards.push(Card::Up(card));
        self.night.red = Some(card);
        log.push(Event::Destruction { card, mixed });
        self.unleash(card, log);
    }

    /// Applies the effect of a grey or red card.
    pub(super) fn unleash(&mut self, card: Face, log: &mut Log) {
        let can_decree = || self.saviour().is_some_and(|saviour| self.has_target(saviour, card));
        match self.rules.effect(card) {
            Effect::Plague { steps } => self.spread(steps, Cause::Card, log),
            Effect::Cure { steps } if self.plague > 0 => self.cure(steps, log),
            Effect::SaveUs if !self.voters(&Ballot::Confidence).is_empty() => self.call_confidence_vote(),
            Effect::Harvest => self.harvest(log),
            Effect::Fog { cells } => self.weather[1] -= cells as i8,
            Effect::Wind { cells } => self.weather[1] += cells as i8,
            Effect::Quiet => self.night.quiet = true,
            Effect::Scatter => self.scatter(log),
            Effect::Tithe { count, steps } => self.schedule([Task::Pay(Purchase::Tithe { count, steps })]),
            Effect::Sacrifice | Effect::Favour { .. } if can_decree() => self.schedule([Task::Decree(card)]),
            _ => match self.exposed(card).len() {
                0 => log.push(Event::Fizzled { card }),
                1 => self.strike_places(card, &[0], log),
                _ => self.schedule([Task::Chance(card)]),
            },
        }
    }

    fn scatter(&mut self, log: &mut Log) {
        for (seat, player) in self.players.each_mut().filter(|(_, player)| player.goods != Goods::NONE) {
            let goods = player.goods.commonest(1);
            player.goods = player.goods - goods;
            log.push(Event::Lost { seat, goods });
        }
    }

    /// The cells among which the dice pick where a card strikes.
    fn exposed(&self, card: Face) -> Vec<Cell> {
        let shops = |fits: &dyn Fn(&Workshop) -> bool| {
            self.workshops()
                .filter(|(_, workshop)| fits(workshop))
                .map(|(shop, _)| self.board.cell_of(shop))
                .collect()
        };
        match self.rules.effect(card) {
            Effect::Rockfall { .. } => self.board.cells().filter(|&cell| self.is_open_road(cell)).collect(),
            Effect::Quake => shops(&|workshop| workshop.working().is_some()),
            Effect::Wreck => shops(&|workshop| workshop.usable().is_some()),
            Effect::Restore => shops(&|workshop| workshop.damage().is_some()),
            Effect::Plunder => shops(&|workshop| workshop.store != Goods::NONE),
            Effect::Blight { .. } => {
                let fullest = self.workshops.iter().map(|workshop| workshop.store.total()).max();
                shops(&|workshop| workshop.store != Goods::NONE && Some(workshop.store.total()) == fullest)
            }
            _ => Vec::new(),
        }
    }

    /// The sides of the dice that pick where a card strikes: one die for each place.
    pub(super) fn strike_dice(&self, card: Face) -> Vec<u32> {
        let strikes = if let Effect::Rockfall { walls } = self.rules.effect(card) { walls } else { 1 };
        (1..=self.exposed(card).len() as u32).rev().take(strikes.into()).collect()
    }

    /// Applies the card to each place that the dice picked.
    pub(super) fn strike_places(&mut self, card: Face, rolled: &[u32], log: &mut Log) {
        let mut exposed = self.exposed(card);
        for &number in rolled {
            let cell = exposed.remove(number as usize);
            match (self.rules.effect(card), self.board.shop_at(cell)) {
                (_, None) => self.raise_wall(cell, log),
                (Effect::Quake, Some(shop)) => self.wreck(shop, Damage::Token, log),
                (Effect::Wreck, Some(shop)) => self.wreck(shop, Damage::Modification, log),
                (Effect::Restore, Some(shop)) => self.mend(shop, log),
                (Effect::Blight { count }, Some(shop)) => self.spoil(shop, count, log),
                (_, Some(shop)) => self.spoil(shop, STORE_LIMIT, log),
            }
        }
    }

    /// Applies the Saviour's decision on a grey card marked S.
    pub(super) fn decree(&mut self, saviour: Seat, card: Face, target: Target, log: &mut Log) {
        log.push(Event::Aimed { seat: saviour, card, target });
        match (self.rules.effect(card), target) {
            (Effect::Favour { count }, Target::Player(seat)) => self.schedule([Task::Gift { seat, count }]),
            (_, Target::Workshop(shop)) => self.wreck(shop, Damage::Token, log),
            _ => {}
        }
    }
}
