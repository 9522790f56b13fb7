//! The layout of the data folder.
//!
//! ```text
//! key                  this computer's secret key
//! lock                 held by the copy of the program that uses this folder
//! settings.toml        the name and the settings
//! players.toml         the keys of those who were played with
//! evening.toml         the latest tally
//! games/ID.journal     a game, for as long as anybody may need it
//! games/ID.toml        its title and players, and where they were last reached
//! games/ID.seats       this computer's people at it, with their tokens' hashes and their notes
//! records/ID.waxseal   its record
//! copy-2/              all of the above, for a second copy that runs at the same time
//! ```

mod evening;
mod folder;
mod game;
mod games;
mod journal;
mod key;
mod players;
mod seats;
mod settings;
mod storage;

pub(crate) use evening::{EveningTally, Scorer};
pub(crate) use game::{GameFiles, GameNotes};
pub(crate) use games::SavedGames;
pub(crate) use journal::JournalFile;
pub(crate) use seats::{SeatsFile, StoredPerson};
pub use storage::{FileInfo, LockedFile, OpenMode, Storage};

use crate::api::{DEFAULT_PORT, Entropy, Notice};
use folder::Folder;
use players::KnownPlayers;
use settings::SettingsFile;
use std::io;
use std::path::Path;
use std::sync::Arc;
use waxseal_protocol::TableId;

/// How many copies can run on one data folder.
const COPIES: usize = 64;

/// Checks that a game could be stored in the data folder at `root`.
pub fn check_data_folder(storage: Arc<dyn Storage>, root: &Path) -> Result<(), Notice> {
    let folder = Folder { storage, path: root.to_owned() };
    folder.replace("trial", &[0; 4096])?;
    folder.remove("trial");
    folder.read_key()?;
    Ok(())
}

/// A profile's key, with the folder that holds the games which are played with it.
#[derive(Clone)]
pub(crate) struct ProfileKey {
    folder: Folder,
    pub seed: [u8; 32],
}

impl ProfileKey {
    pub fn game(&self, id: TableId) -> GameFiles {
        GameFiles { folder: self.folder.clone(), id }
    }

    pub fn is_in_the_folder_of(&self, other: &Self) -> bool {
        self.folder.path == other.folder.path
    }
}

/// The part of the data folder that one running copy has to itself.
pub struct Profile {
    pub(crate) key: ProfileKey,
    /// Whether this is the data folder itself, and not a second copy's.
    is_first: bool,
    pub(crate) settings: SettingsFile,
    pub(crate) players: KnownPlayers,
    pub(crate) games: SavedGames,
    /// The tally of the last group that played here.
    pub(crate) evening: EveningTally,
    /// The games to try, in order, if the profile was opened to resume one.
    pub(crate) resuming: Vec<GameFiles>,
    /// The warnings from opening it.
    pub(crate) notices: Vec<Notice>,
    _lock: Box<dyn LockedFile>,
}

impl Profile {
    /// Opens the first profile under `root` that no other copy is using. A new one draws its key from `entropy`.
    pub fn open(storage: Arc<dyn Storage>, root: &Path, entropy: &mut Entropy) -> Result<Self, Notice> {
        let mut folders = folders(storage, root);
        for at in 0..folders.len() {
            let path = folders[at].join("lock");
            let lock = match folders[at].storage.lock(&path, OpenMode::ExistingOrNew) {
                Ok(lock) => lock,
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => continue,
                Err(error) => return Err(Notice::disk(&path, &error)),
            };
            folders.swap(0, at);
            let (folder, mut notices) = (folders[0].clone(), Vec::new());
            return Ok(Self {
                key: ProfileKey { seed: folder.read_or_make_key(entropy)?, folder: folder.clone() },
                is_first: at == 0,
                settings: SettingsFile::load(&folder, &mut notices),
                players: KnownPlayers::load(&folder, &mut notices),
                games: SavedGames::scan(folders),
                evening: EveningTally::load(&folder),
                resuming: Vec::new(),
                notices,
                _lock: lock,
            });
        }
        Err(Notice::AlreadyRunning)
    }

    /// Opens a profile to resume the latest game that `wanted` names, whichever copy it was played by. `wanted`
    /// is a title, the start of an id, or empty for any game. If that game or its key is missing, nothing is changed.
    pub fn open_to_resume(
        storage: Arc<dyn Storage>,
        root: &Path,
        wanted: &str,
        entropy: &mut Entropy,
    ) -> Result<Self, Notice> {
        let resuming = SavedGames::scan(folders(storage.clone(), root)).named(wanted)?;
        resuming
            .iter()
            .find(|files| files.has_journal())
            .ok_or_else(|| resuming[0].journal_missing())?
            .key()?;
        Ok(Self { resuming, ..Self::open(storage, root, entropy)? })
    }

    /// The ports to try, best first. Without mDNS, the others find this computer again only on the port that
    /// it had. `with_default` says whether the well-known port is among them.
    pub fn preferred_ports(&self, with_default: bool) -> Vec<u16> {
        let port_of = |files: &GameFiles| files.notes()?.port;
        let default = (self.is_first && with_default).then_some(DEFAULT_PORT);
        let latest = self.games.unfinished.first().and_then(|game| port_of(&self.key.game(game.id)));
        [self.resuming.first().and_then(port_of), default, latest].into_iter().flatten().collect()
    }

    pub(crate) fn save_settings(&self) -> Result<(), Notice> {
        self.settings.save(&self.key.folder)
    }

    /// Stores a group's tally, for it to go on with after a restart.
    pub(crate) fn save_evening(&mut self, tally: &EveningTally) -> Result<(), Notice> {
        self.evening = tally.clone();
        tally.save(&self.key.folder)
    }

    pub(crate) fn save_players(&self) -> Result<(), Notice> {
        self.players.save(&self.key.folder)
    }
}

fn folders(storage: Arc<dyn Storage>, root: &Path) -> Vec<Folder> {
    let copies = (2..=COPIES).map(|number| root.join(format!("copy-{number}")));
    [root.to_owned()]
        .into_iter()
        .chain(copies)
        .map(|path| Folder { storage: storage.clone(), path })
        .collect()
}
