//! Names and titles that people type. They prove nothing, since a record shows only what keys did.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use waxseal_engine::typed::{self, is_harmless};

/// Why some text cannot be a name or a title.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    /// The text has no visible character.
    #[error("it is empty: type at least one letter")]
    Empty,
    /// The text has more characters than this.
    #[error("it is too long: use at most {0} characters")]
    TooLong(usize),
    /// The text came from a peer or a file, and has characters that could disturb the text around it.
    #[error("it has control characters or direction marks: leave them out")]
    Harmful,
}

/// Checks a label from any source. It does not require composed accents, because composition depends on the
/// version of Unicode, and a record must open with every later version.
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
            /// The most characters that the text may have.
            pub const LIMIT: usize = $limit;

            /// Cleans up what a person typed, and checks the result.
            pub fn new(typed: &str) -> Result<Self, NameError> {
                Self::try_from(typed::line(typed, usize::MAX))
            }

            /// The text, which is harmless in a terminal.
            pub fn as_str(&self) -> &str {
                &self.0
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
    fn what_a_person_types_is_cleaned_or_refused() {
        let name = |typed| Name::new(typed).map(|name| name.to_string());
        assert_eq!(name("  Zi\u{304}le \n\t K \u{202e}\u{1b}"), Ok("Zīle K".to_owned()));
        assert_eq!(name(" \u{200f} "), Err(NameError::Empty));
        assert!(Name::new(&"я".repeat(24)).is_ok());
        assert_eq!(Name::new(&"я".repeat(25)), Err(NameError::TooLong(24)));
    }

    #[test]
    fn what_a_peer_sends_must_be_harmless_already() {
        assert!(decode::<Name>(&encode("Ann")).is_ok());
        for harmful in ["\u{1b}[2J", "a\nb", "\u{202e}nnA", ""] {
            assert!(decode::<Name>(&encode(harmful)).is_err());
        }
    }
}
