//! Whispers are the parts of a move that only their sender and one recipient can read.
//!
//! The recipient, the audit and the judge of a complaint all open a whisper with this code, given the
//! Diffie-Hellman point that its two ends share.

use super::{DecodedMove, PublicState};
use crate::FaultKind::{FalseShare, FalseShow, FalseSplit};
use crate::MachineId;
use crate::crypto::cipher::{Encrypted, Key};
use crate::crypto::group::Point;
use crate::crypto::hash::Digest;
use crate::crypto::proof::DleqProof;
use crate::fault::Lie;
use crate::format::position::Context;
use crate::format::show::{CardShare, ShownCard};
use crate::format::split::HeldShare;
use crate::format::step::Exchange;
use waxseal_engine::{Face, Handle, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Recipient {
    /// The whisper is encrypted to this seat's key.
    Seat(Seat),
    /// The whisper is encrypted to this machine's keeping key.
    Keeper(MachineId),
}

pub(crate) struct Whisper<'a> {
    pub to: Recipient,
    pub context: Context,
    subject: Subject<'a>,
}

enum Subject<'a> {
    Look { viewer: Seat, text: &'a Encrypted, cards: &'a [Handle] },
    Show { viewer: Seat, text: &'a Encrypted, commitment: Digest, among: &'a [Handle], wanted: &'a [Face] },
    SecretShare(Box<HeldShare>),
}

/// What a valid whisper holds.
#[derive(Clone, Debug)]
pub(crate) enum WhisperContent {
    /// The sender's share of each card that the recipient looks at.
    CardShares(Vec<CardShare>),
    /// A card that is shown, with every seat's share of it.
    Card(Handle, Face, Vec<CardShare>),
    SecretShare,
}

/// The key for what the seat of `context` whispers to `viewer`.
pub(crate) fn whisper_key(shared: &Point, context: Context, viewer: Seat) -> Key {
    Key::agreed(shared, "whisper", &(context, viewer))
}

impl PublicState {
    /// Every whisper of a move, in order.
    pub fn whispers<'a>(&'a self, decoded: &'a DecodedMove) -> Vec<Whisper<'a>> {
        let mut whispers = Vec::new();
        for (context, exchange) in self.exchanges(decoded) {
            let mut add = |to, subject| whispers.push(Whisper { to, context, subject });
            match exchange {
                Exchange::Look { viewer, cards, whisper } => {
                    add(Recipient::Seat(viewer), Subject::Look { viewer, text: whisper, cards });
                }
                Exchange::Show { to, among, wanted, show } => {
                    let commitment = show.commitment;
                    for (&viewer, text) in to.iter().zip(&show.whispers) {
                        add(
                            Recipient::Seat(viewer),
                            Subject::Show { viewer, text, commitment, among, wanted },
                        );
                    }
                }
                Exchange::Split { .. } | Exchange::ShareTransfer { .. } => {
                    for held in self.delivered_by(context, exchange) {
                        add(Recipient::Keeper(held.keeper), Subject::SecretShare(held.into()));
                    }
                }
                Exchange::Key { .. }
                | Exchange::Receipt { .. }
                | Exchange::Choose { .. }
                | Exchange::Seal { .. }
                | Exchange::Open { .. }
                | Exchange::Roll { .. }
                | Exchange::Shuffle { .. }
                | Exchange::TurnUp { .. }
                | Exchange::Rekey { .. }
                | Exchange::Claim { .. } => {}
            }
        }
        whispers
    }
}

impl Whisper<'_> {
    /// The sender's public key. The recipient's secret times this key is the shared point.
    pub fn sender_key(&self, public: &PublicState) -> Point {
        match &self.subject {
            Subject::SecretShare(held) => held.encrypted.sender_key,
            Subject::Look { .. } | Subject::Show { .. } => *public.key(self.context.seat),
        }
    }

    /// The recipient's public key, and the machine that may complain about this whisper.
    pub fn recipient_key(&self, public: &PublicState) -> (Point, MachineId) {
        match self.to {
            Recipient::Seat(seat) => (*public.key(seat), public.seating.holder(seat)),
            Recipient::Keeper(machine) => (public.table.member(machine).keeping_key, machine),
        }
    }

    /// Decrypts the whisper, and checks what it holds.
    pub fn open(&self, public: &PublicState, shared: &Point) -> Result<WhisperContent, Lie> {
        let (context, deck) = (self.context, &public.deck);
        match self.subject {
            Subject::SecretShare(ref held) => {
                held.encrypted.decrypt(held.context, shared).ok_or(FalseSplit)?;
                Ok(WhisperContent::SecretShare)
            }
            Subject::Look { viewer, text, cards } => {
                let proofs: Vec<DleqProof> =
                    whisper_key(shared, context, viewer).decrypt(text).ok_or(FalseShare)?;
                let shares: Vec<_> =
                    proofs.into_iter().map(|proof| CardShare::new(context.position.step, proof)).collect();
                let each = cards.iter().zip(&shares).map(|(&card, &share)| (context.seat, card, share));
                FalseShare.unless(shares.len() == cards.len() && deck.accepts(each))?;
                Ok(WhisperContent::CardShares(shares))
            }
            Subject::Show { viewer, text, commitment, among, wanted } => {
                let shown: ShownCard = whisper_key(shared, context, viewer).decrypt(text).ok_or(FalseShow)?;
                let card = shown.card();
                FalseShow.unless(shown.commitment(context) == commitment && among.contains(&card))?;
                let each = public.table.seats().zip(&shown.shares).map(|(seat, &share)| (seat, card, share));
                FalseShare.unless(shown.shares.len() == deck.keys().len() && deck.accepts(each))?;
                let face = deck.face(card, shown.shares.iter().map(|share| share.proof.point));
                let face = face.filter(|face| wanted.contains(face)).ok_or(FalseShow)?;
                Ok(WhisperContent::Card(card, face, shown.shares))
            }
        }
    }
}
