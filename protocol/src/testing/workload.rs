//! Work for the benchmark to time.

use crate::course::{Course, Taken, Trust};
use crate::crypto::elgamal::{Ciphertext, JointKey};
use crate::crypto::secret::Secret;
use crate::crypto::shuffle::{Pile, Shuffle};
use crate::deck::DatedShare;
use crate::evidence::Reveal;
use crate::ledger::{Heard, Ledger};
use crate::message::{Header, Kind, Message};
use crate::packet::Frame;
use crate::record::Record;
use crate::step::{Ask, Item};
use crate::terms::Table;
use crate::{Identity, MachineId, chain};
use serde::{Serialize, de::DeserializeOwned};
use waxseal_engine::{Handle, Listing, Seat, bytes};

/// A pile that has been shuffled once, and somebody to shuffle it again.
pub struct Shuffler {
    secret: Secret,
    key: JointKey,
    cards: Vec<Ciphertext>,
}

/// A shuffle with its proof.
pub struct Proved(Shuffle);

impl Shuffler {
    /// For a pile of that many cards.
    pub fn new(cards: u32) -> Self {
        let secret = Secret::numbered(0);
        let key = JointKey::of(&[secret.point()]);
        let faces: Vec<_> =
            (1..=cards).map(|face| Ciphertext::plain(Secret::numbered(face).point())).collect();
        let cards = Pile::new(&key, &faces, &()).mix(secret.derive()).cards;
        Self { secret, key, cards }
    }

    /// Shuffles the pile, and proves it.
    pub fn prove(&self) -> Proved {
        Proved(Pile::new(&self.key, &self.cards, &()).shuffle(self.secret.derive()))
    }

    /// Whether the proof holds.
    pub fn verify(&self, Proved(shuffle): &Proved) -> bool {
        Pile::new(&self.key, &self.cards, &()).accepts(shuffle)
    }
}

/// What one request of a step takes, as far as its cost goes.
#[derive(Clone, Debug)]
pub struct Chore {
    /// The seats that send something for it.
    pub by: Vec<Seat>,
    /// What they send.
    pub kind: ChoreKind,
}

/// What a [`Chore`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChoreKind {
    /// A key, with its proof.
    Key,
    /// A share of a secret for each other machine.
    Split,
    /// A word that those shares were good.
    Receipt,
    /// A shuffle of that many cards.
    Shuffle(usize),
    /// Shares of that many cards, for one seat.
    Look(Seat, usize),
    /// Shares of that many cards, for all.
    TurnUp(usize),
    /// Something that takes no group operation but its signature.
    Plain,
}

fn read(file: &[u8]) -> Record {
    Record::from_bytes(file).expect("the record is sound")
}

/// Each step of a record before the first decision that follows a shuffle.
pub fn set_up(file: &[u8]) -> Vec<Vec<Chore>> {
    let Record { terms, links, .. } = read(file);
    let chore = |ask: &Ask| Chore {
        by: Seat::all(terms.seats.len()).filter(|&seat| ask.awaits(seat)).collect(),
        kind: match ask {
            Ask::Key => ChoreKind::Key,
            Ask::Split { .. } => ChoreKind::Split,
            Ask::Receipt { .. } => ChoreKind::Receipt,
            Ask::Shuffle { cards, .. } => ChoreKind::Shuffle(cards.len()),
            Ask::Look { seat, cards } => ChoreKind::Look(*seat, cards.len()),
            Ask::TurnUp { cards } => ChoreKind::TurnUp(cards.len()),
            _ => ChoreKind::Plain,
        },
    };
    let steps = [vec![Ask::Key]].into_iter().chain(links.into_iter().map(|link| link.next));
    let mut has_shuffled = false;
    let is_before = |asks: &Vec<Ask>| {
        has_shuffled |= asks.iter().any(|ask| matches!(ask, Ask::Shuffle { .. }));
        !has_shuffled || !asks.iter().any(Ask::is_decision)
    };
    steps.take_while(is_before).map(|asks| asks.iter().map(chore).collect()).collect()
}

/// The packet of an open move, at the table of a record.
pub fn packet_of_a_move(file: &[u8]) -> Vec<u8> {
    let (table, identity) = (read(file).terms.id(), Identity::from_seed([0; 32]));
    let header = Header { kind: Kind::Move, place: chain::start(table), seat: Seat(0), by: MachineId(0) };
    let messages = vec![Message::sign(&identity, table, header, &vec![Item::Choose(0)])];
    Frame::Messages { messages, more: false }.to(identity.key(), table).bytes
}

/// Is given each check to run. The check says whether it held.
pub type Watch<'a> = &'a mut dyn FnMut(&dyn Fn() -> bool);

/// Gives `watch` every signature and every proof of a fair record, each to be read and checked alone.
pub fn each_check(games: &[Listing], file: &[u8], watch: Watch<'_>) {
    let record = read(file);
    let table = Table::new(games, record.terms.clone()).expect("the terms are sound");
    let secret = |message: &Message| {
        let Reveal { secret, .. } = message.read()?;
        Some((message.header.seat, Secret::new(secret.0)))
    };
    let secrets = record.reveals.iter().filter_map(secret).collect();
    let mut course = Course::new(table.clone(), &secrets, None).expect("the game is known");
    for link in &record.links {
        let messages: Vec<_> = link.messages(course.ledger.place).collect();
        messages.iter().for_each(|message| watch(&|| message.is_signed(&table)));
        if let Some((number, motion)) = link.ballot() {
            course.ledger.follow(number, motion, &messages);
            continue;
        }
        let take = |message| course.take(message, Trust::NONE).expect("the game was fair");
        let step: Vec<_> = messages.into_iter().map(take).collect();
        step.iter().for_each(|taken| each_proof(&course.ledger, taken, watch));
        course.play(&step).expect("the game was fair");
    }
    record.reveals.iter().for_each(|message| watch(&|| message.is_signed(&table)));
}

fn each_proof(ledger: &Ledger, Taken { said, examined, .. }: &Taken, watch: Watch<'_>) {
    fn check<T: Serialize + DeserializeOwned>(watch: Watch<'_>, proof: &T, holds: impl Fn(T) -> bool) {
        let encoded = bytes::encode(proof);
        watch(&|| bytes::decode(&encoded).is_ok_and(&holds));
    }

    let mut shares: Vec<(Seat, Handle, DatedShare)> = Vec::new();
    for (context, ask, item) in ledger.answers(said) {
        match (ask, item) {
            (_, Item::Key(key, _)) => check(watch, key, |key| key.holds(&context)),
            (_, Item::Shuffle(shuffle)) => {
                check(watch, shuffle, |shuffle| ledger.pile(context).accepts(&shuffle))
            }
            (Ask::TurnUp { cards }, Item::TurnUp(all)) => {
                let dated = |(&card, &share)| (said.seat, card, DatedShare::new(ledger.place.step, share));
                shares.extend(cards.iter().zip(all).map(dated));
            }
            _ => {}
        }
    }
    for (ask, _, heard) in &examined.heard {
        match (&ledger.asks[*ask as usize], heard) {
            (Ask::Look { cards, .. }, Heard::Shares(all)) => {
                shares.extend(cards.iter().zip(all).map(|(&card, &share)| (said.seat, card, share)));
            }
            (_, Heard::Card(card, _, all)) => {
                shares.extend(ledger.table.seats().zip(all).map(|(seat, &share)| (seat, *card, share)));
            }
            _ => {}
        }
    }
    for (seat, card, share) in shares {
        check(watch, &share, |share| ledger.deck.accepts([(seat, card, share)]));
    }
}
