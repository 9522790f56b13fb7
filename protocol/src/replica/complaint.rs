//! Making and judging a complaint about a whisper.

use super::public::{DecodedMove, PublicState};
use crate::FaultKind::FalseComplaint;
use crate::crypto::proof::DleqProof;
use crate::crypto::secret::Secret;
use crate::fault::Lie;
use crate::format::evidence::Complaint;
use crate::format::message::{Header, Message};

impl Complaint {
    /// `recipient` is the secret that the whisper was encrypted to.
    pub fn new(
        public: &PublicState,
        about: Message,
        decoded: &DecodedMove,
        index: u32,
        recipient: &Secret,
    ) -> Self {
        let whisper = &public.whispers(decoded)[index as usize];
        let shared = DleqProof::prove(recipient, &whisper.sender_key(public), &(whisper.context, index));
        Self { about, whisper: index, shared }
    }

    /// Returns the header of the message that lied. It is the whisper's if the complaint holds, and else `accusation`.
    pub fn judge(&self, public: &PublicState, accusation: Header) -> (Header, Lie) {
        match self.proven_lie(public, accusation) {
            Some(lie) => (self.about.header, lie),
            None => (accusation, FalseComplaint.into()),
        }
    }

    fn proven_lie(&self, public: &PublicState, accusation: Header) -> Option<Lie> {
        if !public.expects(&self.about.header) || !self.about.is_signed(&public.table) {
            return None;
        }
        let decoded = match public.decode(&self.about) {
            Ok(decoded) => decoded,
            Err(lie) => return Some(lie),
        };
        let whispers = public.whispers(&decoded);
        let whisper = whispers.get(self.whisper as usize)?;
        let (key, machine) = whisper.recipient_key(public);
        let is_proven =
            self.shared.holds(&key, &whisper.sender_key(public), &(whisper.context, self.whisper));
        if !is_proven || machine != accusation.by {
            return None;
        }
        whisper.open(public, &self.shared.point).err()
    }
}
