//! What a player chose, remembered.

use super::files;
use crate::Trouble;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::path::PathBuf;
use waxseal_engine::Skill;

/// What a player chose, remembered in `settings.toml`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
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
            seen: BTreeSet::new(),
        }
    }
}

/// The settings file.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Remembered {
    #[serde(skip)]
    path: PathBuf,
    pub name: Option<String>,
    #[serde(flatten)]
    settings: Settings,
}

impl Remembered {
    pub(super) fn load(path: PathBuf, troubles: &mut Vec<Trouble>) -> Self {
        let Self { name, settings, .. } = files::load_or_set_aside(&path, troubles);
        let mut remembered = Self { path, name, settings: Settings::default() };
        remembered.configure(settings);
        remembered
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Takes the settings, within bounds that leave the window usable.
    pub fn configure(&mut self, settings: Settings) {
        let (text_size, bot_pause) = (settings.text_size.clamp(50, 300), settings.bot_pause.min(5000));
        self.settings = Settings { text_size, bot_pause, ..settings };
    }

    pub fn save(&self) -> Result<(), Trouble> {
        files::save(&self.path, self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_from_notepad_or_a_later_release_is_read_within_bounds() {
        let folder = tempfile::tempdir().unwrap();
        let (path, mut troubles) = (folder.path().join("settings.toml"), Vec::new());
        let text = "\u{feff}version = 2\r\nname = \"Zane\"\r\ntext_size = 0\r\nmuted = true\r\nnew = 1\r\n";
        std::fs::write(&path, text).unwrap();
        Remembered::load(path.clone(), &mut troubles).save().unwrap();
        let again = Remembered::load(path, &mut troubles);
        assert_eq!(again.settings, Settings { text_size: 50, muted: true, ..Settings::default() });
        assert_eq!((again.name.as_deref(), troubles), (Some("Zane"), vec![]));
    }
}
