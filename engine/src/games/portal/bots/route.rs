//! Where to go, and what to take along.

use super::Situation;
use super::plan::{IN_PLACE, NEEDED};
use crate::games::portal::travel::LIGHT_LOAD;
use crate::games::portal::{Cell, Choice, Goods, Modification, Part, Piece, Progress, STORE_LIMIT, Shop};

/// What a wall in the way counts for, in steps.
const WALL_DELAY: i32 = 8;

impl Situation<'_> {
    /// The cell to head for, which may be this one.
    pub(super) fn goal(&self) -> Cell {
        let game = self.game;
        let has_part = matches!(self.me.load, Some(Piece::Portal(_)));
        if self.is_saviour() && self.is_mad && !game.is_open() && self.dares_to_dawdle() {
            return self.me.cell;
        }
        let all_built = Part::ALL.into_iter().all(|part| game.progress(part) != Progress::Wanted);
        let fetchable = game.workshops().filter(|(_, workshop)| {
            self.is_saviour() && workshop.waiting.iter().any(|piece| matches!(piece, Piece::Portal(_)))
        });
        match fetchable
            .map(|(shop, _)| game.board.cell_of(shop))
            .min_by_key(|&cell| self.steps(self.me.cell, cell))
        {
            Some(cell) if !has_part => return cell,
            _ if has_part || game.is_open() => return Cell::PORTAL,
            _ if all_built && game.parts.iter().filter(|&&part| part == Progress::Built).count() == 1 => {
                return Cell::PORTAL;
            }
            _ => {}
        }
        let pace = i32::from(game.pace(self.seat));
        let appeal = |&shop: &Shop| {
            let turns = ((self.steps(self.me.cell, game.board.cell_of(shop)) + pace - 1) / pace).max(1);
            self.gain_at(shop) * 4 / (turns * (turns + 3))
        };
        game.board.shops().max_by_key(appeal).map_or(Cell::PORTAL, |shop| game.board.cell_of(shop))
    }

    fn pilfers(&self) -> bool {
        self.is_brazen || self.bungles()
    }

    /// Whether a Madman who is the Saviour can waste this turn.
    fn dares_to_dawdle(&self) -> bool {
        self.is_brazen || (self.bungles() && self.suspicion.has_patience())
    }

    /// The distance between two cells, with a penalty for each wall in the way.
    pub(super) fn steps(&self, from: Cell, to: Cell) -> i32 {
        let board = &self.game.board;
        let direct = board.distance(from, to);
        let in_the_way = |&&wall: &&Cell| board.distance(from, wall) + board.distance(wall, to) == direct;
        i32::from(direct) + WALL_DELAY * self.game.walls.iter().filter(in_the_way).count() as i32
    }

    /// The value of ending this turn's move in a workshop.
    fn gain_at(&self, shop: Shop) -> i32 {
        let (game, plan) = (self.game, &self.plan);
        let (workshop, cell) = (game.workshop(shop), game.board.cell_of(shop));
        let is_here = cell == self.me.cell;
        let crowd =
            game.playing().filter(|&other| other != self.seat && game.players[other].cell == cell).count();
        if workshop.tokens.is_none() {
            return if game.round <= 2 { 90 } else { 55 };
        }

        let dice = if self.is_saviour() || game.in_reach(cell) { 2 } else { 1 };
        let mut gain = workshop.working().map_or(0, |tokens| {
            plan.value(tokens.resource, Some(shop)) * dice * tokens.value.faces().count() as i32 / 6
        });
        gain -= gain * crowd as i32 / 4;
        if self.pilfers() {
            gain += i32::from((workshop.store - plan.surplus(shop)).total()) * 30;
        } else if !is_here {
            let delivered = self.me.goods.shared_with(plan.lacks(shop));
            let fetched = plan.surplus(shop).shared_with(plan.unmet - self.me.goods).total().min(LIGHT_LOAD);
            gain += i32::from(delivered.total()) * (IN_PLACE - NEEDED + 15) + i32::from(fetched) * 25;
        }
        let pool = self.me.goods + workshop.store;
        let completes =
            |part| game.progress(part) == Progress::Wanted && game.recipe(part) - pool == Goods::NONE;
        if Part::ALL.into_iter().any(completes) && !game.is_watched(self.seat) {
            gain += 4 * IN_PLACE;
        }
        if workshop.token_broken && pool.total() >= 3 && self.is_the_only_source(shop) {
            gain += IN_PLACE;
        }
        if self.is_saviour() {
            return gain + if plan.foremost == Some(shop) { IN_PLACE } else { 0 };
        }
        gain + match workshop.usable() {
            Some(Modification::Cannon) if self.has_a_mark() && !game.is_watched(self.seat) => 4 * IN_PLACE,
            Some(Modification::Cannon) => self.salvo(shop) / 2,
            Some(Modification::Sun) if plan.unmet.total() > 4 => IN_PLACE,
            Some(Modification::Warehouse) => {
                workshop.working().map_or(0, |tokens| plan.value(tokens.resource, Some(shop)))
            }
            _ => 0,
        }
    }

    /// Whether the recipes need what this workshop would produce, and nothing else can bring it.
    pub(super) fn is_the_only_source(&self, shop: Shop) -> bool {
        self.game.workshop(shop).tokens.is_some_and(|own| {
            let mut others = self.game.workshops().filter(|&(other, _)| other != shop);
            self.plan.unmet[own.resource] > 0
                && !others
                    .any(|(_, other)| other.working().is_some_and(|tokens| tokens.resource == own.resource))
        })
    }

    /// A move, or the pulling down of a wall, that brings the goal nearer.
    pub(super) fn advance(&self) -> Option<Choice> {
        let (game, goal) = (self.game, self.goal());
        let pace = i32::from(game.pace(self.seat));
        let left = self.steps(self.me.cell, goal);
        let blocks = |wall| game.board.distance(wall, goal) < game.board.distance(self.me.cell, goal);
        let is_urgent = self.me.load.is_some() || game.is_open();
        self.worthwhile(|choice| match choice {
            Choice::Move(cell) => {
                // A workshop on the way is worth a few steps, if it costs no turn.
                let steps = self.steps(cell, goal);
                let is_a_stop = steps < left && steps <= pace && game.board.shop_at(cell).is_some();
                left - steps
                    + if cell == goal {
                        2 * pace
                    } else if is_a_stop {
                        pace
                    } else {
                        0
                    }
            }
            Choice::PullDown { wall, paying: false } if blocks(wall) => WALL_DELAY,
            Choice::PullDown { wall, paying: true } if blocks(wall) => {
                let is_cheap = self.plan.loss(self.me.goods.commonest(2), None) < IN_PLACE;
                if is_urgent || is_cheap { WALL_DELAY + 1 } else { 0 }
            }
            _ => 0,
        })
    }

    /// Picks the next transfer between hand and store. The aim is a light load of what other workshops lack.
    pub(super) fn pack(&self) -> Option<Choice> {
        let shop = self.game.shop_of(self.seat)?;
        let (store, spare) = (self.game.workshop(shop).store, self.plan.surplus(shop));
        let mut wanted = Goods::NONE;
        let pilfers = self.pilfers();
        if pilfers {
            // The Madman seems to be hauling, but he takes resources that were needed where they lay.
            wanted.fill(store + self.me.goods - spare, LIGHT_LOAD);
        }
        let spare = if pilfers { store + self.me.goods } else { spare };
        let mut needy: Vec<Shop> = self.game.board.shops().collect();
        needy.sort_by_key(|&other| {
            let steps = self.steps(self.me.cell, self.game.board.cell_of(other));
            steps + 3 * i32::from(self.plan.lacks(other).total())
        });
        for other in needy {
            wanted.fill((spare - wanted).shared_with(self.plan.lacks(other)), LIGHT_LOAD);
        }
        // Whatever else fits comes along, to pay for walls and repairs.
        wanted.fill(spare - wanted, LIGHT_LOAD);

        let room = STORE_LIMIT - store.total();
        let unwanted = (self.me.goods - wanted).kinds();
        let may_take = room > 0 || self.me.goods.total() < LIGHT_LOAD;
        let missing = if may_take { wanted - self.me.goods } else { Goods::NONE };
        let stores = unwanted.map(|(resource, count)| Choice::Store { resource, count: count.min(room) });
        let takes = missing.kinds().map(|(resource, count)| Choice::Take { resource, count });
        stores.chain(takes).find_map(|choice| self.offered(choice))
    }
}
