//! The write-ahead log of a machine. A message is stored before it is sent, so no crash leads to a different one.

use super::Format;
use super::message::Message;
use super::terms::{StoredTerms, Terms, TermsError};
use crate::crypto::group::EncodedScalar;
use crate::crypto::hash::checksum;
use crate::words::english;
use serde::{Deserialize, Serialize};
use std::io;
use waxseal_engine::{Seat, Text, bytes, text};
use zeroize::Zeroizing;

/// An append-only file. It holds secrets, so nobody else may read it. Only one machine at a time may write it.
pub trait Journal {
    /// Adds bytes at the end. A crash may lose them, or any part of them.
    fn append(&mut self, bytes: &[u8]) -> io::Result<()>;
    /// Returns once no crash can lose what was appended.
    fn sync(&mut self) -> io::Result<()>;
}

impl Journal for Vec<u8> {
    fn append(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.extend(bytes);
        Ok(())
    }

    fn sync(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Why a game cannot be resumed from a journal.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", english(&self.text()))]
pub enum JournalError {
    /// The file ends before its first entry is whole, so nothing was ever sent.
    NotBegun,
    /// The file is no journal, or the entry at this byte is broken and is not the last.
    Damaged(usize),
    /// The message at this byte was not signed for the journal's table.
    BadSignature(usize),
    /// A later release wrote the journal.
    Later(Format),
    /// This release cannot play the journal's terms.
    Terms(#[from] TermsError),
}

impl JournalError {
    /// The cause and the remedy, as a clause from [`WORDS`](crate::WORDS).
    pub fn text(&self) -> Text {
        match self {
            Self::NotBegun => text!("journal-not-begun"),
            Self::Damaged(byte) => text!("journal-damaged", byte = *byte),
            Self::BadSignature(byte) => text!("journal-bad-signature", byte = *byte),
            Self::Later(format) => text!("journal-later", version = format.0),
            Self::Terms(error) => error.text(),
        }
    }
}

/// A journal starts with these bytes and the number of its table's format.
const MAGIC: &[u8; 8] = b"WAXSEALJ";
/// An entry starts with its length and the complement of that length.
const LENGTH_BYTES: usize = 8;
/// An entry ends with the start of its SHA-256.
const CHECKSUM_BYTES: usize = 8;

type OwnSecrets = Vec<(Seat, EncodedScalar)>;

#[derive(Serialize, Deserialize)]
pub(crate) enum JournalEntry {
    /// The first entry has the terms, and the secrets of this machine's own seats. The shares that it keeps
    /// and the secrets that it inherits are in the messages.
    Begun(#[serde(with = "StoredTerms")] Terms, OwnSecrets),
    Resumed,
    /// This machine accepted or signed the message.
    Message(Message),
}

/// Buffers entries until the next flush.
#[derive(Clone, Default)]
pub(crate) struct JournalWriter {
    buffer: Zeroizing<Vec<u8>>,
    must_sync: bool,
    /// Whether an entry has been added since the last sync.
    has_unsynced: bool,
    /// After a failed write the file's contents are unknown, so every later write fails too.
    failure: Option<(io::ErrorKind, String)>,
}

impl JournalWriter {
    pub fn push(&mut self, entry: &JournalEntry) {
        if let JournalEntry::Begun(terms, _) = entry {
            self.buffer.extend(MAGIC.iter().chain(&terms.format.0.to_le_bytes()));
        }
        self.has_unsynced = true;
        let payload = Zeroizing::new(bytes::encode(entry));
        let length = payload.len() as u32;
        self.buffer.extend([length, !length].iter().flat_map(|word| word.to_le_bytes()));
        self.buffer.extend(payload.iter().chain(&checksum(&payload).0[..CHECKSUM_BYTES]));
    }

    /// Adds an entry that must be on the disk before anything more is sent.
    pub fn push_durable(&mut self, entry: &JournalEntry) {
        self.push(entry);
        self.must_sync = true;
    }

    /// Has the next write put every entry so far on the disk.
    pub fn make_durable(&mut self) {
        self.must_sync |= self.has_unsynced;
    }

    pub fn write(&mut self, journal: &mut dyn Journal) -> io::Result<()> {
        if let Some((kind, cause)) = &self.failure {
            return Err(io::Error::new(*kind, cause.clone()));
        }
        self.try_write(journal).inspect_err(|error| self.failure = Some((error.kind(), error.to_string())))
    }

    fn try_write(&mut self, journal: &mut dyn Journal) -> io::Result<()> {
        let buffer = std::mem::take(&mut self.buffer);
        if !buffer.is_empty() {
            journal.append(&buffer)?;
        }
        if std::mem::take(&mut self.must_sync) {
            self.has_unsynced = false;
            journal.sync()?;
        }
        Ok(())
    }
}

/// The payload of the entry at the front of `bytes`, if that entry is whole.
fn payload(bytes: &[u8]) -> Option<&[u8]> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (complement, rest) = rest.split_first_chunk()?;
    let length = u32::from_le_bytes(*length);
    if !length != u32::from_le_bytes(*complement) {
        return None;
    }
    let (payload, rest) = rest.split_at_checked(length as usize)?;
    rest.starts_with(&checksum(payload).0[..CHECKSUM_BYTES]).then_some(payload)
}

/// Reads entries one by one.
pub(crate) struct JournalReader<'a> {
    file: &'a [u8],
    /// The end of the last whole entry that was read.
    pub offset: usize,
}

impl<'a> JournalReader<'a> {
    /// Reads the header and the first entry.
    pub fn open(file: &'a [u8]) -> Result<(Self, Terms, OwnSecrets), JournalError> {
        let Some((number, _)) = file.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk) else {
            let is_torn = file.len() < MAGIC.len() + 2 || file.iter().all(|&byte| byte == 0);
            return Err(if is_torn { JournalError::NotBegun } else { JournalError::Damaged(0) });
        };
        let format = Format(u16::from_le_bytes(*number));
        if format > Format::NEWEST {
            return Err(JournalError::Later(format));
        }
        let mut reader = Self { file, offset: MAGIC.len() + number.len() };
        match reader.next()? {
            Some(JournalEntry::Begun(terms, secrets)) if format.is_supported() => {
                Ok((reader, Terms { format, ..terms }, secrets))
            }
            Some(_) => Err(JournalError::Damaged(0)),
            None => Err(JournalError::NotBegun),
        }
    }

    /// Returns `None` at the end of the file, or at a last entry that a crash has torn.
    pub fn next(&mut self) -> Result<Option<JournalEntry>, JournalError> {
        let (rest, damaged) = (&self.file[self.offset..], JournalError::Damaged(self.offset));
        let Some(payload) = payload(rest) else {
            // A later entry may be a message that was sent. A machine that forgot it could sign twice.
            let has_later_entry = (1..rest.len()).any(|skipped| self::payload(&rest[skipped..]).is_some());
            return if has_later_entry { Err(damaged) } else { Ok(None) };
        };
        self.offset += LENGTH_BYTES + payload.len() + CHECKSUM_BYTES;
        bytes::decode(payload).map(Some).or(Err(damaged))
    }
}
