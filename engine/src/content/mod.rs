//! Boards, decks and house numbers: TOML files, checked when loaded.

mod file;
mod label;
mod mistake;
mod position;
mod reader;
#[cfg(test)]
mod tests;
mod wording;

pub use file::clean;
pub use label::Label;
pub use mistake::Mistake;
pub(crate) use reader::refusal;

use crate::typed::excerpt;
use crate::{Text, text};
use reader::Reader;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::ops::Range;
use toml::de::{DeTable, DeValue};

/// The most bytes that content may take as UTF-8.
pub const LIMIT: usize = 256 << 10;

/// Where a content file is wrong, and how.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct ContentError {
    /// The line, counting from 1.
    pub line: usize,
    /// The path to the value. It is empty if the file as a whole is wrong.
    pub field: String,
    /// What is wrong, and what was expected.
    pub problem: Text,
}

impl ContentError {
    /// The line, the field and the problem, for a person.
    pub fn text(&self) -> Text {
        let id = if self.field.is_empty() { "content-at-line" } else { "content-at-field" };
        text!(id, line = self.line, field = self.field.as_str(), problem = self.problem.clone())
    }

    fn new(text: &str, offset: usize, field: &str, problem: Text) -> Self {
        let before = &text.as_bytes()[..offset.min(text.len())];
        Self {
            line: 1 + before.iter().filter(|&&byte| byte == b'\n').count(),
            field: excerpt(field, 120),
            problem: problem.with_excerpts(600),
        }
    }

    /// An error at a byte of the text. Its field is the key on that line.
    fn at(text: &str, offset: usize, problem: Text) -> Self {
        Self::new(text, offset, position::key_before(text, offset), problem)
    }

    fn of_file(problem: Text) -> Self {
        Self::new("", 0, "", problem)
    }

    fn too_large() -> Self {
        Self::of_file(text!("content-too-large", limit = LIMIT >> 10))
    }
}

/// The two keys that start every content file.
#[derive(Deserialize)]
pub(crate) struct Heading {
    pub game: String,
    version: u32,
}

/// A parsed content file, which can give the line of a mistake.
pub(crate) struct Document<'a> {
    text: &'a str,
    root: DeValue<'a>,
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self, ContentError> {
        if text.len() > LIMIT {
            return Err(ContentError::too_large());
        }
        match DeTable::parse(text) {
            Ok(root) => Ok(Self { text, root: DeValue::Table(root.into_inner()) }),
            Err(error) => {
                let problem = text!("content-syntax", english = error.message().trim());
                Err(ContentError::at(text, error.span().unwrap_or_default().start, problem))
            }
        }
    }

    /// Checks that the file is for the game `id`, in a version up to `newest`, and removes those two keys.
    pub fn take_heading(&mut self, id: &str, newest: u32) -> Result<(), ContentError> {
        let heading: Heading = self.read()?;
        if !heading.game.trim().eq_ignore_ascii_case(id) {
            return Err(self.locate(&Mistake::new("game", format!("{id:?}"))));
        }
        if !(1..=newest).contains(&heading.version) {
            return Err(self.locate(&Mistake::new("version", text!("content-version", newest = newest))));
        }
        if let DeValue::Table(table) = &mut self.root {
            table.remove("game");
            table.remove("version");
        }
        Ok(())
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T, ContentError> {
        T::deserialize(Reader(&self.root)).map_err(|error| self.error_in(&error.field, error.problem))
    }

    /// Adds the line to a mistake that a game's check found.
    pub fn locate(&self, mistake: &Mistake) -> ContentError {
        self.error_in(&mistake.field, mistake.problem())
    }

    /// Every label that is a message's id, with its span, in the order of the file.
    pub fn message_ids(&self) -> Vec<(Range<usize>, &str)> {
        let strings = position::strings(&self.root).into_iter();
        strings.filter_map(|(span, text)| Some((span, label::message_id(text)?))).collect()
    }

    fn error_in(&self, field: &str, problem: Text) -> ContentError {
        ContentError::new(self.text, position::offset_of(&self.root, field), field, problem)
    }
}
