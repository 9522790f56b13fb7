//! A `.waxseal` file: the terms and every signed message.

use super::Format;
use super::block::Block;
use super::message::Message;
use super::position::RecordStep;
use super::terms::{StoredTerms, Terms};
use crate::crypto::hash::checksum;
use serde::{Deserialize, Serialize};
use waxseal_engine::bytes::{self, BytesError};

/// The most bytes that a record may have.
pub const RECORD_LIMIT: usize = bytes::LIMIT;

/// A record of any format starts with these bytes and the format's number, and ends with the SHA-256 of
/// all that comes before. So a reader can tell damage from a later format.
pub const RECORD_MAGIC: &[u8; 8] = b"WAXSEAL\n";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    #[serde(with = "StoredTerms")]
    pub terms: Terms,
    pub blocks: Vec<Block>,
    /// Accusations are sorted by id.
    pub accusations: Vec<Message>,
    /// Reveals are sorted by seat.
    pub reveals: Vec<Message>,
    /// The shares of the seats that have no reveal, sorted by seat and then by machine.
    pub shares: Vec<Message>,
}

/// What is wrong with a damaged record, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileDamage {
    /// The file has no bytes.
    Empty,
    /// The file does not start as a record does.
    NoRecord,
    /// The file is larger than [`RECORD_LIMIT`].
    TooLarge,
    /// The file ends early.
    CutShort,
    /// The checksum is wrong, and nothing shows where the file was changed.
    Altered,
    /// The file is not laid out as a record.
    Malformed,
    /// No game can be played on the terms.
    Terms,
    /// A message of this step has a wrong signature.
    Signature(RecordStep),
    /// This step does not follow from the game's rules.
    Step(RecordStep),
    /// A published secret, or the reason for publishing it, is wrong or missing.
    Reveal,
}

/// Why a file gives no [`Record`].
#[derive(Debug, PartialEq)]
pub(crate) enum RecordError {
    Damaged(FileDamage),
    /// The checksum is wrong but the file decodes, so its signatures may show where it was changed.
    Altered(Box<Record>),
    LaterFormat(Format),
}

impl Record {
    pub fn to_bytes(&self) -> Vec<u8> {
        encode_file(self.terms.format, &bytes::encode(self))
    }

    pub fn from_bytes(file: &[u8]) -> Result<Self, RecordError> {
        let damaged = |damage| Err(RecordError::Damaged(damage));
        if file.is_empty() {
            return damaged(FileDamage::Empty);
        } else if !file.starts_with(&RECORD_MAGIC[..file.len().min(RECORD_MAGIC.len())]) {
            return damaged(FileDamage::NoRecord);
        } else if file.len() > RECORD_LIMIT {
            return damaged(FileDamage::TooLarge);
        }
        let Some((format, body, is_intact)) = split_file(file) else { return damaged(FileDamage::CutShort) };
        if !format.is_supported() {
            return match is_intact {
                true if format > Format::NEWEST => Err(RecordError::LaterFormat(format)),
                true => damaged(FileDamage::Malformed),
                false => damaged(FileDamage::Altered),
            };
        }
        match bytes::decode::<Self>(body) {
            Ok(mut record) => {
                record.terms.format = format;
                if is_intact { Ok(record) } else { Err(RecordError::Altered(Box::new(record))) }
            }
            Err(_) if is_intact => damaged(FileDamage::Malformed),
            Err(BytesError::CutShort) => damaged(FileDamage::CutShort),
            Err(_) => damaged(FileDamage::Altered),
        }
    }
}

/// Puts the header before an encoded record, and the checksum after it.
pub(crate) fn encode_file(format: Format, body: &[u8]) -> Vec<u8> {
    let mut file = [RECORD_MAGIC.as_slice(), &format.0.to_le_bytes(), body].concat();
    file.extend(checksum(&file).0);
    file
}

/// Returns a file's format, its body, and whether its checksum is right.
fn split_file(file: &[u8]) -> Option<(Format, &[u8], bool)> {
    let (covered, sum) = file.split_last_chunk()?;
    let (format, body) = covered.get(RECORD_MAGIC.len()..)?.split_first_chunk()?;
    Some((Format(u16::from_le_bytes(*format)), body, checksum(covered).0 == *sum))
}
