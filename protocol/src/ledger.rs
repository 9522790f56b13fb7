//! All that is public about a game in progress. Players, spectators and the audit keep the same one.

mod advance;
mod check;
mod whisper;

pub(crate) use whisper::{Heard, Listener, Whisper, whisper_key};

use crate::crypto::elgamal::Ciphertext;
use crate::crypto::group::{Number, Point};
use crate::crypto::hash::{Digest, checksum};
use crate::crypto::secret::Secret;
use crate::crypto::shuffle::Pile;
use crate::deck::Deck;
use crate::dice::Roll;
use crate::message::{Header, Kind, Message, Place};
use crate::seal::Sealed;
use crate::seating::Seating;
use crate::split::Kept;
use crate::step::{Ask, Context, Item};
use crate::terms::Table;
use crate::{MachineId, TermsError, chain};
use std::collections::BTreeMap;
use std::sync::Arc;
use waxseal_engine::Seat;
use waxseal_engine::lockstep::Lockstep;

/// What the table is busy with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    Keys,
    /// The secrets of these seats go to this heir.
    Bequest(Vec<Seat>, MachineId),
    Split,
    Receipts,
    /// Playing, or waiting for the ballot to stop once the game has ended.
    Play,
    /// A machine refused its shares at set-up.
    Refused,
    /// A ballot to stop has carried.
    Stopped,
}

pub(crate) struct Ledger {
    pub table: Arc<Table>,
    pub place: Place,
    pub asks: Vec<Ask>,
    pub stage: Stage,
    pub seating: Seating,
    /// Whether set-up is over.
    pub started: bool,
    pub play: Box<dyn Lockstep>,
    pub deck: Deck,
    /// The shares of the last split that every keeper gave a receipt for.
    pub shares: Vec<Kept>,
    /// The shares of a split that still lacks receipts, or of the last bequest.
    pub delivered: Vec<Kept>,
    /// The hash of the game's public state.
    state: Digest,
    /// The next roll, and each seat's commitment to it.
    roll: Roll,
    dice: Vec<Digest>,
    seals: BTreeMap<Seat, Sealed>,
    /// The piles that are being shuffled, and how many turns they have had.
    piles: Vec<Vec<Ciphertext>>,
    turn: u8,
}

/// A seat's message for the present step, read but not yet believed.
#[derive(Clone, Debug)]
pub(crate) struct Said {
    pub seat: Seat,
    /// One for each ask that awaits the seat.
    pub items: Vec<Item>,
}

impl Ledger {
    /// Before the first step. The game follows the secrets of `known`.
    pub fn new(table: Arc<Table>, known: &[Seat]) -> Result<Self, TermsError> {
        let play = table.start(known)?;
        Ok(Self {
            place: chain::start(table.id),
            asks: vec![Ask::Key],
            stage: Stage::Keys,
            seating: Seating::new(&table),
            started: false,
            state: checksum(&play.state()),
            play,
            deck: Deck::new(table.id),
            shares: Vec::new(),
            delivered: Vec::new(),
            roll: Roll { table: table.id, number: 0 },
            dice: Vec::new(),
            seals: BTreeMap::new(),
            piles: Vec::new(),
            turn: 0,
            table,
        })
    }

    /// The seats that this step waits for, in order.
    pub fn awaited(&self) -> impl Iterator<Item = Seat> {
        self.table.seats().filter(|&seat| self.asks.iter().any(|ask| ask.awaits(seat)))
    }

    /// The header that the seat's message for this step must have.
    pub fn header(&self, seat: Seat) -> Header {
        Header { kind: Kind::Move, place: self.place, seat, by: self.seating.holder(seat) }
    }

    pub fn expects(&self, header: &Header) -> bool {
        self.awaited().any(|seat| self.header(seat) == *header)
    }

    /// Whether the game has been played to its end.
    pub fn has_ended(&self) -> bool {
        self.started && self.play.requests().is_empty()
    }

    /// The asks that await the seat, each with the context of its answer.
    pub fn asks_of(&self, seat: Seat) -> impl Iterator<Item = (Context, &Ask)> {
        let context = move |ask| Context { table: self.table.id, place: self.place, seat, ask };
        (0..).map(context).zip(&self.asks).filter(move |(_, ask)| ask.awaits(seat))
    }

    /// Each item of a message, with what it answers.
    pub fn answers<'a>(&'a self, said: &'a Said) -> impl Iterator<Item = (Context, &'a Ask, &'a Item)> {
        self.asks_of(said.seat).zip(&said.items).map(|((context, ask), item)| (context, ask, item))
    }

    /// Every seat's answer to one of the asks.
    pub fn answers_to<'a>(&'a self, ask: u32, all: &[&'a Said]) -> impl Iterator<Item = &'a Item> {
        let answers = all.iter().flat_map(|said| self.answers(said));
        answers.filter(move |(context, ..)| context.ask == ask).map(|(.., item)| item)
    }

    pub fn key(&self, seat: Seat) -> &Point {
        &self.deck.keys()[seat.index()]
    }

    pub fn sealed(&self, seat: Seat) -> Option<&Sealed> {
        self.seals.get(&seat)
    }

    pub fn pile(&self, context: Context) -> Pile<'_> {
        Pile::new(&self.deck.key, &self.piles[context.ask as usize], &context)
    }

    /// The roll that an ask of this step makes, or that the first step commits to.
    pub fn roll(&self, ask: u32) -> Roll {
        let earlier = self.asks[..ask as usize].iter().filter(|ask| matches!(ask, Ask::Roll { .. }));
        earlier.fold(self.roll, |roll, _| roll.next())
    }

    /// Those of `keepers` that get a share of the seat's secret.
    pub fn keepers_of(&self, seat: Seat, keepers: &[MachineId]) -> Vec<MachineId> {
        keepers.iter().copied().filter(|&keeper| keeper != self.seating.holder(seat)).collect()
    }

    /// Whether the other machines that are there could open every seat that this one holds.
    pub fn can_open(&self, machine: MachineId) -> bool {
        let mut needed = self.shares.iter().filter(|kept| self.seating.holder(kept.of) == machine);
        !self.shares.is_empty()
            && needed.all(|kept| kept.keeper != machine && self.seating.is_present(kept.keeper))
    }

    /// Whether a message publishes the very share that its signer keeps.
    pub fn is_true_share(&self, message: &Message) -> bool {
        let point = message.read().map(|Number(share)| Secret::new(share).point());
        self.share(message.header.seat, message.header.by)
            .is_some_and(|kept| Some(kept.parcel.point) == point)
    }

    /// The share of the seat's secret that a machine keeps.
    pub fn share(&self, of: Seat, keeper: MachineId) -> Option<&Kept> {
        self.shares.iter().find(|kept| kept.of == of && kept.keeper == keeper)
    }
}
