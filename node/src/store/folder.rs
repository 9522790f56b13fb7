//! One folder of a storage, and the TOML files in it.

use super::storage::Storage;
use crate::api::{Notice, cause};
use serde::{Serialize, de::DeserializeOwned};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use waxseal_engine::{Text, text, typed};

/// The `version` of every TOML file that this release writes. A later one may only add keys.
const VERSION: u32 = 1;
const LARGEST_TOML: u64 = 1 << 20;

/// What is wrong inside a file that could be read.
#[derive(Debug, thiserror::Error)]
#[error("the file is corrupt: {0:?}")]
struct Corrupt(Text);

#[derive(Clone)]
pub(super) struct Folder {
    pub storage: Arc<dyn Storage>,
    pub path: PathBuf,
}

impl Folder {
    /// The slashes in `name` become the system's separator, since a notice may show the path.
    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.path.join(PathBuf::from_iter(name.as_ref()))
    }

    pub fn replace(&self, name: &str, bytes: &[u8]) -> Result<(), Notice> {
        let path = self.join(name);
        self.storage.replace(&path, bytes).map_err(|error| Notice::disk(&path, &error))
    }

    /// Removes a file that does no harm if it stays.
    pub fn remove(&self, name: &str) {
        if let Err(error) = self.storage.remove(&self.join(name)) {
            tracing::debug!(name, %error, "a file was not removed");
        }
    }

    pub fn save(&self, name: &str, value: &impl Serialize) -> Result<(), Notice> {
        let text = toml::to_string(value)
            .map_err(|error| Notice::disk(&self.join(name), &io::Error::other(error)))?;
        self.replace(name, format!("version = {VERSION}\n{text}").as_bytes())
    }

    /// Reads a TOML file, however an editor saved it.
    pub fn load<T: DeserializeOwned>(&self, name: &str) -> io::Result<T> {
        let bytes = self.storage.read(&self.join(name), LARGEST_TOML)?;
        let text = waxseal_engine::content::clean(&bytes)
            .map_err(|mistake| io::Error::other(Corrupt(mistake.text())))?;
        toml::from_str(&text).map_err(|error| {
            let number = error.span().map_or(0, |span| text[..span.start].matches('\n').count());
            let line = typed::line(text.lines().nth(number).unwrap_or_default(), 80);
            let english = typed::line(error.message(), 200);
            io::Error::other(Corrupt(text!(
                "cause-bad-line",
                number = number + 1,
                line = line,
                english = english
            )))
        })
    }

    /// Takes what was read from a file. If the file is corrupt, it is set aside with a notice.
    pub fn or_set_aside<T: Default>(&self, name: &str, read: io::Result<T>, notices: &mut Vec<Notice>) -> T {
        match read {
            Ok(value) => return value,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => notices.push(match self.set_aside(name) {
                Ok(path) => {
                    let cause =
                        error.downcast().map_or_else(|error| cause(&error), |Corrupt(mistake)| mistake);
                    Notice::SetAside { path, cause }
                }
                Err(error) => Notice::disk(&self.join(name), &error),
            }),
        }
        T::default()
    }

    fn set_aside(&self, name: &str) -> io::Result<PathBuf> {
        let mut paths = (1..1000).map(|number| self.join(format!("{name}.corrupt-{number}")));
        let aside =
            paths.find(|path| self.storage.info(path).is_none()).ok_or(io::ErrorKind::AlreadyExists)?;
        self.storage.rename(&self.join(name), &aside)?;
        Ok(aside)
    }
}
