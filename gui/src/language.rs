//! The window's words, in the player's language.

use egui::{Context, Id};
use fluent_langneg::{
    NegotiationStrategy, convert_vec_str_to_langids_lossy as parse_tags, negotiate_languages,
};
use include_dir::{Dir, File, include_dir};
use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use waxseal_engine::{Catalogue, Text, Words};

/// Every `TAG.ftl` under `words/`, with its language tag, sorted by tag.
static SOURCES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    static WORDS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/words");
    let source = |file: &'static File<'_>| {
        let tag = file.path().file_name()?.to_str()?.strip_suffix(".ftl")?;
        Some((tag, file.contents_utf8()?))
    };
    let mut sources: Vec<_> =
        WORDS.files().chain(WORDS.dirs().flat_map(Dir::files)).filter_map(source).collect();
    sources.sort_by_key(|(tag, _)| *tag);
    sources
});

/// The catalogues that the engine does not load by itself.
fn shared() -> Vec<Catalogue> {
    vec![&SOURCES[..], waxseal_node::WORDS, waxseal_protocol::WORDS]
}

/// Every message of the language with that tag. It is loaded once, for the window and all browsers.
pub fn words(tag: &str) -> Words {
    static LOADED: Mutex<BTreeMap<String, Words>> = Mutex::new(BTreeMap::new());
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    loaded.entry(tag.to_owned()).or_insert_with(|| load(tag)).clone()
}

fn load(tag: &str) -> Words {
    let mut catalogues = shared();
    if cfg!(test) {
        use waxseal_engine::Game;
        use waxseal_engine::testing::{Gamble, Pocket};
        catalogues.extend([Gamble::INFO.words, <Pocket>::INFO.words]);
    }
    Words::new(tag, &catalogues)
}

/// Sets the messages that the window uses from now on.
pub fn set_words(ctx: &Context, words: Words) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Arc::new(words)));
}

/// Sets the players' names that messages use for seats from now on.
pub fn name_seats(ctx: &Context, names: impl IntoIterator<Item = impl Into<String>>) {
    set_words(ctx, current_words(ctx).naming(names));
}

/// The messages that are in use.
pub fn current_words(ctx: &Context) -> Arc<Words> {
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
        let words = current_words(self);
        if cfg!(test) {
            words.try_say(text).unwrap_or_else(|missing| panic!("the catalogues lack {missing:?}"))
        } else {
            words.say(text)
        }
    }
}

/// The tag of every language that the window has.
pub fn all() -> Vec<&'static str> {
    let mut tags: Vec<_> = SOURCES.iter().map(|(tag, _)| *tag).collect();
    tags.dedup();
    tags
}

/// Each language's tag, and its name for itself. No language is loaded for that.
pub fn names() -> impl Iterator<Item = (&'static str, &'static str)> {
    let name = |source: &'static str| source.lines().find_map(|line| line.strip_prefix("language-name = "));
    SOURCES.iter().filter_map(move |&(tag, source)| Some((tag, name(source)?)))
}

/// Picks the language in `available` that best matches the `wanted` locales, such as `pt-BR`. The default is
/// English.
pub fn best(available: &[&str], wanted: impl IntoIterator<Item = String>) -> String {
    let (wanted, available) = (parse_tags(wanted), parse_tags(available));
    let found = negotiate_languages(&wanted, &available, None, NegotiationStrategy::Lookup);
    found.first().map_or("en".to_owned(), ToString::to_string)
}

/// The `chosen` language, or else the system's.
pub fn of_this_computer(chosen: Option<String>) -> String {
    best(&all(), chosen.into_iter().chain(sys_locale::get_locales()))
}

#[cfg(test)]
mod tests;
