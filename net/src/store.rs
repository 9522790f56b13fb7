//! The data folder.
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

mod files;
mod games;
mod journal;
mod players;
mod settings;

pub(crate) use games::{Games, Notes, Whereabouts};
pub(crate) use journal::JournalFile;
pub(crate) use players::Players;
pub(crate) use settings::Remembered;
pub use settings::Settings;

use crate::{GameRef, Trouble};
use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

/// How many copies can run on one data folder.
const COPIES: usize = 64;
const KEY_HEADING: &str = "waxseal-key-1 ";

/// The data folder: the one that was asked for, or else the platform's.
pub fn data_folder(asked: Option<&Path>) -> Result<PathBuf, Trouble> {
    let platform = || Some(directories::ProjectDirs::from("", "", "waxseal")?.data_local_dir().to_owned());
    let folder = asked.map(Path::to_owned).or_else(platform).ok_or(Trouble::NoDataFolder)?;
    std::path::absolute(&folder).map_err(|error| Trouble::disk(&folder, &error))
}

/// Checks that a game could be stored in the data folder, and returns that folder.
pub fn check_data_folder(asked: Option<&Path>) -> Result<PathBuf, Trouble> {
    let folder = data_folder(asked)?;
    files::create_folder(&folder)?;
    let trial = folder.join(format!("trial-{}", std::process::id()));
    files::replace(&trial, &[0; 4096])?;
    files::remove(&trial);
    read_key(&folder.join("key")).map(|_| folder)
}

/// The part of the data folder that one running copy has to itself.
pub(crate) struct Profile {
    pub seed: [u8; 32],
    /// Whether it is the data folder itself, and no second copy's.
    pub first: bool,
    pub remembered: Remembered,
    pub players: Players,
    pub games: Games,
    _lock: File,
}

impl Profile {
    /// Opens the first profile that no other copy is using.
    pub fn open(root: &Path, troubles: &mut Vec<Trouble>) -> Result<Self, Trouble> {
        let mut free = folders(root).filter_map(|folder| Self::claim(root, &folder, troubles).transpose());
        free.next().unwrap_or(Err(Trouble::AlreadyRunning))
    }

    /// Opens the profile with the latest game that `wanted` names, and that no other copy is playing.
    pub fn open_to_resume(
        root: &Path,
        wanted: &str,
        troubles: &mut Vec<Trouble>,
    ) -> Result<(Self, GameRef), Trouble> {
        let mut found = Vec::new();
        for folder in folders(root).filter(|folder| folder.is_dir()) {
            found.extend(Games::scan(&folder).named(wanted).map(|game| (game.clone(), folder.clone())));
        }
        // A game that has its record is rejoined only to help the others to theirs.
        if found.iter().any(|(game, _)| game.record.is_none()) {
            found.retain(|(game, _)| game.record.is_none());
        }
        found.sort_by_key(|(game, _)| std::cmp::Reverse(game.played));
        for (game, folder) in &found {
            if let Some(profile) = Self::claim(root, folder, troubles)? {
                return Ok((profile, game.id));
            }
        }
        Err(if found.is_empty() {
            Trouble::NothingToResume(wanted.to_owned())
        } else {
            Trouble::AlreadyRunning
        })
    }

    fn claim(root: &Path, folder: &Path, troubles: &mut Vec<Trouble>) -> Result<Option<Self>, Trouble> {
        files::create_folder(folder)?;
        let path = folder.join("lock");
        let lock = files::private().create(true).open(&path).map_err(|error| Trouble::disk(&path, &error))?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Ok(None),
            Err(TryLockError::Error(error)) => return Err(Trouble::disk(&path, &error)),
        }
        Ok(Some(Self {
            seed: read_or_make_key(&folder.join("key"))?,
            first: folder == root,
            remembered: Remembered::load(folder.join("settings.toml"), troubles),
            players: Players::load(folder.join("players.toml"), troubles),
            games: Games::scan(folder),
            _lock: lock,
        }))
    }
}

fn folders(root: &Path) -> impl Iterator<Item = PathBuf> {
    [root.to_owned()].into_iter().chain((2..=COPIES).map(|number| root.join(format!("copy-{number}"))))
}

fn read_key(path: &Path) -> Result<Option<[u8; 32]>, Trouble> {
    let bytes = match File::open(path).and_then(|file| files::read(file, 1024)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        read => read.map_err(|error| Trouble::disk(path, &error))?,
    };
    let digits = bytes.trim_ascii().strip_prefix(KEY_HEADING.as_bytes());
    let seed = digits.and_then(|digits| hex::FromHex::from_hex(digits).ok());
    seed.map(Some).ok_or_else(|| Trouble::KeyDamaged(path.to_owned()))
}

fn read_or_make_key(path: &Path) -> Result<[u8; 32], Trouble> {
    if let Some(seed) = read_key(path)? {
        return Ok(seed);
    }
    let seed = crate::entropy();
    files::replace(path, format!("{KEY_HEADING}{}\n", hex::encode(seed)).as_bytes()).map(|()| seed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    fn open(root: &Path) -> (Profile, Vec<Trouble>) {
        let mut troubles = Vec::new();
        (Profile::open(root, &mut troubles).unwrap(), troubles)
    }

    #[test]
    fn a_second_copy_gets_a_key_of_its_own_and_keeps_it() {
        let root = tempfile::tempdir().unwrap();
        let (first, second) = (open(root.path()).0, open(root.path()).0);
        assert!(first.first && !second.first && first.seed != second.seed);
        let seed = second.seed;
        drop(second);
        assert_eq!(open(root.path()).0.seed, seed);
    }

    #[test]
    fn corrupt_settings_are_set_aside_and_the_key_stays() {
        let root = tempfile::tempdir().unwrap();
        let seed = open(root.path()).0.seed;
        for number in 1..=2 {
            fs::write(root.path().join("settings.toml"), format!("name = [{number}")).unwrap();
            let (profile, troubles) = open(root.path());
            let aside = root.path().join(format!("settings.toml.corrupt-{number}"));
            assert_eq!(fs::read_to_string(&aside).unwrap(), format!("name = [{number}"));
            assert_eq!((profile.seed, troubles), (seed, vec![Trouble::SetAside(aside)]));
        }
    }

    #[test]
    fn a_damaged_key_is_never_overwritten() {
        let root = tempfile::tempdir().unwrap();
        let key = root.path().join("key");
        fs::write(&key, "waxseal-key-1 12").unwrap();
        assert_eq!(Profile::open(root.path(), &mut Vec::new()).err(), Some(Trouble::KeyDamaged(key.clone())));
        assert_eq!(fs::read_to_string(key).unwrap(), "waxseal-key-1 12");
    }
}
