//! The bots.
//!
//! An `easy` Revenant works towards the recipes but suspects nobody, and an `easy` Madman does harm openly. A
//! `hard` Revenant shares the work with the others and votes on what he has seen. A `hard` Madman works like
//! one of them, does harm only where it cannot be traced, and seeks the office. Once the office is out of
//! reach, he does harm openly.
//!
//! Values are in hundredths of a resource that has reached its recipe.

mod hand;
mod omen;
mod plan;
mod politics;
mod route;
mod suspicion;
mod work;

use super::task::Task;
use super::{Choice, Player, Portal, Role};
use crate::{Bot, BotRng, Seat, Skill, View};
use plan::Plan;
use suspicion::Suspicion;

pub(super) struct PortalBot {
    skill: Skill,
    suspicion: Suspicion,
}

impl PortalBot {
    pub fn new(skill: Skill) -> Self {
        Self { skill, suspicion: Suspicion::default() }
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
    plan: Plan,
    is_hard: bool,
    is_mad: bool,
    /// Whether he is a Madman who no longer hides it.
    is_brazen: bool,
}

impl Bot<Portal> for PortalBot {
    fn choose(
        &mut self,
        view: View<'_, Portal>,
        _: &[Choice],
        options: &[Choice],
        rng: &mut BotRng,
    ) -> usize {
        self.suspicion.catch_up(view);
        let (game, seat) = (view.game, view.seat);
        let (is_hard, is_mad) = (self.skill == Skill::Hard, view.secrets.role == Some(Role::Madman));
        let situation = Situation {
            view,
            game,
            seat,
            me: &game.players[seat],
            options,
            suspicion: &self.suspicion,
            plan: Plan::new(game, seat, is_hard),
            is_hard,
            is_mad,
            is_brazen: is_mad && is_hard && !self.suspicion.is_worth_hiding(game, seat),
        };
        let choice = match game.task() {
            Some(Task::Turn) => situation.take_turn(),
            _ => situation.best(|choice| Some(situation.weigh(choice, rng))),
        };
        options.iter().position(|&option| Some(option) == choice).unwrap_or(0)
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
