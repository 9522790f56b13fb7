//! A game in progress, with its own types out of sight: as a table, an audit or a replay holds it.

mod agent;
mod encoded;
mod erased;
mod part;
pub(crate) mod replay;

pub use crate::game::play::PrivateResult;
pub use agent::Agent;
pub use encoded::{CheatAction, Decision, PublicResult, Resolution};
pub use part::SealedPart;

use crate::{Ending, Faces, Foul, Game, GameStep, Moment, PerSeat, Play, Request, Seat, Skill, Text};
use std::any::Any;
use std::sync::Arc;

/// Why some picks are no decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PickError {
    /// The game wants nothing from that seat now.
    #[error("nothing is being asked of this seat")]
    NotAsked,
    /// An index is past its list, which has this many options.
    #[error("there is no such option: give a number below {0}")]
    NoSuchOption(usize),
    /// More small choices are needed.
    #[error("the move is not finished")]
    Unfinished,
}

/// One option, for a program or a person that does not know the game's types.
#[derive(Clone, Debug)]
pub struct LabelledChoice {
    /// The choice itself.
    pub choice: serde_json::Value,
    /// Its name.
    pub label: Text,
}

/// One line of a game's story.
#[derive(Clone, Debug, PartialEq)]
pub struct StoryLine {
    /// How many of the game's steps came before.
    pub step: GameStep,
    /// The seat that alone was told, if it was a secret.
    pub secret_of: Option<Seat>,
    /// What happened.
    pub text: Text,
}

/// A [`Play`] of any game. Only `Play` implements it.
pub trait Lockstep: Any + Send + Sync {
    /// What the next step asks for; nothing once the game has ended.
    fn requests(&self) -> &[Request];
    /// How many entries the public menu of the seat's `Choose` has.
    fn menu_len(&self, seat: Seat) -> u32;
    /// The public state, encoded.
    fn state(&self) -> Vec<u8>;
    /// Plays one step. After a foul, nothing has changed.
    fn advance(&mut self, resolution: &Resolution) -> Result<(), Foul>;

    /// What the seat may pick after `picks`; nothing once its decision is whole.
    fn offers(&self, seat: Seat, picks: &[usize]) -> Result<Vec<LabelledChoice>, PickError>;
    /// The decision that `picks` make, each an index into the options before it.
    fn decide(&self, seat: Seat, picks: &[usize]) -> Result<Decision, PickError>;
    /// The seat's true answer to the claim being asked, encoded; nothing if it is not known here.
    fn answer(&self, seat: Seat) -> Option<Vec<u8>>;
    /// A bot for the seat.
    fn agent(&self, seat: Seat, skill: Skill, seed: [u8; 32]) -> Box<dyn Agent>;
    /// What the cheat with that name would have the seat do now.
    fn cheat_action(&self, seat: Seat, cheat: &str) -> Option<CheatAction>;

    /// What is wrong with a known seat's decision.
    fn review_decision(&self, seat: Seat, decision: &Decision) -> Option<Text>;
    /// What is wrong with a known seat's answer.
    fn review_answer(&self, seat: Seat, said: &[u8]) -> Option<Text>;
    /// Whether the seat's secrets are known here.
    fn knows(&self, seat: Seat) -> bool;
    /// Stops following the seat's secrets.
    fn forget(&mut self, seat: Seat);
    /// Makes the face of every card known to whoever holds this, though to no seat.
    fn lay_open(&mut self, faces: Arc<Faces>);

    /// How many of the game's steps have been played.
    fn steps(&self) -> GameStep;
    /// The round being played.
    fn round(&self) -> u32;
    /// One sentence on what is wanted now, and from whom.
    fn headline(&self) -> Text;
    /// How it came out, once it has ended.
    fn ending(&self) -> Option<Ending>;
    /// The story from the game's step `from` on, with the secrets of the seats that are known here.
    fn story(&self, from: u32) -> Vec<StoryLine>;
    /// What a replay marks, given the secrets that are known here.
    fn moments(&self) -> Vec<Moment>;
    /// For each seat, how often its dice have shown each face from 1 to 6.
    fn dice(&self) -> PerSeat<[u32; 6]>;
    /// All that the seat may know, with its small choices so far, as JSON.
    fn view_json(&self, seat: Seat, picks: &[usize]) -> serde_json::Value;

    /// A whole copy.
    fn copy(&self) -> Box<dyn Lockstep>;
    /// A copy that knows the secrets of `seat` at most.
    fn only(&self, seat: Option<Seat>) -> Box<dyn Lockstep>;
}

impl dyn Lockstep {
    /// The game in its own types, if it is a `G`.
    pub fn typed<G: Game>(&self) -> Option<&Play<G>> {
        (self as &dyn Any).downcast_ref()
    }
}
