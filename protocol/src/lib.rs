//! Seals, dice, decks, signed steps, the record and its audit.
//!
//! A [`Machine`] is one computer's side of a table. [`audit()`] checks a whole game from its record alone, and
//! a [`demo`] plays one between bots. This crate does no I/O, reads no clock, draws no randomness and names
//! no game. Only the audit and a resume use threads.
//!
//! The names that `docs/adding-a-game.md` and `examples/lowest.rs` show keep working in later releases, and so
//! do stored records and journals. Any release may change every other name.
//!
//! ```
//! use waxseal_protocol::{Verdict, audit, demo::Demo};
//!
//! let game = waxseal_engine::games::find("judgement")?;
//! let mut demo = Demo::new(game, 2, 7);
//! assert_eq!(audit(&[game], &demo.play()?.record)?.verdict, Verdict::Fair);
//!
//! demo.cheat = Some("swapped-card".to_owned());
//! assert_eq!(audit(&[game], &demo.play()?.record)?.verdict, Verdict::Cheated);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(missing_docs)]

mod audit;
mod ballots;
mod crypto;
pub mod demo;
mod fault;
mod format;
mod machine;
mod replica;
pub mod testing;
#[cfg(test)]
mod tests;
mod words;

pub use audit::{Audit, Checked, Conduct, Tenure, Unreadable, Verdict, audit};
pub use fault::{Fault, FaultKind};
pub use format::Format;
pub use format::identity::{Identity, MachineKey, Member};
pub use format::journal::{Journal, JournalError};
pub use format::name::{Name, NameError, Title};
pub use format::packet::{PACKET_LIMIT, Packet};
pub use format::position::{Head, RecordStep};
pub use format::record::{FileDamage, RECORD_LIMIT, RECORD_MAGIC};
pub use format::terms::{MachineId, Player, TableId, Terms, TermsError};
pub use format::vote::Motion;
pub use machine::{BallotResult, Flushed, Machine, OpenBallot, OutOfOrder, Phase, SeatPrompt, Status};
pub use words::WORDS;
