//! The files that a node is given to work with.

use crate::api::Notice;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;
use waxseal_protocol::Journal;

/// A file system. It creates folders as they are needed, and keeps what it creates from other users.
pub trait Storage: Send + Sync {
    /// Reads a file. One that is larger than `limit` is an error.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;
    /// Replaces a file whole or not at all. Once this returns, the file and its folder's listing survive a power cut.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;
    /// Writes a record to a place that the user named, outside the data folder.
    fn export(&self, path: &Path, record: &[u8]) -> Result<(), Notice>;
    /// Renames a file.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Removes a file.
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// Describes a file, if there is one.
    fn info(&self, path: &Path) -> Option<FileInfo>;
    /// Lists the files in a folder. A folder that is missing has none.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;
    /// Opens a file and locks it. If another process holds the lock, the error is `WouldBlock`. The name of
    /// a new file survives a power cut.
    fn lock(&self, path: &Path, mode: OpenMode) -> io::Result<Box<dyn LockedFile>>;
}

/// A file's size and age.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileInfo {
    pub size: u64,
    pub modified: SystemTime,
}

/// Whether a file that is opened must be there already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpenMode {
    Existing,
    New,
    ExistingOrNew,
}

/// An open file, which stays locked until it is dropped.
pub trait LockedFile: Journal + Send {
    /// Reads all of it. A file that is larger than `limit` is an error.
    fn read(&mut self, limit: u64) -> io::Result<Vec<u8>>;
    /// Cuts it to `length` bytes, and syncs those.
    fn truncate(&mut self, length: u64) -> io::Result<()>;
}
