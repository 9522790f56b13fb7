//! A seat's honest message for a step. It is a function of the ledger, the secret and the decision.

use super::{Insider, Insight};
use crate::crypto::proof::KnownPoint;
use crate::deck::DatedShare;
use crate::ledger::{Ledger, whisper_key};
use crate::seal::Seal;
use crate::show::{Show, Shown};
use crate::split::{self, Parcel};
use crate::step::{Ask, Context, Item};
use waxseal_engine::lockstep::Decision;
use waxseal_engine::{Handle, Seat};

impl Insight {
    /// Nothing if the seat is not known here, or if its decision is needed and not given.
    pub fn compose(&self, ledger: &Ledger, seat: Seat, decision: Option<&Decision>) -> Option<Vec<Item>> {
        let insider = self.insiders.get(&seat)?;
        ledger
            .asks_of(seat)
            .map(|(context, ask)| self.item(ledger, insider, context, ask, decision))
            .collect()
    }

    fn item(
        &self,
        ledger: &Ledger,
        insider: &Insider,
        context: Context,
        ask: &Ask,
        decision: Option<&Decision>,
    ) -> Option<Item> {
        let (secret, seat) = (&insider.secret, context.seat);
        let shares = |cards: &[Handle]| -> Vec<_> {
            cards.iter().map(|&card| ledger.deck.share(secret, context.place.step, seat, card)).collect()
        };
        let keeping_key = |machine| ledger.table.member(machine).keeping_key;
        Some(match (ask, decision) {
            (Ask::Key, _) => {
                Item::Key(KnownPoint::prove(secret, &context).into(), ledger.roll(0).commit(secret, seat))
            }
            (Ask::Split { keepers }, _) => {
                let keys: Vec<_> = ledger.keepers_of(seat, keepers).into_iter().map(keeping_key).collect();
                Item::Split(split::split(secret, context, &keys))
            }
            (Ask::Receipt { .. }, _) => {
                let (me, keeping) = self.keeper.as_ref()?;
                let mut mine = ledger.delivered.iter().filter(|kept| kept.keeper == *me);
                Item::Receipt(mine.all(|kept| kept.open(keeping).is_some()))
            }
            (Ask::Bequest { estate, heir, .. }, _) => {
                let parcel = |(index, &of)| {
                    Some(Parcel::new(
                        secret,
                        (context, index),
                        self.share(ledger, of)?.scalar(),
                        &keeping_key(*heir),
                    ))
                };
                Item::Bequest((0..).zip(estate).map(parcel).collect::<Option<_>>()?)
            }
            (Ask::Choose { .. }, Some(Decision::Index(index))) => Item::Choose(*index),
            (Ask::Seal { .. }, Some(Decision::Parts(parts))) => Item::Seal(Seal::new(secret, context, parts)),
            (Ask::Show { to, .. }, Some(Decision::Card(card))) => {
                Item::Show(insider.show(ledger, context, *card, to)?)
            }
            (Ask::Choose { .. } | Ask::Seal { .. } | Ask::Show { .. }, _) => return None,
            (Ask::Open { parts, .. }, _) => {
                Item::Open(ledger.sealed(seat).map_or(Some(Vec::new()), |sealed| sealed.open(secret, parts))?)
            }
            (Ask::Roll { .. }, _) => Item::Roll(ledger.roll(context.ask).release(secret, seat)),
            (Ask::Shuffle { .. }, _) => Item::Shuffle(ledger.pile(context).shuffle(secret.derive()).into()),
            (Ask::Look { seat: viewer, cards }, _) => Item::Look(
                whisper_key(insider.shared_with(*viewer, ledger), context, *viewer).lock(&shares(cards)),
            ),
            (Ask::TurnUp { cards }, _) => Item::TurnUp(shares(cards)),
            (Ask::Claim { .. }, _) => Item::Claim(ledger.play.answer(seat)?),
        })
    }
}

impl Insider {
    fn show(&self, ledger: &Ledger, context: Context, card: Handle, to: &[Seat]) -> Option<Show> {
        let Context { place, seat, .. } = context;
        let mut shares = self.cards.get(&card)?.1.clone();
        shares.insert(
            seat.index(),
            DatedShare::new(place.step, ledger.deck.share(&self.secret, place.step, seat, card)),
        );
        let shown = Shown::new(&self.secret, context, card, shares);
        let whisper =
            |&viewer: &Seat| whisper_key(self.shared_with(viewer, ledger), context, viewer).lock(&shown);
        Some(Show { commitment: shown.commitment(context), whispers: to.iter().map(whisper).collect() })
    }
}
