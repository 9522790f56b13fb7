//! A disk that loses what was not synced.

use crate::Journal;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use std::io;

#[derive(Default)]
pub struct Disk {
    pub bytes: Vec<u8>,
    synced: usize,
    /// Whether the power fails during the next sync.
    pub fails_to_sync: bool,
}

impl Disk {
    /// Keeps a random part of what was not synced. Sometimes zeros take the place of the rest.
    pub fn crash(&mut self, rng: &mut ChaCha8Rng) {
        let (length, kept) = (self.bytes.len(), rng.random_range(self.synced..=self.bytes.len()));
        self.bytes.truncate(kept);
        if rng.random_ratio(1, 4) {
            self.bytes.resize(length, 0);
        }
        self.fails_to_sync = false;
    }

    /// Cuts off a torn end.
    pub fn truncate(&mut self, good: usize) {
        self.bytes.truncate(good);
        self.synced = self.synced.min(good);
    }
}

impl Journal for Disk {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.bytes.extend(bytes);
        Ok(())
    }

    fn sync(&mut self) -> io::Result<()> {
        if self.fails_to_sync {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.synced = self.bytes.len();
        Ok(())
    }
}
