//! Names and sentences in a content file.

use super::refusal;
use crate::typed::{is_harmless, single_spaced};
use crate::{Arg, Text};
use serde::{Deserialize, Serialize};

/// A name or a sentence in a content file: `@` and a message's id, or a group's own plain text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Label(String);

impl Label {
    /// The most characters that a label may have.
    const LIMIT: usize = 600;

    /// The label as a message, which can be rendered in any language.
    pub fn text(&self) -> Text {
        match message_id(&self.0) {
            Some(id) => Text::new(id.to_owned()),
            None => Text::plain(self.0.clone()),
        }
    }

    /// The label's text, unless it is a message's id.
    pub fn plain(&self) -> Option<&str> {
        message_id(&self.0).is_none().then_some(&self.0)
    }

    /// The label as it stands in the file.
    pub(crate) fn as_written(&self) -> &str {
        &self.0
    }
}

/// The id in `@GAME-NAME`. An id has a hyphen, so a handle such as `@dave` stays plain text.
pub(super) fn message_id(written: &str) -> Option<&str> {
    let is_id = |id: &&str| id.contains('-') && id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    written.trim().strip_prefix('@').filter(is_id)
}

/// This runs on the content in every record, so it must accept all that it ever accepted.
impl TryFrom<String> for Label {
    type Error = String;

    fn try_from(written: String) -> Result<Self, String> {
        let text = single_spaced(&written);
        if text.is_empty() || text.chars().count() > Self::LIMIT {
            Err(refusal("content-label-length", Self::LIMIT))
        } else if !text.chars().all(is_harmless) {
            Err(refusal("content-label-harmful", Self::LIMIT))
        } else {
            Ok(Self(text))
        }
    }
}

impl From<&Label> for Arg {
    fn from(label: &Label) -> Self {
        Arg::Text(label.text())
    }
}
