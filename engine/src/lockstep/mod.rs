//! A type-erased game in progress, as a table, an audit or a replay holds it.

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

/// Why a list of picks is not a valid decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PickError {
    /// The game wants nothing from that seat now.
    #[error("nothing is being asked of this seat")]
    NotAsked,
    /// An index is past its list, which has this many options.
    #[error("there is no such option: give a number below {0}")]
    NoSuchOption(usize),
    /// The move needs more parts.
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
    /// The step in which it happened.
    pub step: GameStep,
    /// The only seat that knew of it, if it was a secret.
    pub secret_of: Option<Seat>,
    /// What happened.
    pub text: Text,
}

/// A type-erased [`Play`].
pub trait Lockstep: Any + Send + Sync {
    /// What the next step asks for. The list is empty once the game has ended.
    fn requests(&self) -> &[Request];
    /// How many entries the public menu of the seat's `Choose` has.
    fn menu_len(&self, seat: Seat) -> u32;
    /// The public state, encoded.
    fn state(&self) -> Vec<u8>;
    /// Plays one step. After a foul, nothing has changed.
    fn advance(&mut self, resolution: &Resolution) -> Result<(), Foul>;

    /// The seat's options after `picks`. The list is empty once its decision is complete.
    fn offers(&self, seat: Seat, picks: &[usize]) -> Result<Vec<LabelledChoice>, PickError>;
    /// The decision that `picks` make, each an index into the options before it.
    fn decide(&self, seat: Seat, picks: &[usize]) -> Result<Decision, PickError>;
    /// Whether the seat's decision is one that nobody should have to wait for. This needs no secrets.
    fn is_optional(&self, seat: Seat) -> bool;
    /// The picks that decline the seat's decision, if it is optional and the seat's secrets are known here.
    fn pass(&self, seat: Seat) -> Option<Vec<usize>>;
    /// The seat's true answer to the current claim, encoded, or `None` if its secrets are not known here.
    fn answer(&self, seat: Seat) -> Option<Vec<u8>>;
    /// A bot for the seat.
    fn agent(&self, seat: Seat, skill: Skill, seed: [u8; 32]) -> Box<dyn Agent>;
    /// What the cheat with that name would have the seat do now.
    fn cheat_action(&self, seat: Seat, cheat: &str) -> Option<CheatAction>;

    /// Checks a decision against the seat's secrets, and describes it if it is illegal.
    fn review_decision(&self, seat: Seat, decision: &Decision) -> Option<Text>;
    /// Checks an answer against the seat's secrets, and describes it if it is false.
    fn review_answer(&self, seat: Seat, said: &[u8]) -> Option<Text>;
    /// Whether the seat's secrets are known here.
    fn knows(&self, seat: Seat) -> bool;
    /// Discards the seat's secrets, and stops tracking them.
    fn forget(&mut self, seat: Seat);
    /// Stores the face of every card, for a replay. No seat's view gains them.
    fn lay_open(&mut self, faces: Arc<Faces>);

    /// How many of the game's steps have been played.
    fn steps(&self) -> GameStep;
    /// The round being played.
    fn round(&self) -> u32;
    /// One sentence on what is wanted now, and from whom.
    fn headline(&self) -> Text;
    /// The result, once the game has ended.
    fn ending(&self) -> Option<Ending>;
    /// The story from the game's step `from` on, with the secrets of the seats that are known here.
    fn story(&self, from: u32) -> Vec<StoryLine>;
    /// The moments that a replay marks, given the secrets that are known here.
    fn moments(&self) -> Vec<Moment>;
    /// For each seat, how often its dice have shown each face from 1 to 6.
    fn dice(&self) -> PerSeat<[u32; 6]>;
    /// The seat's view and the parts of its move so far, as JSON.
    fn view_json(&self, seat: Seat, picks: &[usize]) -> serde_json::Value;

    /// Returns a full copy.
    fn copy(&self) -> Box<dyn Lockstep>;
    /// Returns a copy without the secrets of any seat but `seat`.
    fn only(&self, seat: Option<Seat>) -> Box<dyn Lockstep>;
}

impl dyn Lockstep {
    /// Downcasts to the game's own types, if it is a `G`.
    pub fn typed<G: Game>(&self) -> Option<&Play<G>> {
        (self as &dyn Any).downcast_ref()
    }
}
