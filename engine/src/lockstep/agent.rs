//! A type-erased bot.

use super::Lockstep;
use crate::{Bot, BotRng, Game, Seat};

/// A bot for one seat of any game, from [`Lockstep::agent`].
pub trait Agent: Send {
    /// The bot's next pick after `picks`, or `None` if its decision is complete or none is asked for.
    fn pick(&mut self, play: &dyn Lockstep, picks: &[usize]) -> Option<usize>;

    /// All the picks of the bot's decision.
    fn decide(&mut self, play: &dyn Lockstep) -> Vec<usize> {
        let mut picks = Vec::new();
        while let Some(pick) = self.pick(play, &picks) {
            picks.push(pick);
        }
        picks
    }
}

pub(super) struct SeatedBot<G: Game> {
    pub seat: Seat,
    pub bot: Box<dyn Bot<G>>,
    pub rng: BotRng,
}

impl<G: Game> Agent for SeatedBot<G> {
    fn pick(&mut self, play: &dyn Lockstep, picks: &[usize]) -> Option<usize> {
        let play = play.typed::<G>()?;
        let (picked, options) = play.follow(self.seat, picks).ok()?;
        if options.is_empty() {
            return None;
        }
        let view = play.view(self.seat)?;
        Some(self.bot.choose(view, &picked, &options, &mut self.rng))
    }
}
