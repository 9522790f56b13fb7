//! A seat's honest move in a step. It depends only on the public state, the seat's secret and its decision.

use super::{KnownSeat, PrivateState};
use crate::crypto::proof::SchnorrProof;
use crate::format::position::Context;
use crate::format::rekey::Rekey;
use crate::format::seal::Seal;
use crate::format::show::{CardShare, Show, ShownCard};
use crate::format::split::{self, EncryptedShare};
use crate::format::step::{StepRequest, StepResponse};
use crate::replica::public::{PublicState, whisper_key};
use waxseal_engine::lockstep::Decision;
use waxseal_engine::{Handle, Seat};

impl PrivateState {
    /// Returns `None` if the seat's secret is unknown, or if the step needs a decision that is not given.
    pub fn compose(
        &self,
        public: &PublicState,
        seat: Seat,
        decision: Option<&Decision>,
    ) -> Option<Vec<StepResponse>> {
        let known = self.seats.get(&seat)?;
        let respond = |(context, request)| self.respond(public, known, context, request, decision);
        public.requests_to(seat).map(respond).collect()
    }

    fn respond(
        &self,
        public: &PublicState,
        known: &KnownSeat,
        context: Context,
        request: &StepRequest,
        decision: Option<&Decision>,
    ) -> Option<StepResponse> {
        let (secret, seat) = (known.secret(), context.seat);
        let format = public.table.terms.format;
        let card_shares = |cards: &[Handle]| -> Vec<_> {
            cards
                .iter()
                .map(|&card| public.deck.share(known.deck_secret(), context.position.step, seat, card))
                .collect()
        };
        let keeping_key = |machine| public.table.member(machine).keeping_key;
        Some(match request {
            StepRequest::Key => {
                let key = SchnorrProof::prove(secret, &context);
                StepResponse::Key(key.into(), public.roll(0).commit(secret, seat))
            }
            StepRequest::Rekey { .. } => {
                let next = self.next_secret(public, context)?;
                let dice = public.binding_dice_commitment(seat).unwrap_or(public.roll(0).commit(&next, seat));
                StepResponse::Rekey(Rekey::new(&next, secret, context, dice).into())
            }
            StepRequest::Split { keepers } => {
                let keys: Vec<_> = public.keepers_of(seat, keepers).into_iter().map(keeping_key).collect();
                StepResponse::Split(split::split(format, secret, context, &keys))
            }
            StepRequest::Receipt { .. } => {
                let (me, keeping) = self.keeper.as_ref()?;
                let mut mine = public.delivered.iter().filter(|held| held.keeper == *me);
                StepResponse::Receipt(mine.all(|held| held.decrypt(keeping).is_some()))
            }
            StepRequest::ShareTransfer { inherited, heir, .. } => {
                let encrypt = |(index, &of)| {
                    let share = self.share(public, of)?;
                    Some(EncryptedShare::new(
                        format,
                        secret,
                        (context, index),
                        share.scalar(),
                        &keeping_key(*heir),
                    ))
                };
                StepResponse::ShareTransfer((0..).zip(inherited).map(encrypt).collect::<Option<_>>()?)
            }
            StepRequest::Choose { .. } => {
                let Decision::Index(index) = decision? else { return None };
                StepResponse::Choose(*index)
            }
            StepRequest::Seal { .. } => {
                let Decision::Parts(parts) = decision? else { return None };
                StepResponse::Seal(Seal::new(secret, context, parts))
            }
            StepRequest::Open { parts, .. } => StepResponse::Open(match public.seal(seat) {
                Some(seal) => {
                    seal.open(&known.secrets[public.key_index_at(seat, seal.context.position.step)], parts)?
                }
                None => Vec::new(),
            }),
            StepRequest::Roll { .. } => {
                StepResponse::Roll(known.dice_share(public, public.roll(context.request)))
            }
            StepRequest::Shuffle { .. } => {
                StepResponse::Shuffle(public.pile(context).shuffle(secret.kdf()).into())
            }
            StepRequest::Look { seat: viewer, cards } => {
                let key = whisper_key(known.shared_with(*viewer, public), context, *viewer);
                StepResponse::Look(key.encrypt(&card_shares(cards)))
            }
            StepRequest::Show { to, .. } => {
                let Decision::Card(card) = decision? else { return None };
                StepResponse::Show(known.show(public, context, *card, to)?)
            }
            StepRequest::TurnUp { cards } => StepResponse::TurnUp(card_shares(cards)),
            StepRequest::Claim { .. } => StepResponse::Claim(public.play.answer(seat)?),
        })
    }
}

impl KnownSeat {
    fn show(&self, public: &PublicState, context: Context, card: Handle, to: &[Seat]) -> Option<Show> {
        let (step, mut shares) = (context.position.step, self.shares.as_ref()?.get(&card)?.clone());
        let own = CardShare::new(step, public.deck.share(self.deck_secret(), step, self.seat, card));
        shares.insert(self.seat.index(), own);
        let shown = ShownCard::new(self.secret(), context, card, shares);
        let whisper =
            |&viewer: &Seat| whisper_key(self.shared_with(viewer, public), context, viewer).encrypt(&shown);
        Some(Show { commitment: shown.commitment(context), whispers: to.iter().map(whisper).collect() })
    }
}
