//! The binary encoding of all that is hashed, signed or stored: bincode's standard one, canonical and
//! bounded.

use serde::{Serialize, de::DeserializeOwned};

/// The most bytes that any one value may take.
pub const LIMIT: usize = 64 << 20;

/// Every network message is smaller than this.
const SMALL: usize = 2 << 20;

/// Why bytes could not be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BytesError {
    /// The bytes are over [`LIMIT`], or announce a value that would be.
    #[error("it is too large")]
    TooLarge,
    /// The bytes stop in the middle of a value.
    #[error("it is cut short")]
    CutShort,
    /// The bytes are not a value of the type, or not its canonical encoding.
    #[error("it is malformed")]
    Malformed,
}

/// Encodes a value.
///
/// # Panics
/// If the type has a sequence of unknown length, which no type of ours has.
pub fn encode<T: Serialize + ?Sized>(value: &T) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard()).expect("every length is known")
}

/// Decodes a value that fills `bytes` exactly.
pub fn decode<T: Serialize + DeserializeOwned>(bytes: &[u8]) -> Result<T, BytesError> {
    match decode_front(bytes)? {
        (value, []) => Ok(value),
        _ => Err(BytesError::Malformed),
    }
}

/// Decodes a value from the front of `bytes`, and returns what follows it.
pub fn decode_front<T: Serialize + DeserializeOwned>(bytes: &[u8]) -> Result<(T, &[u8]), BytesError> {
    use bincode::error::DecodeError;
    if bytes.len() > LIMIT {
        return Err(BytesError::TooLarge);
    }
    // bincode allocates a string before it reads it, up to its limit, so a small input gets a low limit.
    // bincode counts a number at its full width, which can be eight times the size of its encoding.
    let config = bincode::config::standard();
    let decoded = if bytes.len() <= SMALL {
        bincode::serde::borrow_decode_from_slice(bytes, config.with_limit::<{ 8 * SMALL }>())
    } else {
        bincode::serde::borrow_decode_from_slice(bytes, config.with_limit::<{ 8 * LIMIT }>())
    };
    let (value, used) = decoded.map_err(|error| match error {
        DecodeError::LimitExceeded => BytesError::TooLarge,
        DecodeError::UnexpectedEnd { .. } => BytesError::CutShort,
        _ => BytesError::Malformed,
    })?;
    let (read, rest) = bytes.split_at(used);
    if encode(&value) == read { Ok((value, rest)) } else { Err(BytesError::Malformed) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_encoding_matches_its_stored_vector() {
        let value = (7u8, 250u32, 251u32, 70_000u32, Some(true), "é".to_owned(), vec![[1u8, 2]]);
        let stored = [7, 250, 251, 251, 0, 252, 0x70, 0x11, 1, 0, 1, 1, 2, 0xc3, 0xa9, 1, 1, 2];
        assert_eq!(encode(&value), stored);
        assert_eq!(decode(&stored), Ok(value));
    }

    #[test]
    fn only_the_canonical_bytes_are_read() {
        assert_eq!(decode::<u32>(&[251, 5, 0]), Err(BytesError::Malformed));
        assert_eq!(decode::<u32>(&[5, 0]), Err(BytesError::Malformed));
        assert_eq!(decode::<u32>(&[251, 5]), Err(BytesError::CutShort));
    }

    #[test]
    fn a_huge_length_is_refused_without_being_believed() {
        let huge = [253, 255, 255, 255, 255, 255, 255, 255, 15];
        assert_eq!(decode::<String>(&huge), Err(BytesError::TooLarge));
        assert_eq!(decode::<String>(&encode(&(17u32 << 20))), Err(BytesError::TooLarge));
        assert_eq!(decode::<Vec<u64>>(&huge), Err(BytesError::CutShort));
        assert_eq!(decode::<u8>(&vec![0; LIMIT + 1]), Err(BytesError::TooLarge));
    }
}
