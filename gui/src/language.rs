//! The window's words, in the player's language.

use egui::{Context, Id};
use std::sync::Arc;
use waxseal_engine::words::Catalogue;
use waxseal_engine::{Text, Words};

/// Every `TAG.ftl` under `words/`, with its language tag, sorted by tag.
pub const CATALOGUE: Catalogue = include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// The catalogues that the engine does not load by itself.
const SHARED: [Catalogue; 3] = [CATALOGUE, waxseal_net::WORDS, waxseal_protocol::WORDS];

/// Loads every message of the language with that tag.
pub fn words(tag: &str) -> Words {
    let pocket = cfg!(test).then_some(<waxseal_engine::testing::Pocket as waxseal_engine::Game>::INFO.words);
    Words::new(tag, &SHARED.into_iter().chain(pocket).collect::<Vec<_>>())
}

/// Sets the messages that the window uses from now on.
pub fn speak(ctx: &Context, words: Words) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Arc::new(words)));
}

/// Sets the players' names that messages use for seats from now on.
pub fn name_seats<'a>(ctx: &Context, names: impl IntoIterator<Item = &'a str>) {
    speak(ctx, spoken(ctx).naming(names));
}

fn spoken(ctx: &Context) -> Arc<Words> {
    ctx.data_mut(|data| data.get_temp_mut_or_insert_with(Id::NULL, || Arc::new(words("en"))).clone())
}

/// Translates a [`Text`] into the player's language. A `Ui` has these methods through `Deref`.
pub trait Say {
    /// Translates `text`. In a test, it panics on a missing message or argument.
    fn say(&self, text: &Text) -> String;

    /// Translates the message with that id, which has no arguments.
    fn word(&self, id: &'static str) -> String {
        self.say(&Text::new(id))
    }
}

impl Say for Context {
    fn say(&self, text: &Text) -> String {
        let words = spoken(self);
        if cfg!(test) {
            words.try_say(text).unwrap_or_else(|missing| panic!("the catalogues lack {missing:?}"))
        } else {
            words.say(text)
        }
    }
}

/// The tag of every language that the window has.
pub fn all() -> Vec<&'static str> {
    let mut tags: Vec<_> = CATALOGUE.iter().map(|(tag, _)| *tag).collect();
    tags.dedup();
    tags
}

/// Picks the language in `available` that best matches the `wanted` locales, such as `pt-BR`. The default is
/// English.
pub fn best(spoken: &[&'static str], wanted: impl IntoIterator<Item = String>) -> &'static str {
    let find = |locale: String| {
        let language = locale.split(['-', '_', '.']).next()?;
        spoken.iter().copied().find(|tag| tag.eq_ignore_ascii_case(language))
    };
    wanted.into_iter().find_map(find).unwrap_or("en")
}

#[cfg(test)]
mod tests;
