//! The file with a profile's secret key.

use super::folder::Folder;
use crate::api::{Entropy, Notice};
use std::io;

const FILE: &str = "key";
const HEADING: &str = "waxseal-key-1 ";

impl Folder {
    /// Reads the seed of the folder's key, if it has one.
    pub(super) fn read_key(&self) -> Result<Option<[u8; 32]>, Notice> {
        let path = self.join(FILE);
        let bytes = match self.storage.read(&path, 1024) {
            Ok(bytes) => bytes,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Err(error) => return Err(Notice::disk(&path, &error)),
        };
        let digits = bytes.trim_ascii().strip_prefix(HEADING.as_bytes());
        let seed = digits.and_then(|digits| hex::FromHex::from_hex(digits).ok());
        seed.map(Some).ok_or(Notice::KeyDamaged(path))
    }

    pub(super) fn read_or_make_key(&self, entropy: &mut Entropy) -> Result<[u8; 32], Notice> {
        if let Some(seed) = self.read_key()? {
            return Ok(seed);
        }
        let seed = entropy.draw();
        self.replace(FILE, format!("{HEADING}{}\n", hex::encode(seed)).as_bytes())?;
        Ok(seed)
    }

    /// The error for a game whose key is not the one in this folder.
    pub(super) fn key_missing(&self) -> Notice {
        Notice::KeyMissing(self.join(FILE))
    }
}
