//! A game's journal, on disk.

use super::files;
use crate::{Trouble, limits};
use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::PathBuf;
use waxseal_protocol::Journal;

/// A journal, locked so that two copies never sign for one seat.
pub(crate) struct JournalFile {
    pub path: PathBuf,
    file: File,
}

impl JournalFile {
    /// Makes a journal that did not exist. Its name is safe only once its folder has been synced.
    pub(super) fn create(path: PathBuf) -> Result<Self, Trouble> {
        let file = files::private().create_new(true).open(&path);
        Self::lock(path, file)
    }

    /// Opens a journal, and reads it. [`JournalFile::keep`] must come before any more is written.
    pub(super) fn open(path: PathBuf) -> Result<(Self, Vec<u8>), Trouble> {
        let file = files::private().open(&path);
        let journal = Self::lock(path, file)?;
        let bytes = files::read(&journal.file, limits::JOURNAL).map_err(|error| journal.trouble(&error))?;
        Ok((journal, bytes))
    }

    fn lock(path: PathBuf, file: io::Result<File>) -> Result<Self, Trouble> {
        let file = file.map_err(|error| Trouble::disk(&path, &error))?;
        match file.try_lock() {
            Ok(()) => Ok(Self { path, file }),
            Err(TryLockError::WouldBlock) => Err(Trouble::AlreadyRunning),
            Err(TryLockError::Error(error)) => Err(Trouble::disk(&path, &error)),
        }
    }

    /// Drops all but the first `length` bytes, and makes sure that those are on the disk: the copy
    /// that wrote them may have died before its sync.
    pub fn keep(&mut self, length: u64) -> Result<(), Trouble> {
        let cut = self.file.set_len(length).and_then(|()| self.file.seek(SeekFrom::End(0)));
        cut.and_then(|_| self.file.sync_all()).map_err(|error| self.trouble(&error))
    }

    pub fn trouble(&self, error: &io::Error) -> Trouble {
        Trouble::disk(&self.path, error)
    }
}

impl Journal for JournalFile {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes)
    }

    fn sync(&mut self) -> io::Result<()> {
        self.file.sync_data()
    }
}
