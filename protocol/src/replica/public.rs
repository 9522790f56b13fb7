//! The public state of a game in progress. It is the same for players, spectators and the audit.

mod advance;
mod check;
mod whisper;

pub(crate) use whisper::{Recipient, Whisper, WhisperContent, whisper_key};

use super::deck::EncryptedDeck;
use crate::ballots::seating::Seating;
use crate::crypto::elgamal::Ciphertext;
use crate::crypto::group::{EncodedScalar, Point};
use crate::crypto::hash::{Digest, checksum};
use crate::crypto::secret::Secret;
use crate::crypto::shuffle::Pile;
use crate::format::dice::Roll;
use crate::format::message::{Header, Message, MessageKind};
use crate::format::position::{ChainPosition, Context};
use crate::format::seal::StoredSeal;
use crate::format::split::HeldShare;
use crate::format::step::{Exchange, StepRequest, StepResponse};
use crate::format::terms::CheckedTable;
use crate::{MachineId, RecordStep, TermsError};
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{Request, Seat};

/// What the current step is for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Keys,
    /// The keepers send their shares of these seats' secrets to this heir.
    ShareTransfer(Vec<Seat>, MachineId),
    /// These seats, whose machine has returned, publish new keys.
    Rekey(Vec<Seat>),
    Split,
    Receipts,
    /// The game is in play, or has ended and waits for the ballot to stop.
    Play,
    /// A machine refused its shares at set-up.
    Refused,
    /// A ballot to stop has carried.
    Stopped,
}

#[derive(Clone)]
pub(crate) struct PublicState {
    pub table: Arc<CheckedTable>,
    pub position: ChainPosition,
    pub requests: Vec<StepRequest>,
    pub stage: Stage,
    pub seating: Seating,
    /// Whether set-up is over.
    pub started: bool,
    pub play: GameState,
    pub deck: EncryptedDeck,
    /// The shares of the last split that every keeper gave a receipt for.
    pub shares: Vec<HeldShare>,
    /// The shares of a split that still lacks receipts, or of the last share transfer.
    pub delivered: Vec<HeldShare>,
    /// The hash of the game's public state.
    state: Digest,
    /// The keys that seats have published after their first, in order.
    later_keys: Vec<LaterKey>,
    next_roll: Roll,
    /// Each seat's commitment to its share of the next roll.
    dice_commitments: Vec<Digest>,
    seals: BTreeMap<Seat, StoredSeal>,
    /// The piles that are being shuffled.
    piles: Vec<Vec<Ciphertext>>,
    /// How many seats have shuffled those piles.
    turn: u8,
}

#[derive(Clone)]
struct LaterKey {
    seat: Seat,
    key: Point,
    /// The step at which it was published.
    step: RecordStep,
    /// The first roll whose share is derived from its secret.
    first_roll: u32,
}

/// The game's own state, in a box that can be cloned.
pub(crate) struct GameState(Box<dyn Lockstep>);

impl Clone for GameState {
    fn clone(&self) -> Self {
        Self(self.copy())
    }
}

impl Deref for GameState {
    type Target = Box<dyn Lockstep>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl DerefMut for GameState {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// A seat's move in the current step. It is well formed, but its proofs may be false.
#[derive(Clone, Debug)]
pub(crate) struct DecodedMove {
    pub seat: Seat,
    /// One response for each request that awaits the seat.
    pub responses: Vec<StepResponse>,
}

impl PublicState {
    /// The state before the first step. The game tracks the secrets of the seats in `known`.
    pub fn new(table: Arc<CheckedTable>, known: &[Seat]) -> Result<Self, TermsError> {
        let play = table.start(known)?;
        Ok(Self {
            position: ChainPosition::first(table.id),
            requests: vec![StepRequest::Key],
            stage: Stage::Keys,
            seating: Seating::new(&table),
            started: false,
            state: checksum(&play.state()),
            play: GameState(play),
            deck: EncryptedDeck::new(table.id),
            shares: Vec::new(),
            delivered: Vec::new(),
            later_keys: Vec::new(),
            next_roll: Roll { table: table.id, number: 0 },
            dice_commitments: Vec::new(),
            seals: BTreeMap::new(),
            piles: Vec::new(),
            turn: 0,
            table,
        })
    }

    /// The seats that this step waits for, in order.
    pub fn awaited(&self) -> impl Iterator<Item = Seat> {
        self.table.seats().filter(|&seat| self.requests.iter().any(|request| request.awaits(seat)))
    }

    /// The header that the seat's message for this step must have.
    pub fn header(&self, seat: Seat) -> Header {
        Header { kind: MessageKind::Move, position: self.position, seat, by: self.seating.holder(seat) }
    }

    pub fn expects(&self, header: &Header) -> bool {
        self.awaited().any(|seat| self.header(seat) == *header)
    }

    /// Whether the game has been played to its end.
    pub fn has_ended(&self) -> bool {
        self.started && self.play.requests().is_empty()
    }

    /// Whether this step is a turn of a shuffle.
    pub fn is_shuffling(&self) -> bool {
        self.stage == Stage::Play && !self.piles.is_empty()
    }

    /// The requests that await the seat, each with the context of its response.
    pub fn requests_to(&self, seat: Seat) -> impl Iterator<Item = (Context, &StepRequest)> {
        let context = move |request| Context { table: self.table.id, position: self.position, seat, request };
        (0..).map(context).zip(&self.requests).filter(move |(_, request)| request.awaits(seat))
    }

    /// Each response of a move, with its request.
    pub fn exchanges<'a>(
        &'a self,
        decoded: &'a DecodedMove,
    ) -> impl Iterator<Item = (Context, Exchange<'a>)> {
        let pairs = self.requests_to(decoded.seat).zip(&decoded.responses);
        pairs.filter_map(|((context, request), response)| Some((context, Exchange::new(request, response)?)))
    }

    /// Every seat's response to the request with this index.
    pub fn responses_to<'a>(
        &'a self,
        request: u32,
        moves: &[&'a DecodedMove],
    ) -> impl Iterator<Item = &'a StepResponse> {
        let all = moves.iter().flat_map(|decoded| self.requests_to(decoded.seat).zip(&decoded.responses));
        all.filter(move |((context, _), _)| context.request == request).map(|(_, response)| response)
    }

    /// The seat's current key. Its shares of cards are always under its first, which the deck has.
    pub fn key(&self, seat: Seat) -> &Point {
        self.later_keys_of(seat).next_back().map_or(&self.deck.keys()[seat.index()], |later| &later.key)
    }

    fn later_keys_of(&self, seat: Seat) -> impl DoubleEndedIterator<Item = &LaterKey> {
        self.later_keys.iter().filter(move |later| later.seat == seat)
    }

    /// The index, among the seat's keys, of the one that it had at a step.
    pub fn key_index_at(&self, seat: Seat, step: RecordStep) -> usize {
        self.later_keys_of(seat).filter(|later| later.step < step).count()
    }

    /// The index, among the seat's keys, of the one whose secret gives its share of a roll.
    pub fn key_index_for(&self, seat: Seat, roll: Roll) -> usize {
        self.later_keys_of(seat).filter(|later| later.first_roll <= roll.number).count()
    }

    /// How many rolls the game's current step has.
    ///
    /// A new secret does not reach these, because the seat may have seen the others' shares before it chose one.
    fn interrupted_rolls(&self) -> u32 {
        self.play.requests().iter().filter(|request| matches!(request, Request::Roll { .. })).count() as u32
    }

    /// The dice commitment that a seat must repeat with a new key, if its next roll has begun.
    pub fn binding_dice_commitment(&self, seat: Seat) -> Option<Digest> {
        (self.interrupted_rolls() > 0).then(|| self.dice_commitments[seat.index()])
    }

    /// The seat's latest seal.
    pub fn seal(&self, seat: Seat) -> Option<&StoredSeal> {
        self.seals.get(&seat)
    }

    pub fn pile(&self, context: Context) -> Pile<'_> {
        Pile::new(&self.deck.key, &self.piles[context.request as usize], &context)
    }

    /// The next roll from the request with this index on.
    pub fn roll(&self, request: u32) -> Roll {
        let earlier = &self.requests[..request as usize];
        let rolls = earlier.iter().filter(|request| matches!(request, StepRequest::Roll { .. }));
        rolls.fold(self.next_roll, |roll, _| roll.next())
    }

    /// Those of `keepers` that get a share of the seat's secret.
    pub fn keepers_of(&self, seat: Seat, keepers: &[MachineId]) -> Vec<MachineId> {
        keepers.iter().copied().filter(|&keeper| keeper != self.seating.holder(seat)).collect()
    }

    /// Whether the other present machines could open every seat that this machine holds.
    pub fn can_open(&self, machine: MachineId) -> bool {
        let mut needed = self.shares.iter().filter(|held| self.seating.holder(held.of) == machine);
        !self.shares.is_empty()
            && needed.all(|held| held.keeper != machine && self.seating.is_present(held.keeper))
    }

    /// Whether a message publishes exactly the share that its signer keeps.
    pub fn is_true_share(&self, message: &Message) -> bool {
        let point = message.decode().map(|EncodedScalar(share)| Secret::new(share).point());
        self.share(message.header.seat, message.header.by)
            .is_some_and(|held| Some(held.encrypted.point) == point)
    }

    /// The share of the seat's secret that a machine keeps.
    pub fn share(&self, of: Seat, keeper: MachineId) -> Option<&HeldShare> {
        self.shares.iter().find(|held| held.of == of && held.keeper == keeper)
    }

    /// The shares that one response delivers, each with its keeper.
    fn delivered_by(&self, context: Context, exchange: Exchange<'_>) -> Vec<HeldShare> {
        let (addressees, shares): (Vec<(Seat, MachineId)>, _) = if let Exchange::Split { keepers, shares } =
            exchange
        {
            (self.keepers_of(context.seat, keepers).iter().map(|&to| (context.seat, to)).collect(), shares)
        } else if let Exchange::ShareTransfer { inherited, heir, shares } = exchange {
            (inherited.iter().map(|&of| (of, heir)).collect(), shares)
        } else {
            return Vec::new();
        };
        let each = (0..).zip(shares.iter().cloned()).zip(addressees);
        each.map(|((index, encrypted), (of, keeper))| HeldShare {
            of,
            keeper,
            context: (context, index),
            encrypted,
        })
        .collect()
    }
}
