//! The built-in bots' trait, and their skills.

use crate::{BotRng, Game, View};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    /// The bot picks uniformly among the legal options.
    Random,
    /// The bot plays like a sensible beginner.
    Easy,
    /// The bot plays as well as it can.
    Hard,
}

impl Skill {
    /// Every skill, weakest first.
    pub const ALL: [Skill; 3] = [Self::Random, Self::Easy, Self::Hard];

    pub(crate) fn bot<G: Game>(self) -> Box<dyn Bot<G>> {
        match self {
            Self::Random => Box::new(RandomBot),
            skill => G::bot(skill),
        }
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Random => "random",
            Self::Easy => "easy",
            Self::Hard => "hard",
        })
    }
}

impl FromStr for Skill {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Self::ALL
            .into_iter()
            .find(|skill| text.trim().eq_ignore_ascii_case(&skill.to_string()))
            .ok_or_else(|| format!("{text:?} is no skill: use random, easy or hard"))
    }
}

/// A player for one seat. It gets that seat's view and nothing else.
///
/// A bot may join in mid-game or in mid-move, and is not asked for every choice of its seat. So
/// whatever it keeps between calls is only a cache of what the view holds.
pub trait Bot<G: Game>: Send {
    /// Picks an index into `options`. In a `Seal`, `picked` holds the parts chosen so far.
    fn choose(
        &mut self,
        view: View<'_, G>,
        picked: &[G::Choice],
        options: &[G::Choice],
        rng: &mut BotRng,
    ) -> usize;
}

struct RandomBot;

impl<G: Game> Bot<G> for RandomBot {
    fn choose(&mut self, _: View<'_, G>, _: &[G::Choice], options: &[G::Choice], rng: &mut BotRng) -> usize {
        rng.below(options.len())
    }
}
