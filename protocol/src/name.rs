//! Labels that people type. They are only labels: a record shows what keys did.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use unicode_normalization::UnicodeNormalization;
use waxseal_engine::content::is_harmless;

/// Why some text cannot be a name or a title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// Nothing visible is left of it.
    #[error("it is empty: type at least one letter")]
    Empty,
    /// It has more characters than this.
    #[error("it is too long: use at most {0} characters")]
    TooLong(usize),
    /// It came from a peer or a file with characters that could disturb the text around it.
    #[error("it has control characters or direction marks: leave them out")]
    Harmful,
}

/// Trims, joins runs of white space, composes accents, and drops what could steer a terminal.
fn mend(typed: &str) -> String {
    let words = typed.split_whitespace().map(|word| word.replace(|c| !is_harmless(c), ""));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ").nfc().collect()
}

/// Does not ask that the text be composed: that depends on the version of Unicode, and a record
/// must open with every later one.
fn check(text: String, limit: usize) -> Result<String, NameError> {
    if text.trim().is_empty() {
        Err(NameError::Empty)
    } else if text.chars().count() > limit {
        Err(NameError::TooLong(limit))
    } else if !text.chars().all(is_harmless) {
        Err(NameError::Harmful)
    } else {
        Ok(text)
    }
}

macro_rules! label {
    ($(#[$doc:meta])* $type:ident, $limit:literal) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(try_from = "String")]
        pub struct $type(String);

        impl $type {
            /// The most characters that it may have.
            pub const LIMIT: usize = $limit;

            /// Mends what a person typed, or says why it will not do.
            pub fn new(typed: &str) -> Result<Self, NameError> {
                Self::try_from(mend(typed))
            }

            /// The text, which is harmless in a terminal.
            pub fn as_str(&self) -> &str {
                &self.0
            }

            /// Whether `typed` means this, whatever its letter case and spacing.
            pub fn matches(&self, typed: &str) -> bool {
                mend(typed).to_lowercase() == mend(&self.0).to_lowercase()
            }
        }

        impl TryFrom<String> for $type {
            type Error = NameError;

            fn try_from(text: String) -> Result<Self, NameError> {
                check(text, Self::LIMIT).map(Self)
            }
        }

        impl FromStr for $type {
            type Err = NameError;

            fn from_str(typed: &str) -> Result<Self, NameError> {
                Self::new(typed)
            }
        }

        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(&self.0)
            }
        }
    };
}

label!(
    /// A player's name.
    Name,
    24
);
label!(
    /// A table's title.
    Title,
    48
);

#[cfg(test)]
mod tests {
    use super::*;
    use waxseal_engine::bytes::{decode, encode};

    #[test]
    fn what_a_person_types_is_mended_or_refused() {
        let name = |typed| Name::new(typed).map(|name| name.to_string());
        assert_eq!(name("  Zi\u{304}le \n\t K \u{202e}\u{1b}"), Ok("Zīle K".to_owned()));
        assert_eq!(name(" \u{200f} "), Err(NameError::Empty));
        assert!(Name::new(&"я".repeat(24)).is_ok());
        assert_eq!(Name::new(&"я".repeat(25)), Err(NameError::TooLong(24)));
        assert!(Title::new("Вечер Игр").unwrap().matches(" вечер  игр"));
    }

    #[test]
    fn what_a_peer_sends_must_be_harmless_already() {
        assert!(decode::<Name>(&encode("Ann")).is_ok());
        for harmful in ["\u{1b}[2J", "a\nb", "\u{202e}nnA", ""] {
            assert!(decode::<Name>(&encode(harmful)).is_err());
        }
    }
}
