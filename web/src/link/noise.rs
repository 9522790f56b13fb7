//! The handshake. The browser knows the lender's key and a secret from the link, and both ends draw fresh keys.

use super::invitation::{Invitation, Secret};
use curve25519_dalek::MontgomeryPoint;
use sha2::{Digest, Sha256};
use snow::params::{CipherChoice, DHChoice, HashChoice};
use snow::resolvers::{CryptoResolver, RingResolver};
use snow::types::{Cipher, Dh, Hash, Random};
use snow::{Builder, Error, HandshakeState, StatelessTransportState};

const PROTOCOL: &str = "Noise_NKpsk0_25519_ChaChaPoly_SHA256";
const PROLOGUE: &[u8] = b"waxseal phones 1";
/// A handshake message has a key and a tag beside its payload.
const OVERHEAD: usize = 32 + 16;

/// The keys of one connection.
pub type Transport = StatelessTransportState;

pub fn public_key(private_key: [u8; 32]) -> [u8; 32] {
    MontgomeryPoint::mul_base_clamped(private_key).0
}

/// Answers a browser's first message with `payload`, if the browser knows `secret`.
pub fn respond(
    private_key: &[u8; 32],
    secret: Secret,
    message: &[u8],
    payload: &[u8],
) -> Result<(Transport, Vec<u8>), Error> {
    if message.len() != OVERHEAD {
        return Err(Error::Input);
    }
    let psk = Sha256::digest(secret.0).into();
    let mut handshake = builder(&psk)?.local_private_key(private_key)?.build_responder()?;
    handshake.read_message(message, &mut [])?;
    let answer = write(&mut handshake, payload)?;
    Ok((handshake.into_stateless_transport_mode()?, answer))
}

/// Makes the first message, as the page does.
pub fn initiate(invitation: &Invitation) -> Result<(HandshakeState, Vec<u8>), Error> {
    let psk = Sha256::digest(invitation.secret.0).into();
    let mut handshake = builder(&psk)?.remote_public_key(&invitation.key)?.build_initiator()?;
    let message = write(&mut handshake, &[])?;
    Ok((handshake, message))
}

fn builder(psk: &[u8; 32]) -> Result<Builder<'_>, Error> {
    Builder::with_resolver(PROTOCOL.parse()?, Box::new(Primitives)).prologue(PROLOGUE)?.psk(0, psk)
}

fn write(handshake: &mut HandshakeState, payload: &[u8]) -> Result<Vec<u8>, Error> {
    let mut message = vec![0; OVERHEAD + payload.len()];
    handshake.write_message(payload, &mut message)?;
    Ok(message)
}

/// The primitives of `ring`, which libp2p builds anyway. It has no X25519 for a key that lasts.
struct Primitives;

impl CryptoResolver for Primitives {
    fn resolve_rng(&self) -> Option<Box<dyn Random>> {
        RingResolver.resolve_rng()
    }

    fn resolve_dh(&self, _: &DHChoice) -> Option<Box<dyn Dh>> {
        Some(Box::new(X25519::default()))
    }

    fn resolve_hash(&self, choice: &HashChoice) -> Option<Box<dyn Hash>> {
        RingResolver.resolve_hash(choice)
    }

    fn resolve_cipher(&self, choice: &CipherChoice) -> Option<Box<dyn Cipher>> {
        RingResolver.resolve_cipher(choice)
    }
}

#[derive(Default)]
struct X25519 {
    private: [u8; 32],
    public: [u8; 32],
}

impl Dh for X25519 {
    fn name(&self) -> &'static str {
        "25519"
    }

    fn pub_len(&self) -> usize {
        self.public.len()
    }

    fn priv_len(&self) -> usize {
        self.private.len()
    }

    fn set(&mut self, private: &[u8]) {
        self.private.copy_from_slice(private);
        self.public = public_key(self.private);
    }

    fn generate(&mut self, random: &mut dyn Random) -> Result<(), Error> {
        random.try_fill_bytes(&mut self.private)?;
        self.public = public_key(self.private);
        Ok(())
    }

    fn pubkey(&self) -> &[u8] {
        &self.public
    }

    fn privkey(&self) -> &[u8] {
        &self.private
    }

    fn dh(&self, theirs: &[u8], out: &mut [u8]) -> Result<(), Error> {
        let shared = MontgomeryPoint(*theirs.first_chunk().ok_or(Error::Dh)?).mul_clamped(self.private);
        *out.first_chunk_mut().ok_or(Error::Dh)? = shared.0;
        Ok(())
    }
}
