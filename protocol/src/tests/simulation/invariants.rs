//! The properties that must hold in every run.

use super::limits::Survivors;
use super::plan::{Character, Plan};
use crate::demo::Liar;
use crate::format::block::{self, Block};
use crate::format::message::{Message, MessageKind};
use crate::format::packet::Payload;
use crate::format::position::ChainPosition;
use crate::{Audit, Machine, MachineId, Motion, Packet, Phase, Verdict, audit};
use std::collections::{BTreeMap, BTreeSet};
use waxseal_engine::{Seat, bytes};

#[derive(Default)]
pub struct Invariants {
    pub has_lied: bool,
    pub stop_was_proposed: bool,
    /// The kinds of event that the run has had.
    coverage: BTreeSet<&'static str>,
    /// Every move and vote that an honest machine has sent.
    signed: BTreeMap<ChainPosition, Vec<Message>>,
    /// The positions that each honest machine has passed.
    paths: BTreeMap<usize, Vec<ChainPosition>>,
    /// The blocks that honest machines have applied at each position.
    applied: BTreeMap<ChainPosition, Vec<Applied>>,
}

struct Applied {
    by: usize,
    block: Block,
    /// The kinds of message that the machine had sent at that position by then.
    sent: Vec<MessageKind>,
}

impl Applied {
    /// Whether this is a ballot that the other machine had not voted in when it applied its own block.
    fn overrules(&self, other: &Applied) -> bool {
        let is_voter = self.block.entries.iter().any(|entry| entry.by.index() == other.by);
        let voted_later = other.block.kind < self.block.kind && !other.sent.contains(&self.block.kind);
        self.block.ballot().is_some() && (!is_voter || voted_later)
    }
}

impl Invariants {
    pub fn cover(&mut self, event: &'static str) {
        self.coverage.insert(event);
    }

    /// Checks a machine that has just been flushed, and the packets that it is about to send.
    pub fn check_flush(&mut self, plan: &Plan, at: usize, machine: &Machine, packets: &[Packet]) {
        if !plan.characters[at].is_honest() {
            return;
        }
        self.check_chain(plan, at, machine);
        let seats = plan.terms.seats.len();
        assert!(!Seat::all(seats).all(|seat| machine.play().knows(seat)), "machine {at} knows every secret");

        for packet in packets {
            if let Some(Payload::Messages { messages, .. }) = Payload::decode(&packet.bytes, machine.table())
            {
                for message in messages.into_iter().filter(|message| message.header.by.index() == at) {
                    self.check_own_message(at, machine, message);
                }
            }
        }
    }

    fn check_own_message(&mut self, at: usize, machine: &Machine, message: Message) {
        if let MessageKind::Move | MessageKind::Vote(_) = message.header.kind {
            let there = self.signed.entry(message.header.position).or_default();
            match there.iter().find(|first| first.header == message.header) {
                Some(first) => assert!(*first == message, "machine {at} signs twice for {:?}", first.header),
                None => there.push(message),
            }
        } else {
            let has_stopped = machine.blocks().last().is_some_and(Block::is_stop);
            let was_due = has_stopped && (self.stop_was_proposed || machine.play().ending().is_some());
            assert!(was_due || self.has_lied, "machine {at} gives up a secret early");
        }
    }

    /// Checks that two honest machines fork only where one had no vote in the other's ballot, or over a lie.
    fn check_chain(&mut self, plan: &Plan, at: usize, machine: &Machine) {
        let (path, blocks) = (self.paths.entry(at).or_default(), machine.blocks());
        let current = machine.replica().public.position;
        if path.last() == Some(&current) {
            return;
        }
        let extends_path = path.last().is_some_and(|&last| {
            blocks.iter().skip(last.step.index()).fold(last, |position, block| block.after(position))
                == current
        });
        if !extends_path {
            *path = vec![ChainPosition::first(machine.table())];
        }
        let equivocates = |one: &Character| one.two_faced || one.cheat.as_deref() == Some("two-messages");
        let has_liar = self.has_lied && plan.characters.iter().any(equivocates);
        for block in &blocks[path.len() - 1..] {
            let position = path[path.len() - 1];
            path.push(block.after(position));
            let headers = self.signed.get(&position).into_iter().flatten().map(|message| message.header);
            let sent = headers.filter(|header| header.by.index() == at).map(|header| header.kind).collect();
            let own = Applied { by: at, block: block.clone(), sent };
            let others = self.applied.entry(position).or_default();
            for other in others.iter().filter(|other| other.block != *block) {
                let is_settled = own.overrules(other) || other.overrules(&own);
                assert!(is_settled || has_liar, "machines {at} and {} disagree at {position:?}", other.by);
                self.coverage.insert("fork");
            }
            if !others.iter().any(|other| other.by == at && other.block == *block) {
                others.push(own);
            }
            if let Some((_, motion)) = block.ballot() {
                self.coverage.insert(match motion {
                    Motion::TakeOver(_) => "takeover",
                    Motion::HandOver(_) => "handover",
                    Motion::Return(_) => "return",
                    Motion::Stop(Some(_)) => "stop without one",
                    Motion::Stop(None) => "stop",
                });
            }
        }
    }

    /// Checks the end of a run, and returns its coverage. A machine that is gone for good is `None`.
    pub fn check_end(
        mut self,
        plan: &Plan,
        machines: &[Option<&Machine>],
        liars: &[&Liar],
    ) -> Vec<&'static str> {
        let is_honest = |machine: MachineId| plan.characters[machine.index()].is_honest();
        let all_stayed = machines.iter().all(Option::is_some);
        let honest: Vec<_> =
            machines.iter().flatten().filter(|one| one.id().is_some_and(is_honest)).collect();
        let statuses: Vec<_> =
            machines.iter().map(|one| one.map(|one| (one.status(), one.frozen_by()))).collect();
        let is_trusted = |one: &&Machine| !self.has_lied || one.id().is_some_and(is_honest);
        let survivors = Survivors {
            machines: machines.iter().map(|one| one.filter(is_trusted)).collect(),
            has_liar: self.has_lied,
            takes_over: plan.takeover_after.is_some(),
        };
        let mut audits = BTreeMap::new();

        for machine in &honest {
            let audit = audits
                .entry(machine.record())
                .or_insert_with_key(|record| audit(&[plan.demo.game], record).unwrap());
            assert!(
                audit.faults.iter().all(|fault| !is_honest(fault.machine)),
                "an honest machine is named: {audit:?}"
            );
            check_every_lie_is_named(plan, liars, machine, audit);

            let is_finished = machine.status().phase == Phase::Finished;
            if is_finished {
                self.cover(["fair", "cheated", "incomplete"][audit.verdict as usize]);
                let must_be_fair = all_stayed && !self.has_lied && !self.stop_was_proposed;
                assert!(
                    audit.verdict == Verdict::Fair || !must_be_fair,
                    "nothing kept it from being fair: {audit:?} {statuses:?}"
                );
            } else {
                let Some(limit) = survivors.limit(machine) else {
                    panic!("no stated limit explains why machine {:?} waits: {statuses:?}", machine.id());
                };
                self.coverage.extend(["waits", limit]);
            }
            // While they wait for a lost machine, one may have had a last message that the others must not apply.
            let (first, own) = (honest[0].blocks(), machine.blocks());
            let is_on_one_chain = first.starts_with(own) || own.starts_with(first);
            let agrees = first == own || (is_on_one_chain && !is_finished && !all_stayed);
            assert!(agrees || self.has_lied, "honest machines end apart: {statuses:?}");
        }
        self.cover("played");
        self.coverage.into_iter().collect()
    }
}

fn check_every_lie_is_named(plan: &Plan, liars: &[&Liar], machine: &Machine, audit: &Audit) {
    let positions = block::positions(machine.table(), machine.blocks());
    for (header, responses) in liars.iter().flat_map(|liar| &liar.lie) {
        let step = header.position.step.index();
        let mut there =
            machine.blocks().get(step).into_iter().flat_map(|block| block.messages(positions[step]));
        let is_recorded =
            there.any(|message| message.header == *header && *message.body == bytes::encode(responses));
        // Either of two messages is legal by itself.
        let is_a_lie = plan.characters[header.by.index()].cheat.as_deref() != Some("two-messages");
        let is_named = audit.faults.iter().any(|fault| fault.machine == header.by);
        assert!(
            is_named || !is_recorded || !is_a_lie || audit.unopened.contains(&header.seat),
            "{header:?} escapes: {audit:?}"
        );
    }
}
