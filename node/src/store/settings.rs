//! The file with the player's name and settings.

use super::folder::Folder;
use crate::api::{Notice, Settings, WORDS};
use serde::{Deserialize, Serialize};
use waxseal_engine::{Text, Words};

const FILE: &str = "settings.toml";

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct SettingsFile {
    pub name: Option<String>,
    /// The language that the window shows, which may be the system's.
    #[serde(skip)]
    pub spoken: Option<String>,
    #[serde(flatten)]
    values: Settings,
}

impl SettingsFile {
    pub(super) fn load(folder: &Folder, notices: &mut Vec<Notice>) -> Self {
        // An error in a flattened struct has no position, so the settings are read by themselves first.
        let read = folder.load::<Settings>(FILE).and_then(|_| folder.load(FILE));
        let mut file: Self = folder.or_set_aside(FILE, read, notices);
        file.set(file.values.clone());
        file
    }

    pub fn get(&self) -> &Settings {
        &self.values
    }

    /// Says one of this crate's messages in the player's language.
    pub fn say(&self, text: &Text) -> String {
        Words::new(self.spoken.as_deref().or(self.values.language.as_deref()).unwrap_or("en"), &[WORDS])
            .say(text)
    }

    /// Takes the settings, within bounds that leave the window usable.
    pub fn set(&mut self, settings: Settings) {
        let (text_size, bot_pause) = (settings.text_size.clamp(50, 300), settings.bot_pause.min(5000));
        self.values = Settings { text_size, bot_pause, ..settings };
    }

    pub(super) fn save(&self, folder: &Folder) -> Result<(), Notice> {
        folder.save(FILE, self)
    }
}
