//! A `.waxseal` file: the terms and every signed message.

use crate::chain::Link;
use crate::crypto::hash::checksum;
use crate::message::Message;
use crate::{Damage, FORMAT, Terms};
use serde::{Deserialize, Serialize};
use waxseal_engine::bytes::{self, BytesError};

/// The most bytes that a record may have.
pub const RECORD_LIMIT: usize = bytes::LIMIT;

/// How every record starts, in every version. The format's version follows, and the file ends with
/// the SHA-256 of all before it: so damage is told from a later format.
const MAGIC: &[u8; 8] = b"WAXSEAL\n";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub terms: Terms,
    pub links: Vec<Link>,
    /// By rising id.
    pub accusations: Vec<Message>,
    /// By rising seat.
    pub reveals: Vec<Message>,
    /// Of seats that have no reveal, by rising seat and then machine.
    pub shares: Vec<Message>,
}

/// Why bytes give no [`Record`].
#[derive(Debug, PartialEq)]
pub(crate) enum Unread {
    Damaged(Damage),
    /// The checksum is wrong, but this can be read of it, to find where.
    Altered(Box<Record>),
    LaterFormat(u16),
}

impl Record {
    pub fn to_bytes(&self) -> Vec<u8> {
        wrap(FORMAT, &bytes::encode(self))
    }

    pub fn from_bytes(file: &[u8]) -> Result<Self, Unread> {
        let damaged = |damage| Err(Unread::Damaged(damage));
        if file.is_empty() {
            return damaged(Damage::Empty);
        } else if !file.starts_with(&MAGIC[..file.len().min(MAGIC.len())]) {
            return damaged(Damage::NoRecord);
        } else if file.len() > RECORD_LIMIT {
            return damaged(Damage::TooLarge);
        }
        let split = file.split_last_chunk::<32>().and_then(|(covered, sum)| {
            let (format, body) = covered.get(MAGIC.len()..)?.split_first_chunk()?;
            Some((u16::from_le_bytes(*format), body, checksum(covered).0 == *sum))
        });
        match split {
            Some((FORMAT, body, true)) => bytes::decode(body).or(damaged(Damage::Malformed)),
            Some((0, _, true)) => damaged(Damage::Malformed),
            Some((later, _, true)) => Err(Unread::LaterFormat(later)),
            Some((_, body, false)) => match bytes::decode(body) {
                Ok(record) => Err(Unread::Altered(Box::new(record))),
                Err(BytesError::CutShort) => damaged(Damage::CutShort),
                Err(_) => damaged(Damage::Altered),
            },
            None => damaged(Damage::CutShort),
        }
    }
}

pub(crate) fn wrap(format: u16, body: &[u8]) -> Vec<u8> {
    let mut file = [MAGIC.as_slice(), &format.to_le_bytes(), body].concat();
    file.extend(checksum(&file).0);
    file
}
