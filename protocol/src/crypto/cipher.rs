//! AES-256-GCM-SIV. Each key is derived for one use, so the nonce is zero. If a key were used twice,
//! SIV would show only whether the two plaintexts were equal.

use super::group::Point;
use super::secret::Kdf;
use aes_gcm_siv::aead::{Aead, KeyInit};
use aes_gcm_siv::{Aes256GcmSiv, Nonce};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use waxseal_engine::bytes;
use zeroize::Zeroizing;

/// An encrypted value, with its tag. The specification calls it `Locked`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Encrypted(pub Vec<u8>);

impl Encrypted {
    const TAG: usize = 16;

    /// Whether `value` would have this length when encrypted.
    pub fn has_size_of(&self, value: &impl Serialize) -> bool {
        self.0.len() == bytes::encode(value).len() + Self::TAG
    }
}

pub(crate) struct Key(Zeroizing<[u8; 32]>);

impl Key {
    pub fn derive(kdf: &Kdf, purpose: &str, context: &impl Serialize) -> Self {
        Self(Zeroizing::new(kdf.bytes(purpose, context)))
    }

    /// The key of two parties who share a Diffie-Hellman point.
    pub fn agreed(shared: &Point, purpose: &str, context: &impl Serialize) -> Self {
        Self::derive(&Kdf::new(&shared.bytes()), purpose, context)
    }

    pub fn encrypt(&self, value: &impl Serialize) -> Encrypted {
        let plain = Zeroizing::new(bytes::encode(value));
        Encrypted(self.cipher().encrypt(&Nonce::default(), plain.as_slice()).expect("a message is small"))
    }

    pub fn decrypt<T: Serialize + DeserializeOwned>(&self, encrypted: &Encrypted) -> Option<T> {
        let plain = self.cipher().decrypt(&Nonce::default(), encrypted.0.as_slice()).ok()?;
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
    fn only_its_own_key_decrypts_an_unaltered_text() {
        let key = |context: u8| Key::agreed(&Point::G, "test", &context);
        let mut encrypted = key(0).encrypt(&7u8);
        assert_eq!(key(0).decrypt(&encrypted), Some(7u8));
        assert_eq!(key(1).decrypt::<u8>(&encrypted), None);
        encrypted.0[0] ^= 1;
        assert_eq!(key(0).decrypt::<u8>(&encrypted), None);
    }
}
