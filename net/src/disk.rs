//! A node's storage on the real disk. Only the owner can read its files, and a crash leaves them whole.

use crate::atomic::{self, Access, Draft, folder_of, sync_folder};
use crate::output::{self, FileKind};
use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use waxseal_node::{FileInfo, LockedFile, Notice, OpenMode, Storage};
use waxseal_protocol::Journal;

/// The data folder: the one that was asked for, or else the platform's.
pub fn data_folder(asked: Option<&Path>) -> Result<PathBuf, Notice> {
    let platform = || Some(directories::ProjectDirs::from("", "", "waxseal")?.data_local_dir().to_owned());
    let folder = asked.map(Path::to_owned).or_else(platform).ok_or(Notice::NoDataFolder)?;
    std::path::absolute(&folder).map_err(|error| Notice::disk(&folder, &error))
}

/// Checks that a game could be stored in the data folder, and returns that folder.
pub fn check_data_folder(asked: Option<&Path>) -> Result<PathBuf, Notice> {
    let folder = data_folder(asked)?;
    waxseal_node::check_data_folder(Arc::new(Disk), &folder)?;
    Ok(folder)
}

/// Stores a file in a folder of the data folder, such as `demos/`, and keeps other users out of both.
pub fn store_private(path: &Path, bytes: &[u8]) -> Result<(), Notice> {
    replace_private(path, bytes).map_err(|error| Notice::disk(path, &error))?;
    make_private(folder_of(path));
    Ok(())
}

/// Keeps other users out of a folder that is there already, if its file system has modes.
fn make_private(folder: &Path) {
    #[cfg(unix)]
    if let Err(error) = fs::set_permissions(folder, std::os::unix::fs::PermissionsExt::from_mode(0o700)) {
        tracing::debug!(%error, "a folder keeps its mode");
    }
    #[cfg(not(unix))]
    let _ = folder;
}

pub(crate) struct Disk;

impl Storage for Disk {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        read_within(&File::open(path)?, limit)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        replace_private(path, bytes)
    }

    fn export(&self, path: &Path, record: &[u8]) -> Result<(), Notice> {
        output::write(path, FileKind::Record, record)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn info(&self, path: &Path) -> Option<FileInfo> {
        let file = fs::metadata(path).ok()?;
        Some(FileInfo { size: file.len(), modified: file.modified().ok()? })
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    }

    fn lock(&self, path: &Path, mode: OpenMode) -> io::Result<Box<dyn LockedFile>> {
        create_folder(folder_of(path))?;
        let mut options = File::options();
        #[cfg(unix)]
        options.mode(0o600);
        options
            .read(true)
            .write(true)
            .create(mode == OpenMode::ExistingOrNew)
            .create_new(mode == OpenMode::New);
        let file = options.open(path)?;
        file.try_lock()?;
        if mode == OpenMode::New {
            sync_folder(folder_of(path))?;
        }
        Ok(Box::new(DiskFile(file)))
    }
}

struct DiskFile(File);

impl LockedFile for DiskFile {
    fn read(&mut self, limit: u64) -> io::Result<Vec<u8>> {
        read_within(&self.0, limit)
    }

    fn truncate(&mut self, length: u64) -> io::Result<()> {
        self.0.set_len(length)?;
        self.0.seek(SeekFrom::End(0))?;
        self.0.sync_all()
    }
}

impl Journal for DiskFile {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.0.write_all(bytes)
    }

    fn sync(&mut self) -> io::Result<()> {
        self.0.sync_data()
    }
}

fn replace_private(path: &Path, bytes: &[u8]) -> io::Result<()> {
    create_folder(folder_of(path))?;
    atomic::sweep(folder_of(path));
    Draft::new(path, Access::Private, bytes)?.commit()
}

fn create_folder(folder: &Path) -> io::Result<()> {
    let is_missing = |folder: &&Path| !folder.as_os_str().is_empty() && !folder.exists();
    let missing: Vec<_> = folder.ancestors().take_while(is_missing).collect();
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(folder)?;
    for created in missing {
        sync_folder(folder_of(created))?;
    }
    Ok(())
}

fn read_within(file: &File, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_locked_until_it_is_dropped() {
        let folder = tempfile::tempdir().unwrap();
        let lock = |mode| Disk.lock(&folder.path().join("games/a"), mode).map_err(|error| error.kind());
        assert_eq!(lock(OpenMode::Existing).err(), Some(io::ErrorKind::NotFound));
        let mut file = lock(OpenMode::New).unwrap();
        file.append(b"abc").unwrap();
        assert_eq!(lock(OpenMode::ExistingOrNew).err(), Some(io::ErrorKind::WouldBlock));
        drop(file);
        assert_eq!(lock(OpenMode::New).err(), Some(io::ErrorKind::AlreadyExists));
        assert_eq!(lock(OpenMode::Existing).unwrap().read(3).unwrap(), b"abc");
        assert_eq!(
            lock(OpenMode::Existing).unwrap().read(2).unwrap_err().kind(),
            io::ErrorKind::FileTooLarge
        );
    }

    #[cfg(unix)]
    #[test]
    fn only_the_owner_can_read_what_is_stored() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let [inner, key, journal] = ["new", "new/key", "new/journal"].map(|name| folder.path().join(name));
        Disk.replace(&key, b"secret").unwrap();
        Disk.lock(&journal, OpenMode::New).unwrap();
        let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        assert_eq!([inner, key, journal].map(mode), [0o700, 0o600, 0o600]);
    }

    #[cfg(unix)]
    #[test]
    fn a_folder_that_others_could_read_is_closed_to_them() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
        let demo = folder.path().join("demo");
        store_private(&demo, b"record").unwrap();
        let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        assert_eq!([folder.path(), &demo].map(mode), [0o700, 0o600]);
    }

    #[test]
    fn a_write_clears_what_a_crash_left_beside_it() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(".waxseal-a1b2c3.tmp"), "half").unwrap();
        let key = folder.path().join("key");
        Disk.replace(&key, b"secret").unwrap();
        assert_eq!(Disk.list(folder.path()), [key]);
    }
}
