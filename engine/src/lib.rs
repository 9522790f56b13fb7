//! The rules, content and bots of Waxseal's games.
//!
//! A [`Game`] is a plain state machine that asks for what it needs next with a [`Request`]. The
//! same code runs as one seat's view in a live game, under the [`Referee`] for simulation, and in
//! the audit with every secret open. This crate has no cryptography, I/O or clock, and no floats
//! in a game's state.
//!
//! ```
//! use waxseal_engine::{Luck, Referee, Setup, testing::Pocket};
//!
//! let mut referee = Referee::<Pocket>::new(&Setup::plain::<Pocket>(3), Luck::seeded(7))?;
//! while referee.prompt().is_some() {
//!     referee.pick(0);
//! }
//! assert!(referee.play().ending().is_some());
//! # Ok::<(), waxseal_engine::SetupError>(())
//! ```

mod bot;
pub mod bytes;
mod card;
mod cheat;
pub mod content;
mod game;
pub mod games;
mod listing;
pub mod lockstep;
mod luck;
mod play;
mod referee;
mod replay;
mod request;
mod results;
mod seat;
mod setup;
mod simulate;
#[doc(hidden)]
pub mod testing;
mod view;
pub mod words;

pub use bot::{Bot, BotRng, Skill};
pub use card::{Card, Face, Faces, Handle};
pub use cheat::{Cheat, Tampering, Trick};
pub use game::{Ending, Foul, Game, Info, Moment, News, Side};
pub use listing::Listing;
pub use luck::Luck;
pub use play::Play;
pub use referee::{Prompt, Referee};
pub use replay::Replay;
pub use request::Request;
pub use results::Results;
pub use seat::{PerSeat, Seat};
pub use setup::{OptionKind, OptionSpec, Options, Setup, SetupError};
pub use simulate::{Simulation, Skills, Tally};
pub use view::{Logged, View};
pub use words::{Text, Words};
