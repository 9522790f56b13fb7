//! Any game, as the protocol drives it: in indices and bytes, with its own types out of sight.

mod agent;
mod any_game;
mod part;

pub use crate::play::Private;
pub use agent::Agent;
pub use part::Part;

use crate::{
    Ending, Face, Faces, Foul, Game, Handle, Moment, PerSeat, Play, Request, Seat, Skill, Tampering, Text,
};
use std::any::Any;
use std::sync::Arc;

/// A player's whole decision.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    /// For a `Choose`: a place in the public menu.
    Index(u32),
    /// For a `Seal`: the small choices, padded to the request's count.
    Parts(Vec<Part>),
    /// For a `Show`: the card.
    Card(Handle),
}

/// Why some picks are no decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Offer {
    /// The choice itself.
    pub choice: serde_json::Value,
    /// Its name.
    pub label: Text,
}

/// The public result of one request.
#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// A `Choose` gave this place in the menu.
    Chosen(u32),
    /// An `Open` gave these parts, for each of its seats.
    Opened(Vec<Vec<Part>>),
    /// A `Roll` gave these numbers.
    Rolled(Vec<u32>),
    /// A `TurnUp` gave these faces.
    TurnedUp(Vec<Face>),
    /// A `Claim` gave this encoded answer, for each of its seats.
    Claimed(Vec<Vec<u8>>),
    /// A `Seal`, `Shuffle`, `Look` or `Show` was done.
    Done,
}

/// All that one step gave.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Resolution {
    /// One for each request.
    pub outcomes: Vec<Outcome>,
    /// What the seats that are known here learned.
    pub private: Vec<(Seat, Private<Vec<Part>>)>,
}

/// One line of a game's story.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Line {
    /// How many of the game's steps came before.
    pub step: u32,
    /// The seat that alone was told, if it was a secret.
    pub secret_of: Option<Seat>,
    /// What happened.
    pub text: Text,
}

/// What a cheat would do at this step.
#[derive(Clone, Debug, PartialEq)]
pub enum Mischief {
    /// Make this illegal decision.
    Decide(Decision),
    /// Make this legal decision, on the way to a lie. It is not the cheat itself.
    LeadUp(Decision),
    /// Give this false answer.
    Answer(Vec<u8>),
    /// Tamper with its message, if the step gives it the chance.
    Tamper(Tampering),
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
    fn offers(&self, seat: Seat, picks: &[usize]) -> Result<Vec<Offer>, PickError>;
    /// The decision that `picks` make, each an index into the options before it.
    fn decide(&self, seat: Seat, picks: &[usize]) -> Result<Decision, PickError>;
    /// The seat's true answer to the claim being asked, encoded; nothing if it is not known here.
    fn answer(&self, seat: Seat) -> Option<Vec<u8>>;
    /// A bot for the seat.
    fn agent(&self, seat: Seat, skill: Skill, seed: [u8; 32]) -> Box<dyn Agent>;
    /// What the cheat with that name would have the seat do now.
    fn mischief(&self, seat: Seat, cheat: &str) -> Option<Mischief>;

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
    fn steps(&self) -> u32;
    /// The round being played.
    fn round(&self) -> u32;
    /// One sentence on what is wanted now, and from whom.
    fn headline(&self) -> Text;
    /// How it came out, once it has ended.
    fn ending(&self) -> Option<Ending>;
    /// The story from the game's step `from` on, with the secrets of the seats that are known here.
    fn story(&self, from: u32) -> Vec<Line>;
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
