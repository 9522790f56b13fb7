//! Replacing a file so that a crash or a full disk leaves the old one or the new one, and nothing between.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;
use tempfile::NamedTempFile;

const PREFIX: &str = ".waxseal-";
const SUFFIX: &str = ".tmp";
/// A writer locks its temporary file well within this time of creating it.
const TIME_TO_LOCK: Duration = Duration::from_secs(60);
/// A virus scanner on Windows holds a new file for a moment, and nobody can rename it meanwhile.
const RENAME_RETRIES: u32 = if cfg!(windows) { 20 } else { 0 };
const RENAME_PAUSE: Duration = Duration::from_millis(50);

/// Who may read a new file. On Windows it takes its folder's permissions.
#[derive(Clone, Copy)]
#[cfg_attr(not(unix), allow(dead_code))]
pub(crate) enum Access<'a> {
    /// Only its owner.
    Private,
    /// Whoever the umask allows.
    Default,
    /// Whoever may read this file.
    Like(&'a Metadata),
}

/// A synced temporary file. It is removed when it is dropped, unless it was committed.
pub(crate) struct Draft<'a> {
    file: NamedTempFile,
    target: &'a Path,
}

impl<'a> Draft<'a> {
    /// Writes `bytes` to a new file beside `target`.
    pub fn new(target: &'a Path, access: Access, bytes: &[u8]) -> io::Result<Self> {
        let mut builder = tempfile::Builder::new();
        let create = |path: &Path| create(path, access);
        let mut file = builder.prefix(PREFIX).suffix(SUFFIX).make_in(folder_of(target), create)?;
        // The lock keeps `sweep` away. On a file system with no locks, `sweep` removes nothing.
        let _ = file.as_file().try_lock();
        file.as_file_mut().write_all(bytes)?;
        file.as_file().sync_all()?;
        Ok(Self { file, target })
    }

    /// Puts the file in its target's place.
    pub fn commit(mut self) -> io::Result<()> {
        retry(RENAME_RETRIES, || fs::rename(self.file.path(), self.target))?;
        self.file.disable_cleanup(true);
        // On Windows, the lock keeps readers out too.
        drop(self.file);
        sync_folder(folder_of(self.target))
    }
}

#[cfg(unix)]
fn create(path: &Path, access: Access) -> io::Result<File> {
    use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
    let mode = if let Access::Default = access { 0o666 } else { 0o600 };
    let file = File::options().write(true).create_new(true).mode(mode).open(path)?;
    if let Access::Like(old) = access {
        // Only root may give a file away, and FAT has neither owners nor modes. The file then stays private.
        let _ = fchown(&file, Some(old.uid()), None);
        let _ = fchown(&file, None, Some(old.gid()));
        let _ = file.set_permissions(old.permissions());
    }
    Ok(file)
}

#[cfg(not(unix))]
fn create(path: &Path, _: Access) -> io::Result<File> {
    File::create_new(path)
}

fn retry(retries: u32, mut attempt: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for _ in 0..retries {
        if attempt().is_ok() {
            return Ok(());
        }
        std::thread::sleep(RENAME_PAUSE);
    }
    attempt()
}

/// Removes the temporary files that a crash has left in a folder.
pub(crate) fn sweep(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft =
            entry.file_name().to_str().is_some_and(|name| name.starts_with(PREFIX) && name.ends_with(SUFFIX));
        if is_draft
            && is_abandoned(&entry.path()).unwrap_or(false)
            && let Err(error) = fs::remove_file(entry.path())
        {
            tracing::debug!(%error, "a temporary file stays");
        }
    }
}

fn is_abandoned(draft: &Path) -> io::Result<bool> {
    let info = fs::symlink_metadata(draft)?;
    let was_locked = info.len() > 0 || info.modified()?.elapsed().is_ok_and(|age| age > TIME_TO_LOCK);
    Ok(info.is_file() && was_locked && File::open(draft)?.try_lock().is_ok())
}

/// The folder that holds a file.
pub(crate) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Makes the names in a folder survive a power cut.
pub(crate) fn sync_folder(folder: &Path) -> io::Result<()> {
    use io::ErrorKind::{InvalidInput, PermissionDenied, Unsupported};
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        // Windows cannot sync a folder, nor can some network file systems.
        Err(error) if matches!(error.kind(), InvalidInput | PermissionDenied | Unsupported) => Ok(()),
        result => result,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_removes_what_a_crash_left_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let target = folder.path().join("key");
        let [left, just_made, backup] =
            [".waxseal-a.tmp", ".waxseal-b.tmp", ".key.backup"].map(|name| folder.path().join(name));
        fs::write(&left, "half").unwrap();
        fs::write(&just_made, "").unwrap();
        fs::write(&backup, "mine").unwrap();
        let draft = Draft::new(&target, Access::Private, b"whole").unwrap();
        sweep(folder.path());
        draft.commit().unwrap();
        assert_eq!([left, just_made, backup].map(|path| path.exists()), [false, true, true]);
        assert_eq!(fs::read(target).unwrap(), b"whole");
    }

    #[test]
    fn a_file_that_is_held_for_a_moment_is_waited_for() {
        let held = |times| {
            let mut failures = 0..times;
            move || failures.next().map_or(Ok(()), |_| Err(io::ErrorKind::PermissionDenied.into()))
        };
        assert!(retry(2, held(2)).is_ok());
        assert!(retry(2, held(3)).is_err());
    }
}
