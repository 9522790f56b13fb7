//! Decodes a content file as an editor saved it.

use super::{ContentError, LIMIT, position};
use crate::text;
use toml::de::{DeTable, DeValue};
use unicode_normalization::{UnicodeNormalization, is_nfc};

/// Turns the bytes of a file into the text that travels in a table's terms.
///
/// It reads UTF-8, and UTF-16 with a byte order mark. The text has Unix line ends, and its strings have
/// composed accents. Every value stays on its line.
pub fn clean(file: &[u8]) -> Result<String, ContentError> {
    if file.len() > 4 * LIMIT {
        return Err(ContentError::too_large());
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(file);
    if is_malformed {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        return Err(ContentError::new(&text, offset, "", text!("content-not-unicode")));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(compose_strings(text.trim_end()) + "\n")
}

/// Rewrites each string whose value is not in Unicode's composed form (NFC).
///
/// Composing the file's text would miss an accent that is written as `\u0304`, and would join an accent to
/// the `n` of `\n`. Composing as content is loaded would change what a stored record holds.
fn compose_strings(text: &str) -> String {
    // The check of the content reports a file that cannot be parsed.
    let Ok(root) = DeTable::parse(text) else { return text.to_owned() };
    let root = DeValue::Table(root.into_inner());
    let (mut composed, mut copied) = (String::new(), 0);
    for (span, value) in position::strings(&root) {
        if !is_nfc(value) {
            composed += &text[copied..span.start];
            copied = span.end;
            composed += &quote(value.nfc(), text[span].matches('\n').count());
        }
    }
    composed + &text[copied..]
}

/// Writes a TOML string that spans this many line breaks.
fn quote(value: impl Iterator<Item = char>, line_breaks: usize) -> String {
    let mut escaped = String::new();
    for c in value {
        if c.is_ascii_control() || c == '"' || c == '\\' {
            escaped += &format!("\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    // A backslash keeps a line break out of the value.
    let (quotes, padding) = (if line_breaks == 0 { "\"" } else { "\"\"\"" }, "\\\n".repeat(line_breaks));
    format!("{quotes}{escaped}{padding}{quotes}")
}
