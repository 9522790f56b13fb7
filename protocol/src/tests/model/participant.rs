//! A real machine with no links. Its journal shows what it signs and what it accepts.

use super::{LIAR, Opening, Scenario};
use crate::demo::Demo;
use crate::format::journal::{JournalEntry, JournalReader};
use crate::format::message::{Header, Message, MessageKind};
use crate::format::packet::{Heartbeat, Payload, Proposal, Serial, SyncStatus};
use crate::format::position::ChainPosition;
use crate::format::vote::Vote;
use crate::{Identity, Machine, MachineId, Motion, Terms};
use std::sync::Arc;
use std::time::Duration;
use waxseal_engine::testing::Gamble;
use waxseal_engine::{Listing, Seat};

/// The time that passes before each wish. It is longer than a machine waits for a vote or a reveal.
const PAUSE: Duration = Duration::from_secs(16);

/// A game of one round: the seats seal, open and roll.
pub struct Table {
    demo: Demo,
    terms: Terms,
    identities: Vec<Identity>,
}

#[derive(Clone)]
pub struct Participant {
    pub machine: Machine,
    /// The journal's first entry, without which no later one can be read.
    begun: Arc<[u8]>,
    now: Duration,
    /// The machine that its current wish leaves out. It does not hear that one directly.
    silent: Option<MachineId>,
}

impl Table {
    pub fn new(machines: usize) -> Self {
        let content = "game = \"gamble\"\nversion = 2\nrounds = 1\n".to_owned();
        let demo = Demo { content, ..Demo::new(Listing::of::<Gamble>(), machines, 0) };
        Self {
            terms: demo.terms().unwrap(),
            identities: (0..machines).map(|at| demo.identity(at)).collect(),
            demo,
        }
    }

    pub fn forge_vote(&self, position: ChainPosition, number: u32, vote: Vote) -> Message {
        let header = Header { kind: MessageKind::Vote(number), position, seat: Seat(LIAR.0), by: LIAR };
        Message::sign(&self.identities[LIAR.index()], self.terms.id(), header, &vote)
    }

    /// Plays to the scenario's opening. Returns the honest machines, and the moves that were signed there.
    pub fn open(&self, scenario: &Scenario) -> (Vec<Participant>, Vec<Message>) {
        let mut sent = Vec::new();
        let mut all: Vec<_> =
            self.terms.machine_ids().map(|id| Participant::start(self, id, &mut sent)).collect();
        self.deliver_all(&mut all, &mut sent, u32::MAX);
        if let Opening::Without(leaver) = scenario.opening {
            for one in &mut all {
                sent.extend(one.wish(self, Some(Motion::HandOver(leaver))));
            }
            self.deliver_all(&mut all, &mut sent, u32::MAX);
        }
        for one in &mut all {
            one.machine.play_bots();
            sent.extend(one.flush());
        }
        if scenario.opening == Opening::LastStep {
            let roll = all[0].machine.status().step.0 + 2;
            self.deliver_all(&mut all, &mut sent, roll);
        }
        for one in &mut all {
            let lacks = sent.iter().position(|message| Some(message.header.by) != one.machine.id());
            for (_, message) in sent.iter().enumerate().filter(|(at, _)| Some(*at) != lacks) {
                one.receive(self, message);
            }
        }
        all.remove(LIAR.index());
        (all, sent)
    }

    /// Delivers every message before a step, and leaves the others in `sent`.
    fn deliver_all(&self, all: &mut [Participant], sent: &mut Vec<Message>, step: u32) {
        while let Some(next) = sent.iter().position(|message| message.header.position.step.0 < step) {
            let message = sent.remove(next);
            for one in all.iter_mut() {
                let id = one.machine.id();
                sent.extend(one.receive(self, &message).into_iter().filter(|new| Some(new.header.by) == id));
            }
        }
    }
}

impl Participant {
    fn start(table: &Table, id: MachineId, sent: &mut Vec<Message>) -> Self {
        let (mut machine, mut journal) = (table.demo.start(&table.terms, id.index()).unwrap(), Vec::new());
        machine.flush(&mut journal).unwrap();
        let begun = JournalReader::open(&journal).unwrap().0.offset;
        sent.extend(messages_in(&journal));
        Self { machine, begun: journal[..begun].into(), now: Duration::ZERO, silent: None }
    }

    /// Returns the messages that the machine has journaled.
    fn flush(&mut self) -> Vec<Message> {
        let mut journal = Vec::new();
        self.machine.flush(&mut journal).unwrap();
        if journal.is_empty() { Vec::new() } else { messages_in(&[&self.begun, &journal[..]].concat()) }
    }

    fn heard(&self, table: &Table) -> Vec<MachineId> {
        table
            .terms
            .machine_ids()
            .filter(|&peer| Some(peer) != self.machine.id() && Some(peer) != self.silent)
            .collect()
    }

    fn give(&mut self, table: &Table, from: MachineId, payload: &Payload) {
        let key = table.terms.machines[from.index()].key;
        self.machine.handle_packet(key, &payload.to_packet(key, self.machine.table()).bytes);
    }

    /// A machine that it hears relays the message, so that a silent signer stays away.
    pub fn receive(&mut self, table: &Table, message: &Message) -> Vec<Message> {
        let from = self.heard(table).first().copied().unwrap_or(message.header.by);
        self.give(table, from, &Payload::Messages { messages: vec![message.clone()], more: false });
        self.flush()
    }

    /// Lets time pass, in which only the machine that the motion leaves out is silent. Then the player proposes the
    /// motion, or else the machine that it concerns does.
    pub fn wish(&mut self, table: &Table, motion: Option<Motion>) -> Vec<Message> {
        (self.now, self.silent) = (self.now + PAUSE, motion.and_then(Motion::leaves_out));
        self.machine.handle_time(self.now);
        for peer in self.heard(table) {
            self.give(table, peer, &Payload::Messages { messages: Vec::new(), more: false });
        }
        match motion {
            Some(motion @ (Motion::HandOver(other) | Motion::Return(other)))
                if Some(other) != self.machine.id() =>
            {
                self.hear_proposal(table, other, motion);
            }
            // A wish that comes too late is out of order, and changes nothing.
            Some(motion) if self.machine.may_propose(motion) => self.machine.propose(motion).unwrap(),
            _ => {}
        }
        self.flush()
    }

    fn hear_proposal(&mut self, table: &Table, by: MachineId, motion: Motion) {
        let serial = Serial { run: 0, count: self.now.as_secs() };
        let heartbeat = Heartbeat {
            serial,
            proposal: Some(Proposal { serial, motion }),
            refuses: Vec::new(),
            done: false,
            is_recovering: false,
            nonce: None,
            holds: Vec::new(),
        };
        let position = self.machine.replica().public.position;
        let header = Header { kind: MessageKind::Heartbeat, position, seat: Seat(by.0), by };
        let heartbeats =
            vec![Message::sign(&table.identities[by.index()], self.machine.table(), header, &heartbeat)];
        let status = SyncStatus { locator: Vec::new(), holds: Vec::new(), hears: Vec::new(), heartbeats };
        self.give(table, by, &Payload::SyncStatus(status));
    }
}

fn messages_in(journal: &[u8]) -> Vec<Message> {
    let (mut reader, ..) = JournalReader::open(journal).unwrap();
    let entries = std::iter::from_fn(|| reader.next().unwrap());
    entries
        .filter_map(|entry| if let JournalEntry::Message(message) = entry { Some(message) } else { None })
        .collect()
}
