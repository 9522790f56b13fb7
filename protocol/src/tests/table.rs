//! A table of machines in memory, for tests that script what happens.

use super::POCKET;
use crate::demo::Demo;
use crate::format::block;
use crate::format::journal::{JournalEntry, JournalReader};
use crate::format::message::{Header, Message, MessageKind};
use crate::format::packet::Payload;
use crate::format::step::StepResponse;
use crate::format::vote::Vote;
use crate::replica::Replica;
use crate::{Audit, FaultKind, Identity, Machine, MachineId, Motion, Phase, Terms, audit};
use serde::Serialize;
use std::time::Duration;
use waxseal_engine::Seat;

const TICK: Duration = Duration::from_millis(250);

type BoxedHook = Box<dyn FnMut(&Replica, Seat, &mut Vec<StepResponse>)>;

pub struct TestTable {
    pub demo: Demo,
    pub terms: Terms,
    pub nodes: Vec<TestNode>,
    /// Each pair is a sender and a receiver between whom every packet is lost.
    pub cut: Vec<(usize, usize)>,
    pub now: Duration,
}

pub struct TestNode {
    pub machine: Machine,
    pub identity: Identity,
    pub journal: Vec<u8>,
    /// Whether the machine is running.
    pub up: bool,
    /// Whether a bot answers its prompts.
    pub plays: bool,
    pub hook: BoxedHook,
    started_at: Duration,
}

impl TestTable {
    /// A long game of Pocket, before its first step.
    pub fn new(machines: usize) -> Self {
        Self::of(Self::demo(machines), |_| ())
    }

    /// Three machines, of which the last lies in the first round. Only its secret shows the lie.
    pub fn with_a_hidden_lie() -> Self {
        let mut table = Self::new(3);
        table.nodes[2].hook = Box::new(|replica, _, responses| {
            if let [StepResponse::Claim(answer)] = responses.as_mut_slice()
                && replica.public.awaited().count() == 3
                && replica.public.play.round() == 1
            {
                answer[0] ^= 1;
            }
        });
        table
    }

    pub fn demo(machines: usize) -> Demo {
        Demo { options: [("long".to_owned(), "on".to_owned())].into(), ..Demo::new(POCKET, machines, 1) }
    }

    pub fn of(demo: Demo, change: impl FnOnce(&mut Terms)) -> Self {
        let mut terms = demo.terms().unwrap();
        change(&mut terms);
        let node = |at| TestNode {
            machine: Machine::start(
                &[demo.game],
                terms.clone(),
                &demo.identity(at),
                demo.secret("entropy", at),
            )
            .unwrap(),
            identity: demo.identity(at),
            journal: Vec::new(),
            up: true,
            plays: true,
            hook: Box::new(|_, _, _| ()),
            started_at: Duration::ZERO,
        };
        let nodes = (0..terms.machines.len()).map(node).collect();
        let mut table = Self { demo, terms, nodes, cut: Vec::new(), now: Duration::ZERO };
        for at in 0..table.nodes.len() {
            table.link(at);
        }
        table
    }

    fn link(&mut self, at: usize) {
        for member in &self.terms.machines {
            self.nodes[at].machine.handle_link(member.key, true);
        }
    }

    pub fn machine(&mut self, at: usize) -> &mut Machine {
        &mut self.nodes[at].machine
    }

    /// Starts a machine again from its journal.
    pub fn resume(&mut self, at: usize) {
        let node = &mut self.nodes[at];
        (node.machine, _) = Machine::resume(&[self.demo.game], &node.identity, &node.journal).unwrap();
        node.machine.set_nonce(self.now.as_millis() as u64);
        (node.up, node.started_at) = (true, self.now);
        self.link(at);
        let key = self.nodes[at].identity.key();
        for node in &mut self.nodes {
            node.machine.handle_link(key, true);
        }
    }

    /// Lets one machine act, and delivers what it sends. Returns whether it did anything.
    pub fn turn(&mut self, at: usize) -> bool {
        let node = &mut self.nodes[at];
        node.machine.handle_time(self.now - node.started_at);
        let decided = node.plays && node.machine.play_bots();
        let (from, packets) =
            (node.identity.key(), node.machine.flush_with(&mut node.journal, &mut node.hook).unwrap());
        for packet in &packets {
            let to = self.terms.machine_with(packet.to).unwrap().index();
            if self.nodes[to].up && !self.cut.contains(&(at, to)) {
                let now = self.now - self.nodes[to].started_at;
                self.nodes[to].machine.handle_time(now);
                self.nodes[to].machine.handle_packet(from, &packet.bytes);
            }
        }
        decided || !packets.is_empty()
    }

    /// Runs until `done`, or for `seconds`. Returns whether it is done. Time passes only while nothing happens.
    pub fn run(&mut self, seconds: u64, done: impl Fn(&Self) -> bool) -> bool {
        let end = self.now + Duration::from_secs(seconds);
        while self.now <= end {
            let mut is_busy = false;
            for at in 0..self.nodes.len() {
                if done(self) {
                    return true;
                }
                is_busy |= self.nodes[at].up && self.turn(at);
            }
            if !is_busy {
                self.now += TICK;
            }
        }
        false
    }

    pub fn wait(&mut self, seconds: u64) {
        self.run(seconds, |_| false);
    }

    /// Runs until every machine that is up has come to this round.
    pub fn reach_round(&mut self, round: u32) {
        assert!(self.run(60, |table| table.running().all(|machine| machine.play().round() >= round)));
    }

    /// Runs until every machine waits for a decision in this round. Nobody decides after that.
    pub fn pause_in_round(&mut self, round: u32) {
        self.reach_round(round);
        self.set_playing(false);
        self.wait(1);
    }

    /// Has a machine hand its seats over, at a table that has paused.
    pub fn hand_over(&mut self, at: usize) {
        self.machine(at).propose(Motion::HandOver(MachineId(at as u8))).unwrap();
        self.wait(4);
    }

    /// Has a machine ask for its seats back, at a table that has paused.
    pub fn come_back(&mut self, at: usize) {
        self.machine(at).propose(Motion::Return(MachineId(at as u8))).unwrap();
        self.wait(4);
    }

    pub fn set_playing(&mut self, plays: bool) {
        for node in &mut self.nodes {
            node.plays = plays;
        }
    }

    pub fn running(&self) -> impl Iterator<Item = &Machine> {
        self.nodes.iter().filter(|node| node.up).map(|node| &node.machine)
    }

    /// Plays on until the machine has finished, and audits its record.
    pub fn finish(&mut self, at: usize) -> Audit {
        self.set_playing(true);
        let finished = self.run(200, |table| table.nodes[at].machine.status().phase == Phase::Finished);
        assert!(finished, "{:#?}", self.running().map(Machine::status).collect::<Vec<_>>());
        self.wait(2);
        self.audit(at)
    }

    pub fn finished_record(&mut self) -> Vec<u8> {
        self.finish(0);
        self.machine(0).record()
    }

    pub fn audit(&self, at: usize) -> Audit {
        audit(&[self.demo.game], &self.nodes[at].machine.record()).unwrap()
    }

    pub fn holders(&self, at: usize) -> Vec<u8> {
        self.nodes[at].machine.status().holders.iter().map(|holder| holder.0).collect()
    }

    /// Has every machine vote, after that long, to replace one that is away.
    pub fn allow_takeover(&mut self, seconds: u64) {
        for node in &mut self.nodes {
            node.machine.set_takeover_after(Some(Duration::from_secs(seconds)));
        }
    }

    /// Signs a message with a machine's key at its current position, without the machine's knowledge.
    pub fn forge(&self, by: usize, kind: MessageKind, seat: usize, body: &impl Serialize) -> Message {
        let position = self.nodes[by].machine.replica().public.position;
        let header = Header { kind, position, seat: Seat(seat as u8), by: MachineId(by as u8) };
        Message::sign(&self.nodes[by].identity, self.terms.id(), header, body)
    }

    pub fn forge_vote(&self, by: usize, number: u32, vote: Vote) -> Message {
        self.forge(by, MessageKind::Vote(number), by, &vote)
    }

    /// Signs a vote at one of the positions of the machine's chain.
    pub fn forge_vote_at(&self, by: usize, step: usize, number: u32, vote: Vote) -> Message {
        let position = block::positions(self.terms.id(), self.nodes[by].machine.blocks())[step];
        let header = Header { position, ..self.forge_vote(by, number, vote).header };
        Message::sign(&self.nodes[by].identity, self.terms.id(), header, &vote)
    }

    /// Loses every packet to and from a machine.
    pub fn isolate(&mut self, at: usize) {
        self.cut.extend((0..self.nodes.len()).flat_map(|other| [(at, other), (other, at)]));
    }

    /// Every message in a machine's journal.
    pub fn journalled(&self, at: usize) -> Vec<Message> {
        let (mut reader, ..) = JournalReader::open(&self.nodes[at].journal).unwrap();
        let mut messages = Vec::new();
        while let Some(entry) = reader.next().unwrap() {
            if let JournalEntry::Message(message) = entry {
                messages.push(message);
            }
        }
        messages
    }

    pub fn deliver(&mut self, from: usize, to: usize, message: Message) {
        let key = self.nodes[from].identity.key();
        let packet =
            Payload::Messages { messages: vec![message], more: false }.to_packet(key, self.terms.id());
        self.nodes[to].machine.handle_packet(key, &packet.bytes);
    }
}

/// The seat and the kind of each fault.
pub fn named(audit: &Audit) -> Vec<(u8, FaultKind)> {
    audit.faults.iter().map(|fault| (fault.seat.0, fault.kind)).collect()
}
