//! Renders messages in a player's language, from Fluent catalogues.

use crate::content::ContentError;
use crate::{Arg, Catalogue, SetupError, Text, catalogue, text};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::fmt;
use std::sync::{Arc, LazyLock};

/// The messages that all games share.
pub const CATALOGUE: Catalogue = catalogue!("../words/", "../words/mistakes.");

/// Renders a message of the engine or of a built-in game in English.
pub(crate) fn english(text: &Text) -> String {
    static ENGLISH: LazyLock<Words> = LazyLock::new(|| Words::new("en", &[]));
    ENGLISH.say(text)
}

// These are here because they need the games' catalogues, and the games need the errors.
impl fmt::Display for ContentError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&english(&self.text()))
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&english(&self.text()))
    }
}

/// The catalogues of one language, and the names of a table's players.
#[derive(Clone)]
pub struct Words {
    bundle: Arc<FluentBundle<FluentResource>>,
    language: String,
    names: Vec<String>,
}

impl Words {
    /// Loads the catalogues of the engine, of the built-in games and of `more`, in the language with that
    /// tag.
    ///
    /// # Panics
    /// If a catalogue is not valid Fluent.
    pub fn new(language: &str, more: &[Catalogue]) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![language.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        let games = crate::games::all().iter().map(|game| game.info().words);
        let catalogues: Vec<Catalogue> = games.chain([CATALOGUE]).chain(more.iter().copied()).collect();
        let layers = if language == "en" { vec!["en"] } else { vec!["en", language] };
        for wanted in layers {
            for (_, source) in catalogues.iter().copied().flatten().filter(|(tag, _)| *tag == wanted) {
                match FluentResource::try_new((*source).to_owned()) {
                    Ok(resource) => bundle.add_resource_overriding(resource),
                    Err((_, errors)) => panic!("a built-in catalogue is malformed: {errors:?}"),
                }
            }
        }
        Self { bundle: bundle.into(), language: language.to_owned(), names: Vec::new() }
    }

    /// The language's tag.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// Returns a copy that calls the seats by these names.
    pub fn naming(&self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { names: names.into_iter().map(Into::into).collect(), ..self.clone() }
    }

    /// Renders the text. A message that the catalogues lack is rendered as its id.
    pub fn say(&self, text: &Text) -> String {
        self.render(text, &mut Vec::new())
    }

    /// Renders the text, or lists the messages and arguments that are missing.
    pub fn try_say(&self, text: &Text) -> Result<String, Vec<String>> {
        let mut missing = Vec::new();
        let said = self.render(text, &mut missing);
        if missing.is_empty() { Ok(said) } else { Err(missing) }
    }

    fn render(&self, text: &Text, missing: &mut Vec<String>) -> String {
        let Some(pattern) = self.bundle.get_message(text.id()).and_then(|message| message.value()) else {
            missing.push(text.id().to_owned());
            return text.id().to_owned();
        };
        let mut args = FluentArgs::new();
        for (name, arg) in &text.args {
            match arg {
                Arg::Number(number) => args.set(*name, FluentValue::from(*number)),
                other => args.set(*name, self.render_arg(other, missing)),
            }
        }
        let mut errors = Vec::new();
        let said = self.bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        missing.extend(errors.iter().map(|error| format!("{}: {error}", text.id())));
        said
    }

    fn render_arg(&self, arg: &Arg, missing: &mut Vec<String>) -> String {
        let text = match arg {
            Arg::Number(number) => return number.to_string(),
            Arg::Plain(text) => return text.clone(),
            Arg::Text(text) => return self.render(text, missing),
            Arg::Seat(seat) => match self.names.get(seat.index()) {
                Some(name) => return name.clone(),
                None => text!("seat", number = seat.0),
            },
            Arg::List(items) => match items.as_slice() {
                [] => text!("list-empty"),
                [only] => return self.render_arg(only, missing),
                [first, last] => text!("list-end", first = first.clone(), last = last.clone()),
                [first, rest @ ..] => text!("list-more", first = first.clone(), rest = rest.to_vec()),
            },
        };
        self.render(&text, missing)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seat;

    const TOASTS: Catalogue = &[
        (
            "en",
            "toast = { $who } drank { $n ->\n [one] a cup\n *[other] { $n } cups\n}\nonly = Only English\n",
        ),
        ("de", "toast = { $who } trank\n"),
    ];

    #[test]
    fn seats_lists_and_plurals_are_said() {
        let words = Words::new("en", &[TOASTS]).naming(["Ann", "{ $n }"]);
        let who = vec![Seat(0), Seat(1), Seat(2)];
        assert_eq!(words.say(&text!("toast", who = who, n = 1)), "Ann, { $n } and Seat 2 drank a cup");
    }

    #[test]
    fn another_language_falls_back_on_english() {
        let words = Words::new("de", &[TOASTS]);
        assert_eq!(words.say(&text!("toast", who = "Ann")), "Ann trank");
        assert_eq!(words.say(&text!("only")), "Only English");
    }

    #[test]
    fn a_missing_message_or_argument_is_found() {
        let words = Words::new("en", &[TOASTS]);
        assert_eq!(words.try_say(&text!("nothing")), Err(vec!["nothing".to_owned()]));
        assert!(words.try_say(&text!("toast", n = 2)).is_err());
    }
}
