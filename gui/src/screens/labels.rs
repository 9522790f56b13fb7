//! Words and buttons that the window and a browser lay out in their own ways.

use crate::widgets::{Button, Say};
use egui::Context;
use waxseal_engine::{Info, Skill, Text, text};

/// How many can play a game.
pub fn seats(info: &Info) -> Text {
    text!("game-seats", least = *info.seats.start(), most = *info.seats.end())
}

/// How long a game takes.
pub fn minutes(info: &Info) -> Text {
    text!("game-minutes", least = *info.minutes.start(), most = *info.minutes.end())
}

pub fn skill(skill: Skill) -> Text {
    text!("skill", skill = skill.to_string())
}

/// The release, and this computer's fingerprint.
pub fn about(fingerprint: &str) -> Text {
    text!("about", version = env!("CARGO_PKG_VERSION"), fingerprint = fingerprint)
}

/// What a screen reader calls the button with that message, where each `game` has one.
pub fn for_game(id: &'static str, game: &str) -> Text {
    text!("button-for-game", button = text!(id), game = game)
}

/// A button that a screen reader names with its game.
pub fn game_button(ctx: &Context, kind: fn(String) -> Button, id: &'static str, game: &str) -> Button {
    kind(ctx.word(id)).named(ctx.say(&for_game(id, game)))
}

/// The button that copies an address or a link, which a screen reader calls `what`.
pub fn copy_button(ctx: &Context, what: &str) -> Button {
    Button::plain(ctx.word("copy")).named(ctx.say(&text!("copy-address", address = what)))
}
