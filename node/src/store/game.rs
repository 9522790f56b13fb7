//! The files of one game: its journal, its notes, its seats and its record.

use super::folder::Folder;
use super::journal::JournalFile;
use super::seats::SeatsFile;
use super::storage::{FileInfo, OpenMode};
use crate::api::{Notice, PersonId, SavedGame, Who};
use crate::lobby::{Annex, BOT_NAMES};
use crate::wire::{Door, Lock};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::path::PathBuf;
use waxseal_engine::Seat;
use waxseal_protocol::{MachineKey, Name, RECORD_LIMIT, TableId, Verdict};

/// What is stored about a game besides its journal. Without it, the game can be resumed but lets nobody new in.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct GameNotes {
    /// Whether the table has a password.
    locked: bool,
    /// The password itself, which release 0.1.0 stored. It is never written.
    #[serde(skip_serializing)]
    password: Option<String>,
    no_spectators: bool,
    no_lending: bool,
    /// The host's key, in hexadecimal.
    host: Option<String>,
    pub title: String,
    pub game: String,
    pub players: Vec<String>,
    pub hints: bool,
    /// Whether the game is kept off the network.
    pub alone: bool,
    /// The port that the others know this computer by.
    pub port: Option<u16>,
    pub verdict: Option<Verdict>,
    pub winners: Vec<Seat>,
    /// Where each machine was last reached, by its key in hexadecimal.
    pub addresses: BTreeMap<String, Vec<SocketAddr>>,
    /// The names of those whom the host has removed, by their keys in hexadecimal. A guest's id follows a slash.
    removed: BTreeMap<String, Name>,
    pub annex: Option<Annex>,
}

fn parse_key(digits: &str) -> Option<MachineKey> {
    hex::FromHex::from_hex(digits).ok().map(MachineKey)
}

impl GameNotes {
    /// The notes to go by when a game's own are lost.
    pub fn lost(alone: bool) -> Self {
        Self { locked: true, alone, hints: alone, ..Self::default() }
    }

    /// Notes all of a door but its password.
    pub fn set_door(&mut self, door: &Door) {
        (self.locked, self.no_spectators) = (door.is_locked(), !door.allows_spectators);
        (self.no_lending, self.host) = (!door.allows_lending, door.host.map(|key| key.to_string()));
        let id = |who: Who| match who.person {
            PersonId::OWNER => who.computer.to_string(),
            PersonId(person) => format!("{}/{person}", who.computer),
        };
        self.removed = door.removed.iter().map(|(who, name)| (id(*who), name.clone())).collect();
    }

    pub fn door(&self) -> Door {
        let entry = |(id, name): (&String, &Name)| {
            let (key, person) = id.split_once('/').unwrap_or((id, "0"));
            Some((Who { computer: parse_key(key)?, person: PersonId(person.parse().ok()?) }, name.clone()))
        };
        Door {
            host: self.host.as_deref().and_then(parse_key),
            lock: if self.locked { Lock::Forgotten } else { Lock::Open },
            allows_spectators: !self.no_spectators,
            allows_lending: !self.no_lending,
            removed: self.removed.iter().filter_map(entry).collect(),
        }
    }

    /// The seats that people had. Notes with no annex tell bots only by their names.
    fn people(&self) -> Vec<Seat> {
        let is_person =
            |seat: &Seat| match self.annex.as_ref().and_then(|annex| annex.seats.get(seat.index())) {
                Some(seat) => seat.person.is_some(),
                None => !BOT_NAMES.contains(&self.players[seat.index()].as_str()),
            };
        Seat::all(self.players.len().min(Seat::MOST)).filter(is_person).collect()
    }
}

/// Where one game is stored.
#[derive(Clone)]
pub(crate) struct GameFiles {
    pub(super) folder: Folder,
    pub id: TableId,
}

/// The sizes and ages of a game's files. While these stay the same, so does its description.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Stamp {
    record: Option<FileInfo>,
    journal: Option<FileInfo>,
    notes: Option<FileInfo>,
}

impl GameFiles {
    fn journal_name(&self) -> String {
        format!("games/{}.journal", self.id)
    }

    fn notes_name(&self) -> String {
        format!("games/{}.toml", self.id)
    }

    fn seats_name(&self) -> String {
        format!("games/{}.seats", self.id)
    }

    fn record_name(&self) -> String {
        format!("records/{}.waxseal", hex::encode(&self.id.to_bytes()[..8]))
    }

    fn info(&self, name: &str) -> Option<FileInfo> {
        self.folder.storage.info(&self.folder.join(name))
    }

    pub(super) fn stamp(&self) -> Stamp {
        let [record, journal, notes] =
            [self.record_name(), self.journal_name(), self.notes_name()].map(|name| self.info(&name));
        Stamp { record, journal, notes }
    }

    /// Whether there is a journal. An empty one has signed nothing, so it holds no game.
    pub(super) fn has_journal(&self) -> bool {
        self.info(&self.journal_name()).is_some_and(|file| file.size > 0)
    }

    /// Describes the game, and lists the seats that people had.
    pub(super) fn describe(&self, stamp: Stamp) -> (SavedGame, Vec<Seat>) {
        let notes = self.notes().unwrap_or_default();
        let people = notes.people();
        let GameNotes { title, game, players, verdict, winners, .. } = notes;
        let latest = stamp.record.or(stamp.journal).or(stamp.notes);
        let played = latest.map_or(std::time::UNIX_EPOCH, |file| file.modified);
        let record = stamp.record.map(|_| self.record_path());
        (SavedGame { id: self.id, title, game, players, played, verdict, winners, record }, people)
    }

    /// Reads the notes, unless they are lost or corrupt. A password in them is wiped from the disk.
    pub fn notes(&self) -> Option<GameNotes> {
        let mut notes: GameNotes = self.folder.load(&self.notes_name()).ok()?;
        if notes.password.take().is_some() {
            notes.locked = true;
            if let Err(notice) = self.save_notes(&notes) {
                tracing::warn!(%notice, "a stored password was not wiped");
            }
        }
        (!notes.title.is_empty()).then_some(notes)
    }

    pub fn save_notes(&self, notes: &GameNotes) -> Result<(), Notice> {
        self.folder.save(&self.notes_name(), notes)
    }

    /// Reads who has this computer's seats, unless that was never stored, or is lost or corrupt.
    pub fn seats(&self) -> Option<SeatsFile> {
        self.folder.load(&self.seats_name()).ok()
    }

    pub fn save_seats(&self, seats: &SeatsFile) -> Result<(), Notice> {
        self.folder.save(&self.seats_name(), seats)
    }

    /// The profile's key, which the game is played with.
    pub fn key(&self) -> Result<super::ProfileKey, Notice> {
        let seed = self.folder.read_key()?.ok_or_else(|| self.key_missing())?;
        Ok(super::ProfileKey { folder: self.folder.clone(), seed })
    }

    pub fn key_missing(&self) -> Notice {
        self.folder.key_missing()
    }

    pub fn journal_missing(&self) -> Notice {
        Notice::JournalMissing(self.folder.join(self.journal_name()))
    }

    pub fn create_journal(&self) -> Result<JournalFile, Notice> {
        JournalFile::open(&*self.folder.storage, self.folder.join(self.journal_name()), OpenMode::New)
    }

    pub fn open_journal(&self) -> Result<JournalFile, Notice> {
        if !self.has_journal() {
            return Err(self.journal_missing());
        }
        JournalFile::open(&*self.folder.storage, self.folder.join(self.journal_name()), OpenMode::Existing)
    }

    pub fn record_path(&self) -> PathBuf {
        self.folder.join(self.record_name())
    }

    /// Reads the stored record, if there is one.
    pub fn record(&self) -> Result<Option<Vec<u8>>, Notice> {
        match self.folder.storage.read(&self.record_path(), RECORD_LIMIT as u64) {
            Ok(record) => Ok(Some(record)),
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Notice::disk(&self.record_path(), &error)),
        }
    }

    pub fn save_record(&self, record: &[u8]) -> Result<(), Notice> {
        self.folder.replace(&self.record_name(), record)
    }

    /// Writes a copy of a record to a place that the user named.
    pub fn export(&self, path: &std::path::Path, record: &[u8]) -> Result<(), Notice> {
        self.folder.storage.export(path, record)
    }

    /// Removes a journal that nobody needs. A game that has no record loses its notes too.
    pub fn remove_journal(&self) {
        if self.info(&self.record_name()).is_none() {
            self.folder.remove(&self.notes_name());
        }
        self.folder.remove(&self.journal_name());
        self.folder.remove(&self.seats_name());
    }
}
