//! A machine that misbehaves, and signs what it sends. No honest code path comes here.

use crate::course::Course;
use crate::crypto::group::Point;
use crate::crypto::secret::Source;
use crate::ledger::whisper_key;
use crate::message::{Header, Message};
use crate::packet::Frame;
use crate::step::{Ask, Context, Item};
use crate::{Identity, Journal, Machine, Packet};
use std::io;
use waxseal_engine::lockstep::{Decision, Lockstep, Mischief};
use waxseal_engine::{Face, Handle, Seat, Tampering};

/// Does one cheat, once, at its first chance.
pub struct Liar {
    cheat: Option<String>,
    seat: Option<Seat>,
    /// The message in which it cheated; of two for one step, the second.
    pub(crate) lie: Option<(Header, Vec<Item>)>,
}

impl Liar {
    /// Does `cheat` once, at `seat` or else at the first that has the chance.
    pub fn new(cheat: Option<String>, seat: Option<Seat>) -> Self {
        Self { cheat, seat, lie: None }
    }

    /// Flushes the machine, with the lie if its moment has come.
    pub fn flush(
        &mut self,
        machine: &mut Machine,
        identity: &Identity,
        journal: &mut dyn Journal,
    ) -> io::Result<Vec<Packet>> {
        let (table, mut twin) = (machine.table(), None);
        let mut packets = machine.flush_as(journal, &mut |course, seat, items| {
            if let Some(other) = self.misbehave(course, seat, items) {
                twin = Some(Message::sign(identity, table, course.ledger.header(seat), &other));
            }
        })?;
        if let Some(twin) = twin {
            mislead(&mut packets, &twin, machine);
        }
        Ok(packets)
    }

    /// Changes a message. It may also give a second one for the same step.
    fn misbehave(&mut self, course: &Course, seat: Seat, items: &mut Vec<Item>) -> Option<Vec<Item>> {
        let Course { ledger, insight } = course;
        let may_cheat = self.lie.is_none() && self.seat.is_none_or(|own| own == seat) && ledger.started;
        let mischief = ledger.play.mischief(seat, self.cheat.as_deref().filter(|_| may_cheat)?)?;
        let (honest, mut twin) = (items.clone(), None);
        match mischief {
            Mischief::LeadUp(decision) => {
                *items = insight.compose(ledger, seat, Some(&decision))?;
                self.seat = Some(seat);
                return None;
            }
            Mischief::Decide(decision) => *items = insight.compose(ledger, seat, Some(&decision))?,
            Mischief::Answer(lie) => {
                *items.iter_mut().find(|item| matches!(item, Item::Claim(_)))? = Item::Claim(lie)
            }
            Mischief::Tamper(Tampering::TwoMessages) => {
                let others = decisions(ledger.play.as_ref(), seat).into_iter();
                twin = others
                    .filter_map(|other| insight.compose(ledger, seat, Some(&other)))
                    .find(|other| other != items);
            }
            Mischief::Tamper(how) => {
                let mut each = ledger.asks_of(seat).zip(items.iter_mut());
                each.find_map(|((context, ask), item)| tamper(course, how, context, ask, item));
            }
        }
        if *items != honest || twin.is_some() {
            self.lie = Some((ledger.header(seat), twin.as_ref().unwrap_or(items).clone()));
        }
        twin
    }
}

/// Two legal decisions, which differ unless the seat has only one.
fn decisions(play: &dyn Lockstep, seat: Seat) -> Vec<Decision> {
    let extremes = [picks_by(play, seat, |_| 0), picks_by(play, seat, |options| options - 1)];
    extremes.iter().filter_map(|picks| play.decide(seat, picks).ok()).collect()
}

/// The picks of a whole decision. `pick` is told each time how many options there are.
pub(crate) fn picks_by(play: &dyn Lockstep, seat: Seat, mut pick: impl FnMut(usize) -> usize) -> Vec<usize> {
    let mut picks = Vec::new();
    while let Ok(options @ 1..) = play.offers(seat, &picks).map(|offers| offers.len()) {
        picks.push(pick(options));
    }
    picks
}

/// Sends the twin to one peer in place of the first message; or to a lone peer, after it.
fn mislead(packets: &mut [Packet], twin: &Message, machine: &Machine) {
    let table = machine.table();
    for packet in packets.iter_mut().rev() {
        let Some(Frame::Messages { mut messages, more }) = Frame::read(&packet.bytes, table) else {
            continue;
        };
        let Some(at) = messages.iter().position(|message| message.header == twin.header) else { continue };
        match machine.terms().machines.len() {
            2 => messages.insert(at + 1, twin.clone()),
            _ => messages[at] = twin.clone(),
        }
        *packet = Frame::Messages { messages, more }.to(packet.to, table);
        return;
    }
}

/// Nothing, if this item gives no chance.
fn tamper(course: &Course, how: Tampering, context: Context, ask: &Ask, item: &mut Item) -> Option<()> {
    let Course { ledger, insight } = course;
    let (seat, secret) = (context.seat, insight.secret(context.seat)?);
    match (how, ask, &mut *item) {
        (Tampering::OtherMove, _, Item::Open(openings)) => openings.first_mut()?.part.0[2] ^= 1,
        (Tampering::OtherDiceShare, _, Item::Roll(dice)) => dice.share[0] ^= 1,
        (Tampering::SwappedCard, _, Item::Shuffle(shuffle)) => {
            let pile = ledger.pile(context);
            let mut mix = pile.mix(secret.derive());
            mix.cards[0] = *mix.cards.get(1)?;
            **shuffle = pile.prove(mix, secret.derive());
        }
        (Tampering::OwnShuffle, _, Item::Shuffle(shuffle)) => {
            **shuffle = ledger.pile(context).shuffle(&Source::new(b"an order that suits me"));
        }
        (Tampering::FalseShare, _, Item::TurnUp(shares)) => shares[0].point = Point::G,
        (Tampering::FalseShare, Ask::Look { seat: viewer, cards }, Item::Look(whisper)) => {
            let mut shares: Vec<_> =
                cards.iter().map(|&card| ledger.deck.share(secret, context.place.step, seat, card)).collect();
            shares[0].point = Point::G;
            *whisper = whisper_key(&secret.times(ledger.key(*viewer)), context, *viewer).lock(&shares);
        }
        (Tampering::UnaskedCard | Tampering::ForeignCard, Ask::Show { among, wanted, .. }, _) => {
            let is_wrong = |card: &Handle, face: &Face| match how {
                Tampering::UnaskedCard => among.contains(card) && !wanted.contains(face),
                _ => !among.contains(card),
            };
            let (card, _) = insight.cards(seat).find(|(card, face)| is_wrong(card, face))?;
            *item = insight.compose(ledger, seat, Some(&Decision::Card(card)))?.pop()?;
        }
        _ => return None,
    }
    Some(())
}
