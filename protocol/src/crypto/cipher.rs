//! AES-256-GCM-SIV. Each key is derived for one use, so the nonce is zero; and should a key be used
//! twice, SIV shows no more than whether the two texts were equal.

use super::group::Point;
use super::secret::Source;
use aes_gcm_siv::aead::{Aead, KeyInit};
use aes_gcm_siv::{Aes256GcmSiv, Nonce};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use waxseal_engine::bytes;
use zeroize::Zeroizing;

/// An encrypted value, with its tag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Locked(pub Vec<u8>);

impl Locked {
    const TAG: usize = 16;

    /// Whether it is as long as `value` would be.
    pub fn fits(&self, value: &impl Serialize) -> bool {
        self.0.len() == bytes::encode(value).len() + Self::TAG
    }
}

pub(crate) struct Key(Zeroizing<[u8; 32]>);

impl Key {
    pub fn derive(source: &Source, purpose: &str, context: &impl Serialize) -> Self {
        Self(Zeroizing::new(source.bytes(purpose, context)))
    }

    /// The key of two parties who share a Diffie-Hellman point.
    pub fn agreed(shared: &Point, purpose: &str, context: &impl Serialize) -> Self {
        Self::derive(&Source::new(&shared.bytes()), purpose, context)
    }

    pub fn lock(&self, value: &impl Serialize) -> Locked {
        let plain = Zeroizing::new(bytes::encode(value));
        Locked(self.cipher().encrypt(&Nonce::default(), plain.as_slice()).expect("a message is small"))
    }

    pub fn unlock<T: Serialize + DeserializeOwned>(&self, locked: &Locked) -> Option<T> {
        let plain = self.cipher().decrypt(&Nonce::default(), locked.0.as_slice()).ok()?;
        bytes::decode(&Zeroizing::new(plain)).ok()
    }

    fn cipher(&self) -> Aes256GcmSiv {
        Aes256GcmSiv::new((&*self.0).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_its_own_key_unlocks_an_unaltered_text() {
        let key = |context: u8| Key::agreed(&Point::G, "test", &context);
        let mut locked = key(0).lock(&7u8);
        assert_eq!(key(0).unlock(&locked), Some(7u8));
        assert_eq!(key(1).unlock::<u8>(&locked), None);
        locked.0[0] ^= 1;
        assert_eq!(key(0).unlock::<u8>(&locked), None);
    }
}
