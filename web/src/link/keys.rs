//! The lender's key, and the secrets of its links.

use super::invitation::{Invitation, Role, Secret};
use super::noise::{self, Transport};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// How many renewed links still shake hands, for the guests who came in by them.
const RETIRED_LINKS: usize = 7;

#[derive(Clone, Serialize, Deserialize)]
pub struct Keys {
    private: [u8; 32],
    current: Secret,
    /// Latest first.
    retired: Vec<Secret>,
}

/// A handshake that succeeded.
pub struct Accepted {
    pub transport: Transport,
    pub answer: Vec<u8>,
    pub secret: Secret,
}

impl Keys {
    pub fn random() -> Self {
        Self { private: super::random(), current: Secret::random(), retired: Vec::new() }
    }

    pub fn invitation(&self, role: Role) -> Invitation {
        Invitation { role, key: noise::public_key(self.private), secret: secret_for(role, self.current) }
    }

    pub fn renew(&mut self) {
        self.retired.insert(0, std::mem::replace(&mut self.current, Secret::random()));
        self.retired.truncate(RETIRED_LINKS);
    }

    pub fn is_current(&self, secret: Secret) -> bool {
        secret == self.current
    }

    /// Whether the other is this lender too, before or after a renewal.
    pub fn has_key_of(&self, other: &Self) -> bool {
        self.private == other.private
    }

    /// Answers a handshake that was made with one of the links for `role`.
    pub fn accept(&self, role: Role, message: &[u8], payload: &[u8]) -> Option<Accepted> {
        [&self.current].into_iter().chain(&self.retired).find_map(|&secret| {
            let (transport, answer) =
                noise::respond(&self.private, secret_for(role, secret), message, payload).ok()?;
            Some(Accepted { transport, answer, secret })
        })
    }
}

/// Each role's secret is a hash, so that one link does not lead to the other.
fn secret_for(role: Role, secret: Secret) -> Secret {
    let hash = Sha256::new().chain_update(role.name()).chain_update(secret.0).finalize();
    Secret(std::array::from_fn(|at| hash[at]))
}
