//! Boards, decks and house numbers: TOML files, checked when loaded.

mod export;
mod file;
mod label;
mod mistake;
mod place;
mod reader;
#[cfg(test)]
mod tests;

pub use file::clean;
pub use label::Label;
pub use mistake::Mistake;
#[doc(hidden)]
pub use {export::export, label::is_harmless};

use crate::{Game, Listing, Text, Words, games};
use reader::Reader;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue};

/// The most bytes that content may take as UTF-8.
#[doc(hidden)]
pub const LIMIT: usize = 256 << 10;

/// The `version` that this release reads and writes.
const VERSION: u32 = 1;

/// Where a content file is wrong, and how.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}{}: {problem}", if field.is_empty() { String::new() } else { format!(", {field}") })]
#[non_exhaustive]
pub struct ContentError {
    /// The line, counting from 1.
    pub line: usize,
    /// The way to the value; empty if the file as a whole is wrong.
    pub field: String,
    /// What is wrong, and what was expected.
    pub problem: String,
}

impl ContentError {
    fn new(text: &str, offset: usize, field: &str, problem: &str) -> Self {
        let before = &text.as_bytes()[..offset.min(text.len())];
        Self {
            line: 1 + before.iter().filter(|&&byte| byte == b'\n').count(),
            field: tame(field, 120),
            problem: tame(problem, 600),
        }
    }

    fn of_file(problem: &str) -> Self {
        Self::new("", 0, "", problem)
    }

    fn too_large() -> Self {
        Self::of_file(&format!("expected at most {} KiB of content", LIMIT >> 10))
    }
}

/// Makes a quotation from a file safe to show, and no longer than `most` characters.
fn tame(text: &str, most: usize) -> String {
    let shown = text.chars().take(most).map(|c| if is_harmless(c) { c } else { char::REPLACEMENT_CHARACTER });
    shown.chain(text.chars().nth(most).map(|_| '…')).collect()
}

#[derive(Deserialize)]
struct Heading {
    game: String,
    version: u32,
}

/// Checks a file that a person has written, for the game that it names, and gives that game.
///
/// It also refuses the id of a message that `words` lack. A table and an audit do not, since their
/// content may come from another release.
#[doc(hidden)]
pub fn proofread(text: &str, words: &Words) -> Result<Listing, ContentError> {
    let root = parse(text)?;
    let game = games::find(&game_of(text, &root)?).map_err(|_| {
        let ids: Vec<_> = games::all().iter().map(|game| game.info().id).collect();
        located(text, &root, &Mistake::new("game", format!("one of {}", ids.join(", "))))
    })?;
    game.check_content(text)?;
    let is_unknown = |(_, id): &(_, &str)| words.try_say(&Text::new((*id).to_owned())).is_err();
    match place::message_ids(&root).into_iter().find(is_unknown) {
        Some((span, id)) => {
            let problem = format!("expected your own words or a built-in message, but there is no @{id}");
            Err(ContentError::new(text, span.start, place::key_before(text, span.start), &problem))
        }
        None => Ok(game),
    }
}

/// Reads and checks content for `G`.
pub(crate) fn load<G: Game>(text: &str) -> Result<G::Rules, ContentError> {
    let mut root = parse(text)?;
    if !game_of(text, &root)?.trim().eq_ignore_ascii_case(G::INFO.id) {
        return Err(located(text, &root, &Mistake::new("game", format!("{:?}", G::INFO.id))));
    }
    if let DeValue::Table(table) = &mut root {
        table.remove("game");
        table.remove("version");
    }
    G::check(read(text, &root)?).map_err(|mistake| located(text, &root, &mistake))
}

fn game_of(text: &str, root: &DeValue<'_>) -> Result<String, ContentError> {
    let heading: Heading = read(text, root)?;
    if heading.version != VERSION {
        let expected = format!("{VERSION}; if a later Waxseal wrote this file, update Waxseal");
        return Err(located(text, root, &Mistake::new("version", expected)));
    }
    Ok(heading.game)
}

fn parse(text: &str) -> Result<DeValue<'_>, ContentError> {
    if text.len() > LIMIT {
        return Err(ContentError::too_large());
    }
    DeTable::parse(text).map(|root| DeValue::Table(root.into_inner())).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let problem = typography(text, &span).unwrap_or(error.message().trim());
        ContentError::new(text, span.start, place::key_before(text, span.start), problem)
    })
}

/// Explains a syntax error that a word processor has brought about.
fn typography(text: &str, span: &std::ops::Range<usize>) -> Option<&'static str> {
    let mut around = text.get(span.start..)?.chars().take(text.get(span.clone())?.chars().count().max(1));
    around.find_map(|c| match c {
        '“' | '”' | '„' | '‘' | '«' => {
            Some("expected straight quotes (\") around text, not curly ones")
        }
        '−' | '–' => Some("expected a plain hyphen (-) before a negative number"),
        '\u{a0}' => Some("expected an ordinary space, not a non-breaking one"),
        _ => None,
    })
}

fn read<T: DeserializeOwned>(text: &str, root: &DeValue<'_>) -> Result<T, ContentError> {
    T::deserialize(Reader(root)).map_err(|error| {
        ContentError::new(text, place::offset_of(root, &error.field), &error.field, &error.problem)
    })
}

fn located(text: &str, root: &DeValue<'_>, mistake: &Mistake) -> ContentError {
    let problem = format!("expected {}", mistake.expected);
    ContentError::new(text, place::offset_of(root, &mistake.field), &mistake.field, &problem)
}
