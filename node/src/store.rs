//! The layout of the data folder.
//!
//! ```text
//! key                  this computer's secret key
//! lock                 held by the copy of the program that uses this folder
//! settings.toml        the name and the settings
//! players.toml         the keys of those who were played with
//! games/ID.journal     a game, for as long as anybody may need it
//! games/ID.toml        its title and players, and where they were last reached
//! records/ID.waxseal   its record
//! copy-2/              all of the above, for a second copy that runs at the same time
//! ```

mod folder;
mod games;
mod journal;
mod players;
mod settings;
mod storage;

pub(crate) use games::{GameNotes, SavedGames};
pub(crate) use journal::JournalFile;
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
const KEY_HEADING: &str = "waxseal-key-1 ";

/// Checks that a game could be stored in the data folder at `root`.
pub fn check_data_folder(storage: Arc<dyn Storage>, root: &Path) -> Result<(), Notice> {
    let folder = Folder { storage, path: root.to_owned() };
    folder.replace("trial", &[0; 4096])?;
    folder.remove("trial");
    read_key(&folder)?;
    Ok(())
}

/// The part of the data folder that one running copy has to itself.
pub struct Profile {
    folder: Folder,
    seed: [u8; 32],
    /// Whether this is the data folder itself, and not a second copy's.
    is_first: bool,
    pub(crate) settings: SettingsFile,
    pub(crate) players: KnownPlayers,
    pub(crate) games: SavedGames,
    /// The game that the profile was opened to resume.
    pub(crate) resuming: Option<TableId>,
    /// The warnings from opening it.
    pub(crate) notices: Vec<Notice>,
    _lock: Box<dyn LockedFile>,
}

impl Profile {
    /// Opens the first profile under `root` that no other copy is using. A new one draws its key from `entropy`.
    pub fn open(storage: Arc<dyn Storage>, root: &Path, entropy: &mut Entropy) -> Result<Self, Notice> {
        for folder in folders(storage, root) {
            if let Some(profile) = Self::claim(root, folder, entropy)? {
                return Ok(profile);
            }
        }
        Err(Notice::AlreadyRunning)
    }

    /// Opens the profile with the latest game that `wanted` names, and that no other copy is playing.
    /// `wanted` is a title, the start of an id, or empty for any game.
    pub fn open_to_resume(
        storage: Arc<dyn Storage>,
        root: &Path,
        wanted: &str,
        entropy: &mut Entropy,
    ) -> Result<Self, Notice> {
        let mut found = Vec::new();
        for folder in folders(storage, root) {
            found.extend(
                SavedGames::scan(folder.clone()).named(wanted).map(|game| (game.clone(), folder.clone())),
            );
        }
        if found.is_empty() {
            return Err(Notice::NothingToResume(wanted.to_owned()));
        }
        // A game that has its record is rejoined only to help the others to theirs, so it comes last.
        if found.iter().any(|(game, _)| game.record.is_none()) {
            found.retain(|(game, _)| game.record.is_none());
        }
        found.sort_by_key(|(game, _)| std::cmp::Reverse(game.played));
        for (game, folder) in found {
            if let Some(profile) = Self::claim(root, folder, entropy)? {
                return Ok(Self { resuming: Some(game.id), ..profile });
            }
        }
        Err(Notice::AlreadyRunning)
    }

    /// Opens the profile in a folder, unless another copy holds its lock.
    fn claim(root: &Path, folder: Folder, entropy: &mut Entropy) -> Result<Option<Self>, Notice> {
        let lock = match folder.storage.lock(&folder.join("lock"), OpenMode::ExistingOrNew) {
            Ok(lock) => lock,
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => return Ok(None),
            Err(error) => return Err(Notice::disk(&folder.join("lock"), &error)),
        };
        let mut notices = Vec::new();
        Ok(Some(Self {
            seed: read_or_make_key(&folder, entropy)?,
            is_first: folder.path == root,
            settings: SettingsFile::load(&folder, &mut notices),
            players: KnownPlayers::load(&folder, &mut notices),
            games: SavedGames::scan(folder.clone()),
            resuming: None,
            folder,
            notices,
            _lock: lock,
        }))
    }

    /// The seed of this computer's ed25519 key, which the transport authenticates with too.
    pub fn seed(&self) -> [u8; 32] {
        self.seed
    }

    /// The ports to try, best first. Without mDNS, the others find this computer again only on the port that
    /// it had. `with_default` says whether the well-known port is among them.
    pub fn preferred_ports(&self, with_default: bool) -> Vec<u16> {
        let port_of = |id: TableId| self.games.notes(id).port;
        let default = (self.is_first && with_default).then_some(DEFAULT_PORT);
        let latest = self.games.unfinished.first().and_then(|game| port_of(game.id));
        [self.resuming.and_then(port_of), default, latest].into_iter().flatten().collect()
    }

    pub(crate) fn save_settings(&self) -> Result<(), Notice> {
        self.settings.save(&self.folder)
    }

    pub(crate) fn save_players(&self) -> Result<(), Notice> {
        self.players.save(&self.folder)
    }
}

fn folders(storage: Arc<dyn Storage>, root: &Path) -> impl Iterator<Item = Folder> {
    let copies = (2..=COPIES).map(|number| root.join(format!("copy-{number}")));
    [root.to_owned()].into_iter().chain(copies).map(move |path| Folder { storage: storage.clone(), path })
}

fn read_key(folder: &Folder) -> Result<Option<[u8; 32]>, Notice> {
    let path = folder.join("key");
    let bytes = match folder.storage.read(&path, 1024) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        Err(error) => return Err(Notice::disk(&path, &error)),
    };
    let digits = bytes.trim_ascii().strip_prefix(KEY_HEADING.as_bytes());
    let seed = digits.and_then(|digits| hex::FromHex::from_hex(digits).ok());
    seed.map(Some).ok_or(Notice::KeyDamaged(path))
}

fn read_or_make_key(folder: &Folder, entropy: &mut Entropy) -> Result<[u8; 32], Notice> {
    if let Some(seed) = read_key(folder)? {
        return Ok(seed);
    }
    let seed = entropy.draw();
    folder.replace("key", format!("{KEY_HEADING}{}\n", hex::encode(seed)).as_bytes())?;
    Ok(seed)
}
