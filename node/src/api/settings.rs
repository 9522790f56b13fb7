//! A player's preferences.

use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use waxseal_engine::Skill;

/// A player's preferences, which are stored in `settings.toml`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The tag of the window's language, where it is not the system's.
    pub language: Option<String>,
    /// The size of the window's text, in percent.
    pub text_size: u16,
    /// Whether things jump to their places, and do not slide.
    pub less_motion: bool,
    /// Whether the chime is silent.
    pub muted: bool,
    /// How many milliseconds a bot pauses before it moves, in the window.
    pub bot_pause: u16,
    /// The skill of new bots.
    pub skill: Skill,
    /// The last size of the window, in points.
    pub window: Option<[u16; 2]>,
    /// The tips and guided games that have been seen.
    pub seen: BTreeSet<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            text_size: 100,
            less_motion: false,
            muted: false,
            bot_pause: 700,
            skill: Skill::Easy,
            window: None,
            seen: BTreeSet::new(),
        }
    }
}
