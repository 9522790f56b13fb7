//! A storage in memory, which can fill up and lose power.

use crate::api::Notice;
use crate::store::{FileInfo, LockedFile, OpenMode, Storage};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, SystemTime};
use waxseal_protocol::Journal;

/// A storage in memory. Its clones share its files.
#[derive(Clone, Default)]
pub struct MemoryStorage(Arc<Mutex<Volume>>);

#[derive(Default)]
struct Volume {
    files: BTreeMap<PathBuf, MemoryFile>,
    /// The number of writes so far, which serves as the clock.
    writes: u64,
    is_full: bool,
    /// The extension of the files that cannot be read or written, as if another program held them.
    held: Option<&'static str>,
}

#[derive(Default)]
struct MemoryFile {
    bytes: Vec<u8>,
    /// How many of the bytes would survive a power cut.
    synced: usize,
    modified: u64,
    is_locked: bool,
}

impl Volume {
    fn file(&mut self, path: &Path) -> io::Result<&mut MemoryFile> {
        self.files.get_mut(path).ok_or(ErrorKind::NotFound.into())
    }

    fn check_free(&self, path: &Path) -> io::Result<()> {
        let is_held =
            self.held.is_some_and(|held| path.extension().is_some_and(|extension| extension == held));
        if is_held { Err(ErrorKind::PermissionDenied.into()) } else { Ok(()) }
    }

    fn write(&mut self, path: &Path) -> io::Result<&mut MemoryFile> {
        if self.is_full {
            return Err(ErrorKind::StorageFull.into());
        }
        self.check_free(path)?;
        self.writes += 1;
        let file = self.files.entry(path.to_owned()).or_default();
        file.modified = self.writes;
        Ok(file)
    }
}

impl MemoryStorage {
    fn volume(&self) -> MutexGuard<'_, Volume> {
        self.0.lock().expect("no thread panics while it holds the volume")
    }

    /// Makes every write fail, or work again.
    pub fn set_full(&self, is_full: bool) {
        self.volume().is_full = is_full;
    }

    /// Makes reads and writes fail for the files with this extension, or for none.
    pub fn set_held(&self, extension: Option<&'static str>) {
        self.volume().held = extension;
    }

    /// Cuts the power. Given the number of a file's bytes that were not synced, `kept` says how many survive.
    pub fn cut_power(&self, mut kept: impl FnMut(usize) -> usize) {
        for file in self.volume().files.values_mut() {
            file.synced += kept(file.bytes.len() - file.synced);
            file.bytes.truncate(file.synced);
        }
    }

    /// Replaces all the files with those of an earlier call of [`Self::files`].
    pub fn restore(&self, backup: &BTreeMap<PathBuf, Vec<u8>>) {
        let file =
            |bytes: &Vec<u8>| MemoryFile { bytes: bytes.clone(), synced: bytes.len(), ..Default::default() };
        self.volume().files = backup.iter().map(|(path, bytes)| (path.clone(), file(bytes))).collect();
    }

    /// Every file, by its path.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        self.volume().files.iter().map(|(path, file)| (path.clone(), file.bytes.clone())).collect()
    }
}

impl Storage for MemoryStorage {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let bytes = self.volume().file(path)?.bytes.clone();
        self.volume().check_free(path)?;
        if bytes.len() as u64 > limit { Err(ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut volume = self.volume();
        let file = volume.write(path)?;
        (file.bytes, file.synced) = (bytes.to_vec(), bytes.len());
        Ok(())
    }

    fn export(&self, path: &Path, record: &[u8]) -> Result<(), Notice> {
        self.replace(path, record).map_err(|error| Notice::disk(path, &error))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let files = &mut self.volume().files;
        let file = files.remove(from).ok_or(ErrorKind::NotFound)?;
        files.insert(to.to_owned(), file);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.volume().files.remove(path).ok_or(ErrorKind::NotFound)?;
        Ok(())
    }

    fn info(&self, path: &Path) -> Option<FileInfo> {
        let volume = self.volume();
        let file = volume.files.get(path)?;
        Some(FileInfo {
            size: file.bytes.len() as u64,
            modified: SystemTime::UNIX_EPOCH + Duration::from_secs(file.modified),
        })
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.volume().files.keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
    }

    fn lock(&self, path: &Path, mode: OpenMode) -> io::Result<Box<dyn LockedFile>> {
        let mut volume = self.volume();
        match (mode, volume.files.contains_key(path)) {
            (OpenMode::New, true) => return Err(ErrorKind::AlreadyExists.into()),
            (OpenMode::Existing, false) => return Err(ErrorKind::NotFound.into()),
            _ => {}
        }
        if std::mem::replace(&mut volume.files.entry(path.to_owned()).or_default().is_locked, true) {
            return Err(ErrorKind::WouldBlock.into());
        }
        Ok(Box::new(OpenFile { storage: self.clone(), path: path.to_owned() }))
    }
}

struct OpenFile {
    storage: MemoryStorage,
    path: PathBuf,
}

impl LockedFile for OpenFile {
    fn read(&mut self, limit: u64) -> io::Result<Vec<u8>> {
        self.storage.read(&self.path, limit)
    }

    fn truncate(&mut self, length: u64) -> io::Result<()> {
        self.storage.volume().file(&self.path)?.bytes.truncate(length as usize);
        self.sync()
    }
}

impl Journal for OpenFile {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.storage.volume().write(&self.path)?.bytes.extend(bytes);
        Ok(())
    }

    fn sync(&mut self) -> io::Result<()> {
        let mut volume = self.storage.volume();
        let file = volume.file(&self.path)?;
        file.synced = file.bytes.len();
        Ok(())
    }
}

impl Drop for OpenFile {
    fn drop(&mut self) {
        if let Ok(file) = self.storage.volume().file(&self.path) {
            file.is_locked = false;
        }
    }
}
