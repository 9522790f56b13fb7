//! Decodes a content file as an editor saved it.

use super::{ContentError, LIMIT};
use unicode_normalization::UnicodeNormalization;

/// Turns the bytes of a file into the text that travels in a table's terms.
///
/// It reads UTF-8, and UTF-16 with a byte order mark. The text has Unix line ends and composed accents.
pub fn clean(file: &[u8]) -> Result<String, ContentError> {
    if file.len() > 4 * LIMIT {
        return Err(ContentError::too_large());
    }
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(file);
    if is_malformed {
        let offset = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        return Err(ContentError::new(&text, offset, "", "expected Unicode text: save the file as UTF-8"));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(text.trim_end().nfc().chain(['\n']).collect())
}
