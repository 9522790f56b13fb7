//! Seals, dice, decks, signed steps, the record and its audit.
//!
//! A [`Machine`] is one player's side of a table: packets, decisions and the time go in, and what to
//! store and send comes out. [`audit`] checks a whole game from its record alone. This crate does no
//! I/O, reads no clock, draws no randomness and names no game. Only the audit uses threads.
//!
//! ```
//! use waxseal_engine::{Listing, testing::Pocket};
//! use waxseal_protocol::{Verdict, audit, demo::Demo};
//!
//! let game = Listing::of::<Pocket>();
//! let mut demo = Demo::new(game, 3, 7);
//! assert_eq!(audit(&[game], &demo.play()?.record)?.verdict, Verdict::Fair);
//!
//! demo.cheat = Some("swapped-card".to_owned());
//! assert_eq!(audit(&[game], &demo.play()?.record)?.verdict, Verdict::Cheated);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod chain;
mod course;
mod crypto;
mod deck;
pub mod demo;
mod dice;
mod evidence;
mod fault;
mod identity;
mod insight;
mod journal;
mod ledger;
mod machine;
mod message;
mod name;
mod packet;
mod phrase;
mod record;
mod seal;
mod seating;
mod show;
mod split;
mod step;
mod terms;
#[doc(hidden)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use audit::{Audit, Checked, Damage, Tenure, Unreadable, Verdict, audit};
pub use fault::{Fault, FaultKind};
pub use identity::{Identity, MachineKey};
pub use journal::{Journal, JournalError};
pub use machine::{Ballot, Machine, OutOfOrder, Phase, Prompt, Status};
pub use message::Head;
pub use name::{Name, NameError, Title};
pub use packet::{PACKET_LIMIT, Packet};
pub use record::RECORD_LIMIT;
pub use seating::Motion;
pub use terms::{MachineId, Member, Player, TableId, Terms, TermsError};

/// The version of the terms, the messages, the packets and the record.
pub const FORMAT: u16 = 1;

/// The words of faults and of damaged files.
pub const WORDS: waxseal_engine::words::Catalogue = waxseal_engine::catalogue!("../words/");
