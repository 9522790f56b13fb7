//! Checks that players can read a new table's texts, and tell its names apart.

use super::label::message_id;
use super::{ContentError, Document, position};
use crate::typed::{appearance, single_spaced};
use crate::{Text, Words};
use std::collections::BTreeMap;
use toml::de::DeValue;

/// The keys whose values a player chooses between.
const NAMING_KEYS: [&str; 2] = ["name", "text"];

impl Document<'_> {
    /// Refuses the id of a message that `words` lack, a text that is wholly invisible, and a name that only
    /// looks like another of its list. Whether a name may simply be repeated is for the game to say.
    pub fn check_wording(&self, words: &Words) -> Result<(), ContentError> {
        for (span, written) in position::strings(&self.root) {
            let refuse = |problem: &str| Err(ContentError::at(self.text, span.start, problem));
            if let Some(id) = message_id(written)
                && words.try_say(&Text::new(id.to_owned())).is_err()
            {
                return refuse(&format!(
                    "expected your own words or a built-in message, but there is no @{id}"
                ));
            }
            if !written.trim().is_empty() && appearance(written).is_empty() {
                return refuse("expected text that can be seen, not only invisible characters");
            }
        }
        for (_, parent) in position::values(&self.root) {
            for key in NAMING_KEYS {
                self.check_look_alikes(parent, key, words)?;
            }
        }
        Ok(())
    }

    /// Compares the values of `key` in the tables that `parent` holds.
    fn check_look_alikes(&self, parent: &DeValue<'_>, key: &str, words: &Words) -> Result<(), ContentError> {
        let mut seen = BTreeMap::new();
        for value in position::children(parent).into_iter().filter_map(|table| table.get_ref().get(key)) {
            let Some(written) = value.get_ref().as_str().map(single_spaced) else { continue };
            let shown = match message_id(&written) {
                Some(id) => words.say(&Text::new(id.to_owned())),
                None => written.clone(),
            };
            if let Some(other) = seen.insert(appearance(&shown), written.clone())
                && other != written
            {
                let problem = format!("expected a {key} that cannot be mistaken for {other:?}");
                return Err(ContentError::at(self.text, value.span().start, &problem));
            }
        }
        Ok(())
    }
}
