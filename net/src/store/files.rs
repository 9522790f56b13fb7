//! Files that only their owner can read, and that a crash leaves whole.

use crate::Trouble;
use serde::{Serialize, de::DeserializeOwned};
use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// The `version` of every TOML file that this release writes. A later one may only add keys.
const VERSION: u32 = 1;
const LARGEST_TOML: u64 = 1 << 20;

pub(super) fn create_folder(path: &Path) -> Result<(), Trouble> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path).map_err(|error| Trouble::disk(path, &error))
}

/// Options for reading and writing a file that nobody else may read.
pub(super) fn private() -> OpenOptions {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).write(true);
    options
}

/// Reads a file of at most `limit` bytes.
pub(super) fn read(file: impl Read, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

/// Puts `bytes` in the place of the file, all at once.
pub(super) fn replace(path: &Path, bytes: &[u8]) -> Result<(), Trouble> {
    let draft = path.with_added_extension("new");
    let write = || {
        let mut file = private().create(true).truncate(true).open(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&draft, path)?;
        sync_folder_of(path)
    };
    write().map_err(|error| {
        remove(&draft);
        Trouble::disk(path, &error)
    })
}

/// Makes a new file's name survive a power cut. Windows does that without being asked.
fn sync_folder_of(path: &Path) -> io::Result<()> {
    match path.parent() {
        Some(folder) if cfg!(unix) => File::open(folder)?.sync_all(),
        _ => Ok(()),
    }
}

/// Removes a file that does no harm if it stays.
pub(super) fn remove(path: &Path) {
    if let Err(error) = fs::remove_file(path) {
        tracing::debug!(path = %path.display(), %error, "not removed");
    }
}

pub(super) fn save(path: &Path, value: &impl Serialize) -> Result<(), Trouble> {
    let text = toml::to_string(value).map_err(|error| Trouble::disk(path, &io::Error::other(error)))?;
    replace(path, format!("version = {VERSION}\n{text}").as_bytes())
}

/// Reads a TOML file, however an editor saved it.
pub(super) fn load<T: DeserializeOwned>(path: &Path) -> io::Result<T> {
    let bytes = read(File::open(path)?, LARGEST_TOML)?;
    let text = waxseal_engine::content::clean(&bytes).map_err(io::Error::other)?;
    toml::from_str(&text).map_err(io::Error::other)
}

/// Reads a TOML file. One that is corrupt is set aside, with a word in `troubles`.
pub(super) fn load_or_set_aside<T: DeserializeOwned + Default>(
    path: &Path,
    troubles: &mut Vec<Trouble>,
) -> T {
    load(path).unwrap_or_else(|error| {
        if error.kind() != io::ErrorKind::NotFound {
            troubles
                .push(set_aside(path).map_or_else(|error| Trouble::disk(path, &error), Trouble::SetAside));
        }
        T::default()
    })
}

fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..1000).map(|number| path.with_added_extension(format!("corrupt-{number}")));
    let aside = names.find(|name| !name.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    fs::rename(path, &aside).map(|()| aside)
}
