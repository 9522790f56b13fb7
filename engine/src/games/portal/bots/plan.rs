//! Where each Portal modification is to be built.
//!
//! The plan depends only on the public state, so the bots reach nearly the same plan without communicating.

use crate::Seat;
use crate::games::portal::{Cell, Goods, Part, Portal, Progress, Resource, Shop};

/// The value of a resource where its recipe is being gathered.
pub(super) const IN_PLACE: i32 = 100;
/// The value of a resource that is needed, but must still be carried.
pub(super) const NEEDED: i32 = 55;
/// The value of a resource that no recipe lacks.
pub(super) const SPARE: i32 = 12;

/// The cost of one step of the Plague.
pub(super) const PLAGUE_STEP: i32 = 120;

pub(super) struct Plan {
    /// For each workshop, what its recipes still lack.
    lacks: Vec<Goods>,
    /// For each workshop, the resources that no recipe there needs. This includes the planner's hand.
    surplus: Vec<Goods>,
    /// What all the recipes lack.
    pub demand: Goods,
    /// The part of the demand that nobody else is carrying.
    pub unmet: Goods,
    /// The workshop of the recipe that is nearest to being built.
    pub foremost: Option<Shop>,
}

impl Plan {
    pub fn new(game: &Portal, seat: Seat) -> Self {
        let mut surplus: Vec<Goods> = game.workshops.iter().map(|workshop| workshop.store).collect();
        if let Some(here) = game.shop_of(seat) {
            surplus[here.index()] = surplus[here.index()] + game.players[seat].goods;
        }
        let recipes = Part::ALL.map(|part| game.recipe(part));
        let mut lacks = vec![Goods::NONE; surplus.len()];
        let mut foremost = None;
        let mut wanted: Vec<Part> =
            Part::ALL.into_iter().filter(|&part| game.progress(part) == Progress::Wanted).collect();
        loop {
            let known = game.workshops().filter(|(_, workshop)| workshop.tokens.is_some());
            let pairs = known.flat_map(|(shop, _)| wanted.iter().map(move |&part| (shop, part)));
            let best = pairs.max_by_key(|&(shop, part)| {
                suitability(game, shop, recipes[part as usize], surplus[shop.index()])
            });
            let Some((shop, part)) = best else { break };
            let (recipe, at) = (recipes[part as usize], shop.index());
            lacks[at] = lacks[at] + (recipe - surplus[at]);
            surplus[at] = surplus[at] - recipe;
            foremost.get_or_insert(shop);
            wanted.retain(|&other| other != part);
        }
        let unplaced = wanted.into_iter().map(|part| recipes[part as usize]);
        let demand = lacks.iter().copied().chain(unplaced).fold(Goods::NONE, |sum, goods| sum + goods);
        let others = game.playing().filter(|&other| other != seat);
        let unmet = others.fold(demand, |left, other| left - game.players[other].goods);
        Self { lacks, surplus, demand, unmet, foremost }
    }

    pub fn lacks(&self, shop: Shop) -> Goods {
        self.lacks[shop.index()]
    }

    pub fn surplus(&self, shop: Shop) -> Goods {
        self.surplus[shop.index()]
    }

    /// The value of one more resource in a workshop, or on the road.
    pub fn value(&self, resource: Resource, at: Option<Shop>) -> i32 {
        if at.is_some_and(|shop| self.lacks(shop)[resource] > 0) {
            IN_PLACE
        } else if self.unmet[resource] > 0 {
            NEEDED
        } else if self.demand[resource] > 0 {
            NEEDED / 2
        } else {
            SPARE
        }
    }

    /// What it costs to lose goods from a workshop, or from the road.
    pub fn loss(&self, goods: Goods, at: Option<Shop>) -> i32 {
        let free = at.map_or(goods, |shop| goods.shared_with(self.surplus(shop)));
        let each = |(resource, count): (Resource, u8)| i32::from(count) * self.value(resource, None);
        i32::from((goods - free).total()) * IN_PLACE + free.kinds().map(each).sum::<i32>()
    }
}

/// How good a place a workshop is for a recipe.
fn suitability(game: &Portal, shop: Shop, recipe: Goods, stock: Goods) -> i32 {
    let gathered = i32::from(recipe.shared_with(stock).total());
    let home_made = game.workshop(shop).working().map_or(0, |tokens| (recipe - stock)[tokens.resource]);
    let steps = i32::from(game.board.distance(Cell::PORTAL, game.board.cell_of(shop)));
    gathered * IN_PLACE + i32::from(home_made) * NEEDED - steps * 15 - if steps > 10 { IN_PLACE } else { 0 }
}
