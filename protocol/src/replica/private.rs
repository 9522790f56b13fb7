//! What the secrets of some seats show of a game. A player has its own seats', and the audit all that were opened.

mod check;
mod compose;
mod keyring;

pub(crate) use check::{Finding, PrivateCheck};
pub(crate) use keyring::Keyring;

use super::public::{DecodedMove, PublicState, Recipient, Stage, WhisperContent};
use crate::MachineId;
use crate::crypto::group::Point;
use crate::crypto::secret::Secret;
use crate::format::dice::{DiceShare, Roll};
use crate::format::position::Context;
use crate::format::rekey::Rekey;
use crate::format::show::CardShare;
use crate::format::split;
use crate::format::step::{Exchange, StepRequest, StepResponse};
use std::collections::BTreeMap;
use std::sync::OnceLock;
use waxseal_engine::lockstep::{Decision, PrivateResult, SealedPart};
use waxseal_engine::{Face, Handle, Seat};

/// The first secret of each of some seats.
pub(crate) type SeatSecrets = BTreeMap<Seat, Secret>;

type SeatResult = PrivateResult<Vec<SealedPart>>;

#[derive(Clone)]
pub(crate) struct PrivateState {
    seats: BTreeMap<Seat, KnownSeat>,
    /// The known secrets of keys that seats publish after their first. A seat is forgotten at any other new key.
    pub later: Vec<(Seat, Secret)>,
    /// This machine and its keeping secret, unless it only watches or audits.
    keeper: Option<(MachineId, Secret)>,
}

/// A seat whose secrets so far are all known.
#[derive(Clone)]
struct KnownSeat {
    seat: Seat,
    /// The secret of each of its keys, in order.
    secrets: Vec<Secret>,
    /// The Diffie-Hellman point that it shares with each seat.
    shared: [OnceLock<Point>; Seat::MOST],
    /// Each card that it has seen.
    cards: BTreeMap<Handle, Face>,
    /// The other seats' shares of those cards, which it needs to show one. An audit shows none, and keeps none.
    shares: Option<BTreeMap<Handle, Vec<CardShare>>>,
}

impl PrivateState {
    pub fn new(secrets: &SeatSecrets, keeper: Option<(MachineId, Secret)>) -> Self {
        let known = |(&seat, secret): (&Seat, &Secret)| {
            let (shared, cards) = Default::default();
            let shares = keeper.is_some().then(BTreeMap::new);
            (seat, KnownSeat { seat, secrets: vec![secret.clone()], shared, cards, shares })
        };
        Self { seats: secrets.iter().map(known).collect(), later: Vec::new(), keeper }
    }

    /// The seat's current secret.
    pub fn secret(&self, seat: Seat) -> Option<&Secret> {
        self.secrets(seat).last()
    }

    /// The secret of each key that the seat has published so far, or none at all.
    pub fn secrets(&self, seat: Seat) -> &[Secret] {
        self.seats.get(&seat).map_or(&[], |known| &known.secrets)
    }

    /// The secret with which one of this machine's own seats answers a request for a new key.
    ///
    /// It is derived from the keeping secret, which is never revealed, so that an old journal gives it again.
    fn next_secret(&self, public: &PublicState, context: Context) -> Option<Secret> {
        let (me, keeping) = self.keeper.as_ref()?;
        let previous = self.secret(context.seat)?.exposed();
        let derive = || Secret::new(keeping.kdf().scalar("new seat secret", &(context, previous)));
        (public.table.owner(context.seat) == *me).then(derive)
    }

    /// The secret of a new key, if it is known.
    fn secret_of_rekey(&self, public: &PublicState, context: Context, rekey: &Rekey) -> Option<Secret> {
        let later = self.later.iter().filter(|(seat, _)| *seat == context.seat).map(|(_, secret)| secret);
        let own = self.next_secret(public, context);
        own.iter().chain(later).find(|secret| secret.point() == rekey.key.point).cloned()
    }

    /// Takes in the new keys of a step. Returns the seats whose new secrets are unknown.
    fn learn_rekeys(&mut self, public: &PublicState, moves: &[&DecodedMove]) -> Vec<Seat> {
        let mut lost = Vec::new();
        for (context, exchange) in moves.iter().flat_map(|decoded| public.exchanges(decoded)) {
            let Exchange::Rekey { rekey } = exchange else { continue };
            match (self.secret_of_rekey(public, context, rekey), self.seats.get_mut(&context.seat)) {
                (Some(secret), Some(known)) => known.secrets.push(secret),
                (None, Some(_)) => lost.push(context.seat),
                (_, None) => {}
            }
        }
        self.seats.retain(|seat, _| !lost.contains(seat));
        for known in self.seats.values_mut() {
            known.shared = Default::default();
        }
        lost
    }

    pub fn secret_of(&self, recipient: Recipient) -> Option<&Secret> {
        match (recipient, &self.keeper) {
            (Recipient::Seat(seat), _) => self.secret(seat),
            (Recipient::Keeper(machine), Some((me, secret))) if machine == *me => Some(secret),
            (Recipient::Keeper(_), _) => None,
        }
    }

    /// The cards that a seat has seen.
    pub fn cards(&self, seat: Seat) -> impl Iterator<Item = (Handle, Face)> {
        let cards = self.seats.get(&seat).into_iter().flat_map(|known| &known.cards);
        cards.map(|(&card, &face)| (card, face))
    }

    /// This machine's share of the seat's secret.
    pub fn share(&self, public: &PublicState, of: Seat) -> Option<Secret> {
        let (me, keeping) = self.keeper.as_ref()?;
        public.share(of, *me)?.decrypt(keeping)
    }

    /// The seat's secret, right after its shares have been transferred to this machine.
    pub fn inherited_secret(&self, public: &PublicState, of: Seat) -> Option<Secret> {
        let (_, keeping) = self.keeper.as_ref()?;
        let given = public.delivered.iter().filter(|held| held.of == of).map(|held| held.decrypt(keeping));
        let shares: Vec<Secret> = given.chain([self.share(public, of)]).collect::<Option<_>>()?;
        let secret = split::join(shares.iter().map(Secret::scalar));
        (secret.point() == *public.key(of)).then_some(secret)
    }

    /// Takes in a whole step, before the public state applies it.
    ///
    /// Returns what each known seat learned, and the seats that a lie kept from learning what they should have.
    pub fn learn(
        &mut self,
        public: &PublicState,
        moves: &[&DecodedMove],
        checks: &[&PrivateCheck],
    ) -> (Vec<(Seat, SeatResult)>, Vec<Seat>) {
        if let Stage::Rekey(_) = public.stage {
            return (Vec::new(), self.learn_rekeys(public, moves));
        }
        let (mut results, mut lost) = (Vec::new(), Vec::new());
        for (at, request) in (0..).zip(&public.requests) {
            for (&seat, known) in &mut self.seats {
                let opened = checks.iter().flat_map(|check| &check.whispers);
                let to_seat = opened.filter(|whisper| whisper.request == at && whisper.to == seat);
                let whispers: Vec<_> = to_seat.map(|whisper| &whisper.content).collect();
                let own = moves.iter().zip(checks).find(|(decoded, _)| decoded.seat == seat);
                let decision = own.and_then(|(_, check)| check.decision.as_ref());
                match known.learn(public, request, decision, &whispers, public.responses_to(at, moves)) {
                    Some(learned) => results.extend(learned.into_iter().map(|result| (seat, result))),
                    None => lost.push(seat),
                }
            }
        }
        (results, lost)
    }
}

impl KnownSeat {
    fn secret(&self) -> &Secret {
        &self.secrets[self.secrets.len() - 1]
    }

    /// The deck is encrypted under the seats' first keys for the whole game.
    fn deck_secret(&self) -> &Secret {
        &self.secrets[0]
    }

    fn dice_share(&self, public: &PublicState, roll: Roll) -> DiceShare {
        let secret_for = |roll| &self.secrets[public.key_index_for(self.seat, roll)];
        let next = roll.next().commit(secret_for(roll.next()), self.seat);
        DiceShare { share: roll.share(secret_for(roll), self.seat), next }
    }

    fn shared_with(&self, other: Seat, public: &PublicState) -> &Point {
        self.shared[other.index()].get_or_init(|| self.secret().times(public.key(other)))
    }

    /// What the seat learns from one request. Returns `None` if a lie keeps it from learning that.
    fn learn<'a>(
        &mut self,
        public: &PublicState,
        request: &StepRequest,
        decision: Option<&Decision>,
        whispers: &[&WhisperContent],
        responses: impl Iterator<Item = &'a StepResponse>,
    ) -> Option<Vec<SeatResult>> {
        let mut learned = Vec::new();
        match request {
            StepRequest::Seal { seats, .. } => {
                if seats.contains(&self.seat) {
                    let Decision::Parts(parts) = decision? else { return None };
                    learned.push(PrivateResult::Sealed(parts.clone()));
                }
            }
            StepRequest::Show { seat, to, .. } => {
                if *seat == self.seat {
                    let &Decision::Card(card) = decision? else { return None };
                    learned.push(PrivateResult::Showed(card, *self.cards.get(&card)?));
                } else if to.contains(&self.seat) {
                    let [WhisperContent::Card(card, face, shares)] = whispers else { return None };
                    self.remember(*card, *face, self.of_others(shares.clone()));
                    learned.push(PrivateResult::Shown(*seat, *card, *face));
                }
            }
            StepRequest::Look { seat, cards } => {
                if *seat == self.seat {
                    for (nth, &card) in cards.iter().enumerate() {
                        learned.push(PrivateResult::Saw(card, self.look(public, card, nth, whispers)?));
                    }
                }
            }
            StepRequest::TurnUp { cards } => {
                let mut lists = Vec::new();
                for response in responses {
                    let StepResponse::TurnUp(proofs) = response else { return None };
                    lists.push(proofs);
                }
                for (nth, &card) in cards.iter().enumerate() {
                    let shares: Vec<_> = lists
                        .iter()
                        .map(|proofs| CardShare::new(public.position.step, proofs[nth]))
                        .collect();
                    let face = public.deck.face(card, shares.iter().map(|share| share.proof.point))?;
                    self.remember(card, face, self.of_others(shares));
                }
            }
            StepRequest::Key
            | StepRequest::Split { .. }
            | StepRequest::Receipt { .. }
            | StepRequest::ShareTransfer { .. }
            | StepRequest::Rekey { .. }
            | StepRequest::Choose { .. }
            | StepRequest::Open { .. }
            | StepRequest::Roll { .. }
            | StepRequest::Shuffle { .. }
            | StepRequest::Claim { .. } => {}
        }
        Some(learned)
    }

    /// Takes this seat's own out of every seat's share of a card.
    fn of_others(&self, mut shares: Vec<CardShare>) -> Vec<CardShare> {
        shares.remove(self.seat.index());
        shares
    }

    fn remember(&mut self, card: Handle, face: Face, others: Vec<CardShare>) {
        self.cards.insert(card, face);
        if let Some(shares) = &mut self.shares {
            shares.insert(card, others);
        }
    }

    /// Decrypts the `nth` card of a look with the other seats' whispers, and remembers it.
    fn look(
        &mut self,
        public: &PublicState,
        card: Handle,
        nth: usize,
        whispers: &[&WhisperContent],
    ) -> Option<Face> {
        let mut others = Vec::new();
        for whisper in whispers {
            let WhisperContent::CardShares(shares) = whisper else { return None };
            others.push(shares[nth]);
        }
        let face = public.deck.face_for(self.deck_secret(), card, &others)?;
        self.remember(card, face, others);
        Some(face)
    }
}
