//! What a player may do in his turn, and what it does (P7 to P12).

use super::deal::BLUE_HAND;
use super::task::{Log, Task};
use super::turn::{Refusal, TOO_MANY, require};
use super::{
    Cause, Choice, Damage, Deck, Destination, Event, Goods, Piece, Portal, STORE_LIMIT, Stage, Target, Turn,
};
use crate::{Foul, Handle, Seat, View};

/// This limit makes every turn end. It is twice what any sorting of a hand and a store takes.
const MOST_TRANSFERS: u8 = 16;

impl Portal {
    pub(super) fn begin_turn(&mut self, seat: Seat, log: &mut Log) {
        if self.players[seat].is_playing() {
            self.turn = Turn::of(seat);
            self.bless();
            log.push(Event::Turn(seat));
            self.schedule([Task::Turn]);
        }
    }

    /// The public menu of a turn. Other players do not know the cards in the hand, so it lists every face for
    /// each card.
    pub(super) fn turn_options(&self) -> Vec<Choice> {
        let mut options = self.options_without_cards();
        for &card in self.usable_cards() {
            options.extend(self.rules.faces(Deck::Blue).map(|face| Choice::Play { card, face }));
            options.push(Choice::Discard(card));
        }
        options
    }

    /// The options of a turn for the player himself, who knows his cards.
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
        for choice in [Choice::EndTurn, Choice::Leave, Choice::DrawBlue, Choice::DrawGrey] {
            offer(choice);
        }
        for &wall in self.board.neighbours(player.cell).iter().filter(|cell| self.walls.contains(cell)) {
            offer(Choice::PullDown { wall, paying: false });
            offer(Choice::PullDown { wall, paying: true });
        }
        if let Some(workshop) = self.workshop_of(seat) {
            offer(Choice::Produce(Destination::Store));
            offer(Choice::Produce(Destination::Hand));
            for (resource, most) in workshop.store.kinds() {
                for count in 1..=most {
                    offer(Choice::Take { resource, count });
                }
            }
            for (resource, most) in player.goods.kinds() {
                for count in 1..=most {
                    offer(Choice::Store { resource, count });
                }
            }
            for piece in Piece::all() {
                offer(Choice::Build { piece, carry: false });
                offer(Choice::Build { piece, carry: true });
                if workshop.waiting.contains(&piece) {
                    offer(Choice::PickUp(piece));
                }
            }
            offer(Choice::Repair(Damage::Token));
            offer(Choice::Repair(Damage::Modification));
            offer(Choice::Install);
            offer(Choice::Revalue);
        }
        if self.is_saviour(seat) {
            for other in self.mortals() {
                offer(Choice::Gaze(other));
            }
            options.extend(self.new_roads());
        }
        if self.may_activate().is_ok() {
            options.extend(self.activation_targets().into_iter().map(Choice::Activate));
        }
        if self.turn.stage == Stage::Movement {
            options.extend(self.walks(seat, self.pace(seat)).map(Choice::Move));
        }
        options
    }

    /// Checks a choice against the public state. It may be any value of its type. The destination of a move,
    /// an activation or a road is not checked here, because their lists hold only legal ones.
    pub(super) fn permit(&self, choice: Choice) -> Result<(), Refusal> {
        let Turn { seat, stage, .. } = self.turn;
        let player = &self.players[seat];
        let here = || self.workshop_of(seat).ok_or("portal-no-workshop");
        let may_move = || require(stage == Stage::Movement, "portal-no-move-left");
        let may_transfer = || require(self.turn.transfers < MOST_TRANSFERS, "portal-no-more-transfers");
        match choice {
            Choice::EndTurn => self.require_no_extra_cards(),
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
                self.require_unwatched()?;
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
            Choice::Activate(Target::Player(_)) => self.may_activate().and(self.may_attack()),
            Choice::Activate(_) => self.may_activate(),
            Choice::Repair(damage) => {
                require(here()?.is_broken(damage), "portal-no-damage")?;
                self.require_activation_left()
            }
            Choice::DrawBlue => self.may_draw_blue(),
            Choice::DrawGrey => self.may_draw_grey(seat),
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
        match choice.purchase() {
            Some(purchase) => self.can_pay(seat, purchase),
            None => Ok(()),
        }
    }

    /// Refuses what the player whose turn it is may not do while the table watches him.
    pub(super) fn require_unwatched(&self) -> Result<(), Refusal> {
        require(!self.is_watched(self.turn.seat), "portal-no-freedom")
    }

    pub(super) fn act(&mut self, choice: Choice, log: &mut Log) -> Result<(), Foul> {
        let seat = self.turn.seat;
        self.turn.stage = self.turn.stage_after(choice);
        if let Some(purchase) = choice.purchase() {
            self.schedule([Task::Pay(purchase)]);
            return Ok(());
        }
        match choice {
            Choice::EndTurn => self.end_turn(log),
            Choice::Leave => self.leave(seat, log),
            Choice::Move(to) => self.walk(seat, to, log),
            Choice::PullDown { wall, .. } => self.fell_wall(wall, log),
            Choice::Produce(into) => {
                self.schedule([Task::Produce { dice: self.production_dice(seat), into }])
            }
            Choice::Take { resource, count } => {
                self.transfer(Goods::of(resource, count), Destination::Hand, log)
            }
            Choice::Store { resource, count } => {
                self.transfer(Goods::of(resource, count), Destination::Store, log)
            }
            Choice::Install => self.install(log),
            Choice::PickUp(piece) => self.pick_up(piece, log),
            Choice::Activate(target) => self.activate(target, log),
            Choice::DrawBlue => self.draw_extra(Deck::Blue, log),
            Choice::DrawGrey => self.draw_extra(Deck::Grey, log),
            Choice::Play { card, face } => self.put_down(card, Some(face))?,
            Choice::Discard(card) => self.put_down(card, None)?,
            Choice::Gaze(other) => self.gaze(other, log),
            Choice::Revalue => self.draw_spare(),
            _ => {}
        }
        Ok(())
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
        self.schedule([Task::Draw { seat: self.turn.seat, deck: Deck::Blue, up_to: BLUE_HAND }, Task::Look]);
    }
}
