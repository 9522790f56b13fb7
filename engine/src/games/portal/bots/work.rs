//! The bot's choices in its own turn.

use super::Situation;

use super::plan::{IN_PLACE, NEEDED, PLAGUE_STEP, SPARE};
use crate::Seat;
use crate::games::portal::{Cell, Choice, Damage, Destination, Fate, Goods, Modification, Piece, Stage};
use crate::games::portal::{Shop, Target, Workshop};

/// The value of the point that a workshop modification scores.
const POINT: i32 = 20;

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
        let may_usurp = !self.game.is_watched(self.seat);
        self.would_win(self.seat) || !(may_usurp || self.game.mortals().count() > 1)
    }

    /// Whether a player would win as the Madman, if all on the board left now.
    pub(super) fn would_win(&self, madman: Seat) -> bool {
        let mut end = self.game.clone();
        for (_, player) in end.players.each_mut().filter(|(_, player)| player.is_playing()) {
            player.fate = Fate::Left;
        }
        let own = end.points(madman, madman);
        end.is_toll_paid(madman)
            || madman.others(end.players.len()).all(|other| end.points(other, madman) < own)
    }

    fn wants_to_produce(&self) -> bool {
        let shop = self.game.shop_of(self.seat);
        let tokens = self.game.workshop_of(self.seat).and_then(Workshop::working);
        let value = tokens.map_or(0, |tokens| self.plan.value(tokens.resource, shop));
        !self.is_saviour() || self.is_mad || value >= NEEDED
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
                if is_in_time && (self.bungles() || spare.total() >= 4) { saved - 4 } else { 0 }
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
            return if self.is_brazen || self.bungles() { 0 } else { 10 * IN_PLACE };
        };
        let price = self.price(self.game.forecast(choice).cost);
        let toil_ahead = i32::from(self.plan.unmet.total());

        let here = self.game.shop_of(self.seat);
        let is_crowded = self.game.bystanders(self.seat).next().is_some();
        let value = match modification {
            Modification::Cannon if self.is_brazen => 3 * price + 2 * IN_PLACE,

            Modification::Bomb if self.is_brazen => 3 * price + if is_crowded { IN_PLACE } else { 0 },

            _ if self.is_brazen => 0,
            // The Madman builds for show, but nothing that would speed the Portal.
            Modification::Sun | Modification::Warehouse if self.bungles() => 0,
            Modification::Teleport | Modification::Cannon if self.bungles() => 2 * price,
            Modification::Warehouse => 5 * SPARE + 7 * toil_ahead,
            Modification::Teleport => 5 * SPARE,
            Modification::Sun => 6 * SPARE + 40 * toil_ahead,
            Modification::Cannon if self.has_a_mark() => 2 * IN_PLACE,
            Modification::Cannon => {
                4 * SPARE + here.map_or(0, |shop| 3 * self.salvo(shop) / 2) - self.plague_cost(choice)
            }
            Modification::Bomb => 4 * SPARE + here.map_or(0, |shop| self.blast(shop)).max(0),
        };
        // Once the recipes are built, spare resources are good only for points.
        let is_slowed =
            carry && (self.plan.demand != Goods::NONE || self.game.distance(self.seat, Cell::PORTAL) > 5);
        if is_slowed || value == 0 { 0 } else { value - price + POINT }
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
                return if self.is_brazen { IN_PLACE } else { self.blast(shop) };
            }
            (Choice::Activate(Target::Delivery { workshop, resource }), _) => {
                let cargo = game.cargo(workshop, resource);
                let useful = cargo.shared_with(self.plan.lacks(workshop));
                i32::from(useful.total()) * IN_PLACE - self.plan.loss(cargo, Some(shop))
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
        let plague = self.plague_cost(choice);
        if self.is_brazen || self.bungles() { plague - value / 4 } else { value - plague }
    }

    fn plague_cost(&self, choice: Choice) -> i32 {
        let risk = self.game.risk(choice);
        PLAGUE_STEP * (3 * i32::from(risk.certain) + i32::from(risk.possible)) / 3
    }

    /// What a Cannon in a workshop would save in carrying, with one shot of what the workshop yields.
    pub(super) fn salvo(&self, from: Shop) -> i32 {
        let Some(tokens) = self.game.workshop(from).working() else { return 0 };
        let elsewhere = self.game.board.shops().filter(|&shop| shop != from);
        let lacking = elsewhere.map(|shop| self.plan.lacks(shop)[tokens.resource]).max().unwrap_or(0);
        let at_hand = self.plan.surplus(from)[tokens.resource] + 1;
        i32::from(lacking.min(at_hand).min(self.game.rules.cannon_load)) * (IN_PLACE - NEEDED)
    }

    /// The value of setting off a Bomb for what it blasts loose. The bot spares whoever stands there.
    fn blast(&self, shop: Shop) -> i32 {
        let (game, plan) = (self.game, &self.plan);
        let Some(tokens) = game.workshop(shop).working() else { return 0 };
        if game.bystanders(self.seat).next().is_some() {
            return 0;
        }
        let (resource, count) = (tokens.resource, game.rules.bomb_yield);
        let (in_place, needed) = (plan.lacks(shop)[resource].min(count), plan.unmet[resource].min(count));
        let gain = i32::from(in_place) * IN_PLACE + i32::from(needed.saturating_sub(in_place)) * NEEDED;
        let is_missed = plan.unmet[resource] > count;
        let token = if !is_missed {
            0
        } else if self.is_the_only_source(shop) {
            4 * IN_PLACE
        } else {
            2 * IN_PLACE
        };
        gain - token - if game.in_reach(self.me.cell) { 0 } else { PLAGUE_STEP }
    }
}
