//! The checks that anybody can make on a message, with no secret.

use super::{Ledger, Said};
use crate::FaultKind::{self, *};
use crate::crypto::proof::Product;
use crate::deck::DatedShare;
use crate::fault::Lie;
use crate::message::Message;
use crate::show::Shown;
use crate::split::{self, Parcel};
use crate::step::{Ask, Context, Item};
use waxseal_engine::Seat;

/// The most bytes that the answer to a claim may have.
const CLAIM_LIMIT: usize = 1024;

impl Ledger {
    /// Reads a message that this step expects. Its items are of the right kinds and sizes.
    pub fn read(&self, message: &Message) -> Result<Said, Lie> {
        let said = Said { seat: message.header.seat, items: message.read().ok_or(Malformed)? };
        let whole = said.items.len() == self.asks_of(said.seat).count();
        Malformed
            .unless(whole && self.answers(&said).all(|(_, ask, item)| self.fits(said.seat, ask, item)))?;
        Ok(said)
    }

    fn fits(&self, seat: Seat, ask: &Ask, item: &Item) -> bool {
        let are =
            |parcels: &[Parcel], count| parcels.len() == count && parcels.iter().all(Parcel::is_well_formed);
        match (ask, item) {
            (Ask::Split { keepers }, Item::Split(parcels)) => {
                are(parcels, self.keepers_of(seat, keepers).len())
            }
            // Only at set-up may shares be refused without proof.
            (Ask::Receipt { .. }, Item::Receipt(good)) => *good || !self.started,
            (Ask::Bequest { estate, .. }, Item::Bequest(parcels)) => are(parcels, estate.len()),
            (Ask::Seal { parts, .. }, Item::Seal(seal)) => seal.has_size(*parts),
            (Ask::Shuffle { cards, .. }, Item::Shuffle(shuffle)) => shuffle.has_size(cards.len()),
            (Ask::Look { cards, .. }, Item::Look(whisper)) => {
                whisper.fits(&vec![Product::BLANK; cards.len()])
            }
            (Ask::Show { to, .. }, Item::Show(show)) => {
                let blank = Shown::blank(self.table.terms.seats.len());
                show.whispers.len() == to.len() && show.whispers.iter().all(|whisper| whisper.fits(&blank))
            }
            (Ask::TurnUp { cards }, Item::TurnUp(shares)) => shares.len() == cards.len(),
            (Ask::Claim { .. }, Item::Claim(answer)) => answer.len() <= CLAIM_LIMIT,
            (Ask::Key, Item::Key(..))
            | (Ask::Choose { .. }, Item::Choose(_))
            | (Ask::Open { .. }, Item::Open(_))
            | (Ask::Roll { .. }, Item::Roll(_)) => true,
            _ => false,
        }
    }

    /// Checks its proofs and commitments.
    pub fn check(&self, said: &Said) -> Result<(), Lie> {
        let mut committed = self.dice.get(said.seat.index()).copied();
        for (context, ask, item) in self.answers(said) {
            if let Item::Roll(dice) = item {
                let commitment = self.roll(context.ask).commitment(said.seat, &dice.share);
                FalseDiceShare.unless(committed.replace(dice.next) == Some(commitment))?;
            } else if let Some((kind, holds)) = self.verdict(context, ask, item) {
                kind.unless(holds)?;
            }
        }
        Ok(())
    }

    /// Whether an item holds, and the lie that it is if not; nothing if it has no public check.
    fn verdict(&self, context: Context, ask: &Ask, item: &Item) -> Option<(FaultKind, bool)> {
        let seat = context.seat;
        Some(match (ask, item) {
            (_, Item::Key(key, _)) => (FalseKey, key.holds(&context)),
            (_, Item::Split(parcels)) => (FalseSplit, split::add_up(parcels, self.key(seat))),
            (Ask::Bequest { estate, .. }, Item::Bequest(parcels)) => {
                let kept = estate.iter().map(|&of| self.share(of, self.seating.holder(seat)));
                let points = kept.map(|kept| kept.map(|kept| kept.parcel.point));
                (FalseSplit, points.eq(parcels.iter().map(|parcel| Some(parcel.point))))
            }
            (Ask::Choose { options, .. }, Item::Choose(index)) => (IllegalMove, index < options),
            (Ask::Open { parts, .. }, Item::Open(openings)) => {
                let opens = self.sealed(seat).map(|sealed| sealed.is_opened_by(openings, parts));
                (ChangedMove, opens.unwrap_or(openings.is_empty()))
            }
            (_, Item::Shuffle(shuffle)) => {
                (FalseShuffle, self.deck.holds(self.pile(context).equations(shuffle)))
            }
            (Ask::TurnUp { cards }, Item::TurnUp(shares)) => {
                let dated = |(&card, &share)| (seat, card, DatedShare::new(self.place.step, share));
                (FalseShare, self.deck.accepts(cards.iter().zip(shares).map(dated)))
            }
            _ => return None,
        })
    }
}
