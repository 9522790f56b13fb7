//! One player's turn: what he may do, and doing it (P7 to P12).

use super::agenda::{Log, Task};
use super::deal::{BLUE_HAND, GREY_HAND};
use super::{Cause, Choice, Damage, Deck, Destination, Event, Goods, Piece, Portal, STORE_LIMIT};
use crate::{Foul, Handle, Seat, View};
use serde::Serialize;

/// So many cards played, or so many discarded, feed the Plague. Nobody may play more (P10).
pub(super) const TOO_MANY: u8 = 4;
/// Enough to sort a hand and a store in any way, twice over. A turn must come to an end.
const MOST_TRANSFERS: u8 = 16;
const EXTRA_BLUE: u8 = 2;

/// The id of the message that says why something is not allowed.
pub(super) type Refusal = &'static str;

pub(super) fn require(holds: bool, refusal: Refusal) -> Result<(), Refusal> {
    if holds { Ok(()) } else { Err(refusal) }
}

/// How far a turn has come. Doing something from a later stage skips the earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// He may still move.
    Movement,
    /// He may still produce.
    Production,
    /// He may play and discard cards.
    Actions,
    /// An activation has followed his actions, and so ended them.
    Closed,
}

/// What the player has done in this turn.
#[derive(Clone, Debug, Serialize)]
pub struct Turn {
    /// Whose turn it is.
    pub seat: Seat,
    /// How far it has come.
    pub stage: Stage,
    /// How many blue cards he has played.
    pub played: u8,
    /// How many he has discarded.
    pub discarded: u8,
    /// Whether he has activated or repaired.
    pub activated: bool,
    pub(super) built: bool,
    pub(super) discount: u8,
    pub(super) drew_blue: bool,
    pub(super) gazed: bool,
    pub(super) paved: bool,
    pub(super) transfers: u8,
}

impl Turn {
    pub(super) fn of(seat: Seat) -> Self {
        Self {
            seat,
            stage: Stage::Movement,
            played: 0,
            discarded: 0,
            activated: false,
            built: false,
            discount: 0,
            drew_blue: false,
            gazed: false,
            paved: false,
            transfers: 0,
        }
    }

    pub(super) fn used_cards(&self) -> bool {
        self.played + self.discarded > 0
    }

    /// The stage that the turn is in after this choice.
    pub(super) fn stage_after(&self, choice: Choice) -> Stage {
        self.stage.max(match choice {
            Choice::Move(_) | Choice::PullDown { paying: false, .. } => Stage::Production,
            Choice::Activate(_) | Choice::Repair(_) if self.used_cards() => Stage::Closed,
            Choice::Produce(_) | Choice::Build { .. } | Choice::Activate(_) | Choice::Repair(_) => {
                Stage::Actions
            }
            Choice::Play { .. } | Choice::Discard(_) => Stage::Actions,
            Choice::EndTurn => Stage::Closed,
            _ => Stage::Movement,
        })
    }
}

impl Portal {
    pub(super) fn begin_turn(&mut self, seat: Seat, log: &mut Log) {
        if self.players[seat].is_playing() {
            self.turn = Turn::of(seat);
            log.push(Event::Turn(seat));
            self.next([Task::Turn]);
        }
    }

    /// The public list. Nobody else knows what a card is, so it holds all that each might be.
    pub(super) fn turn_options(&self) -> Vec<Choice> {
        let mut options = self.options_without_cards();
        for &card in self.usable_cards() {
            options.extend(self.rules.faces(Deck::Blue).map(|face| Choice::Play { card, face }));
            options.push(Choice::Discard(card));
        }
        options
    }

    /// What is left of that list for the player, who knows his cards.
    pub(super) fn own_turn_options(view: View<'_, Self>) -> Vec<Choice> {
        let mut options = view.game.options_without_cards();
        for &card in view.game.usable_cards() {
            let Some(face) = view.faces.of(card) else { continue };
            for (choice, playing) in [(Choice::Play { card, face }, true), (Choice::Discard(card), false)] {
                if view.game.may_shed(face, playing).is_ok() {
                    options.push(choice);
                }
            }
        }
        options
    }

    fn usable_cards(&self) -> &[Handle] {
        if self.may_use_cards().is_ok() { &self.players[self.turn.seat].blue } else { &[] }
    }

    fn options_without_cards(&self) -> Vec<Choice> {
        let seat = self.turn.seat;
        let player = &self.players[seat];
        let mut options = Vec::with_capacity(96);
        let mut offer = |choice| {
            if self.permit(choice).is_ok() {
                options.push(choice);
            }
        };
        [Choice::EndTurn, Choice::Leave, Choice::DrawBlue, Choice::DrawGrey].into_iter().for_each(&mut offer);
        for &wall in self.board.neighbours(player.cell).iter().filter(|cell| self.walls.contains(cell)) {
            [false, true].into_iter().for_each(|paying| offer(Choice::PullDown { wall, paying }));
        }
        if let Some(workshop) = self.workshop_of(seat) {
            [Destination::Store, Destination::Hand].into_iter().for_each(|into| offer(Choice::Produce(into)));
            for (resource, most) in workshop.store.kinds() {
                (1..=most).for_each(|count| offer(Choice::Take { resource, count }));
            }
            for (resource, most) in player.goods.kinds() {
                (1..=most).for_each(|count| offer(Choice::Store { resource, count }));
            }
            for piece in Piece::all() {
                [false, true].into_iter().for_each(|carry| offer(Choice::Build { piece, carry }));
                if workshop.waiting.contains(&piece) {
                    offer(Choice::PickUp(piece));
                }
            }
            [Damage::Token, Damage::Modification]
                .into_iter()
                .for_each(|damage| offer(Choice::Repair(damage)));
            [Choice::Install, Choice::Revalue].into_iter().for_each(&mut offer);
        }
        if self.is_saviour(seat) {
            self.mortals().for_each(|other| offer(Choice::Gaze(other)));
            options.extend(self.new_roads());
        }
        if self.may_activate().is_ok() {
            options.extend(self.activation_targets().into_iter().map(Choice::Activate));
        }
        if self.turn.stage == Stage::Movement {
            self.walks(seat, self.pace(seat)).for_each(|cell| options.push(Choice::Move(cell)));
        }
        options
    }

    /// Whether the player may make this choice, which may be any value at all, as far as everybody
    /// can see. Where a move, an activation or a road may lead is for their lists to say.
    pub(super) fn permit(&self, choice: Choice) -> Result<(), Refusal> {
        let Turn { seat, stage, .. } = self.turn;
        let player = &self.players[seat];
        let here = || self.workshop_of(seat).ok_or("portal-no-workshop");
        let may_move = || require(stage == Stage::Movement, "portal-no-move-left");
        let may_transfer = || require(self.turn.transfers < MOST_TRANSFERS, "portal-no-more-transfers");
        match choice {
            Choice::EndTurn => self.hand_is_down(),
            Choice::Leave => self.may_leave(seat),
            Choice::Move(_) => may_move(),
            Choice::PullDown { wall, paying } => {
                let is_next =
                    self.walls.contains(&wall) && self.board.neighbours(player.cell).contains(&wall);
                require(is_next, "portal-no-wall")?;
                if paying { Ok(()) } else { may_move() }
            }
            Choice::Produce(_) => {
                require(here()?.working().is_some(), "portal-no-token")?;
                require(stage <= Stage::Production, "portal-no-production-left")
            }
            Choice::Take { resource, count } => {
                require((1..=here()?.store[resource]).contains(&count), "portal-no-stock")?;
                require(player.goods.total() + count <= self.hand_limit(seat), "portal-no-room-in-hand")?;
                may_transfer()
            }
            Choice::Store { resource, count } => {
                require((1..=player.goods[resource]).contains(&count), "portal-no-stock")?;
                require(here()?.store.total() + count <= STORE_LIMIT, "portal-no-room-in-store")?;
                may_transfer()
            }
            Choice::Build { piece, carry } => self.may_build(here()?, piece, carry),
            Choice::Install => {
                require(matches!(player.load, Some(Piece::Workshop(_))), "portal-no-load")?;
                require(here()?.modification.is_none(), "portal-no-room-to-install")
            }
            Choice::PickUp(piece) => {
                require(here()?.waiting.contains(&piece), "portal-no-such-piece")?;
                self.may_carry(piece)
            }
            Choice::Activate(_) => self.may_activate(),
            Choice::Repair(damage) => {
                require(here()?.is_broken(damage), "portal-no-damage")?;
                self.has_activation()
            }
            Choice::DrawBlue => {
                self.is_blessed()?;
                require(!self.turn.drew_blue && !self.turn.used_cards(), "portal-no-extra-blue")
            }
            Choice::DrawGrey => {
                self.is_blessed()?;
                require(player.grey.len() <= GREY_HAND.into(), "portal-no-extra-grey")
            }
            Choice::Play { card, .. } | Choice::Discard(card) => {
                self.may_use_cards()?;
                require(player.blue.contains(&card), "portal-no-such-card")
            }
            Choice::Gaze(other) => self.may_gaze(other),
            Choice::Road { .. } => self.may_pave(),
            Choice::Revalue => {
                require(self.is_saviour(seat), "portal-no-office")?;
                here()?;
                require(self.spare_value.is_some(), "portal-no-spare")
            }
            _ => Err("portal-no-such-choice"),
        }?;
        choice.purchase().map_or(Ok(()), |purchase| self.can_pay(seat, purchase))
    }

    pub(super) fn hand_is_down(&self) -> Result<(), Refusal> {
        require(self.players[self.turn.seat].blue.len() <= BLUE_HAND.into(), "portal-no-end-with-extra-cards")
    }

    /// Whether the player is near enough to the Saviour to draw more cards (P28).
    fn is_blessed(&self) -> Result<(), Refusal> {
        require(!self.is_saviour(self.turn.seat), "portal-no-extra-for-saviour")?;
        require(self.in_reach(self.players[self.turn.seat].cell), "portal-no-saviour-near")
    }

    pub(super) fn act(&mut self, choice: Choice, log: &mut Log) -> Result<(), Foul> {
        let seat = self.turn.seat;
        self.turn.stage = self.turn.stage_after(choice);
        if let Some(purchase) = choice.purchase() {
            self.next([Task::Pay(purchase)]);
            return Ok(());
        }
        match choice {
            Choice::EndTurn => self.end_turn(log),
            Choice::Leave => self.leave(seat, log),
            Choice::Move(to) => self.walk(seat, to, log),
            Choice::PullDown { wall, .. } => self.fell_wall(wall, log),
            Choice::Produce(into) => self.next([Task::Produce { dice: self.production_dice(seat), into }]),
            Choice::Take { resource, count } => {
                self.transfer(Goods::of(resource, count), Destination::Hand, log)
            }
            Choice::Store { resource, count } => {
                self.transfer(Goods::of(resource, count), Destination::Store, log)
            }
            Choice::Install => self.install(log),
            Choice::PickUp(piece) => self.pick_up(piece, log),
            Choice::Activate(target) => self.activate(target, log),
            Choice::DrawBlue => {
                self.turn.drew_blue = true;
                self.draw_extra(Deck::Blue, self.players[seat].blue.len() as u8 + EXTRA_BLUE, log);
            }
            Choice::DrawGrey => self.draw_extra(Deck::Grey, GREY_HAND + 1, log),
            Choice::Play { card, face } => self.put_down(card, Some(face))?,
            Choice::Discard(card) => self.put_down(card, None)?,
            Choice::Gaze(other) => self.gaze(other, log),
            Choice::Revalue => self.draw_spare(),
            _ => {}
        }
        Ok(())
    }

    fn draw_extra(&mut self, deck: Deck, up_to: u8, log: &mut Log) {
        let seat = self.turn.seat;
        log.push(Event::DrewExtra { seat, deck });
        self.next([Task::Draw { seat, deck, up_to }, Task::Look]);
    }

    /// What would feed the Plague if the turn ended now (P10).
    pub(super) fn excess(&self) -> Option<Cause> {
        let Turn { seat, played, discarded, .. } = self.turn;
        match (played, discarded) {
            _ if self.is_saviour(seat) => None,
            (TOO_MANY.., _) => Some(Cause::Haste(seat)),
            (_, TOO_MANY..) => Some(Cause::Waste(seat)),
            (0, 0) => Some(Cause::Idleness(seat)),
            _ => None,
        }
    }

    fn end_turn(&mut self, log: &mut Log) {
        self.agenda.pop();
        if let Some(cause) = self.excess() {
            self.spread(1, cause, log);
        }
        self.next([Task::Draw { seat: self.turn.seat, deck: Deck::Blue, up_to: BLUE_HAND }, Task::Look]);
    }
}
