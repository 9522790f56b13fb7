//! A disk that loses what was not synced, and now and then what was.

use crate::Journal;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use std::io;

#[derive(Clone, Default)]
pub struct Disk {
    pub bytes: Vec<u8>,
    /// The file's length at each sync.
    syncs: Vec<usize>,
    /// Whether the power fails during the next sync.
    pub fails_to_sync: bool,
}

/// What happens to a journal while its machine is down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    /// A random part of what was not synced is lost. Sometimes zeros take its place.
    Torn,
    /// A backup replaces the file. It was made this many syncs ago.
    Restored(usize),
    /// A bit of the last frame flips.
    Rotten,
}

impl Disk {
    /// Returns whether the damage may have cost something that was synced. The first frame is never lost.
    pub fn suffer(&mut self, damage: Damage, rng: &mut ChaCha8Rng) -> bool {
        self.fails_to_sync = false;
        let length = self.bytes.len();
        match damage {
            Damage::Restored(age) if self.syncs.len() > 1 => {
                self.truncate(self.syncs[self.syncs.len().saturating_sub(age + 1)]);
                true
            }
            Damage::Rotten if self.syncs.len() > 1 => {
                self.bytes[length - 1] ^= 1;
                true
            }
            _ => {
                self.bytes.truncate(rng.random_range(self.syncs[self.syncs.len() - 1]..=length));
                if rng.random_ratio(1, 4) {
                    self.bytes.resize(length, 0);
                }
                false
            }
        }
    }

    /// Cuts off the file's end.
    pub fn truncate(&mut self, length: usize) {
        self.bytes.truncate(length);
        for synced in &mut self.syncs {
            *synced = length.min(*synced);
        }
        self.syncs.dedup();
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
        self.syncs.push(self.bytes.len());
        Ok(())
    }
}
