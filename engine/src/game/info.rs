//! A game's static metadata.

use crate::{Catalogue, OptionKind, OptionSpec, Options, SetupError, Text};
use serde::Serialize;
use std::ops::RangeInclusive;

/// A game's static metadata: id, versions, seat range, content and translations.
#[derive(Debug)]
#[non_exhaustive]
pub struct Info {
    /// The game's name in commands and records. Its title is the message `ID-title`, its one-line description
    /// `ID-blurb`, and its rules in brief `ID-rules`.
    pub id: &'static str,
    /// The newest version of the rules, which new tables play. Any change to play, or to the encoding of
    /// the state, a choice or an answer, needs a new version.
    pub rules_version: u16,
    /// The oldest version of the rules that the game still plays. It plays all from this to the newest.
    pub oldest_rules_version: u16,
    /// How many can play: from 2 to [`Seat::MOST`](crate::Seat::MOST) at the widest.
    pub seats: RangeInclusive<usize>,
    /// How long a game between people takes.
    pub minutes: RangeInclusive<u16>,
    /// The teams, if it has any.
    pub sides: &'static [Side],
    /// What a table may choose.
    pub options: &'static [OptionSpec],
    /// The built-in content, as TOML. It starts with `game = "ID"` and its `version`.
    pub content: &'static str,
    /// The highest `version` that a content file may have. Files of every lower version still load.
    pub content_version: u32,
    /// The built-in content of earlier releases, oldest first.
    pub earlier_content: &'static [EarlierContent],
    /// The game's translations.
    pub words: Catalogue,
}

/// Content that an earlier release had built in.
#[derive(Debug)]
pub struct EarlierContent {
    /// The rules versions with which it was released.
    pub rules_versions: RangeInclusive<u16>,
    /// The file, byte for byte.
    pub text: &'static str,
}

/// The name of a team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Side(pub &'static str);

impl Info {
    /// Version 1 of a game with no sides and no options. Set the fields that differ afterwards.
    pub const fn new(
        id: &'static str,
        seats: RangeInclusive<usize>,
        minutes: RangeInclusive<u16>,
        content: &'static str,
        words: Catalogue,
    ) -> Self {
        Self {
            id,
            rules_version: 1,
            oldest_rules_version: 1,
            seats,
            minutes,
            sides: &[],
            options: &[],
            content,
            content_version: 1,
            earlier_content: &[],
            words,
        }
    }

    /// Every rules version that the game plays.
    pub fn rules_versions(&self) -> RangeInclusive<u16> {
        self.oldest_rules_version..=self.rules_version
    }

    /// Whether the game plays that rules version.
    pub fn plays(&self, rules_version: u16) -> bool {
        self.rules_versions().contains(&rules_version)
    }

    /// The built-in content to play that rules version with.
    pub fn built_in_content(&self, rules_version: u16) -> &'static str {
        match self.earlier_texts(rules_version).last() {
            Some(text) if rules_version != self.rules_version => text,
            _ => self.content,
        }
    }

    /// Whether `text` is built in, or was in a release that played that rules version.
    pub fn is_built_in(&self, text: &str, rules_version: u16) -> bool {
        text == self.content || self.earlier_texts(rules_version).any(|earlier| earlier == text)
    }

    /// The content for a rematch, under the newest rules, of a game that had `text` and that rules version.
    /// A group keeps its own content, and built-in content gives way to the newest.
    pub fn rematch_content<'a>(&self, text: &'a str, rules_version: u16) -> &'a str {
        if self.is_built_in(text, rules_version) { self.content } else { text }
    }

    fn earlier_texts(&self, rules_version: u16) -> impl Iterator<Item = &'static str> {
        let released = self
            .earlier_content
            .iter()
            .filter(move |earlier| earlier.rules_versions.contains(&rules_version));
        released.map(|earlier| earlier.text)
    }

    /// Checks a seat count and options against this game.
    pub fn check_table(&self, seats: usize, options: &Options) -> Result<(), SetupError> {
        if !self.seats.contains(&seats) {
            let (least, most) = (*self.seats.start(), *self.seats.end());
            return Err(SetupError::Seats { game: self.id, seats, least, most });
        }
        for (key, value) in options {
            self.option(key)?.check(value, seats)?;
        }
        Ok(())
    }

    fn option(&self, key: &str) -> Result<&OptionSpec, SetupError> {
        self.options.iter().find(|spec| spec.key == key).ok_or_else(|| {
            let keys: Vec<_> = self.options.iter().map(|spec| spec.key).collect();
            let known = match keys.as_slice() {
                [] => Text::new("setup-no-options"),
                keys => Text::new("setup-use").with("keys", Text::one_of(keys)),
            };
            SetupError::UnknownOption { game: self.id, key: key.to_owned(), known }
        })
    }
}

impl OptionSpec {
    /// The option's name for players.
    pub fn name(&self, game: &Info) -> Text {
        match self.kind {
            OptionKind::Rules => Text::new("option-classic-rules"),
            _ => Text::new(format!("{}-option-{}", game.id, self.key)),
        }
    }

    /// The name for players of one value of a [`OneOf`](OptionKind::OneOf) option.
    pub fn name_of(&self, game: &Info, value: &str) -> Text {
        Text::new(format!("{}-option-{}-{value}", game.id, self.key))
    }
}
