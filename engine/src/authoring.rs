//! Tools for people who write their own content.

use crate::content::{ContentError, Document, Heading, Mistake};
use crate::{Info, Listing, Text, Words, games, text};

/// A game's built-in content with each message's id replaced by its words, so that it can be
/// read and changed. Comments and layout are kept.
pub fn export(game: &Info, words: &Words) -> String {
    let mut file = game.content.to_owned();
    let Ok(document) = Document::parse(game.content) else { return file };
    for (span, id) in document.message_ids().into_iter().rev() {
        let said = words.say(&Text::new(id.to_owned()));
        file.replace_range(span, &toml::Value::String(said).to_string());
    }
    file
}

impl Listing {
    /// Checks content for a new table: that it can be played, and that its texts can be read and told apart.
    /// This is stricter than [`Listing::start`], so it is not for the content of a record or a journal.
    pub fn check_content(&self, text: &str) -> Result<(), ContentError> {
        self.check_for_hosting(text)?;
        let words = Words::new("en", &[self.info().words]);
        Document::parse(text)?.check_wording(&|id| words.try_say(&Text::new(id.to_owned())).ok())
    }
}

/// The built-in game that a content file names.
pub fn game_of(text: &str) -> Result<Listing, ContentError> {
    let document = Document::parse(text)?;
    games::find(&document.read::<Heading>()?.game).map_err(|_| {
        let ids: Vec<_> = games::all().iter().map(|game| game.info().id).collect();
        document.locate(&Mistake::new("game", text!("content-one-of", names = ids.join(", "))))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_export_is_in_words_and_loads() {
        let words = Words::new("en", &[]);
        for game in games::all() {
            let (id, file) = (game.info().id, export(game.info(), &words));
            assert_eq!(game.check_content(&file), Ok(()), "{id}");
            assert_eq!(game.check_content(game.info().content), Ok(()), "{id}");
            let mut values = file.lines().filter(|line| !line.starts_with('#'));
            let unsaid = values.find(|line| line.contains("\"@") || line.contains(&format!("\"{id}-")));
            assert_eq!(unsaid, None, "{id} lacks words");
        }
    }
}
