//! Why a game stops early, and the secrets that are published once it has stopped.

use crate::FaultKind::FalseComplaint;
use crate::crypto::group::Number;
use crate::crypto::hash::Digest;
use crate::crypto::proof::Product;
use crate::crypto::secret::Secret;
use crate::fault::Lie;
use crate::ledger::{Ledger, Said};
use crate::message::{Header, Message, Stub};
use serde::{Deserialize, Serialize};
use waxseal_engine::Seat;

/// The body of an accusation. It is judged at the place that the accusation is signed on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Evidence {
    /// Two messages that conflict.
    Twice(Box<[Stub; 2]>),
    /// Messages for this step, of which one fails a check.
    Failed(Vec<Message>),
    /// A whisper that is not what it should be.
    Complaint(Box<Complaint>),
    /// A seat's secret, which shows a lie in an earlier step or in this message.
    Secret(Seat, Number, Option<Box<Message>>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Complaint {
    pub about: Message,
    /// Which of its whispers, counting from 0.
    pub whisper: u32,
    /// The point that opens it.
    pub shared: Product,
}

/// The body of a reveal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reveal {
    pub secret: Number,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Reason {
    /// The ballot that made the head on which it is signed.
    Stop,
    /// The accusation with this id.
    Evidence(Digest),
}

impl Complaint {
    /// `listener` is the secret that the whisper was for.
    pub fn new(ledger: &Ledger, about: Message, said: &Said, whisper: u32, listener: &Secret) -> Self {
        let whispered = &ledger.whispers(said)[whisper as usize];
        let shared = Product::prove(listener, &whispered.sender_key(ledger), &(whispered.context, whisper));
        Self { about, whisper, shared }
    }

    /// Somebody has lied: the whisperer, or the machine that signed `accusation`.
    pub fn judge(&self, ledger: &Ledger, accusation: Header) -> (Header, Lie) {
        self.lie(ledger, accusation)
            .map_or((accusation, FalseComplaint.into()), |lie| (self.about.header, lie))
    }

    fn lie(&self, ledger: &Ledger, accusation: Header) -> Option<Lie> {
        if !ledger.expects(&self.about.header) || !self.about.is_signed(&ledger.table) {
            return None;
        }
        let said = match ledger.read(&self.about) {
            Ok(said) => said,
            Err(lie) => return Some(lie),
        };
        let whispers = ledger.whispers(&said);
        let whisper = whispers.get(self.whisper as usize)?;
        let (key, machine) = whisper.listener(ledger);
        let proved = self.shared.holds(&key, &whisper.sender_key(ledger), &(whisper.context, self.whisper));
        whisper.read(ledger, &self.shared.point).err().filter(|_| proved && machine == accusation.by)
    }
}
