//! The games in a data folder.

use super::folder::Folder;
use super::journal::JournalFile;
use super::storage::OpenMode;
use crate::api::{Notice, SavedGame, Shared};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use waxseal_engine::{Seat, typed};
use waxseal_protocol::{TableId, Verdict};

/// What is stored about a game besides its journal. The game can be resumed without any of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameNotes {
    pub title: String,
    pub game: String,
    pub players: Vec<String>,
    pub hints: bool,
    /// Whether the game is kept off the network.
    pub alone: bool,
    pub password: Option<String>,
    /// The port that the others know this computer by.
    pub port: Option<u16>,
    pub verdict: Option<Verdict>,
    pub winners: Vec<Seat>,
    /// Where each machine was last reached, by its key in hexadecimal.
    pub addresses: BTreeMap<String, Vec<SocketAddr>>,
}

pub(crate) struct SavedGames {
    folder: Folder,
    journals: BTreeSet<TableId>,
    pub unfinished: Shared<Vec<SavedGame>>,
    pub past: Shared<Vec<SavedGame>>,
}

fn journal_name(id: TableId) -> String {
    format!("games/{id}.journal")
}

fn notes_name(id: TableId) -> String {
    format!("games/{id}.toml")
}

fn record_name(id: TableId) -> String {
    format!("records/{}.waxseal", hex::encode(&id.to_bytes()[..8]))
}

fn id_of(path: &Path) -> Option<TableId> {
    hex::FromHex::from_hex(path.file_stem()?.to_str()?).ok().map(TableId::from_bytes)
}

impl SavedGames {
    pub(super) fn scan(folder: Folder) -> Self {
        let mut games = Self {
            folder,
            journals: BTreeSet::new(),
            unfinished: Shared::default(),
            past: Shared::default(),
        };
        games.refresh();
        games
    }

    /// Reads the folder again.
    pub fn refresh(&mut self) {
        let (folder, storage) = (&self.folder, &self.folder.storage);
        let ids: BTreeSet<_> =
            storage.list(&folder.join("games")).iter().filter_map(|path| id_of(path)).collect();
        // An empty journal has signed nothing, so it holds no game.
        let has_journal =
            |&id: &TableId| storage.info(&folder.join(journal_name(id))).is_some_and(|file| file.size > 0);
        self.journals = ids.iter().copied().filter(has_journal).collect();
        let mut games: Vec<_> = ids.into_iter().map(|id| self.describe(id)).collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.played));
        games.retain(|game| game.record.is_some() || self.journals.contains(&game.id));
        let (past, unfinished): (Vec<_>, Vec<_>) = games.into_iter().partition(|game| game.record.is_some());
        (self.past, self.unfinished) = (past.into(), unfinished.into());
    }

    fn describe(&self, id: TableId) -> SavedGame {
        let GameNotes { title, game, players, verdict, winners, .. } = self.notes(id);
        let record = self.record_path(id);
        let latest = record.clone().unwrap_or_else(|| self.folder.join(journal_name(id)));
        let played = self.folder.storage.info(&latest).map_or(SystemTime::UNIX_EPOCH, |file| file.modified);
        SavedGame { id, title, game, players, played, verdict, winners, record }
    }

    /// The path of a game's record, if it has one.
    fn record_path(&self, id: TableId) -> Option<PathBuf> {
        let path = self.folder.join(record_name(id));
        self.folder.storage.info(&path).and(Some(path))
    }

    /// The games with a journal that have `wanted` as their title, or as the start of their id.
    pub(super) fn named(&self, wanted: &str) -> impl Iterator<Item = &SavedGame> {
        let wanted = typed::folded(wanted);
        self.unfinished.iter().chain(self.past.iter()).filter(move |game| {
            let fits = typed::folded(&game.title) == wanted || game.id.to_string().starts_with(&wanted);
            fits && self.journals.contains(&game.id)
        })
    }

    pub fn is_unfinished(&self, id: TableId) -> bool {
        self.unfinished.iter().any(|game| game.id == id)
    }

    /// Whether a game has its record here, while another player may still lack some of it.
    pub fn is_unsettled(&self, id: TableId) -> bool {
        self.journals.contains(&id) && !self.is_unfinished(id)
    }

    pub fn notes(&self, id: TableId) -> GameNotes {
        self.folder.load(&notes_name(id)).unwrap_or_default()
    }

    pub fn save_notes(&self, id: TableId, notes: &GameNotes) -> Result<(), Notice> {
        self.folder.save(&notes_name(id), notes)
    }

    /// Creates a game's journal and notes. Saving the notes syncs the folder, and so the journal's name too.
    pub fn create_journal(&self, id: TableId, notes: &GameNotes) -> Result<JournalFile, Notice> {
        let journal = self.journal(id, OpenMode::New)?;
        self.save_notes(id, notes).inspect_err(|_| self.folder.remove(&journal_name(id)))?;
        Ok(journal)
    }

    pub fn open_journal(&self, id: TableId) -> Result<JournalFile, Notice> {
        self.journal(id, OpenMode::Existing)
    }

    fn journal(&self, id: TableId, mode: OpenMode) -> Result<JournalFile, Notice> {
        JournalFile::open(&*self.folder.storage, self.folder.join(journal_name(id)), mode)
    }

    /// Stores a game's record, and returns its path.
    pub fn save_record(&mut self, id: TableId, record: &[u8], notes: &GameNotes) -> Result<PathBuf, Notice> {
        self.save_notes(id, notes)?;
        self.folder.replace(&record_name(id), record)?;
        self.refresh();
        Ok(self.folder.join(record_name(id)))
    }

    /// Writes a copy of a record to a place that the user named.
    pub fn export(&self, path: &Path, record: &[u8]) -> io::Result<()> {
        self.folder.storage.export(path, record)
    }

    /// Removes a journal that nobody needs. A game that has no record loses its notes too.
    pub fn remove_journal(&mut self, id: TableId) {
        self.folder.remove(&journal_name(id));
        if self.record_path(id).is_none() {
            self.folder.remove(&notes_name(id));
        }
        self.refresh();
    }
}
