//! The bots.
//!
//! An `easy` Revenant works towards the recipes, and notices only blatant things. An `easy` Madman works like
//! him, but lays his worst cards and lies readily. A `hard` Revenant makes more of his cards, and weighs every
//! claim and deed. A `hard` Madman talks like one of them, bungles his work, and does as much harm as the table would let
//! pass. Once he is found out, he does harm openly.
//!
//! Values are in hundredths of a resource that has reached its recipe.

mod hand;
mod omen;
mod plan;
mod politics;
mod route;
mod suspicion;
mod talk;
mod temper;
mod work;

use super::task::Task;
use super::travel::LIGHT_LOAD;
use super::{Ballot, Choice, Goods, Player, Portal, Role};
use crate::{Bot, BotRng, Seat, Skill, View};
use plan::Plan;
use suspicion::{Shares, Suspicion};
pub(super) use temper::Temper;

pub(super) struct PortalBot {
    skill: Skill,
    /// How it plays the Madman. With none, it plays as a Revenant whatever its role.
    temper: Option<Temper>,
    suspicion: Suspicion,
}

impl PortalBot {
    pub fn new(skill: Skill) -> Self {
        Self::tempered(skill, Some(Temper::of(skill)))
    }

    pub fn tempered(skill: Skill, temper: Option<Temper>) -> Self {
        Self { skill, temper, suspicion: Suspicion::new(skill != Skill::Hard) }
    }
}

/// The inputs to one decision.
struct Situation<'a> {
    view: View<'a, Portal>,
    game: &'a Portal,
    seat: Seat,
    me: &'a Player,
    options: &'a [Choice],
    suspicion: &'a Suspicion,
    /// The suspicion as a spectator would share it out.
    public: Shares,
    /// The suspicion as this bot shares it out among the others. The Madman's is a pretence.
    belief: Shares,
    plan: Plan,
    temper: Temper,
    is_hard: bool,
    is_mad: bool,
    /// Whether he is a Madman who no longer hides it.
    is_brazen: bool,
}

impl Bot<Portal> for PortalBot {
    fn choose(
        &mut self,
        view: View<'_, Portal>,
        picked: &[Choice],
        options: &[Choice],
        rng: &mut BotRng,
    ) -> usize {
        self.suspicion.catch_up(view);
        let (game, seat, suspicion) = (view.game, view.seat, &self.suspicion);
        let is_hard = self.skill == Skill::Hard;
        let is_mad = view.secrets.role == Some(Role::Madman) && self.temper.is_some();
        let temper = self.temper.unwrap_or(Temper::of(self.skill));
        let plan = Plan::new(game, seat);
        let weights: [f32; Seat::MOST] = std::array::from_fn(|at| {
            let other = Seat(at as u8);
            if at < game.players.len() {
                suspicion.weight(other) + withholding(game, &plan, other)
            } else {
                0.0
            }
        });
        let public = Shares::of_weights(game.players.len(), |other| Some(weights[other.index()]));
        let belief = Shares::of_weights(game.players.len(), |other| {
            let clues = if is_mad { 0.0 } else { suspicion.clues(other) };
            (other != seat).then(|| weights[other.index()] + clues)
        });
        let is_brazen = is_mad && (public.of(seat) >= temper.despair || (is_hard && game.is_open()));
        let me = &game.players[seat];
        let situation = Situation {
            view,
            game,
            seat,
            me,
            options,
            suspicion,
            public,
            belief,
            plan,
            temper,
            is_hard,
            is_mad,
            is_brazen,
        };
        let choice = match (game.task(), picked.last()) {
            (Some(Task::Turn), _) => situation.take_turn(),
            (_, Some(&last)) if matches!(options.last(), Some(Choice::Because(_))) => situation.reason(last),
            (Some(Task::Seal(Ballot::Claims)), _) => situation.claim(),
            (Some(Task::Seal(Ballot::Talk)), _) => situation.remark(rng),
            _ => situation.best(|choice| Some(situation.weigh(choice, rng))),
        };
        options.iter().position(|&option| Some(option) == choice).unwrap_or(0)
    }
}

/// The weight against a player for what he holds back: what the recipe in his workshop lacks, and a heavy
/// load that the recipes need.
fn withholding(game: &Portal, plan: &Plan, seat: Seat) -> f32 {
    let goods = game.players[seat].goods;
    let lacking = game.shop_of(seat).map_or(Goods::NONE, |shop| plan.lacks(shop));
    let hoarded = goods.shared_with(plan.demand).total().saturating_sub(LIGHT_LOAD + 1);
    if game.round < 3 {
        0.0
    } else {
        0.1 * f32::from(goods.shared_with(lacking).total()) + 0.8 * f32::from(hoarded)
    }
}

impl Situation<'_> {
    fn offered(&self, choice: Choice) -> Option<Choice> {
        self.options.contains(&choice).then_some(choice)
    }

    /// The option of the highest value, among those that have one.
    fn best(&self, mut value: impl FnMut(Choice) -> Option<i32>) -> Option<Choice> {
        let valued = self.options.iter().filter_map(|&choice| Some((choice, value(choice)?)));
        valued.max_by_key(|&(_, value)| value).map(|(choice, _)| choice)
    }

    /// The option of the highest value, if that value is positive.
    fn worthwhile(&self, mut value: impl FnMut(Choice) -> i32) -> Option<Choice> {
        self.best(|choice| Some(value(choice)).filter(|&value| value > 0))
    }

    fn is_saviour(&self) -> bool {
        self.game.is_saviour(self.seat)
    }

    /// Converts a value to the Revenants into a value to this bot. The Madman's is the opposite.
    fn for_my_side(&self, value: i32) -> i32 {
        if self.is_mad { -value } else { value }
    }
}
