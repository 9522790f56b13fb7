//! The bot's choices in its own turn.

use super::Situation;

use super::plan::{IN_PLACE, NEEDED, SPARE};
use crate::games::portal::{Cell, Choice, Damage, Destination, Fate, Goods, Modification, Piece, Stage};
use crate::games::portal::{Target, Workshop};

impl Situation<'_> {
    /// Tries the kinds of action in order of priority, and takes the first that is worth doing.
    pub(super) fn take_turn(&self) -> Option<Choice> {
        let turn = &self.game.turn;
        if self.options.contains(&Choice::Leave) && self.wants_to_leave() {
            return Some(Choice::Leave);
        }
        let urgent = self
            .best(|choice| matches!(choice, Choice::PickUp(Piece::Portal(_))).then_some(0))
            .or_else(|| self.offered(Choice::Install))
            .or_else(|| self.worthwhile(|choice| self.power(choice)));
        if urgent.is_some() {
            return urgent;
        }
        if turn.stage == Stage::Movement
            && let Some(choice) = self.pack().or_else(|| self.advance())
        {
            return Some(choice);
        }
        let produce = Choice::Produce(Destination::Store);
        if self.options.contains(&produce) && self.wants_to_produce() {
            return Some(produce);
        }
        if let Some(draw) = self.draw_extra() {
            return Some(draw);
        }
        let activate = || self.worthwhile(|choice| self.activation(choice));
        if !turn.used_cards()
            && let Some(choice) = activate()
        {
            return Some(choice);
        }
        self.play_a_card()
            .or_else(|| self.worthwhile(|choice| self.construction(choice)))
            .or_else(|| self.tidy_hand())
            .or_else(activate)
            .or_else(|| self.pack())
            .or_else(|| self.offered(Choice::EndTurn))
    }

    /// A Madman who would lose by leaving stays, in the hope of more deaths or of the office.
    fn wants_to_leave(&self) -> bool {
        if !(self.is_mad && self.is_hard) || self.is_saviour() {
            return true;
        }
        let mut end = self.game.clone();
        for (_, player) in end.players.each_mut().filter(|(_, player)| player.is_playing()) {
            player.fate = Fate::Left;
        }
        let own = end.points(self.seat, self.seat);
        let wins = self.seat.others(end.players.len()).all(|other| end.points(other, self.seat) < own);
        let holds_a_call = self.me.grey.iter().any(|&card| self.is_a_call(card));
        wins || !(holds_a_call || self.game.mortals().count() > 1)
    }

    fn wants_to_produce(&self) -> bool {
        let shop = self.game.shop_of(self.seat);
        let tokens = self.game.workshop_of(self.seat).and_then(Workshop::working);
        let value = tokens.map_or(0, |tokens| self.plan.value(tokens.resource, shop));
        !self.is_saviour() || self.is_mad || !self.is_hard || value >= NEEDED
    }

    /// The value of using one of the Saviour's powers.
    fn power(&self, choice: Choice) -> i32 {
        let (game, board) = (self.game, &self.game.board);
        let has_moved = game.turn.stage > Stage::Movement;
        match choice {
            Choice::Gaze(other) if self.is_hard => 1000 + self.distrust(other).min(200),
            Choice::Revalue => {
                let tokens = game.workshop_of(self.seat).and_then(Workshop::working);
                let needed = tokens.filter(|tokens| self.plan.unmet[tokens.resource] > 1);
                let faces = needed.map_or(3, |tokens| tokens.value.faces().count() as i32);
                self.for_my_side(3 - faces)
            }
            Choice::Road { from, to } if has_moved => {
                let saved = i32::from(board.distance(from, to)) - 5;
                let near = game.shops_within(self.seat, 3).map(|(shop, _)| self.plan.surplus(shop));
                let spare = near.fold(Goods::NONE, |sum, goods| sum + goods) - self.plan.demand;
                let is_in_time = self.plan.demand.total() > 3;
                if is_in_time && (self.is_mad || spare.total() >= 4) { saved - 4 } else { 0 }
            }
            _ => 0,
        }
    }

    /// What it costs to pay `count` resources here, with the least useful.
    fn price(&self, count: u8) -> i32 {
        let shop = self.game.shop_of(self.seat);
        let pool =
            self.game.workshop_of(self.seat).map_or(self.me.goods, |workshop| workshop.store + self.me.goods);
        pool.selections(count).into_iter().map(|goods| self.plan.loss(goods, shop)).min().unwrap_or(0)
    }

    fn construction(&self, choice: Choice) -> i32 {
        let Choice::Build { piece, carry } = choice else { return 0 };
        let Piece::Workshop(modification) = piece else {
            // If this bot does not build it, another player will, and gain the points and the trust.
            return if self.is_brazen { 0 } else { 10 * IN_PLACE };
        };
        let price = self.price(self.game.forecast(choice).cost);
        let toil_ahead = i32::from(self.plan.unmet.total());

        let is_crowded = self.game.bystanders(self.seat).next().is_some();
        let value = match modification {
            Modification::Cannon if self.is_brazen => 3 * price + 2 * IN_PLACE,

            Modification::Bomb if self.is_brazen => 3 * price + if is_crowded { 4 * IN_PLACE } else { 0 },

            _ if self.is_mad => 0,
            Modification::Warehouse => 5 * SPARE + 5 * toil_ahead,
            Modification::Teleport => 5 * SPARE + 20,
            Modification::Sun => 6 * SPARE + 14 * toil_ahead,
            Modification::Cannon if self.has_a_mark() => 2 * IN_PLACE,
            Modification::Cannon | Modification::Bomb => 0,
        };
        // Once the recipes are built, spare resources are good only for points.
        let is_slowed =
            carry && (self.plan.demand != Goods::NONE || self.game.distance(self.seat, Cell::PORTAL) > 5);
        if is_slowed { 0 } else { value - price }
    }

    fn activation(&self, choice: Choice) -> i32 {
        let game = self.game;
        let Some(shop) = game.shop_of(self.seat) else { return 0 };
        let workshop = game.workshop(shop);
        let value = match (choice, workshop.modification) {
            (Choice::Repair(_), _) if self.is_mad => return 0,
            (Choice::Repair(Damage::Token), _) => {
                let value = workshop.tokens.map_or(0, |tokens| self.plan.value(tokens.resource, Some(shop)));
                return if self.is_the_only_source(shop) { 4 * IN_PLACE } else { value } - self.price(3);
            }
            (Choice::Repair(Damage::Modification), _) => return 4 * SPARE - self.price(3),
            (Choice::Activate(Target::Player(victim)), _) => return self.murder(victim),
            (Choice::Activate(_), Some(Modification::Bomb)) => {
                return if self.is_brazen { IN_PLACE } else { 0 };
            }
            (Choice::Activate(Target::Cell(cell)), _) => {
                let goal = self.goal();
                (self.steps(self.me.cell, goal) - self.steps(cell, goal)) * 10
            }
            (Choice::Activate(_), Some(Modification::Sun)) => self.harvest(),
            (Choice::Activate(_), _) => {
                workshop.working().map_or(0, |tokens| self.plan.value(tokens.resource, Some(shop)))
            }
            _ => return 0,
        };
        let risk = game.risk(choice);
        let plague = self.plague_step() * (3 * i32::from(risk.certain) + i32::from(risk.possible)) / 3;
        if self.is_mad { plague - value / 4 } else { value - plague }
    }
}
