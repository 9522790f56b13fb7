//! Cleans the names, titles and chat lines that people type.

use unicode_normalization::UnicodeNormalization;

/// Whether a character can be shown without steering a terminal or the direction of the text around it.
///
/// This set is frozen. The names and the content in a record are checked against it while the record
/// is read, so a stricter set would make old records unreadable. Drop further characters in [`line()`].
pub fn is_harmless(c: char) -> bool {
    let is_control = matches!(c, '\0'..='\u{1f}' | '\u{7f}'..='\u{9f}');
    let changes_layout =
        matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    !is_control && !changes_layout
}

/// Escapes each character that could steer a terminal or reorder the text around it.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if is_harmless(c) { escaped.push(c) } else { escaped.extend(c.escape_default()) }
    }
    escaped
}

/// Makes a quotation from a file safe to show, and no longer than `most` characters.
pub(crate) fn excerpt(text: &str, most: usize) -> String {
    let safe = |c| if is_harmless(c) { c } else { char::REPLACEMENT_CHARACTER };
    let mut shown: String = text.chars().take(most).map(safe).collect();
    if text.chars().nth(most).is_some() {
        shown.push('…');
    }
    shown
}

/// Trims the text, and turns each run of white space into one space.
pub fn single_spaced(typed: &str) -> String {
    typed.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// One single-spaced line of at most `limit` characters, in Unicode's composed form (NFC), with only
/// harmless characters.
pub fn line(typed: &str, limit: usize) -> String {
    let is_kept = |&c: &char| c.is_whitespace() || is_harmless(c) && !matches!(c, '\u{200b}' | '\u{feff}');
    // Only the start of a huge paste is read.
    let plain: String = typed.trim().chars().take(limit.saturating_mul(16)).filter(is_kept).nfc().collect();
    let cut: String = single_spaced(&plain).chars().take(limit).collect();
    cut.trim_end().to_owned()
}

/// The form in which two names or titles are equal whatever their letter case and spacing.
pub fn folded(typed: &str) -> String {
    line(typed, 256).to_uppercase().to_lowercase()
}

/// The form in which texts that look alike are equal: their skeleton (UTS 39), single-spaced. It is empty if
/// nothing can be seen. It changes with Unicode, so nothing that is stored may depend on it.
pub fn appearance(typed: &str) -> String {
    single_spaced(&unicode_security::skeleton(typed).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_trimmed_normalised_and_harmless() {
        assert_eq!(line("  Zi\u{304}le \t Ozola\r\n", 24), "Zīle Ozola");
        assert_eq!(line("a\u{1b}[2J\u{202e}b\nc\u{2028}d", 24), "a[2Jb c d");
        assert_eq!(line(" \u{200b}\u{feff}\u{202e}\n", 24), "");
        assert_eq!(line("абвг дежз", 5), "абвг");
        assert_eq!(line("no limit", usize::MAX), "no limit");
    }

    #[test]
    fn what_could_steer_a_terminal_is_shown_as_an_escape() {
        assert_eq!(escape("Zīle\n\u{1b}[2J\u{9b}\u{202e}"), r"Zīle\n\u{1b}[2J\u{9b}\u{202e}");
    }

    #[test]
    fn titles_match_whatever_their_case() {
        assert_eq!(folded(" STRASSE  Ёж "), folded("Straße ёЖ"));
    }

    #[test]
    fn the_characters_that_a_record_may_hold_are_frozen() {
        let refused: Vec<u32> = ('\0'..=char::MAX).filter(|&c| !is_harmless(c)).map(u32::from).collect();
        let frozen =
            [0..=0x1f, 0x7f..=0x9f, 0x61c..=0x61c, 0x200e..=0x200f, 0x2028..=0x202e, 0x2066..=0x2069];
        assert_eq!(refused, frozen.into_iter().flatten().collect::<Vec<_>>());
    }
}
