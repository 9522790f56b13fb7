//! The window's words, in the player's language.

use egui::{Context, Id};
use waxseal_engine::words::Catalogue;
use waxseal_engine::{Text, Words};

/// Every catalogue under `words/` and `src/games/*/words/`.
pub const CATALOGUE: Catalogue = include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));

/// All the words of the language with that tag.
pub fn words(tag: &str) -> Words {
    #[cfg(test)]
    let more = [
        CATALOGUE,
        waxseal_net::WORDS,
        <waxseal_engine::testing::Pocket as waxseal_engine::Game>::INFO.words,
    ];
    #[cfg(not(test))]
    let more = [CATALOGUE, waxseal_net::WORDS];
    Words::new(tag, &more)
}

/// Makes the window speak these words from now on.
pub fn speak(ctx: &Context, words: Words) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, words));
}

/// Makes the window call the seats by these names from now on.
pub fn name_seats<'a>(ctx: &Context, names: impl IntoIterator<Item = &'a str>) {
    speak(ctx, spoken(ctx).naming(names));
}

fn spoken(ctx: &Context) -> Words {
    ctx.data_mut(|data| data.get_temp_mut_or_insert_with(Id::NULL, || words("en")).clone())
}

/// Turns a [`Text`] into the player's language. A `Ui` can do it too.
pub trait Say {
    /// Says it. In a test, a missing message or argument is a panic.
    fn say(&self, text: &Text) -> String;

    /// Says the message with that id, which has no arguments.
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
