//! A content file as an editor saved it.

use super::{ContentError, LIMIT};
use unicode_normalization::UnicodeNormalization;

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
