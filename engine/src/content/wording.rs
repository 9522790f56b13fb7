//! Checks that players can read a new table's texts, and tell its names apart.

use super::label::message_id;
use super::{ContentError, Document, position};
use crate::text;
use crate::typed::{appearance, single_spaced};
use std::collections::BTreeMap;
use toml::de::DeValue;

/// The keys whose values a player chooses between.
const NAMING_KEYS: [&str; 2] = ["name", "text"];

/// Gives the words of the message with an id, if there is one.
type Messages<'a> = &'a dyn Fn(&str) -> Option<String>;

impl Document<'_> {
    /// Refuses an id that `messages` lack, a text that is wholly invisible, and a name that only
    /// looks like another of its list. Whether a name may simply be repeated is for the game to say.
    pub fn check_wording(&self, messages: Messages<'_>) -> Result<(), ContentError> {
        for (span, written) in position::strings(&self.root) {
            let refuse = |problem| Err(ContentError::at(self.text, span.start, problem));
            if let Some(id) = message_id(written)
                && messages(id).is_none()
            {
                return refuse(text!("content-no-message", id = id));
            }
            if !written.trim().is_empty() && appearance(written).is_empty() {
                return refuse(text!("content-invisible"));
            }
        }
        for (_, parent) in position::values(&self.root) {
            for key in NAMING_KEYS {
                self.check_look_alikes(parent, key, messages)?;
            }
        }
        Ok(())
    }

    /// Compares the values of `key` in the tables that `parent` holds.
    fn check_look_alikes(
        &self,
        parent: &DeValue<'_>,
        key: &str,
        messages: Messages<'_>,
    ) -> Result<(), ContentError> {
        let mut seen = BTreeMap::new();
        for value in position::children(parent).into_iter().filter_map(|table| table.get_ref().get(key)) {
            let Some(written) = value.get_ref().as_str().map(single_spaced) else { continue };
            let shown = message_id(&written).and_then(messages).unwrap_or_else(|| written.clone());
            if let Some(other) = seen.insert(appearance(&shown), written.clone())
                && other != written
            {
                let problem = text!("content-look-alike", key = key, other = format!("{other:?}"));
                return Err(ContentError::at(self.text, value.span().start, problem));
            }
        }
        Ok(())
    }
}
