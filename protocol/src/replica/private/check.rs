//! The checks on a move that need the secret of its seat, or of a seat that it whispers to.

use super::{KnownSeat, PrivateState};
use crate::FaultKind::{FalseClaim, IllegalMove, NotDerived};
use crate::crypto::group::Point;
use crate::crypto::secret::Secret;
use crate::fault::Lie;
use crate::format::position::Context;
use crate::format::step::Exchange;
use crate::replica::public::{DecodedMove, PublicState, Recipient, Whisper, WhisperContent};
use waxseal_engine::Seat;
use waxseal_engine::lockstep::Decision;

/// What the known secrets show of one move.
#[derive(Clone, Debug, Default)]
pub(crate) struct PrivateCheck {
    /// The move's valid whispers to seats, as far as the known secrets open them.
    pub whispers: Vec<OpenedWhisper>,
    /// What the move's seat decided, if its secret is known.
    pub decision: Option<Decision>,
    /// The first lie in the move.
    pub finding: Option<Finding>,
}

#[derive(Clone, Debug)]
pub(crate) struct OpenedWhisper {
    /// The index of the request that it responds to.
    pub request: u32,
    pub to: Seat,
    pub content: WhisperContent,
}

/// A lie, and how to prove it.
#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub lie: Lie,
    /// The party whose secret shows the lie.
    pub witness: Recipient,
    /// The index of the whisper that has the lie, if it was sent to the witness.
    pub whisper: Option<u32>,
}

impl PrivateState {
    /// Opens a move as far as the known secrets allow. A machine's `own` move is not checked against its secret.
    pub fn check(&self, public: &PublicState, decoded: &DecodedMove, own: bool) -> PrivateCheck {
        let mut check = PrivateCheck::default();
        for (index, whisper) in (0..).zip(public.whispers(decoded)) {
            let Some((shared, witness)) = self.shared_point(public, &whisper, own) else { continue };
            match (whisper.open(public, &shared), whisper.to) {
                (Ok(content), Recipient::Seat(to)) => {
                    check.whispers.push(OpenedWhisper { request: whisper.context.request, to, content });
                }
                (Ok(_), Recipient::Keeper(_)) => {}
                (Err(lie), to) => {
                    let whisper = (witness == to).then_some(index);
                    // A machine can complain only for a seat that it holds, so such a lie comes first.
                    let is_held = |witness| match (witness, &self.keeper) {
                        (Recipient::Seat(seat), Some((me, _))) => public.seating.holder(seat) == *me,
                        _ => true,
                    };
                    if check.finding.as_ref().is_none_or(|first| !is_held(first.witness) && is_held(witness))
                    {
                        check.finding = Some(Finding { lie, witness, whisper });
                    }
                }
            }
        }
        if !own && let Err(lie) = self.check_rekey(public, decoded) {
            check.finding = Some(Finding { lie, witness: Recipient::Seat(decoded.seat), whisper: None });
        }
        let Some(known) = self.seats.get(&decoded.seat) else { return check };
        for (context, exchange) in public.exchanges(decoded) {
            let decision = decision(known.secret(), context, exchange);
            if !own
                && let Err(lie) = check_against_secret(public, known, context, exchange, decision.as_ref())
            {
                let witness = Recipient::Seat(decoded.seat);
                check.finding.get_or_insert(Finding { lie, witness, whisper: None });
            }
            if decision.is_some() {
                check.decision = decision;
            }
        }
        check
    }

    /// Checks a new key's lock and dice commitment. This needs only the new secret, since a false lock hides the others.
    fn check_rekey(&self, public: &PublicState, decoded: &DecodedMove) -> Result<(), Lie> {
        let Some((context, Exchange::Rekey { rekey })) = public.exchanges(decoded).next() else {
            return Ok(());
        };
        let Some(secret) = self.secret_of_rekey(public, context, rekey) else { return Ok(()) };
        let seat = decoded.seat;
        NotDerived.unless(rekey.unlock(&secret, context.table, seat, public.key(seat)).is_some())?;
        NotDerived.unless(
            rekey.dice
                == public.binding_dice_commitment(seat).unwrap_or(public.roll(0).commit(&secret, seat)),
        )
    }

    /// The point that opens a whisper, and the party whose secret gave it.
    fn shared_point(
        &self,
        public: &PublicState,
        whisper: &Whisper<'_>,
        own: bool,
    ) -> Option<(Point, Recipient)> {
        let sender = whisper.context.seat;
        match whisper.to {
            // At set-up, a bad share is refused in the receipt, which blames nobody.
            Recipient::Keeper(_) if !public.started => None,
            Recipient::Keeper(_) => {
                Some((self.secret_of(whisper.to)?.times(&whisper.sender_key(public)), whisper.to))
            }
            Recipient::Seat(viewer) => match self.seats.get(&viewer) {
                Some(known) => Some((*known.shared_with(sender, public), whisper.to)),
                None if own => None,
                None => {
                    Some((*self.seats.get(&sender)?.shared_with(viewer, public), Recipient::Seat(sender)))
                }
            },
        }
    }
}

/// The decision in a response. A seal or a show that is not derived from the secret has none.
fn decision(secret: &Secret, context: Context, exchange: Exchange<'_>) -> Option<Decision> {
    match exchange {
        Exchange::Choose { index, .. } => Some(Decision::Index(index)),
        Exchange::Seal { seal, .. } => seal.decrypt(secret, context).map(Decision::Parts),
        Exchange::Show { among, show, .. } => show.card(secret, context, among).map(Decision::Card),
        Exchange::Key { .. }
        | Exchange::Split { .. }
        | Exchange::Receipt { .. }
        | Exchange::ShareTransfer { .. }
        | Exchange::Rekey { .. }
        | Exchange::Open { .. }
        | Exchange::Roll { .. }
        | Exchange::Shuffle { .. }
        | Exchange::Look { .. }
        | Exchange::TurnUp { .. }
        | Exchange::Claim { .. } => None,
    }
}

/// Checks that a response is derived from its seat's secret, and that the rules allow it.
fn check_against_secret(
    public: &PublicState,
    known: &KnownSeat,
    context: Context,
    exchange: Exchange<'_>,
    decision: Option<&Decision>,
) -> Result<(), Lie> {
    let (seat, secret) = (context.seat, known.secret());
    match exchange {
        Exchange::Key { dice, .. } => NotDerived.unless(dice == public.roll(0).commit(secret, seat)),
        Exchange::Roll { dice } => {
            NotDerived.unless(*dice == known.dice_share(public, public.roll(context.request)))
        }
        Exchange::Shuffle { shuffle, .. } => {
            NotDerived.unless(public.deck.is_mix(&public.pile(context), secret, &shuffle.cards))
        }
        Exchange::Choose { .. } | Exchange::Seal { .. } | Exchange::Show { .. } => {
            let decision = decision.ok_or(NotDerived)?;
            if !public.play.knows(seat) {
                return Ok(());
            }
            IllegalMove.if_objected(public.play.review_decision(seat, decision))
        }
        Exchange::Claim { answer } => FalseClaim.if_objected(public.play.review_answer(seat, answer)),
        Exchange::Split { .. }
        | Exchange::Receipt { .. }
        | Exchange::ShareTransfer { .. }
        | Exchange::Rekey { .. }
        | Exchange::Open { .. }
        | Exchange::Look { .. }
        | Exchange::TurnUp { .. } => Ok(()),
    }
}
