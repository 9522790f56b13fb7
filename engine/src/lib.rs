//! The rules, content and bots of Waxseal's games.
//!
//! A [`Game`] is a plain state machine that asks for what it needs next with a [`Request`]. The same code
//! runs as one seat's view in a live game, under the [`Referee`] for simulation, and in the audit with every
//! secret open. This crate uses no cryptography, I/O or clock, and keeps no float in a game's state.
//!
//! ```
//! use waxseal_engine::{Setup, Simulation, Skill, Skills, games};
//!
//! let game = games::find("manor")?;
//! let skills = Skills::BySeat(vec![Skill::Hard, Skill::Random]);
//! let tally = game.simulate(&Simulation::new(Setup::of(game.info(), 3), skills, 5), &|_| ())?;
//! assert!(tally.wins[0] > tally.wins[1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! - To **add a game**, implement [`Game`], try it under the [`Referee`], and run the [`suite`] on it.
//!   [`Listing::of`] then hands it to the protocol.
//! - To **drive a game**, take its [`Listing`] from [`games`], and play it in a [`Simulation`]. A live
//!   game and a [`Replay`] are read through [`lockstep::Lockstep`], and [`Words`] says their [`Text`]s.
//! - [`deduction`] solves who-holds-what puzzles, for a bot or a note sheet.
//!
//! A program that follows `docs/adding-a-game.md`, `docs/bots.md`, `protocol/examples/lowest.rs` or the
//! example of [`deduction`] keeps working with later releases. One of the names that they show breaks
//! only where users gain, with the upgrade step in `CHANGELOG.md`. Any release may change every other name.
//!
//! Records, journals and content that a release stored open in every later one. So a game keeps playing
//! each of its rules versions exactly as it did, and message ids, JSON keys and TOML keys never change.

#![warn(missing_docs)]

pub mod authoring;
pub mod bytes;
mod card;
pub mod content;
pub mod deduction;
mod game;
pub mod games;
mod listing;
pub mod lockstep;
mod referee;
mod seat;
pub mod suite;
#[allow(missing_docs)]
pub mod testing;
mod text;
pub mod typed;
pub mod words;

pub use card::{Card, Face, Faces, Handle};
pub use game::bot::{Bot, Skill};
pub use game::cheat::{Cheat, CheatKind, Tampering};
pub use game::info::{EarlierContent, Info, Side};
pub use game::option::{OptionKind, OptionSpec, Options};
pub use game::play::Play;
pub use game::request::Request;
pub use game::results::Results;
pub use game::rng::BotRng;
pub use game::setup::Setup;
pub use game::setup_error::SetupError;
pub use game::stats::{Stat, Stats};
pub use game::step::GameStep;
pub use game::view::{Logged, View};
pub use game::{Ending, Foul, Game, Moment, News};
pub use listing::Listing;
pub use lockstep::replay::Replay;
pub use referee::luck::Luck;
pub use referee::simulation::{Simulation, Skills, Tally};
pub use referee::{PendingChoice, Referee};
pub use seat::{PerSeat, Seat};
pub use text::{Arg, Catalogue, Text};
pub use words::Words;
