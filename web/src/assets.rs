//! The files of the page, which are embedded in the program.

use flate2::Compression;
use flate2::read::GzEncoder;
use include_dir::{Dir, DirEntry, include_dir};
use sha2::{Digest, Sha256};
use std::collections::HashMap;
use std::io::Read;
use std::sync::{LazyLock, OnceLock};

static PAGE: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/page");

pub static ASSETS: LazyLock<HashMap<String, Asset>> = LazyLock::new(|| {
    let (mut files, mut folders) = (Vec::new(), vec![&PAGE]);
    while let Some(folder) = folders.pop() {
        for entry in folder.entries() {
            match entry {
                DirEntry::Dir(folder) => folders.push(folder),
                DirEntry::File(file) => files.push((format!("/{}", file.path().display()), file.contents())),
            }
        }
    }
    files.extend(waxseal_gui::fonts().map(|(name, bytes)| (format!("/fonts/{name}.ttf"), bytes)));
    files.push(("/icons.json".to_owned(), crate::frame::icons().leak().as_bytes()));
    files.into_iter().map(|(path, bytes)| (path.clone(), Asset::new(&path, bytes))).collect()
});

pub struct Asset {
    pub media_type: &'static str,
    pub bytes: &'static [u8],
    pub etag: String,
    gzipped: OnceLock<Vec<u8>>,
}

impl Asset {
    pub fn at(path: &str) -> Option<&'static Self> {
        ASSETS.get(if matches!(path, "/" | "/tv" | "/owner") { "/index.html" } else { path })
    }

    fn new(path: &str, bytes: &'static [u8]) -> Self {
        let media_type = match path.rsplit('.').next() {
            Some("html") => "text/html; charset=utf-8",
            Some("css") => "text/css; charset=utf-8",
            Some("js") => "text/javascript; charset=utf-8",
            Some("json") => "application/json",
            Some("svg") => "image/svg+xml",
            Some("ttf") => "font/ttf",
            _ => "application/octet-stream",
        };
        let etag = format!("W/\"{}\"", hex::encode(&Sha256::digest(bytes)[..8]));
        Self { media_type, bytes, etag, gzipped: OnceLock::new() }
    }

    pub fn gzipped(&self) -> &[u8] {
        self.gzipped.get_or_init(|| {
            let mut gzipped = Vec::new();
            let mut encoder = GzEncoder::new(self.bytes, Compression::default());
            encoder.read_to_end(&mut gzipped).expect("memory can be read");
            gzipped
        })
    }
}
