//! What the secrets of some seats show of a game. A player has its own seats', and the audit all that were opened.

mod check;
mod compose;

pub(crate) use check::{Finding, PrivateCheck};

use super::public::{DecodedMove, PublicState, Recipient, WhisperContent};
use crate::MachineId;
use crate::crypto::group::Point;
use crate::crypto::secret::Secret;
use crate::format::show::CardShare;
use crate::format::split;
use crate::format::step::{StepRequest, StepResponse};
use std::collections::BTreeMap;
use std::sync::OnceLock;
use waxseal_engine::lockstep::{Decision, PrivateResult, SealedPart};
use waxseal_engine::{Face, Handle, Seat};

pub(crate) type SeatSecrets = BTreeMap<Seat, Secret>;

type SeatResult = PrivateResult<Vec<SealedPart>>;

#[derive(Clone)]
pub(crate) struct PrivateState {
    seats: BTreeMap<Seat, KnownSeat>,
    /// This machine and its keeping secret, unless it only watches or audits.
    keeper: Option<(MachineId, Secret)>,
}

/// A seat whose secret is known.
#[derive(Clone)]
struct KnownSeat {
    seat: Seat,
    secret: Secret,
    /// The Diffie-Hellman point that it shares with each seat.
    shared: [OnceLock<Point>; Seat::MOST],
    /// Each card that it has seen, with the other seats' shares, which it needs to show the card.
    cards: BTreeMap<Handle, (Face, Vec<CardShare>)>,
}

impl PrivateState {
    pub fn new(secrets: &SeatSecrets, keeper: Option<(MachineId, Secret)>) -> Self {
        let known = |(&seat, secret): (&Seat, &Secret)| {
            let (shared, cards) = Default::default();
            (seat, KnownSeat { seat, secret: secret.clone(), shared, cards })
        };
        Self { seats: secrets.iter().map(known).collect(), keeper }
    }

    pub fn secret(&self, seat: Seat) -> Option<&Secret> {
        Some(&self.seats.get(&seat)?.secret)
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
        cards.map(|(&card, (face, _))| (card, *face))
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
    fn shared_with(&self, other: Seat, public: &PublicState) -> &Point {
        self.shared[other.index()].get_or_init(|| self.secret.times(public.key(other)))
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
                    learned.push(PrivateResult::Showed(card, self.cards.get(&card)?.0));
                } else if to.contains(&self.seat) {
                    let [WhisperContent::Card(card, face, shares)] = whispers else { return None };
                    self.remember(*card, *face, shares.clone());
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
                    self.remember(card, face, shares);
                }
            }
            StepRequest::Key
            | StepRequest::Split { .. }
            | StepRequest::Receipt { .. }
            | StepRequest::ShareTransfer { .. }
            | StepRequest::Choose { .. }
            | StepRequest::Open { .. }
            | StepRequest::Roll { .. }
            | StepRequest::Shuffle { .. }
            | StepRequest::Claim { .. } => {}
        }
        Some(learned)
    }

    /// Remembers a card, given every seat's share of it.
    fn remember(&mut self, card: Handle, face: Face, mut shares: Vec<CardShare>) {
        shares.remove(self.seat.index());
        self.cards.insert(card, (face, shares));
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
        let face = public.deck.face_for(&self.secret, card, &others)?;
        self.cards.insert(card, (face, others));
        Some(face)
    }
}
