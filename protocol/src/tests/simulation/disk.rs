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
    pub doomed: bool,
}

impl Disk {
    /// Keeps any part of what was not synced, perhaps with zeros where the rest should be.
    pub fn crash(&mut self, rng: &mut ChaCha8Rng) {
        let (length, kept) = (self.bytes.len(), rng.random_range(self.synced..=self.bytes.len()));
        self.bytes.truncate(kept);
        if rng.random_ratio(1, 4) {
            self.bytes.resize(length, 0);
        }
        self.doomed = false;
    }

    /// Cuts off a torn end.
    pub fn cut(&mut self, good: usize) {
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
        if self.doomed {
            return Err(io::ErrorKind::Interrupted.into());
        }
        self.synced = self.bytes.len();
        Ok(())
    }
}
