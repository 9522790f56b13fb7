//! Lets a second start ask the copy that runs in a browser for a link. They meet in the data folder, so that only
//! somebody who could read the computer's key can ask.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use waxseal_net::store_private;

/// How long a copy may take to answer, before another is started.
const PATIENCE: Duration = Duration::from_secs(20);
const PAUSE: Duration = Duration::from_millis(50);

/// The running copy's end. There is one to a data folder.
pub struct Doorbell {
    files: Files,
    _lock: File,
}

struct Files {
    /// The running copy holds a lock on this.
    lock: PathBuf,
    /// The second start makes this, and the running copy removes it.
    ring: PathBuf,
    /// The running copy writes the link here, and the second start removes it.
    link: PathBuf,
}

impl Files {
    fn of(data_folder: &Path) -> Self {
        let [lock, ring, link] = ["lock", "ring", "link"].map(|name| data_folder.join("browser").join(name));
        Self { lock, ring, link }
    }

    fn is_locked(&self) -> bool {
        File::open(&self.lock)
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

impl Doorbell {
    /// There is none if another copy has it.
    pub fn claim(data_folder: &Path) -> Option<Self> {
        let files = Files::of(data_folder);
        if !files.lock.exists() {
            store_private(&files.lock, &[]).ok()?;
        }
        let lock = File::options().write(true).open(&files.lock).ok()?;
        lock.try_lock().ok()?;
        // A ring that an earlier copy never answered would take the place of the first link.
        let _ = fs::remove_file(&files.ring);
        Some(Self { files, _lock: lock })
    }

    pub fn has_rung(&self) -> bool {
        fs::remove_file(&self.files.ring).is_ok()
    }

    pub fn answer(&self, link: &str) {
        if let Err(notice) = store_private(&self.files.link, link.as_bytes()) {
            crate::output::terminal::warn(&format!("waxseal: {notice}"));
        }
    }
}

/// Asks the running copy for a link, if there is such a copy.
pub fn ring(data_folder: &Path) -> Option<String> {
    let (files, start) = (Files::of(data_folder), Instant::now());
    if !files.is_locked() {
        return None;
    }
    let _ = fs::remove_file(&files.link);
    store_private(&files.ring, &[]).ok()?;
    while files.is_locked() && start.elapsed() < PATIENCE {
        if let Ok(link) = fs::read_to_string(&files.link) {
            let _ = fs::remove_file(&files.link);
            return Some(link);
        }
        std::thread::sleep(PAUSE);
    }
    None
}
