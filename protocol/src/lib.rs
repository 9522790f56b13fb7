//! Seals, dice, decks, signed steps, the record and its audit.
//!
//! [`audit()`] checks a whole game from its record alone, and a [`demo`] plays one between bots. This crate
//! does no I/O, reads no clock, draws no randomness and names no game. Only the audit uses threads.
//!
//! What these docs do not show is for Waxseal's own crates, and may change in any release. Chief among that is
//! `Machine`, one player's side of a table: packets, decisions and the time go in, and what to store and send
//! comes out.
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

pub use audit::{Audit, Checked, Conduct, Damage, Tenure, Unreadable, Verdict, audit};
pub use fault::{Fault, FaultKind};
pub use identity::MachineKey;
pub use message::Head;
pub use name::{Name, NameError, Title};
pub use record::RECORD_LIMIT;
pub use terms::{MachineId, Member, Player, TableId, Terms, TermsError};

#[doc(hidden)]
pub use {
    identity::Identity,
    journal::{Journal, JournalError},
    machine::{Ballot, Flushed, Machine, OutOfOrder, Phase, Prompt, Status},
    packet::{PACKET_LIMIT, Packet},
    seating::Motion,
};

/// The version of the terms, the messages, the packets and the record.
pub const FORMAT: u16 = 1;

/// The words of faults and of damaged files.
pub const WORDS: waxseal_engine::words::Catalogue = waxseal_engine::catalogue!("../words/");
