//! Playing and discarding blue cards (P10, P11).

use super::task::{Log, Task};
use super::turn::{Refusal, TOO_MANY, require};
use super::{Cause, Damage, Deck, Destination, Effect, Event, Goods, Portal, Resource};
use super::{Choice, Shop, Stage, Target};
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
        if design.binding {
            return Ok(());
        }
        self.require_unwatched()?;
        require(self.has_target(seat, face), "portal-no-target")
    }

    /// Checks the part of a choice that only its maker can check until the card is turned up.
    pub(super) fn require_fitting_card(view: View<'_, Self>, choice: Choice) -> Result<(), Refusal> {
        let (face, playing) = match choice {
            Choice::Discard(card) if matches!(view.game.task(), Some(Task::Trim(_))) => {
                return Self::may_trim(view, card);
            }
            Choice::Lay(card) => return Self::may_lay(view, card),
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
        self.schedule([Task::Shed { card, played_as }]);
        Ok(())
    }

    fn check_shed(&self, face: Face, playing: bool) -> Result<(), Foul> {
        self.may_shed(face, playing).map_err(|why| {
            let text =
                text!("portal-foul-card", card = self.card_name(face), played = playing, why = text!(why));
            Foul { seat: self.turn.seat, text }
        })
    }

    /// Resolves a card that was put down and has been turned up.
    pub(super) fn shed(&mut self, card: Face, played_as: Option<Face>, log: &mut Log) -> Result<(), Foul> {
        let seat = self.turn.seat;
        if played_as.is_none() || !self.rules.design(card).once {
            self.pile_mut(Deck::Blue).discards.push(Card::Up(card));
        }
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
        if self.has_target(seat, card) && !self.is_watched(seat) {
            self.schedule([Task::Aim(card)]);
        } else {
            log.push(Event::Fizzled { card });
        }
        Ok(())
    }

    pub(super) fn aim(&mut self, card: Face, target: Target, log: &mut Log) {
        log.push(Event::Aimed { seat: self.turn.seat, card, target });
        if self.rules.design(card).saviour {
            self.schedule([Task::Consent { card, target }]);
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
            (Effect::Toil { dice }, _) => self.schedule([Task::Produce { dice, into: Destination::Store }]),
            (Effect::Give { count: count @ 1.., .. }, Target::Trade { player, give: Some(give), .. }) => {
                self.pass(seat, player, Some(give), log);
                let goods = self.receive(player, Goods::of(give, count), Destination::Hand);
                log.push(Event::Gained { seat: player, goods });
            }
            (Effect::Exchange { count }, Target::Exchange { give, take }) => {
                let hand = &mut self.players[seat].goods;
                let count = count.min(hand[give]);
                *hand = *hand - Goods::of(give, count) + Goods::of(take, count);
                log.push(Event::Paid { seat, goods: Goods::of(give, count) });
                log.push(Event::Gained { seat, goods: Goods::of(take, count) });
            }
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
            (Effect::Scout, Target::Workshop(shop)) => self.schedule([Task::Explore(shop)]),
            (Effect::Prospect { .. }, Target::Workshop(shop)) if self.workshop(shop).tokens.is_none() => {
                self.schedule([Task::Explore(shop)]);
            }
            (Effect::Prospect { count }, Target::Workshop(shop)) => self.unearth(shop, count, log),
            (Effect::Ward, _) => self.players[seat].warded = true,
            (Effect::Summon, _) => {
                if let Some(saviour) = self.saviour() {
                    self.fly(seat, self.players[saviour].cell, log);
                }
            }
            (Effect::Attack { kills_on }, Target::Player(victim)) => {
                self.schedule([Task::Strike { victims: vec![victim], kills_on }]);
            }
            (Effect::Unmask, Target::Player(suspect)) => {
                if let Some(saviour) = self.saviour() {
                    self.change_standing(saviour, |standing| standing.unmasked = Some(suspect));
                }
                self.schedule([Task::Unmask(suspect)]);
            }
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
