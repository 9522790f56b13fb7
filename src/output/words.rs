//! The words of the command line.

use std::sync::LazyLock;
use waxseal_engine::{Catalogue, Text, Words};
use waxseal_protocol::Terms;

const CATALOGUE: Catalogue = &[("en", include_str!("../../words/en.ftl"))];

/// The messages of the command line, the protocol and the games.
pub static WORDS: LazyLock<Words> = LazyLock::new(|| Words::new("en", &[CATALOGUE, waxseal_protocol::WORDS]));

/// Formats a message that names no player.
pub fn say(text: Text) -> String {
    WORDS.say(&text)
}

/// Returns the messages with each seat called by its player's name.
pub fn at_table(terms: &Terms) -> Words {
    WORDS.naming(terms.seats.iter().map(|player| player.name.as_str()))
}
