//! Writing a file at a path that the user named.
//!
//! A file is written whole or not at all, and replaces only an empty file or one of its own kind. A symbolic
//! link is followed, and a pipe or a device is written to.

use crate::atomic::{Access, Draft, folder_of};
use std::fs::{self, File, Metadata};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf, Prefix};
use waxseal_node::Notice;
use waxseal_protocol::RECORD_MAGIC;

/// The Content-Security-Policy of every page that `verify --html` writes. A page is recognised by it.
pub const PAGE_POLICY: &str =
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; form-action 'none'";
/// How much of a file is read to tell its kind. All content is shorter.
const SAMPLE: u64 = 2 * waxseal_engine::content::LIMIT as u64;

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// A game's record.
    Record,
    /// A page that `verify --html` wrote.
    Page,
    /// A game's content, which is TOML with a `game` key.
    Content,
}

impl FileKind {
    fn matches(self, sample: &[u8]) -> bool {
        match self {
            Self::Record => sample.starts_with(RECORD_MAGIC),
            Self::Page => {
                let text = String::from_utf8_lossy(sample).to_ascii_lowercase();
                let head = text.split_once("<title>").map_or("", |(head, _)| head);
                head.starts_with("<!doctype html>") && head.contains(&format!("content=\"{PAGE_POLICY}\""))
            }
            Self::Content => {
                toml::from_slice::<toml::Table>(sample).is_ok_and(|table| table.contains_key("game"))
            }
        }
    }
}

/// How a path is written.
enum Target {
    /// A pipe or a device.
    Stream,
    /// An empty file, or one that is named by a descriptor. Its maker may hold it open, so it keeps its inode.
    InPlace,
    /// A new file takes this name, which is no symbolic link.
    Replace { path: PathBuf, old: Option<Metadata> },
}

/// Refuses what [`write()`] would refuse. It changes nothing, and does not wait for a pipe's reader.
pub fn check(path: &Path, kind: FileKind) -> Result<(), Notice> {
    let tried = match target(path, kind)? {
        Target::Stream => check_stream(path),
        Target::InPlace => Ok(()),
        Target::Replace { path, old } => draft(&path, old.as_ref(), &[0; 4096]).map(drop),
    };
    tried.map_err(|error| Notice::disk(path, &error))
}

/// Writes a file of this kind.
pub fn write(path: &Path, kind: FileKind, bytes: &[u8]) -> Result<(), Notice> {
    let written = match target(path, kind)? {
        Target::Stream => open_to_write(path).and_then(|mut stream| stream.write_all(bytes)),
        Target::InPlace => write_in_place(path, bytes),
        Target::Replace { path, old } => draft(&path, old.as_ref(), bytes).and_then(Draft::commit),
    };
    written.map_err(|error| Notice::disk(path, &error))
}

fn target(path: &Path, kind: FileKind) -> Result<Target, Notice> {
    let failed = |error| Notice::disk(path, &error);
    if is_windows_device(&std::path::absolute(path).map_err(failed)?) {
        return Ok(Target::Stream);
    }
    let old = match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(failed(io::ErrorKind::IsADirectory.into())),
        Ok(old) if !old.is_file() => return Ok(Target::Stream),
        Ok(old) => Some(old),
        Err(error) if error.kind() == io::ErrorKind::NotFound && names_a_file(path) => None,
        Err(error) => return Err(failed(error)),
    };
    if let Some(old) = &old {
        if old.len() > 0 && !kind.matches(&sample(path).map_err(failed)?) {
            return Err(Notice::NotReplaced(path.to_owned()));
        }
        // A rename would replace even a file that is read-only.
        open_to_write(path).map_err(failed)?;
    }
    match (follow_links(path).map_err(failed)?, old) {
        (Some(path), old) if old.as_ref().is_none_or(|old| old.len() > 0) => {
            Ok(Target::Replace { path, old })
        }
        (_, Some(_)) => Ok(Target::InPlace),
        (_, None) => Err(failed(io::ErrorKind::NotFound.into())),
    }
}

/// Whether a path ends in a file's name, which `games/` and `games/.` do not.
fn names_a_file(path: &Path) -> bool {
    let whole = path.as_os_str().as_encoded_bytes();
    path.file_name().is_some_and(|name| whole.ends_with(name.as_encoded_bytes()))
}

/// Whether an absolute path is `NUL`, a named pipe or the like.
fn is_windows_device(path: &Path) -> bool {
    let Some(Component::Prefix(prefix)) = path.components().next() else { return false };
    matches!(prefix.kind(), Prefix::DeviceNS(name) if !name.as_encoded_bytes().ends_with(b":"))
}

/// The name at the end of a chain of symbolic links, which need not exist. A descriptor such as
/// `/dev/stdout` has none. The system has followed the chain already, so it has no loop.
fn follow_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = path.to_owned();
    loop {
        let folder = folder_of(&path);
        if cfg!(unix) {
            let folder = folder.canonicalize()?;
            if folder == Path::new("/dev/fd") || folder.starts_with("/proc") {
                return Ok(None);
            }
        }
        if !path.is_symlink() {
            return Ok(Some(path));
        }
        path = folder.join(fs::read_link(&path)?);
    }
}

fn sample(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(SAMPLE).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn open_to_write(path: &Path) -> io::Result<File> {
    File::options().write(true).open(path)
}

fn write_in_place(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    let written = file.write_all(bytes).and_then(|()| file.sync_all());
    if written.is_err() {
        file.set_len(0)?;
    }
    written
}

fn draft<'a>(path: &'a Path, old: Option<&Metadata>, bytes: &[u8]) -> io::Result<Draft<'a>> {
    #[cfg(unix)]
    if let Some(old) = old {
        use std::os::unix::fs::MetadataExt;
        let (folder, me) = (fs::metadata(folder_of(path))?, rustix::process::geteuid().as_raw());
        // In a folder with the sticky bit, such as /tmp, only these users may replace a file.
        if folder.mode() & 0o1000 != 0 && ![0, old.uid(), folder.uid()].contains(&me) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
    }
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{AtFlags, CWD, StatxAttributes, StatxFlags, statx};
        // Nothing can take the name of a file that is mounted by itself, as into a container.
        let info = statx(CWD, path, AtFlags::empty(), StatxFlags::empty());
        if info.is_ok_and(|info| info.stx_attributes.contains(StatxAttributes::MOUNT_ROOT)) {
            return Err(io::ErrorKind::ResourceBusy.into());
        }
    }
    // Windows may call a name that no file can have merely missing.
    if cfg!(windows) && old.is_none() {
        File::create_new(path)?;
        fs::remove_file(path)?;
    }
    Draft::new(path, old.map_or(Access::Default, Access::Like), bytes)
}

#[cfg(unix)]
fn check_stream(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::FileTypeExt;
    // Opening a pipe would wait for its reader, and closing it would end that reader's input.
    if fs::metadata(path)?.file_type().is_fifo() {
        Ok(rustix::fs::access(path, rustix::fs::Access::WRITE_OK)?)
    } else {
        open_to_write(path).map(drop)
    }
}

/// A named pipe on Windows serves one opening, so it cannot be tried.
#[cfg(not(unix))]
fn check_stream(_: &Path) -> io::Result<()> {
    Ok(())
}

#[cfg(test)]
mod tests;
