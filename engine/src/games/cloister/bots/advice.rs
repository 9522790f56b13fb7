//! A guard's whole move, for a hint. The game asks for one step at a time, which is too little to draw.

use super::super::{Choice, Cloister, Event, Pace, Phase, Space};
use crate::{BotRng, Game, GameStep, Logged, Skill, View};

/// How a guard's move goes on if she sees nobody new. It stops short at the end of her route.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Advice {
    /// Her card.
    pub pace: Option<Pace>,
    /// The steps that she has yet to take.
    pub steps: Vec<Space>,
}

impl Advice {
    /// The move that the `hard` guards would make after `first`, which must be one of the guards' options.
    pub fn after(view: View<'_, Cloister>, first: Choice) -> Self {
        let Phase::Patrol(guard) = view.game.phase else { return Self::default() };
        let (mut game, mut log) = (view.game.clone(), view.log.to_vec());
        let (mut bot, mut rng) = (super::of_skill(Skill::Hard), BotRng::seeded(0));
        let mut advice = Self { pace: game.guards[guard].pace, steps: Vec::new() };
        let mut choice = first;
        loop {
            let mut events = Vec::new();
            game.phase = game.patrol(guard, choice, &mut events);
            while let Phase::Search(searching) = game.phase {
                game.phase = game.look_about(searching, &mut events);
            }
            for event in &events {
                match *event {
                    Event::SetOut { pace, .. } => advice.pace = Some(pace),
                    Event::Stepped { to, .. } => advice.steps.push(to),
                    Event::Halted { .. } | Event::Route { .. } => return advice,
                    _ => {}
                }
            }
            if game.phase != Phase::Patrol(guard) || game.guards[guard].route.is_none() {
                return advice;
            }
            log.extend(events.into_iter().map(|event| Logged { step: GameStep::default(), event }));
            let view = View { game: &game, log: &log, ..view };
            let options = Cloister::allowed(view);
            choice = options[bot.choose(view, &[], &options, &mut rng)];
        }
    }
}
