//! One part of a sealed move, at a fixed size.

use crate::bytes::{self, BytesError};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// One choice of a sealed move, or padding. It is an encoded `Option`, filled up with zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SealedPart(pub [u8; SealedPart::SIZE]);

impl SealedPart {
    /// The size of every part.
    pub const SIZE: usize = 16;

    /// Encodes a move, padded to `count` parts.
    pub(crate) fn pack<C: Serialize>(choices: &[C], count: u8) -> Vec<SealedPart> {
        let part = |at: usize| {
            let mut encoded = bytes::encode(&choices.get(at));
            assert!(encoded.len() <= Self::SIZE, "a sealed choice must encode in 15 bytes");
            encoded.resize(Self::SIZE, 0);
            SealedPart(std::array::from_fn(|index| encoded[index]))
        };
        (0..usize::from(count)).map(part).collect()
    }

    /// Decodes a move. Only padding may follow padding.
    pub(crate) fn unpack<C: Serialize + DeserializeOwned>(
        parts: &[SealedPart],
    ) -> Result<Vec<C>, BytesError> {
        let used = parts.iter().rposition(|part| *part != SealedPart::default()).map_or(0, |last| last + 1);
        let choice = |part: &SealedPart| match bytes::decode_front(&part.0)? {
            (Some(choice), rest) if rest.iter().all(|&byte| byte == 0) => Ok(choice),
            _ => Err(BytesError::Malformed),
        };
        parts[..used].iter().map(choice).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_move_has_one_encoding_at_one_size() {
        let parts = SealedPart::pack(&[0u32, 70_000], 3);
        assert_eq!(parts.len(), 3);
        assert_eq!(SealedPart::unpack(&parts), Ok(vec![0u32, 70_000]));
        assert!(SealedPart::unpack::<u32>(&[SealedPart::default(), parts[0]]).is_err());

        let mut smuggling = parts[0];
        smuggling.0[15] = 1;
        assert!(SealedPart::unpack::<u32>(&[smuggling]).is_err());
    }
}
