//! The games in a data folder.

use super::{JournalFile, files};
use crate::{GameRef, SavedGame, Shared, Trouble, typed};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use waxseal_engine::Seat;
use waxseal_protocol::{MachineKey, Terms, Verdict};

/// What is kept about a game besides its journal. The game can be resumed without any of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Notes {
    pub title: String,
    pub game: String,
    pub players: Vec<String>,
    pub hints: bool,
    /// Whether it is kept off the network.
    pub alone: bool,
    pub password: Option<String>,
    /// The port that the others know this computer by.
    pub port: Option<u16>,
    pub verdict: Option<Verdict>,
    pub winners: Vec<Seat>,
    /// Where each machine was last reached, by its key in hexadecimal.
    pub addresses: BTreeMap<String, Vec<SocketAddr>>,
}

/// Where each machine can be dialled.
pub(crate) type Whereabouts = BTreeMap<MachineKey, Vec<SocketAddr>>;

impl Notes {
    /// The addresses of a table's machines, as they are noted.
    pub fn addresses(terms: &Terms, known: &Whereabouts) -> BTreeMap<String, Vec<SocketAddr>> {
        let players = known.iter().filter(|(key, _)| terms.machine_with(**key).is_some());
        players.map(|(key, addresses)| (key.to_string(), addresses.clone())).collect()
    }
}

pub(crate) struct Games {
    folder: PathBuf,
    journals: BTreeSet<GameRef>,
    pub unfinished: Shared<Vec<SavedGame>>,
    pub past: Shared<Vec<SavedGame>>,
}

impl Games {
    pub(super) fn scan(folder: &Path) -> Self {
        let (unfinished, past) = Default::default();
        let mut games = Self { folder: folder.to_owned(), journals: BTreeSet::new(), unfinished, past };
        games.refresh();
        games
    }

    fn refresh(&mut self) {
        let files = fs::read_dir(self.folder.join("games")).into_iter().flatten().flatten();
        let id = |path: PathBuf| hex::FromHex::from_hex(path.file_stem()?.to_str()?).ok().map(GameRef);
        let ids: BTreeSet<GameRef> = files.filter_map(|file| id(file.path())).collect();
        // A journal that was never written to has signed nothing.
        let written = |&id: &GameRef| fs::metadata(self.path(id, "journal")).is_ok_and(|file| file.len() > 0);
        self.journals = ids.iter().copied().filter(written).collect();
        let mut games: Vec<_> = ids.into_iter().map(|id| self.describe(id)).collect();
        games.sort_by_key(|game| std::cmp::Reverse(game.played));
        games.retain(|game| game.record.is_some() || self.journals.contains(&game.id));
        let (past, unfinished): (Vec<_>, Vec<_>) = games.into_iter().partition(|game| game.record.is_some());
        (self.past, self.unfinished) = (past.into(), unfinished.into());
    }

    fn describe(&self, id: GameRef) -> SavedGame {
        let Notes { title, game, players, verdict, winners, .. } = self.notes(id);
        let record = Some(self.record_path(id)).filter(|path| path.is_file());
        let written = fs::metadata(record.clone().unwrap_or_else(|| self.path(id, "journal")));
        let played = written.and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
        SavedGame { id, title, game, players, played, verdict, winners, record }
    }

    fn path(&self, id: GameRef, extension: &str) -> PathBuf {
        self.folder.join("games").join(format!("{id}.{extension}"))
    }

    fn record_path(&self, id: GameRef) -> PathBuf {
        self.folder.join("records").join(format!("{}.waxseal", hex::encode(&id.0[..8])))
    }

    /// The games with a journal that have `wanted` as their title, or as the start of their id.
    pub(super) fn named(&self, wanted: &str) -> impl Iterator<Item = &SavedGame> {
        let wanted = typed::folded(wanted);
        self.unfinished.iter().chain(self.past.iter()).filter(move |game| {
            let fits = typed::folded(&game.title) == wanted || game.id.to_string().starts_with(&wanted);
            fits && self.journals.contains(&game.id)
        })
    }

    pub fn is_unfinished(&self, id: GameRef) -> bool {
        self.unfinished.iter().any(|game| game.id == id)
    }

    /// Whether a game has its record here, while another player may still lack some of it.
    pub fn is_unsettled(&self, id: GameRef) -> bool {
        self.journals.contains(&id) && !self.is_unfinished(id)
    }

    pub fn notes(&self, id: GameRef) -> Notes {
        files::load(&self.path(id, "toml")).unwrap_or_default()
    }

    pub fn save_notes(&self, id: GameRef, notes: &Notes) -> Result<(), Trouble> {
        files::create_folder(&self.folder.join("games"))?;
        files::save(&self.path(id, "toml"), notes)
    }

    /// Saving the notes syncs the folder, and so the journal's name too.
    pub fn create_journal(&self, id: GameRef, notes: &Notes) -> Result<JournalFile, Trouble> {
        files::create_folder(&self.folder.join("games"))?;
        let journal = JournalFile::create(self.path(id, "journal"))?;
        self.save_notes(id, notes).inspect_err(|_| files::remove(&journal.path))?;
        Ok(journal)
    }

    pub fn open_journal(&self, id: GameRef) -> Result<(JournalFile, Vec<u8>), Trouble> {
        JournalFile::open(self.path(id, "journal"))
    }

    /// Stores a game's record, and returns where.
    pub fn save_record(&mut self, id: GameRef, record: &[u8], notes: &Notes) -> Result<PathBuf, Trouble> {
        let path = self.record_path(id);
        files::create_folder(&self.folder.join("records"))?;
        self.save_notes(id, notes)?;
        files::replace(&path, record)?;
        self.refresh();
        Ok(path)
    }

    /// Notes that a journal has been closed.
    pub fn keep_journal(&mut self) {
        self.refresh();
    }

    /// Removes a journal that nobody needs, and with it the secrets of a game that has no record.
    pub fn remove_journal(&mut self, id: GameRef) {
        files::remove(&self.path(id, "journal"));
        if !self.record_path(id).exists() {
            files::remove(&self.path(id, "toml"));
        }
        self.refresh();
    }
}
