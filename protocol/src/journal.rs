//! What a machine stores before it speaks, so that after a crash it says nothing else.

use crate::crypto::group::Number;
use crate::crypto::hash::checksum;
use crate::message::Message;
use crate::{Terms, TermsError};
use serde::{Deserialize, Serialize};
use std::io;
use waxseal_engine::{Seat, bytes};
use zeroize::Zeroizing;

/// A file that only grows. It holds secrets, so nobody else may read it, and one machine at a time
/// may write it.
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
#[non_exhaustive]
pub enum JournalError {
    /// It stops before its first entry is whole, so nothing was ever sent.
    #[error("the game was cut off before it began: open a new table")]
    NotBegun,
    /// It is no journal, or an entry before the last is broken.
    #[error(
        "the journal is damaged at byte {0}: ask the others to hand your seat to a bot, or to end the game"
    )]
    Damaged(usize),
    /// A later release wrote it.
    #[error("a later Waxseal wrote this journal, in version {0} of its format: update Waxseal")]
    Later(u16),
    /// Its terms cannot be played here.
    #[error(transparent)]
    Terms(#[from] TermsError),
}

const MAGIC: &[u8; 8] = b"WAXSEALJ";
const VERSION: u16 = 1;
/// An entry is framed by its length and that length's complement before it, and a checksum after.
const FRAME: usize = 8;
const CHECK: usize = 8;

type OwnSecrets = Vec<(Seat, Number)>;

#[derive(Serialize, Deserialize)]
pub(crate) enum Entry {
    /// The first: the terms, and the secrets of this machine's seats. The shares that it keeps, and
    /// the secrets that it inherits, are in the messages.
    Begun(Box<Terms>, OwnSecrets),
    Resumed,
    /// A message that was accepted or signed here.
    Message(Message),
}

/// Entries on their way to the journal.
#[derive(Default)]
pub(crate) struct Pen {
    unwritten: Zeroizing<Vec<u8>>,
    must_sync: bool,
    /// After a failed write nobody knows what the file holds, so nothing more may be said.
    failure: Option<(io::ErrorKind, String)>,
}

impl Pen {
    pub fn note(&mut self, entry: &Entry) {
        if let Entry::Begun(..) = entry {
            self.unwritten.extend(MAGIC.iter().chain(&VERSION.to_le_bytes()));
        }
        let payload = Zeroizing::new(bytes::encode(entry));
        let length = payload.len() as u32;
        self.unwritten.extend([length, !length].iter().flat_map(|word| word.to_le_bytes()));
        self.unwritten.extend(payload.iter().chain(&checksum(&payload).0[..CHECK]));
    }

    /// Nothing may be sent until all that has been noted is safe.
    pub fn insist(&mut self) {
        self.must_sync = true;
    }

    pub fn write(&mut self, journal: &mut dyn Journal) -> io::Result<()> {
        if let Some((kind, cause)) = &self.failure {
            return Err(io::Error::new(*kind, cause.clone()));
        }
        let (unwritten, must_sync) =
            (std::mem::take(&mut self.unwritten), std::mem::take(&mut self.must_sync));
        let appended = if unwritten.is_empty() { Ok(()) } else { journal.append(&unwritten) };
        let synced = appended.and_then(|()| if must_sync { journal.sync() } else { Ok(()) });
        synced.inspect_err(|error| self.failure = Some((error.kind(), error.to_string())))
    }
}

/// The payload of the whole frame at the front of `bytes`.
fn payload(bytes: &[u8]) -> Option<&[u8]> {
    let (length, rest) = bytes.split_first_chunk()?;
    let (complement, rest) = rest.split_first_chunk()?;
    let length =
        Some(u32::from_le_bytes(*length)).filter(|length| !length == u32::from_le_bytes(*complement))?;
    let (payload, rest) = rest.split_at_checked(length as usize)?;
    rest.starts_with(&checksum(payload).0[..CHECK]).then_some(payload)
}

/// Reads entries one by one.
pub(crate) struct Reader<'a> {
    file: &'a [u8],
    /// How many bytes have been read and found whole.
    pub good: usize,
}

impl<'a> Reader<'a> {
    /// Reads up to and with the first entry.
    pub fn open(file: &'a [u8]) -> Result<(Self, Terms, OwnSecrets), JournalError> {
        let Some((version, _)) = file.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk) else {
            let torn = file.len() < MAGIC.len() + 2 || file.iter().all(|&byte| byte == 0);
            return Err(if torn { JournalError::NotBegun } else { JournalError::Damaged(0) });
        };
        let mut reader = Self { file, good: MAGIC.len() + version.len() };
        match u16::from_le_bytes(*version) {
            VERSION => {}
            later => return Err(JournalError::Later(later)),
        }
        match reader.next()? {
            Some(Entry::Begun(terms, secrets)) => Ok((reader, *terms, secrets)),
            Some(_) => Err(JournalError::Damaged(0)),
            None => Err(JournalError::NotBegun),
        }
    }

    /// Nothing at the end, or at a last entry that a crash has torn.
    pub fn next(&mut self) -> Result<Option<Entry>, JournalError> {
        let (rest, damaged) = (&self.file[self.good..], JournalError::Damaged(self.good));
        let Some(payload) = payload(rest) else {
            // A whole entry further on may be a message that was sent: to forget it would be to sign twice.
            let goes_on = (1..rest.len()).any(|skipped| self::payload(&rest[skipped..]).is_some());
            return if goes_on { Err(damaged) } else { Ok(None) };
        };
        self.good += FRAME + payload.len() + CHECK;
        bytes::decode(payload).map(Some).or(Err(damaged))
    }
}
