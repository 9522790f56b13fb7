//! What a link holds.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use serde::{Deserialize, Serialize};
use std::net::SocketAddr;
use subtle::ConstantTimeEq;

/// What a link is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A phone, which may take a seat.
    Seat,
    /// A big screen, which shows only what is public.
    Tv,
    /// The browser that takes the window's place.
    Owner,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Seat => "seat",
            Self::Tv => "tv",
            Self::Owner => "owner",
        }
    }
}

/// 128 random bits: a link's secret, or a token.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Secret(pub [u8; 16]);

impl Secret {
    pub fn random() -> Self {
        Self(super::random())
    }
}

impl PartialEq for Secret {
    fn eq(&self, other: &Self) -> bool {
        self.0.ct_eq(&other.0).into()
    }
}

impl From<Secret> for String {
    fn from(secret: Secret) -> Self {
        hex::encode(secret.0)
    }
}

impl TryFrom<String> for Secret {
    type Error = hex::FromHexError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        hex::FromHex::from_hex(text).map(Self)
    }
}

/// All that a browser needs for a handshake.
#[derive(Clone, Copy)]
pub struct Invitation {
    pub role: Role,
    /// The lender's public key.
    pub key: [u8; 32],
    pub secret: Secret,
}

impl Invitation {
    /// The key and the secret come after `#`, which a browser never sends.
    pub fn link(&self, address: SocketAddr) -> String {
        let path = match self.role {
            Role::Seat => "/",
            Role::Tv => "/tv",
            Role::Owner => "/owner",
        };
        let fragment = BASE64_URL_SAFE_NO_PAD.encode([&self.key[..], &self.secret.0].concat());
        format!("http://{address}{path}#{fragment}")
    }

    /// Reads what [`Self::link`] wrote.
    pub fn parse(link: &str) -> Option<(SocketAddr, Self)> {
        let (address, rest) = link.strip_prefix("http://")?.split_once('/')?;
        let (path, fragment) = rest.split_once('#')?;
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(fragment).ok()?;
        let (key, secret) = bytes.split_first_chunk()?;
        let role = [Role::Tv, Role::Owner].into_iter().find(|role| role.name() == path).unwrap_or(Role::Seat);
        Some((address.parse().ok()?, Self { role, key: *key, secret: Secret(secret.try_into().ok()?) }))
    }
}
