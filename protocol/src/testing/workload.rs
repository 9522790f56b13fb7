//! Work for the benchmark to time.

use crate::crypto::elgamal::{Ciphertext, JointKey};
use crate::crypto::secret::Secret;
use crate::crypto::shuffle::{Pile, Shuffle};
use crate::format::evidence::Reveal;
use crate::format::message::{Header, Message, MessageKind};
use crate::format::packet::Payload;
use crate::format::position::ChainPosition;
use crate::format::record::Record;
use crate::format::show::CardShare;
use crate::format::step::{Exchange, StepRequest, StepResponse};
use crate::format::terms::CheckedTable;
use crate::replica::public::{PublicState, WhisperContent};
use crate::replica::{Replica, Trust, VerifiedMove};
use crate::{Identity, MachineId};
use serde::{Serialize, de::DeserializeOwned};
use waxseal_engine::{Handle, Listing, Seat, bytes};

/// A pile that has been shuffled once, and a secret to shuffle it again with.
pub struct Shuffler {
    secret: Secret,
    key: JointKey,
    cards: Vec<Ciphertext>,
}

/// A shuffle with its proof.
pub struct Proved(Shuffle);

impl Shuffler {
    /// A shuffler of a pile of that many cards.
    pub fn new(cards: u32) -> Self {
        let secret = Secret::numbered(0);
        let key = JointKey::of(&[secret.point()]);
        let faces: Vec<_> =
            (1..=cards).map(|face| Ciphertext::plain(Secret::numbered(face).point())).collect();
        let cards = Pile::new(&key, &faces, &()).mix(secret.kdf()).cards;
        Self { secret, key, cards }
    }

    /// Shuffles the pile, and proves it.
    pub fn prove(&self) -> Proved {
        Proved(Pile::new(&self.key, &self.cards, &()).shuffle(self.secret.kdf()))
    }

    /// Whether the proof holds.
    pub fn verify(&self, Proved(shuffle): &Proved) -> bool {
        Pile::new(&self.key, &self.cards, &()).accepts(shuffle)
    }
}

/// One request of a step, reduced to what decides its cost.
#[derive(Clone, Debug)]
pub struct Chore {
    /// The seats that send something for it.
    pub by: Vec<Seat>,
    /// What they send.
    pub kind: ChoreKind,
}

/// The kind of a [`Chore`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoreKind {
    /// A key, with its proof.
    Key,
    /// A share of a secret for each other machine.
    Split,
    /// A receipt for those shares.
    Receipt,
    /// A shuffle of that many cards.
    Shuffle(usize),
    /// Shares of that many cards, for one seat.
    Look(Seat, usize),
    /// Shares of that many cards, for all.
    TurnUp(usize),
    /// Anything else. During set-up, only its signature takes group operations.
    Plain,
}

fn read(file: &[u8]) -> Record {
    Record::from_bytes(file).expect("the record is sound")
}

/// Each step of a record before the first decision that follows a shuffle.
pub fn set_up(file: &[u8]) -> Vec<Vec<Chore>> {
    let Record { terms, blocks, .. } = read(file);
    let chore = |request: &StepRequest| Chore {
        by: Seat::all(terms.seats.len()).filter(|&seat| request.awaits(seat)).collect(),
        kind: match request {
            StepRequest::Key | StepRequest::Rekey { .. } => ChoreKind::Key,
            StepRequest::Split { .. } => ChoreKind::Split,
            StepRequest::Receipt { .. } => ChoreKind::Receipt,
            StepRequest::Shuffle { cards, .. } => ChoreKind::Shuffle(cards.len()),
            StepRequest::Look { seat, cards } => ChoreKind::Look(*seat, cards.len()),
            StepRequest::TurnUp { cards } => ChoreKind::TurnUp(cards.len()),
            StepRequest::ShareTransfer { .. }
            | StepRequest::Choose { .. }
            | StepRequest::Seal { .. }
            | StepRequest::Open { .. }
            | StepRequest::Roll { .. }
            | StepRequest::Show { .. }
            | StepRequest::Claim { .. } => ChoreKind::Plain,
        },
    };
    let is_decision = |request: &StepRequest| {
        matches!(request, StepRequest::Choose { .. } | StepRequest::Seal { .. } | StepRequest::Show { .. })
    };
    let (mut steps, mut has_shuffled) = (Vec::new(), false);
    for requests in [vec![StepRequest::Key]].into_iter().chain(blocks.into_iter().map(|block| block.next)) {
        if has_shuffled && requests.iter().any(is_decision) {
            break;
        }
        has_shuffled |= requests.iter().any(|request| matches!(request, StepRequest::Shuffle { .. }));
        steps.push(requests.iter().map(chore).collect());
    }
    steps
}

/// The packet of an open move, at the table of a record.
pub fn packet_of_a_move(file: &[u8]) -> Vec<u8> {
    let (table, identity) = (read(file).terms.id(), Identity::from_seed([0; 32]));
    let header = Header {
        kind: MessageKind::Move,
        position: ChainPosition::first(table),
        seat: Seat(0),
        by: MachineId(0),
    };
    let messages = vec![Message::sign(&identity, table, header, &vec![StepResponse::Choose(0)])];
    Payload::Messages { messages, more: false }.to_packet(identity.key(), table).bytes
}

/// A callback that runs and times one check. The check returns whether it held.
pub type Timer<'a> = &'a mut dyn FnMut(&dyn Fn() -> bool);

/// Gives `timer` a check for every signature and every proof of a fair record. Each decodes and verifies it alone.
pub fn each_check(games: &[Listing], file: &[u8], timer: Timer<'_>) {
    let record = read(file);
    let table = CheckedTable::new(games, record.terms.clone()).expect("the terms are sound");
    let secret = |message: &Message| {
        let Reveal { secret, .. } = message.decode()?;
        Some((message.header.seat, Secret::new(secret.0)))
    };
    let secrets = record.reveals.iter().filter_map(secret).collect();
    let mut replica = Replica::new(table.clone(), &secrets, None).expect("the game is known");
    for block in &record.blocks {
        let messages: Vec<_> = block.messages(replica.public.position).collect();
        for message in &messages {
            timer(&|| message.is_signed(&table));
        }
        if let Some((number, motion)) = block.ballot() {
            replica.public.apply_ballot(number, motion, &messages);
            continue;
        }
        let verify = |message| replica.verify(message, Trust::NONE).expect("the game was fair");
        let step: Vec<_> = messages.into_iter().map(verify).collect();
        for verified in &step {
            each_proof(&replica.public, verified, timer);
        }
        replica.apply_step(&step).expect("the game was fair");
    }
    for message in &record.reveals {
        timer(&|| message.is_signed(&table));
    }
}

fn each_proof(
    public: &PublicState,
    VerifiedMove { decoded, private_check, .. }: &VerifiedMove,
    timer: Timer<'_>,
) {
    fn check<T: Serialize + DeserializeOwned>(timer: Timer<'_>, proof: &T, holds: impl Fn(T) -> bool) {
        let encoded = bytes::encode(proof);
        timer(&|| bytes::decode(&encoded).is_ok_and(&holds));
    }

    let mut card_shares: Vec<(Seat, Handle, CardShare)> = Vec::new();
    for (context, exchange) in public.exchanges(decoded) {
        match exchange {
            Exchange::Key { key, .. } => check(timer, key, |key| key.holds(&context)),
            Exchange::Shuffle { shuffle, .. } => {
                check(timer, shuffle, |shuffle| public.pile(context).accepts(&shuffle))
            }
            Exchange::TurnUp { cards, shares } => {
                let dated =
                    |(&card, &proof)| (decoded.seat, card, CardShare::new(public.position.step, proof));
                card_shares.extend(cards.iter().zip(shares).map(dated));
            }
            _ => {}
        }
    }
    for whisper in &private_check.whispers {
        match (&public.requests[whisper.request as usize], &whisper.content) {
            (StepRequest::Look { cards, .. }, WhisperContent::CardShares(all)) => {
                card_shares.extend(cards.iter().zip(all).map(|(&card, &share)| (decoded.seat, card, share)));
            }
            (_, WhisperContent::Card(card, _, all)) => {
                card_shares.extend(public.table.seats().zip(all).map(|(seat, &share)| (seat, *card, share)));
            }
            _ => {}
        }
    }
    for (seat, card, share) in card_shares {
        check(timer, &share, |share| public.deck.accepts([(seat, card, share)]));
    }
}
