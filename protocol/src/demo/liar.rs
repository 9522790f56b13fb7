//! A machine that cheats, and signs what it sends. Only demonstrations and tests use it.

use crate::crypto::group::Point;
use crate::crypto::secret::Kdf;
use crate::format::message::{Header, Message};
use crate::format::packet::Payload;
use crate::format::position::Context;
use crate::format::step::{StepRequest, StepResponse};
use crate::replica::Replica;
use crate::replica::public::whisper_key;
use crate::{Identity, Journal, Machine, Packet};
use std::io;
use waxseal_engine::lockstep::{CheatAction, Decision, Lockstep};
use waxseal_engine::{Face, Handle, Seat, Tampering};

/// Does one cheat, once, at its first chance.
pub struct Liar {
    cheat: Option<String>,
    seat: Option<Seat>,
    /// The move in which it cheated. If it sent two for one step, this is the second.
    pub(crate) lie: Option<(Header, Vec<StepResponse>)>,
}

impl Liar {
    /// A liar that does `cheat` once, for `seat` or else for the first seat that has the chance.
    pub fn new(cheat: Option<String>, seat: Option<Seat>) -> Self {
        Self { cheat, seat, lie: None }
    }

    /// Flushes the machine, and cheats if the chance has come.
    pub fn flush(
        &mut self,
        machine: &mut Machine,
        identity: &Identity,
        journal: &mut dyn Journal,
    ) -> io::Result<Vec<Packet>> {
        let (table, mut second) = (machine.table(), None);
        let mut packets = machine.flush_with(journal, &mut |replica, seat, responses| {
            if let Some(other) = self.misbehave(replica, seat, responses) {
                second = Some(Message::sign(identity, table, replica.public.header(seat), &other));
            }
        })?;
        if let Some(second) = second {
            equivocate(&mut packets, &second, machine);
        }
        Ok(packets)
    }

    /// Changes a move, if the cheat has its chance. It may also return a second move for the same step.
    fn misbehave(
        &mut self,
        replica: &Replica,
        seat: Seat,
        responses: &mut Vec<StepResponse>,
    ) -> Option<Vec<StepResponse>> {
        let Replica { public, private } = replica;
        if self.lie.is_some() || self.seat.is_some_and(|cheater| cheater != seat) || !public.started {
            return None;
        }
        let action = public.play.cheat_action(seat, self.cheat.as_deref()?)?;
        let (honest, mut second) = (responses.clone(), None);
        match action {
            CheatAction::LeadUp(decision) => {
                *responses = private.compose(public, seat, Some(&decision))?;
                self.seat = Some(seat);
                return None;
            }
            CheatAction::Decide(decision) => *responses = private.compose(public, seat, Some(&decision))?,
            CheatAction::Answer(lie) => {
                let claim =
                    responses.iter_mut().find(|response| matches!(response, StepResponse::Claim(_)))?;
                *claim = StepResponse::Claim(lie);
            }
            CheatAction::Tamper(Tampering::TwoMessages) => {
                second = first_and_last_decision(public.play.as_ref(), seat)
                    .iter()
                    .filter_map(|other| private.compose(public, seat, Some(other)))
                    .find(|other| other != responses);
            }
            CheatAction::Tamper(how) => {
                for ((context, request), response) in public.requests_to(seat).zip(responses.iter_mut()) {
                    if tamper(replica, how, context, request, response).is_some() {
                        break;
                    }
                }
            }
        }
        if *responses != honest || second.is_some() {
            self.lie = Some((public.header(seat), second.as_ref().unwrap_or(responses).clone()));
        }
        second
    }
}

/// Two legal decisions, which differ unless the seat has only one.
fn first_and_last_decision(play: &dyn Lockstep, seat: Seat) -> Vec<Decision> {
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

/// Sends one peer the second move in place of the first. At a table of two, the peer gets both.
fn equivocate(packets: &mut [Packet], second: &Message, machine: &Machine) {
    let table = machine.table();
    for packet in packets.iter_mut().rev() {
        let Some(Payload::Messages { mut messages, more }) = Payload::decode(&packet.bytes, table) else {
            continue;
        };
        let Some(at) = messages.iter().position(|message| message.header == second.header) else { continue };
        match machine.terms().machines.len() {
            2 => messages.insert(at + 1, second.clone()),
            _ => messages[at] = second.clone(),
        }
        *packet = Payload::Messages { messages, more }.to_packet(packet.to, table);
        return;
    }
}

/// Returns `None` if this kind of tampering does not apply to the response.
fn tamper(
    replica: &Replica,
    how: Tampering,
    context: Context,
    request: &StepRequest,
    response: &mut StepResponse,
) -> Option<()> {
    let Replica { public, private } = replica;
    let (seat, secret) = (context.seat, private.secret(context.seat)?);
    match (how, request, &mut *response) {
        (Tampering::OtherMove, _, StepResponse::Open(openings)) => openings.first_mut()?.part.0[2] ^= 1,
        (Tampering::OtherDiceShare, _, StepResponse::Roll(dice)) => dice.share[0] ^= 1,
        (Tampering::SwappedCard, _, StepResponse::Shuffle(shuffle)) => {
            let pile = public.pile(context);
            let mut mix = pile.mix(secret.kdf());
            mix.cards[0] = *mix.cards.get(1)?;
            **shuffle = pile.prove(mix, secret.kdf());
        }
        (Tampering::OwnShuffle, _, StepResponse::Shuffle(shuffle)) => {
            **shuffle = public.pile(context).shuffle(&Kdf::new(b"an order that suits me"));
        }
        (Tampering::FalseShare, _, StepResponse::TurnUp(shares)) => shares[0].point = Point::G,
        (Tampering::FalseShare, StepRequest::Look { seat: viewer, cards }, StepResponse::Look(whisper)) => {
            let mut shares: Vec<_> = cards
                .iter()
                .map(|&card| public.deck.share(secret, context.position.step, seat, card))
                .collect();
            shares[0].point = Point::G;
            *whisper = whisper_key(&secret.times(public.key(*viewer)), context, *viewer).encrypt(&shares);
        }
        (Tampering::UnaskedCard | Tampering::ForeignCard, StepRequest::Show { among, wanted, .. }, _) => {
            let is_wrong = |card: &Handle, face: &Face| match how {
                Tampering::UnaskedCard => among.contains(card) && !wanted.contains(face),
                _ => !among.contains(card),
            };
            let (card, _) = private.cards(seat).find(|(card, face)| is_wrong(card, face))?;
            *response = private.compose(public, seat, Some(&Decision::Card(card)))?.pop()?;
        }
        _ => return None,
    }
    Some(())
}
