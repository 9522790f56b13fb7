//! A game's journal file.

use super::storage::{LockedFile, OpenMode, Storage};
use crate::api::Notice;
use crate::limits;
use std::io;
use std::path::PathBuf;

/// A journal, locked so that two copies never sign for one seat.
pub(crate) struct JournalFile {
    pub path: PathBuf,
    pub file: Box<dyn LockedFile>,
}

impl JournalFile {
    pub(super) fn open(storage: &dyn Storage, path: PathBuf, mode: OpenMode) -> Result<Self, Notice> {
        match storage.lock(&path, mode) {
            Ok(file) => Ok(Self { path, file }),
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => Err(Notice::AlreadyRunning),
            Err(error) => Err(Notice::disk(&path, &error)),
        }
    }

    /// Reads the journal. Call [`JournalFile::truncate`] before anything is appended.
    pub fn read(&mut self) -> Result<Vec<u8>, Notice> {
        self.file.read(limits::JOURNAL).map_err(|error| self.error(&error))
    }

    /// Keeps the first `length` bytes, and syncs them: the copy that wrote them may have died before its sync.
    pub fn truncate(&mut self, length: usize) -> Result<(), Notice> {
        self.file.truncate(length as u64).map_err(|error| self.error(&error))
    }

    pub fn error(&self, error: &io::Error) -> Notice {
        Notice::disk(&self.path, error)
    }
}
