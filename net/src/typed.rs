//! Names, titles and chat, as people type them.

use crate::Trouble;
use unicode_normalization::UnicodeNormalization;
use waxseal_engine::content::is_harmless;
use waxseal_protocol::{Name, Title};

/// One line of at most `limit` characters, normalised, with nothing that steers a terminal or the
/// direction of the text around it.
pub(crate) fn line(typed: &str, limit: usize) -> String {
    let kept = |&c: &char| c.is_whitespace() || is_harmless(c) && !matches!(c, '\u{200b}' | '\u{feff}');
    // However much was pasted, only this much of it is looked at.
    let plain: String = typed.trim().chars().take(16 * limit).filter(kept).nfc().collect();
    let spaced = plain.split_whitespace().collect::<Vec<_>>().join(" ");
    spaced.chars().take(limit).collect::<String>().trim_end().to_owned()
}

/// The form in which two names or titles are equal whatever their letter case.
pub(crate) fn folded(typed: &str) -> String {
    line(typed, 256).to_uppercase().to_lowercase()
}

pub(crate) fn name(typed: &str) -> Result<Name, Trouble> {
    Name::new(&line(typed, Name::LIMIT)).map_err(|_| Trouble::EmptyName)
}

pub(crate) fn title(typed: &str) -> Result<Title, Trouble> {
    Title::new(&line(typed, Title::LIMIT)).map_err(|_| Trouble::EmptyName)
}

/// Whether more was changed than its spacing and the way that its accents are written.
pub(crate) fn was_mended(typed: &str, kept: &str) -> bool {
    !typed.split_whitespace().collect::<Vec<_>>().join(" ").nfc().eq(kept.chars())
}

/// The name, with a number after it if somebody in `taken` has it.
pub(crate) fn unlike<'a>(wanted: &Name, taken: impl Iterator<Item = &'a Name>) -> Name {
    let taken: Vec<_> = taken.map(|name| folded(name.as_str())).collect();
    let stem = line(wanted.as_str(), Name::LIMIT - 3);
    let numbered = (2..100).filter_map(|number| name(&format!("{stem} {number}")).ok());
    let mut names = [wanted.clone()].into_iter().chain(numbered);
    names.find(|name| !taken.contains(&folded(name.as_str()))).unwrap_or_else(|| wanted.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_is_trimmed_normalised_and_harmless() {
        assert_eq!(line("  Zi\u{304}le \t Ozola\r\n", 24), "Zīle Ozola");
        assert_eq!(line("a\u{1b}[2J\u{202e}b\nc\u{2028}d", 24), "a[2Jb c d");
        assert_eq!(line("абвг дежз", 5), "абвг");
    }

    #[test]
    fn a_name_is_mended_or_refused() {
        assert_eq!(name(" \u{200b}\u{202e}\n").err(), Some(Trouble::EmptyName));
        let long = "Ж".repeat(40);
        assert_eq!(name(&long).unwrap().as_str(), "Ж".repeat(24));
        assert!(was_mended(&long, name(&long).unwrap().as_str()));
        assert!(!was_mended(" Zi\u{304}le  O ", "Zīle O"));
    }

    #[test]
    fn a_name_that_is_taken_gets_a_number() {
        let taken = ["ann", "Ann 2", &"x".repeat(24)].map(|typed| name(typed).unwrap());
        let free = |typed: &str| unlike(&name(typed).unwrap(), taken.iter()).as_str().to_owned();
        assert_eq!([free("Bo"), free("ANN")], ["Bo", "ANN 3"]);
        assert_eq!(free(&"x".repeat(24)), format!("{} 2", "x".repeat(21)));
    }

    #[test]
    fn titles_match_whatever_their_case() {
        assert_eq!(folded(" STRASSE  Ёж "), folded("Straße ёЖ"));
    }
}
