//! A bot for any game.

use super::Lockstep;
use crate::{Bot, BotRng, Game, Seat};

/// A bot for one seat of any game, from [`Lockstep::agent`].
pub trait Agent: Send {
    /// Its next pick after `picks`; nothing if the decision is whole, or none is asked.
    fn pick(&mut self, play: &dyn Lockstep, picks: &[usize]) -> Option<usize>;

    /// All the picks of its decision.
    fn decide(&mut self, play: &dyn Lockstep) -> Vec<usize> {
        let mut picks = Vec::new();
        while let Some(pick) = self.pick(play, &picks) {
            picks.push(pick);
        }
        picks
    }
}

pub(super) struct Seated<G: Game> {
    pub seat: Seat,
    pub bot: Box<dyn Bot<G>>,
    pub rng: BotRng,
}

impl<G: Game> Agent for Seated<G> {
    fn pick(&mut self, play: &dyn Lockstep, picks: &[usize]) -> Option<usize> {
        let play = play.typed::<G>()?;
        let (picked, options) = play.follow(self.seat, picks).ok()?;
        let view = play.view(self.seat).filter(|_| !options.is_empty())?;
        Some(self.bot.choose(view, &picked, &options, &mut self.rng))
    }
}
