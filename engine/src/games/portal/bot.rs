//! The bots.
//!
//! An `easy` Revenant works towards the recipes but suspects nobody, and an `easy` Madman does harm
//! in plain sight. A `hard` Revenant shares the work with the others and votes on what he has seen.
//! A `hard` Madman works like one of them, does his harm where it cannot be traced, and seeks the
//! office; once that is out of reach, he drops the mask.
//!
//! Values are in hundredths of a resource that has reached its recipe.

mod hand;
mod plan;
mod politics;
mod route;
mod suspicion;
mod work;

use super::agenda::Task;
use super::{Choice, Player, Portal, Role};
use crate::{Bot, BotRng, Seat, Skill, View};
use plan::Plan;
use suspicion::Suspicion;

pub(super) struct Mind {
    skill: Skill,
    suspicion: Suspicion,
}

impl Mind {
    pub fn new(skill: Skill) -> Self {
        Self { skill, suspicion: Suspicion::default() }
    }
}

/// All that one decision is made from.
struct Thought<'a> {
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

impl Bot<Portal> for Mind {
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
        let thought = Thought {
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
            Some(Task::Turn) => thought.take_turn(),
            _ => thought.best(|choice| Some(thought.weigh(choice, rng))),
        };
        options.iter().position(|&option| Some(option) == choice).unwrap_or(0)
    }
}

impl Thought<'_> {
    fn offered(&self, choice: Choice) -> Option<Choice> {
        self.options.contains(&choice).then_some(choice)
    }

    /// The option of the highest value, among those that have one.
    fn best(&self, mut value: impl FnMut(Choice) -> Option<i32>) -> Option<Choice> {
        let valued = self.options.iter().filter_map(|&choice| Some((choice, value(choice)?)));
        valued.max_by_key(|&(_, value)| value).map(|(choice, _)| choice)
    }

    /// The option of the highest value, if that is above nothing.
    fn worthwhile(&self, mut value: impl FnMut(Choice) -> i32) -> Option<Choice> {
        self.best(|choice| Some(value(choice)).filter(|&value| value > 0))
    }

    fn is_saviour(&self) -> bool {
        self.game.is_saviour(self.seat)
    }

    /// What is good for the Revenants is bad for the Madman.
    fn for_my_side(&self, value: i32) -> i32 {
        if self.is_mad { -value } else { value }
    }
}
