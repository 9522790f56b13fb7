//! Names and titles, as people type them.

use crate::api::Notice;
use unicode_normalization::UnicodeNormalization;
use waxseal_engine::typed::{appearance, folded, line, single_spaced};
use waxseal_protocol::{Name, Title};

/// Cleans a line of text. It is empty if nothing in it can be seen.
pub(crate) fn visible_line(typed: &str, limit: usize) -> String {
    let text = line(typed, limit);
    if appearance(&text).is_empty() { String::new() } else { text }
}

pub(crate) fn name(typed: &str) -> Result<Name, Notice> {
    Name::new(&visible_line(typed, Name::LIMIT)).map_err(|_| Notice::EmptyName)
}

pub(crate) fn title(typed: &str) -> Result<Title, Notice> {
    Title::new(&visible_line(typed, Title::LIMIT)).map_err(|_| Notice::EmptyName)
}

/// The warning to give if cleaning changed more than the spacing and the encoding of accents.
pub(crate) fn mended(typed: &str, kept: &str) -> Option<Notice> {
    let is_same = single_spaced(typed).nfc().eq(kept.chars());
    (!is_same).then(|| Notice::NameMended(kept.to_owned()))
}

/// Whether two names differ only in letter case, or in characters that look alike (UTS 39).
pub(crate) fn look_alike(a: &str, b: &str) -> bool {
    // Capitals and small letters have different look-alikes, so the case is folded both before and after.
    let forms = |name: &str| [name, &folded(name)].map(|form| folded(&appearance(form)));
    forms(a).iter().any(|form| forms(b).contains(form))
}

/// Returns the name, with a number after it if it looks like one in `taken`.
pub(crate) fn unique<'a>(wanted: &Name, taken: impl Iterator<Item = &'a Name>) -> Name {
    // A name that cannot be seen counts as taken, since a peer's changed program can send one.
    let taken: Vec<_> = taken.map(Name::as_str).chain([""]).collect();
    let stem = line(wanted.as_str(), Name::LIMIT - 3);
    let numbered = (2..100).filter_map(|number| name(&format!("{stem} {number}")).ok());
    let mut names = [wanted.clone()].into_iter().chain(numbered);
    names
        .find(|name| !taken.iter().any(|other| look_alike(name.as_str(), other)))
        .unwrap_or_else(|| wanted.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_mended_or_refused() {
        assert_eq!(name(" \u{200b}\u{202e}\n").err(), Some(Notice::EmptyName));
        assert_eq!(name("\u{3164}\u{2800}\u{ad}").err(), Some(Notice::EmptyName));
        let long = "Ж".repeat(40);
        assert_eq!(name(&long).unwrap().as_str(), "Ж".repeat(24));
        assert_eq!(mended(&long, name(&long).unwrap().as_str()), Some(Notice::NameMended("Ж".repeat(24))));
        assert_eq!(mended(" Zi\u{304}le  O ", "Zīle O"), None);
    }

    #[test]
    fn a_name_that_is_taken_gets_a_number() {
        let taken = ["ann", "Ann 2", &"x".repeat(24)].map(|typed| name(typed).unwrap());
        let free = |typed: &str| unique(&name(typed).unwrap(), taken.iter()).as_str().to_owned();
        assert_eq!([free("Bo"), free("ANN")], ["Bo", "ANN 3"]);
        assert_eq!(
            [free("Аnn"), free("аnn"), free("Änn")],
            ["Аnn 3", "аnn 3", "Änn"],
            "the first two start in Cyrillic"
        );
        assert!(look_alike("Ian", "lan") && look_alike("ВОВ", "Bob") && !look_alike("Ian", "Jan"));
        assert_eq!(unique(&Name::new("\u{3164}").unwrap(), taken.iter()).as_str(), "\u{3164} 2");
        assert_eq!(free(&"x".repeat(24)), format!("{} 2", "x".repeat(21)));
    }
}
