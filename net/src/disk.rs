//! A node's storage on the real disk. Only the owner can read its files, and a crash leaves them whole.

use atomic_write_file::AtomicWriteFile;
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

pub(crate) struct Disk;

impl Storage for Disk {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        read_within(&File::open(path)?, limit)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        create_folder_of(path)?;
        let mut options = AtomicWriteFile::options();
        #[cfg(unix)]
        atomic_write_file::unix::OpenOptionsExt::preserve_mode(&mut options, false).mode(0o600);
        let mut file = options.open(path)?;
        file.write_all(bytes)?;
        file.commit()
    }

    fn export(&self, path: &Path, record: &[u8]) -> io::Result<()> {
        fs::write(path, record)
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
        create_folder_of(path)?;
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

fn create_folder_of(file: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(file.parent().unwrap_or(file))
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
}
