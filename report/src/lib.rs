//! Puts an audit into words, in any of the players' languages: the [`Report`], the [`story`] and their [`page`].
//!
//! The terminal, the page that a friend is sent and the verifier in a browser all show these. This crate does
//! no I/O and draws no board, so that it runs as WebAssembly.

mod finding;
pub mod page;
mod report;
pub mod story;

pub use finding::Finding;
pub use report::{Dice, Player, Report, conduct_name, verdict_meaning, verdict_name};

use waxseal_engine::{Catalogue, Words};
use waxseal_protocol::Terms;

/// The translations of the report, the story's frame and the page.
pub const WORDS: Catalogue = waxseal_engine::catalogue!("../words/");

/// Loads every message that a report needs, in the language with that tag.
pub fn words(language: &str) -> Words {
    Words::new(language, &[WORDS, waxseal_protocol::WORDS])
}

/// Returns the messages with each seat called by its player's name.
pub fn at_table(words: &Words, terms: &Terms) -> Words {
    words.naming(terms.seats.iter().map(|player| player.name.as_str()))
}
