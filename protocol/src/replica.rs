//! One party's copy of a game: the public state, and what that party's secrets show of it.
//!
//! Players, spectators and the audit all check and apply messages with this code.

mod complaint;
pub(crate) mod deck;
pub(crate) mod private;
pub(crate) mod public;

use crate::crypto::secret::Secret;
use crate::fault::Lie;
use crate::format::block::Block;
use crate::format::message::Message;
use crate::format::step::StepResponse;
use crate::format::terms::CheckedTable;
use crate::{MachineId, TermsError};
use private::{Keyring, PrivateCheck, PrivateState, SeatSecrets};
use public::{DecodedMove, PublicState};
use std::sync::Arc;
use waxseal_engine::lockstep::Resolution;
use waxseal_engine::{Foul, Seat};

#[derive(Clone)]
pub(crate) struct Replica {
    pub public: PublicState,
    pub private: PrivateState,
}

/// A move that has passed the public checks.
#[derive(Clone, Debug)]
pub(crate) struct VerifiedMove {
    pub message: Message,
    pub decoded: DecodedMove,
    pub private_check: PrivateCheck,
}

/// Which checks a message can skip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trust {
    /// The public checks were made before, or this machine made the proofs.
    pub checked: bool,
    /// This machine signed the message.
    pub own: bool,
}

impl Trust {
    pub const NONE: Trust = Trust { checked: false, own: false };
}

/// The result of applying a step.
pub(crate) struct AppliedStep {
    pub block: Block,
    /// What the game was given, if the step advanced it.
    pub resolution: Option<Resolution>,
    /// The seats whose secrets a lie, or an unknown new key, has made impossible to track.
    pub lost: Vec<Seat>,
}

impl Replica {
    /// `keeper` is this machine and its keeping secret, unless it only watches or audits.
    pub fn new(
        table: Arc<CheckedTable>,
        secrets: &SeatSecrets,
        keeper: Option<(MachineId, Secret)>,
    ) -> Result<Self, TermsError> {
        let known: Vec<Seat> = secrets.keys().copied().collect();
        Ok(Self { public: PublicState::new(table, &known)?, private: PrivateState::new(secrets, keeper) })
    }

    /// Works like [`new`](Self::new), and also knows the keyring's later secrets.
    pub fn with_keyring(
        table: Arc<CheckedTable>,
        keyring: &Keyring,
        keeper: Option<(MachineId, Secret)>,
    ) -> Result<Self, TermsError> {
        let mut replica = Self::new(table, &keyring.first, keeper)?;
        replica.private.later.clone_from(&keyring.later);
        Ok(replica)
    }

    /// Decodes and checks a message that the current step expects.
    pub fn verify(&self, message: Message, trust: Trust) -> Result<VerifiedMove, Lie> {
        let decoded = self.public.decode(&message)?;
        self.verify_decoded(message, decoded, trust)
    }

    /// Works like [`verify`](Self::verify) on a message whose body is known to be `responses`. It saves
    /// decoding their points again.
    pub fn verify_composed(
        &self,
        message: Message,
        responses: Vec<StepResponse>,
        trust: Trust,
    ) -> Result<VerifiedMove, Lie> {
        let decoded = self.public.shape_move(message.header.seat, responses)?;
        self.verify_decoded(message, decoded, trust)
    }

    fn verify_decoded(
        &self,
        message: Message,
        decoded: DecodedMove,
        trust: Trust,
    ) -> Result<VerifiedMove, Lie> {
        if !trust.checked {
            self.public.check(&decoded)?;
        }
        let private_check = self.private.check(&self.public, &decoded, trust.own);
        Ok(VerifiedMove { message, decoded, private_check })
    }

    /// Applies a step. `step` has the move of each awaited seat, in seat order.
    pub fn apply_step(&mut self, step: &[VerifiedMove]) -> Result<AppliedStep, Foul> {
        let messages: Vec<_> = step.iter().map(|one| one.message.clone()).collect();
        let moves: Vec<_> = step.iter().map(|one| &one.decoded).collect();
        let checks: Vec<_> = step.iter().map(|one| &one.private_check).collect();
        let (results, mut lost) = self.private.learn(&self.public, &moves, &checks);
        lost.extend(
            step.iter().filter(|one| one.private_check.finding.is_some()).map(|one| one.decoded.seat),
        );
        for &seat in &lost {
            self.public.play.forget(seat);
        }
        let (block, resolution) = self.public.apply_step(&messages, &moves, results)?;
        Ok(AppliedStep { block, resolution, lost })
    }
}
