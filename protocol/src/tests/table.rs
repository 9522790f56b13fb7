//! A table of machines in memory, for tests that say what happens when.

use super::POCKET;
use crate::demo::Demo;
use crate::message::{Header, Message, MessageKind};
use crate::packet::Payload;
use crate::replica::Replica;
use crate::step::StepResponse;
use crate::{Audit, FaultKind, Identity, Machine, MachineId, Motion, Phase, Terms, audit};
use serde::Serialize;
use std::time::Duration;
use waxseal_engine::Seat;

const TICK: Duration = Duration::from_millis(250);

type Conduct = Box<dyn FnMut(&Replica, Seat, &mut Vec<StepResponse>)>;

pub struct Table {
    pub demo: Demo,
    pub terms: Terms,
    pub ends: Vec<End>,
    /// Links that lose all that is sent from the first to the second.
    pub cut: Vec<(usize, usize)>,
    pub now: Duration,
}

pub struct End {
    pub machine: Machine,
    pub identity: Identity,
    pub journal: Vec<u8>,
    /// Whether it runs.
    pub up: bool,
    /// Whether its player decides.
    pub plays: bool,
    pub hook: Conduct,
    born: Duration,
}

impl Table {
    /// A long game of Pocket, before its first step.
    pub fn new(machines: usize) -> Self {
        Self::of(Self::demo(machines), |_| ())
    }

    pub fn demo(machines: usize) -> Demo {
        Demo { options: [("long".to_owned(), "on".to_owned())].into(), ..Demo::new(POCKET, machines, 1) }
    }

    pub fn of(demo: Demo, change: impl FnOnce(&mut Terms)) -> Self {
        let mut terms = demo.terms().unwrap();
        change(&mut terms);
        let end = |at| End {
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
            born: Duration::ZERO,
        };
        let ends = (0..terms.machines.len()).map(end).collect();
        let mut table = Self { demo, terms, ends, cut: Vec::new(), now: Duration::ZERO };
        (0..table.ends.len()).for_each(|at| table.link(at));
        table
    }

    fn link(&mut self, at: usize) {
        self.terms.machines.iter().for_each(|member| self.ends[at].machine.handle_link(member.key, true));
    }

    pub fn machine(&mut self, at: usize) -> &mut Machine {
        &mut self.ends[at].machine
    }

    /// Starts a machine again from its journal.
    pub fn resume(&mut self, at: usize) {
        let end = &mut self.ends[at];
        (end.machine, _) = Machine::resume(&[self.demo.game], &end.identity, &end.journal).unwrap();
        (end.up, end.born) = (true, self.now);
        self.link(at);
        let key = self.ends[at].identity.key();
        self.ends.iter_mut().for_each(|end| end.machine.handle_link(key, true));
    }

    /// Lets one machine act, and delivers what it sends. Says whether it did anything.
    pub fn turn(&mut self, at: usize) -> bool {
        let end = &mut self.ends[at];
        end.machine.handle_time(self.now - end.born);
        let decided = end.plays && end.machine.play_bots();
        let (from, packets) =
            (end.identity.key(), end.machine.flush_with(&mut end.journal, &mut end.hook).unwrap());
        for packet in &packets {
            let to = self.terms.machine_with(packet.to).unwrap().index();
            if self.ends[to].up && !self.cut.contains(&(at, to)) {
                let now = self.now - self.ends[to].born;
                self.ends[to].machine.handle_time(now);
                self.ends[to].machine.handle_packet(from, &packet.bytes);
            }
        }
        decided || !packets.is_empty()
    }

    /// Runs until `done`, or for `seconds`, and says which. Time passes only while nothing happens.
    pub fn run(&mut self, seconds: u64, done: impl Fn(&Self) -> bool) -> bool {
        let end = self.now + Duration::from_secs(seconds);
        while self.now <= end {
            let mut is_busy = false;
            for at in 0..self.ends.len() {
                if done(self) {
                    return true;
                }
                is_busy |= self.ends[at].up && self.turn(at);
            }
            self.now += if is_busy { Duration::ZERO } else { TICK };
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

    /// Runs until all wait for a decision in this round, and lets nobody decide.
    pub fn pause_in_round(&mut self, round: u32) {
        self.reach_round(round);
        self.set_playing(false);
        self.wait(1);
    }

    pub fn set_playing(&mut self, plays: bool) {
        self.ends.iter_mut().for_each(|end| end.plays = plays);
    }

    pub fn running(&self) -> impl Iterator<Item = &Machine> {
        self.ends.iter().filter(|end| end.up).map(|end| &end.machine)
    }

    /// Plays on until the machine has finished, and audits its record.
    pub fn finish(&mut self, at: usize) -> Audit {
        self.set_playing(true);
        let finished = self.run(200, |table| table.ends[at].machine.status().phase == Phase::Finished);
        assert!(finished, "{:#?}", self.running().map(Machine::status).collect::<Vec<_>>());
        self.wait(2);
        self.audit(at)
    }

    pub fn finished_record(&mut self) -> Vec<u8> {
        self.finish(0);
        self.machine(0).record()
    }

    pub fn audit(&self, at: usize) -> Audit {
        audit(&[self.demo.game], &self.ends[at].machine.record()).unwrap()
    }

    pub fn holders(&self, at: usize) -> Vec<u8> {
        self.ends[at].machine.status().holders.iter().map(|holder| holder.0).collect()
    }

    /// Has every machine vote, after that long, to replace one that is away.
    pub fn allow_takeover(&mut self, seconds: u64) {
        self.ends
            .iter_mut()
            .for_each(|end| end.machine.set_takeover_after(Some(Duration::from_secs(seconds))));
    }

    /// A message that a machine signs behind its own back, at its present place.
    pub fn forge(&self, by: usize, kind: MessageKind, seat: usize, body: &impl Serialize) -> Message {
        let position = self.ends[by].machine.replica().public.position;
        let header = Header { kind, position, seat: Seat(seat as u8), by: MachineId(by as u8) };
        Message::sign(&self.ends[by].identity, self.terms.id(), header, body)
    }

    pub fn forge_vote(&self, by: usize, number: u32, vote: Option<Motion>) -> Message {
        self.forge(by, MessageKind::Vote(number), by, &vote)
    }

    pub fn deliver(&mut self, from: usize, to: usize, message: Message) {
        let key = self.ends[from].identity.key();
        let packet = Payload::Messages { messages: vec![message], more: false }.to(key, self.terms.id());
        self.ends[to].machine.handle_packet(key, &packet.bytes);
    }
}

/// Who is named, and for what.
pub fn named(audit: &Audit) -> Vec<(u8, FaultKind)> {
    audit.faults.iter().map(|fault| (fault.seat.0, fault.kind)).collect()
}
