//! Carries out a guard's confirmed orders.

use super::{Scene, history};
use waxseal_engine::Game;
use waxseal_engine::games::cloister::{Choice, Guard, Pace, Space};

/// Orders that are confirmed, and not yet carried out. The game takes one step at a time, since
/// each may bring a novice into sight.
pub(super) struct PendingOrders {
    pub guard: Guard,
    pub round: u32,
    pub pace: Pace,
    /// How many steps she had taken before `steps`.
    pub taken: u8,
    pub steps: Vec<Space>,
    /// The choice that ends her move. `None` asks the player again.
    pub ending: Option<Choice>,
    pub sightings: usize,
}

impl PendingOrders {
    /// The next choice to send, or `None` if the player has something new to decide.
    pub fn next(&self, scene: &Scene<'_>, guard: Guard, options: &[Choice]) -> Option<Choice> {
        let patrol = scene.game().guards()[guard];
        let spotted = history::sightings(scene) != self.sightings;
        if (guard, scene.game().round()) != (self.guard, self.round)
            || (spotted && options.iter().any(|option| option.step().is_some()))
        {
            return None;
        }
        let step = self.steps.get(usize::from(patrol.steps.checked_sub(self.taken)?));
        options.iter().copied().find(|&option| match (patrol.pace, step) {
            (None, _) => option == Choice::Pace(self.pace),
            (_, Some(&to)) => option.step() == Some(to),
            (_, None) => Some(option) == self.ending,
        })
    }
}
