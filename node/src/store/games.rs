//! The games in a data folder. A person's games are theirs whichever copy of the program runs, so this lists
//! those of every profile.

use super::folder::Folder;
use super::game::{GameFiles, Stamp};
use crate::api::{Notice, SavedGame, Shared, Wins};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use waxseal_engine::{Seat, typed};
use waxseal_protocol::{TableId, Verdict};

pub(crate) struct SavedGames {
    /// The profiles' folders, this copy's own first.
    folders: Vec<Folder>,
    /// Every game in each of them, the latest first. Two copies that played each other both have that game.
    entries: Vec<SavedEntry>,
    pub unfinished: Shared<Vec<SavedGame>>,
    pub past: Shared<Vec<SavedGame>>,
    pub wins: Shared<Vec<Wins>>,
}

struct SavedEntry {
    files: GameFiles,
    stamp: Stamp,
    game: SavedGame,
    /// The seats that people had.
    people: Vec<Seat>,
    has_journal: bool,
}

impl SavedEntry {
    fn read(files: GameFiles) -> Self {
        let stamp = files.stamp();
        let (game, people) = files.describe(stamp);
        Self { stamp, game, people, has_journal: files.has_journal(), files }
    }

    /// Whether its notes could be read, and none of its files has changed since.
    fn is_current(&self) -> bool {
        !self.game.title.is_empty() && self.stamp == self.files.stamp()
    }
}

fn id_of(path: &Path) -> Option<TableId> {
    hex::FromHex::from_hex(path.file_stem()?.to_str()?).ok().map(TableId::from_bytes)
}

impl SavedGames {
    pub(super) fn scan(folders: Vec<Folder>) -> Self {
        let mut games = Self {
            folders,
            entries: Vec::new(),
            unfinished: Shared::default(),
            past: Shared::default(),
            wins: Shared::default(),
        };
        games.refresh();
        games
    }

    /// Lists the folders again, and reads the games that are new or have changed.
    pub fn refresh(&mut self) {
        let current = self.entries.drain(..).filter(SavedEntry::is_current);
        let mut known: BTreeMap<_, _> =
            current.map(|entry| ((entry.files.folder.path.clone(), entry.game.id), entry)).collect();
        for folder in &self.folders {
            let paths = folder.storage.list(&folder.join("games"));
            for id in paths.iter().filter_map(|path| id_of(path)).collect::<BTreeSet<_>>() {
                let read = || SavedEntry::read(GameFiles { folder: folder.clone(), id });
                self.entries.push(known.remove(&(folder.path.clone(), id)).unwrap_or_else(read));
            }
        }
        self.entries.sort_by_key(|entry| std::cmp::Reverse(entry.game.played));
        let list = |is_listed: &dyn Fn(&SavedEntry) -> bool| {
            let mut listed = BTreeSet::new();
            let entries =
                self.entries.iter().filter(|entry| is_listed(entry) && listed.insert(entry.game.id));
            Shared::from(entries.map(|entry| entry.game.clone()).collect::<Vec<_>>())
        };
        // A game that another copy is playing is that copy's business.
        let is_free = |entry: &SavedEntry| {
            entry.files.folder.path == self.folders[0].path || entry.files.open_journal().is_ok()
        };
        self.unfinished = list(&|entry| entry.game.record.is_none() && entry.has_journal && is_free(entry));
        self.past = list(&|entry| entry.game.record.is_some());
        self.wins = self.count_wins().into();
    }

    fn count_wins(&self) -> Vec<Wins> {
        let (mut totals, mut counted) = (BTreeMap::new(), BTreeSet::new());
        for SavedEntry { game, people, .. } in &self.entries {
            if game.record.is_none() || game.verdict != Some(Verdict::Fair) || !counted.insert(game.id) {
                continue;
            }
            for seat in people {
                let name = &game.players[seat.index()];
                let none = || Wins { name: name.clone(), game: game.game.clone(), wins: 0, games: 0 };
                let total = totals.entry((typed::folded(name), &game.game)).or_insert_with(none);
                total.wins += u32::from(game.winners.contains(seat));
                total.games += 1;
            }
        }
        let mut wins: Vec<_> = totals.into_values().collect();
        wins.sort_by_key(|total| std::cmp::Reverse(total.wins));
        wins
    }

    /// The games that `wanted` names, the latest first. It is a title, the start of an id, or empty for any game.
    pub(super) fn named(&self, wanted: &str) -> Result<Vec<GameFiles>, Notice> {
        let name = typed::folded(wanted);
        let fits =
            |game: &SavedGame| typed::folded(&game.title) == name || game.id.to_string().starts_with(&name);
        let mut found: Vec<_> = self.entries.iter().filter(|entry| fits(&entry.game)).collect();
        // A game that has its record is rejoined only to help the others to theirs, so it comes last.
        found
            .retain(|entry| entry.has_journal || entry.game.record.is_none() && entry.game.verdict.is_none());
        found.sort_by_key(|entry| entry.game.record.is_some());
        if found.iter().any(|entry| entry.has_journal && entry.game.record.is_none()) {
            found.retain(|entry| entry.game.record.is_none());
        }
        if found.is_empty() {
            return Err(Notice::NothingToResume(wanted.to_owned()));
        }
        Ok(found.into_iter().map(|entry| entry.files.clone()).collect())
    }

    /// The places where a game has a journal and no record, this copy's own first.
    pub fn unfinished_files(&self, id: TableId) -> Vec<GameFiles> {
        let entries = self
            .entries
            .iter()
            .filter(|entry| entry.game.id == id && entry.has_journal && entry.game.record.is_none());
        let mut files: Vec<_> = entries.map(|entry| entry.files.clone()).collect();
        files.sort_by_key(|files| files.folder.path != self.folders[0].path);
        files
    }

    pub fn is_unfinished(&self, id: TableId) -> bool {
        self.unfinished.iter().any(|game| game.id == id)
    }

    /// Whether a game has its record in that place, while another player may still lack some of it.
    pub fn is_unsettled(&self, files: &GameFiles) -> bool {
        let is_there =
            |entry: &SavedEntry| entry.game.id == files.id && entry.files.folder.path == files.folder.path;
        self.entries.iter().any(|entry| is_there(entry) && entry.has_journal && entry.game.record.is_some())
    }
}
