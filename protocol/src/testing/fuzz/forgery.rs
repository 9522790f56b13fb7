//! Messages that the liars at a table make from a fuzzer's input, and sign.

use super::fixture::{FIXTURES, Fixture, HONEST, LIARS};
use crate::format::evidence::Evidence;
use crate::format::message::{Header, Message, MessageKind};
use crate::format::packet::{Heartbeat, HeldMessages, Proposal, Serial};
use crate::format::vote::Vote;
use crate::{MachineId, Motion};
use waxseal_engine::{Seat, bytes};

/// The first byte of an input that is no forgery, or any higher one. Those below it index `KINDS`.
pub const UNSIGNED: u8 = KINDS.len() as u8;

/// Each kind of message, and whether it is sent inside an accusation.
const KINDS: [(MessageKind, bool); 7] = [
    (MessageKind::Move, false),
    (MessageKind::Move, true),
    (MessageKind::Vote(0), false),
    (MessageKind::Accusation, false),
    (MessageKind::Reveal, false),
    (MessageKind::Share, false),
    (MessageKind::Heartbeat, false),
];

/// One body, signed by one liar or by both. The input's first five bytes give its kind, fixture, step and signers,
/// and its seat or its ballot's number. The rest is the body.
pub struct Forgery {
    pub fixture: &'static Fixture,
    pub step: usize,
    pub messages: Vec<Message>,
}

impl Forgery {
    pub fn new(input: &[u8]) -> Option<Self> {
        let (&[kind, fixture, step, signers, number], body) = input.split_first_chunk()?;
        let (&(kind, is_accused), fixture) = (KINDS.get(usize::from(kind))?, Fixture::numbered(fixture));
        let step = usize::from(step) % fixture.positions.len();
        let sign = |by: MachineId, kind, body: &[u8]| {
            let (kind, seat) = match kind {
                MessageKind::Move | MessageKind::Reveal | MessageKind::Share => (kind, number),
                // The bytes from 128 on are the highest numbers.
                MessageKind::Vote(_) => (MessageKind::Vote(number.cast_signed() as u32), by.0),
                MessageKind::Accusation | MessageKind::Heartbeat => (kind, by.0),
            };
            let header = Header { kind, position: fixture.positions[step], seat: Seat(seat), by };
            Message::sign_encoded(&fixture.identities[by.index()], fixture.table, header, body.into())
        };
        let forge = |&by: &MachineId| match sign(by, kind, body) {
            lie if is_accused => {
                sign(by, MessageKind::Accusation, &bytes::encode(&Evidence::Failed(vec![lie])))
            }
            message => message,
        };
        let signers = [&LIARS[..1], &LIARS[1..], &LIARS][usize::from(signers) % 3];
        Some(Self { fixture, step, messages: signers.iter().map(forge).collect() })
    }

    /// The rest of the step, as it was really played.
    pub fn others(&self) -> Vec<Message> {
        let mut others = self.fixture.messages_at(self.step);
        others.retain(|other| self.messages.iter().all(|forged| forged.header != other.header));
        others
    }

    /// Inputs for all that the liars sent, and for votes and heartbeats that they might have.
    pub fn seeds() -> Vec<Vec<u8>> {
        let mut seeds = Vec::new();
        for (number, fixture) in (0..).zip(FIXTURES.iter()) {
            // The games with a cheat are like the others until it is found.
            let first = if number < 3 { 0 } else { fixture.record.blocks.len() };
            for step in first..fixture.positions.len() {
                let mut add = |kind, signers, seat, body: &[u8]| {
                    for (at, _) in (0..).zip(KINDS).filter(|(_, (known, _))| *known == kind) {
                        seeds.push([&[at, number, step as u8, signers, seat], body].concat());
                    }
                };
                for Message { header, body, .. } in
                    fixture.messages_at(step).into_iter().flat_map(with_evidence)
                {
                    match header.kind {
                        MessageKind::Accusation => add(header.kind, 1, 0, &body),
                        _ if header.by == HONEST => {}
                        MessageKind::Vote(ballot) => add(MessageKind::Vote(0), 2, ballot as u8, &body),
                        kind => add(kind, header.by.0 - 1, header.seat.0, &body),
                    }
                }
                if step % 8 == 4 {
                    for motion in [Motion::TakeOver(HONEST), Motion::HandOver(LIARS[0]), Motion::Stop(None)] {
                        add(MessageKind::Vote(0), 2, 0, &bytes::encode(&Vote::Yes(motion)));
                        add(MessageKind::Heartbeat, 0, 0, &bytes::encode(&heartbeat(motion)));
                    }
                }
            }
        }
        seeds
    }
}

/// A message, and those that it accuses.
fn with_evidence(message: Message) -> Vec<Message> {
    let accused = match message.decode().filter(|_| message.header.kind == MessageKind::Accusation) {
        Some(Evidence::Failed(lies)) => lies,
        Some(Evidence::Complaint(complaint)) => vec![complaint.about],
        Some(Evidence::Secret(_, _, Some(lie))) => vec![*lie],
        _ => Vec::new(),
    };
    [vec![message], accused].concat()
}

fn heartbeat(motion: Motion) -> Heartbeat {
    let serial = Serial { run: 1, count: 1 };
    Heartbeat {
        serial,
        proposal: Some(Proposal { serial, motion }),
        refuses: vec![(HONEST, serial)],
        done: false,
        is_recovering: true,
        nonce: Some(1),
        holds: vec![HeldMessages { by: HONEST, run: 1, nonce: None, ids: vec![1] }],
    }
}
