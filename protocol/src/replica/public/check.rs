//! The checks that anybody can make on a move, with no secret.

use super::{DecodedMove, PublicState};
use crate::FaultKind::*;
use crate::Format;
use crate::crypto::equations::Equations;
use crate::crypto::proof::DleqProof;
use crate::fault::Lie;
use crate::format::message::Message;
use crate::format::show::{CardShare, ShownCard};
use crate::format::split::{self, EncryptedShare};
use crate::format::step::{Exchange, StepResponse};
use crate::replica::deck::BatchVerifier;
use waxseal_engine::{Handle, Seat};

/// The most bytes that the answer to a claim may have.
const CLAIM_LIMIT: usize = 1024;

impl PublicState {
    /// Decodes a message that this step expects, and checks the number, kinds and sizes of its responses.
    pub fn decode(&self, message: &Message) -> Result<DecodedMove, Lie> {
        self.shape_move(message.header.seat, message.decode().ok_or(Malformed)?)
    }

    /// Makes a move of a seat's responses, if their number, kinds and sizes are those that this step expects.
    pub fn shape_move(&self, seat: Seat, responses: Vec<StepResponse>) -> Result<DecodedMove, Lie> {
        let decoded = DecodedMove { seat, responses };
        let expected = self.requests_to(seat).count();
        let well_formed = self.exchanges(&decoded).filter(|&(_, one)| self.is_well_formed(seat, one)).count();
        Malformed.unless(decoded.responses.len() == expected && well_formed == expected)?;
        Ok(decoded)
    }

    fn is_well_formed(&self, seat: Seat, exchange: Exchange<'_>) -> bool {
        let has_shares = |shares: &[EncryptedShare], count| {
            shares.len() == count && shares.iter().all(EncryptedShare::is_well_formed)
        };
        match exchange {
            Exchange::Split { keepers, shares } => has_shares(shares, self.keepers_of(seat, keepers).len()),
            // After set-up, a bad share must be proven with a complaint.
            Exchange::Receipt { good } => good || !self.started,
            Exchange::ShareTransfer { inherited, shares, .. } => has_shares(shares, inherited.len()),
            Exchange::Rekey { rekey } => rekey.is_well_formed(),
            Exchange::Seal { parts, seal } => seal.has_size(parts),
            Exchange::Shuffle { cards, shuffle } => shuffle.has_size(cards.len()),
            Exchange::Look { cards, whisper, .. } => {
                whisper.has_size_of(&vec![DleqProof::BLANK; cards.len()])
            }
            Exchange::Show { to, show, .. } => {
                let blank = ShownCard::blank(self.table.terms.seats.len());
                show.whispers.len() == to.len() && show.whispers.iter().all(|one| one.has_size_of(&blank))
            }
            Exchange::TurnUp { cards, shares } => shares.len() == cards.len(),
            Exchange::Claim { answer } => answer.len() <= CLAIM_LIMIT,
            Exchange::Key { .. }
            | Exchange::Choose { .. }
            | Exchange::Open { .. }
            | Exchange::Roll { .. } => true,
        }
    }

    /// Whether each share is encrypted under the seat's own key. Format 1 allows any key.
    fn are_sent_by(&self, seat: Seat, shares: &[EncryptedShare]) -> bool {
        self.table.terms.format == Format::FIRST
            || shares.iter().all(|share| share.sender_key == *self.key(seat))
    }

    /// Leaves all of [`check`](Self::check) to a batch, if the move is well formed, and only shuffles or turns up
    /// cards. Returns whether it did.
    pub fn defer_proofs(&self, decoded: &DecodedMove, batch: &BatchVerifier) -> bool {
        let mut all = Vec::new();
        for (context, exchange) in self.exchanges(decoded) {
            all.push(match exchange {
                _ if !self.is_well_formed(decoded.seat, exchange) => return false,
                Exchange::Shuffle { shuffle, .. } => self.pile(context).equations(shuffle),
                Exchange::TurnUp { cards, shares } => self.turning_up(decoded.seat, cards, shares),
                _ => return false,
            });
        }
        all.into_iter().for_each(|equations| batch.defer(equations));
        true
    }

    /// The equations that hold if a seat's shares of those cards are right.
    fn turning_up(&self, seat: Seat, cards: &[Handle], shares: &[DleqProof]) -> Equations {
        let dated = |(&card, &proof)| (seat, card, CardShare::new(self.position.step, proof));
        self.deck.equations_of(cards.iter().zip(shares).map(dated))
    }

    /// Checks a move's proofs and commitments.
    pub fn check(&self, decoded: &DecodedMove) -> Result<(), Lie> {
        let seat = decoded.seat;
        let mut committed = self.dice_commitments.get(seat.index()).copied();
        for (context, exchange) in self.exchanges(decoded) {
            match exchange {
                Exchange::Key { key, .. } => FalseKey.unless(key.holds(&context))?,
                Exchange::Rekey { rekey } => {
                    FalseKey.unless(rekey.key.holds(&context))?;
                    FalseDiceShare
                        .unless(self.binding_dice_commitment(seat).is_none_or(|dice| dice == rekey.dice))?;
                }
                Exchange::Split { shares, .. } => {
                    FalseSplit
                        .unless(split::add_up(shares, self.key(seat)) && self.are_sent_by(seat, shares))?;
                }
                Exchange::ShareTransfer { inherited, shares, .. } => {
                    let held = inherited.iter().map(|&of| self.share(of, self.seating.holder(seat)));
                    let points = held.map(|held| Some(held?.encrypted.point));
                    FalseSplit.unless(points.eq(shares.iter().map(|share| Some(share.point))))?;
                    FalseSplit.unless(self.are_sent_by(seat, shares))?;
                }
                Exchange::Choose { options, index } => IllegalMove.unless(index < options)?,
                Exchange::Open { parts, openings } => ChangedMove.unless(match self.seal(seat) {
                    Some(seal) => seal.is_opened_by(openings, parts),
                    None => openings.is_empty(),
                })?,
                Exchange::Roll { dice } => {
                    let commitment = self.roll(context.request).commitment(seat, &dice.share);
                    FalseDiceShare.unless(committed == Some(commitment))?;
                    committed = Some(dice.next);
                }
                Exchange::Shuffle { shuffle, .. } => {
                    FalseShuffle.unless(self.deck.holds(self.pile(context).equations(shuffle)))?;
                }
                Exchange::TurnUp { cards, shares } => {
                    FalseShare.unless(self.deck.holds(self.turning_up(seat, cards, shares)))?;
                }
                Exchange::Receipt { .. }
                | Exchange::Seal { .. }
                | Exchange::Look { .. }
                | Exchange::Show { .. }
                | Exchange::Claim { .. } => {}
            }
        }
        Ok(())
    }
}
