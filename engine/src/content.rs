//! Boards, decks and house numbers: TOML files, checked when loaded.

mod export;
mod label;
mod place;

pub use export::export;
pub use label::{Label, is_harmless};

use crate::Game;
use serde::Deserialize;
use toml::de::{DeTable, Deserializer};
use unicode_normalization::UnicodeNormalization;

/// The most bytes that content may take as UTF-8.
pub const LIMIT: usize = 256 << 10;

/// The `version` that this release reads and writes.
const VERSION: u32 = 1;

/// What a game's own check found wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The way to the value, such as `wishes[2].key`. Lists count from 0.
    pub field: String,
    /// What should stand there, such as "a space from 1 to 155".
    pub expected: String,
}

impl Mistake {
    /// A mistake in `field`, where `expected` should stand.
    pub fn new(field: impl Into<String>, expected: impl Into<String>) -> Self {
        Self { field: field.into(), expected: expected.into() }
    }

    /// The mistake, unless `holds`.
    pub fn unless(holds: bool, field: impl Into<String>, expected: impl Into<String>) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::new(field, expected)) }
    }
}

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
        let tame = |text: &str| text.replace(|c| !is_harmless(c), "\u{fffd}");
        Self {
            line: 1 + before.iter().filter(|&&byte| byte == b'\n').count(),
            field: tame(field),
            problem: tame(problem),
        }
    }

    fn of_file(problem: &str) -> Self {
        Self::new("", 0, "", problem)
    }

    fn too_large() -> Self {
        Self::of_file(&format!("expected at most {} KiB of content", LIMIT >> 10))
    }
}

/// Turns a file, however its editor saved it, into the text that travels in a table's terms.
///
/// It reads UTF-8 and UTF-16, with or without a byte order mark, and gives Unix line ends and
/// composed accents.
pub fn clean(file: &[u8]) -> Result<String, ContentError> {
    if file.len() > 4 * LIMIT {
        return Err(ContentError::too_large());
    }
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let (pairs, odd) = file.as_chunks();
        let units: Vec<u16> = pairs.iter().copied().map(unit).collect();
        String::from_utf16(&units).ok().filter(|_| odd.is_empty())
    };
    let text = match file {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(u16::from_be_bytes),
        _ => Some(str::from_utf8(file).map_err(|error| not_utf8(file, error))?.to_owned()),
    };
    let text = text.ok_or_else(|| ContentError::of_file("expected text: save the file as UTF-8"))?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    Ok(text.trim_end().nfc().chain(['\n']).collect())
}

fn not_utf8(file: &[u8], error: std::str::Utf8Error) -> ContentError {
    let good = String::from_utf8_lossy(&file[..error.valid_up_to()]);
    ContentError::new(&good, good.len(), "", "expected Unicode text: save the file as UTF-8")
}

#[derive(Deserialize)]
struct Heading {
    game: String,
    version: u32,
}

/// The id of the game that some content is for.
pub fn game_of(text: &str) -> Result<String, ContentError> {
    let root = parse(text)?;
    let heading = Heading::deserialize(Deserializer::from(root.clone()))
        .map_err(|error| misread(text, root.get_ref(), &error))?;
    if heading.version != VERSION {
        let expected = format!("{VERSION}; if a later Waxseal wrote this file, update Waxseal");
        return Err(located(text, root.get_ref(), &Mistake::new("version", expected)));
    }
    Ok(heading.game)
}

/// Reads and checks content for `G`.
pub fn load<G: Game>(text: &str) -> Result<G::Rules, ContentError> {
    let root = parse(text)?;
    let mistaken = |mistake| located(text, root.get_ref(), &mistake);
    if game_of(text)? != G::INFO.id {
        return Err(mistaken(Mistake::new("game", format!("{:?}", G::INFO.id))));
    }
    let mut body = root.clone();
    body.get_mut().remove("game");
    body.get_mut().remove("version");
    let content = G::Content::deserialize(Deserializer::from(body))
        .map_err(|error| misread(text, root.get_ref(), &error))?;
    G::check(content).map_err(mistaken)
}

fn parse(text: &str) -> Result<toml::Spanned<DeTable<'_>>, ContentError> {
    if text.len() > LIMIT {
        return Err(ContentError::too_large());
    }
    DeTable::parse(text).map_err(|error| misread(text, &DeTable::new(), &error))
}

fn misread(text: &str, root: &DeTable<'_>, error: &toml::de::Error) -> ContentError {
    let span = error.span().unwrap_or_default();
    ContentError::new(text, span.start, &place::field_at(root, &span), error.message().trim())
}

fn located(text: &str, root: &DeTable<'_>, mistake: &Mistake) -> ContentError {
    let problem = format!("expected {}", mistake.expected);
    ContentError::new(text, place::offset_of(root, &mistake.field), &mistake.field, &problem)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Pocket;

    const GOOD: &str =
        "game = \"pocket\"\nversion = 1\n[[suits]]\nname = \"Zīle\"\n[[suits]]\nname = \"Кубок\"\n";

    fn refusal(text: &str) -> String {
        load::<Pocket>(text).err().map(|error| error.to_string()).unwrap_or_default()
    }

    #[test]
    fn a_file_gives_the_same_text_however_it_was_saved() {
        let windows = format!("\u{feff}{}", GOOD.replace('\n', "\r\n"));
        let little: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = GOOD.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let decomposed: String = GOOD.nfd().collect();
        for file in [windows.as_bytes(), &little, &big, decomposed.trim_end().as_bytes()] {
            assert_eq!(clean(file).as_deref(), Ok(GOOD));
        }
        assert_eq!(clean(b"ab\n\xe9t\xe9").unwrap_err().line, 2);
    }

    #[test]
    fn a_mistake_gets_its_line_and_field() {
        assert_eq!(refusal(GOOD), "");
        assert_eq!(
            refusal(&format!("{GOOD}colour = 1\n")),
            "line 7, suits[1].colour: unknown field `colour`, expected `name`"
        );
        assert_eq!(
            refusal(&GOOD.replace("\"Кубок\"", "3")),
            "line 6, suits[1].name: invalid type: integer `3`, expected a string"
        );
        assert_eq!(
            refusal(&GOOD.replace("Кубок", "Zīle")),
            "line 6, suits[1].name: expected a name that no other suit has"
        );
        assert_eq!(refusal(&GOOD.replace("pocket", "chess")), "line 1, game: expected \"pocket\"");
        assert!(refusal(&GOOD.replace("= 1", "= 2")).ends_with("update Waxseal"));
        assert!(refusal(&GOOD.replace("Кубок", "\\u001b[2J")).starts_with("line 6, suits[1].name"));
        assert!(refusal(&GOOD.replace("\"Zīle\"", "\"Zīle")).starts_with("line 4"));
    }

    #[test]
    fn content_past_the_limit_is_refused() {
        assert_eq!(refusal(&"#".repeat(LIMIT + 1)), "line 1: expected at most 256 KiB of content");
        assert!(clean(&vec![b'#'; 4 * LIMIT + 1]).is_err());
    }
}
