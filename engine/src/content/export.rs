//! The built-in content, as a start for a group's own.

use super::{parse, place};
use crate::{Info, Text, Words};

/// A game's built-in content with each message's id replaced by its words, so that it can be
/// read and changed. Comments and layout are kept.
#[doc(hidden)]
pub fn export(game: &Info, words: &Words) -> String {
    let mut file = game.content.to_owned();
    let Ok(root) = parse(game.content) else { return file };
    for (span, id) in place::message_ids(&root).into_iter().rev() {
        let said = words.say(&Text::new(id.to_owned()));
        file.replace_range(span, &toml::Value::String(said).to_string());
    }
    file
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games;

    #[test]
    fn every_export_is_in_words_and_loads() {
        let words = Words::new("en", &[]);
        for game in games::all() {
            let (id, file) = (game.info().id, export(game.info(), &words));
            assert_eq!(game.check_content(&file), Ok(()), "{id}");
            let mut values = file.lines().filter(|line| !line.starts_with('#'));
            let unsaid = values.find(|line| line.contains("\"@") || line.contains(&format!("\"{id}-")));
            assert_eq!(unsaid, None, "{id} lacks words");
        }
    }
}
