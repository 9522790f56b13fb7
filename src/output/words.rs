//! The words of the command line.

use std::sync::LazyLock;
use waxseal_engine::{Catalogue, Text, Words};

const CATALOGUE: Catalogue = &[("en", include_str!("../../words/en.ftl"))];

/// The messages of the command line, and of the crates whose errors and reports it prints.
pub static WORDS: LazyLock<Words> = LazyLock::new(|| {
    Words::new("en", &[CATALOGUE, waxseal_node::WORDS, waxseal_report::WORDS, waxseal_protocol::WORDS])
});

/// Formats a message that names no player.
pub fn say(text: Text) -> String {
    WORDS.say(&text)
}
