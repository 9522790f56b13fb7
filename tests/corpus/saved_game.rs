//! An unfinished game in a data folder: its journal, its notes and, if it had guests, its seats.

use crate::files::under;
use crate::journal::Journal;
use crate::process::Process;
use std::fs;
use std::path::{Path, PathBuf};

pub struct SavedGame {
    journal_path: PathBuf,
    notes_path: PathBuf,
    /// The journal and the notes as they were stored.
    journal: Journal,
    notes: String,
    /// A second name for the journal, which outlasts the end of the game.
    link: PathBuf,
}

impl SavedGame {
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let mut games = Vec::new();
        for path in under(&folder.join("games")) {
            if path.extension().is_some_and(|extension| extension == "journal") {
                let notes_path = path.with_extension("toml");
                games.push(Self {
                    journal: Journal::read(&path),
                    notes: fs::read_to_string(&notes_path).unwrap(),
                    link: folder.join(path.file_name().unwrap()),
                    journal_path: path,
                    notes_path,
                });
            }
        }
        games
    }

    pub fn only_one_in(folder: &Path) -> Self {
        let mut games = Self::all_in(folder);
        assert_eq!(games.len(), 1, "{}", folder.display());
        games.remove(0)
    }

    pub fn files(self) -> Vec<PathBuf> {
        let seats = Some(self.notes_path.with_extension("seats")).filter(|path| path.exists());
        [self.journal_path, self.notes_path].into_iter().chain(seats).collect()
    }

    pub fn titled(folder: &Path, title: &str) -> Self {
        let line = format!("title = \"{title}\"\n");
        Self::all_in(folder).into_iter().find(|game| game.notes.contains(&line)).unwrap()
    }

    /// Where its computer listened when the game was stored.
    pub fn stored_address(&self) -> String {
        let port = self.notes.lines().find_map(|line| line.strip_prefix("port = "));
        format!("127.0.0.1:{}", port.unwrap())
    }

    /// Makes a copy ready to resume. The stored ports may belong to other programs by now, so each
    /// address is replaced as the pairs in `moved` say, or else removed.
    pub fn prepare(&self, moved: &[(String, String)]) {
        let mut notes = String::new();
        for line in self.notes.split_inclusive('\n') {
            if line.starts_with("port = ") {
                notes.push_str("port = 0\n");
            } else if let Some((key, addresses)) = line.split_once(" = [\"127.0.0.1:") {
                let address = format!("127.0.0.1:{}", addresses.trim_end_matches(['"', ']', '\n']));
                if let Some((_, new)) = moved.iter().find(|(old, _)| *old == address) {
                    notes.push_str(&format!("{key} = [\"{new}\"]\n"));
                }
            } else {
                notes.push_str(line);
            }
        }
        fs::write(&self.notes_path, notes).unwrap();
        fs::hard_link(&self.journal_path, &self.link).unwrap();
    }

    /// Checks that a player who has finished went on from the stored steps. It ends the process.
    pub fn assert_was_continued(&self, player: &mut Process, seat: usize, record: &[u8]) {
        let started = player.event("started");
        assert_eq!(started["table"], self.journal.table);
        assert_eq!(started["seat"], seat);

        let complaints = player.complaints();
        assert_eq!(complaints.lines().count(), usize::from(self.journal.is_torn), "{complaints}");

        assert!(!self.journal.moves.is_empty());
        let missing = self.journal.moves_not_once_in(record);
        assert_eq!(missing, self.journal.interrupted, "the record lacks stored moves");
        // Keys, shuffles and bots' moves follow from the stored secrets, so a game that started again
        // could come to the same record. Its journal would hold those moves twice.
        let journal = fs::read(&self.link).unwrap();
        assert_eq!(self.journal.moves_not_once_in(&journal), 0, "stored moves were dropped or made again");
    }
}
