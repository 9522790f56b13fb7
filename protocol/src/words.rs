//! This crate's messages.

use std::sync::LazyLock;
use waxseal_engine::{Catalogue, Text, Words, catalogue};

/// The translations of faults, of damage to a record or a journal, and of what is wrong with a table's terms.
pub const WORDS: Catalogue = catalogue!("../words/");

/// Renders a message in English, as an error's `Display` does.
pub(crate) fn english(text: &Text) -> String {
    static ENGLISH: LazyLock<Words> = LazyLock::new(|| Words::new("en", &[WORDS]));
    ENGLISH.say(text)
}
