//! The evidence that stops a game early, and the secrets that are published once it has stopped.

use super::message::{Message, SignedHeader};
use crate::crypto::group::EncodedScalar;
use crate::crypto::hash::Digest;
use crate::crypto::proof::DleqProof;
use serde::{Deserialize, Serialize};
use waxseal_engine::Seat;

/// The body of an accusation. It is judged at the position in the accusation's header.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Evidence {
    /// One machine signed two different messages with the same header.
    Conflict(Box<[SignedHeader; 2]>),
    /// One of these messages for the current step fails a check.
    Failed(Vec<Message>),
    /// A whisper fails its check.
    Complaint(Box<Complaint>),
    /// A seat's secret shows a lie in an earlier step, or in this message.
    Secret(Seat, EncodedScalar, Option<Box<Message>>),
}

/// A recipient opens one whisper for everybody, without giving away its own secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Complaint {
    pub about: Message,
    /// The index of the whisper among those of the message.
    pub whisper: u32,
    /// The Diffie-Hellman point that opens the whisper.
    pub shared: DleqProof,
}

/// The body of a reveal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reveal {
    pub secret: EncodedScalar,
    pub reason: Reason,
}

/// Why a secret may be published.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reason {
    /// The last block is a ballot to stop.
    Stop,
    /// The accusation with this id proves a lie.
    Evidence(Digest),
}
