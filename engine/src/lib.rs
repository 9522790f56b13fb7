//! The rules, content and bots of Waxseal's games.
//!
//! A [`Game`] is a plain state machine that asks for what it needs next with a [`Request`]. The
//! same code runs as one seat's view in a live game, under the [`Referee`] for simulation, and in
//! the audit with every secret open. This crate has no cryptography, I/O or clock, and no floats
//! in a game's state.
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
//! What these pages show will keep working. Items that are hidden from them, such as the inner types
//! of the four games, serve Waxseal's other crates. They are not part of the API, and any release may
//! change them.

#![warn(missing_docs)]

mod bot;
#[doc(hidden)]
pub mod bytes;
mod card;
mod cheat;
pub mod content;
pub mod deduction;
mod game;
pub mod games;
mod info;
mod listing;
pub mod lockstep;
mod luck;
mod option;
mod play;
mod referee;
mod replay;
mod request;
mod results;
mod seat;
mod setup;
mod simulate;
pub mod suite;
#[doc(hidden)]
pub mod testing;
mod text;
mod view;
mod whim;
pub mod words;

pub use bot::{Bot, Skill};
pub use card::{Card, Face, Faces, Handle};
#[doc(hidden)]
pub use cheat::Trick;
pub use cheat::{Cheat, Tampering};
pub use game::{Ending, Foul, Game, Moment, News};
pub use info::{Info, Side};
pub use listing::Listing;
pub use luck::Luck;
pub use option::{OptionKind, OptionSpec, Options};
pub use play::Play;
pub use referee::{Prompt, Referee};
pub use replay::Replay;
pub use request::Request;
pub use results::Results;
pub use seat::{PerSeat, Seat};
pub use setup::{Setup, SetupError};
pub use simulate::{Simulation, Skills, Tally};
pub use text::{Arg, Text};
pub use view::{Logged, View};
pub use whim::BotRng;
pub use words::Words;
