//! What must hold in every world.

use super::plan::{Character, Plan};
use super::world::World;
use crate::chain::{self, Block};
use crate::message::{ChainPosition, Header, Message, MessageKind};
use crate::packet::Payload;
use crate::{Audit, Machine, MachineId, Motion, Packet, Phase, Verdict, audit};
use std::collections::{BTreeMap, BTreeSet};
use waxseal_engine::{Seat, bytes};

#[derive(Default)]
pub struct Watch {
    pub has_lied: bool,
    pub stop_was_called: bool,
    happened: BTreeSet<&'static str>,
    /// Every move and vote that an honest machine has sent.
    signed: BTreeMap<ChainPosition, Vec<Message>>,
    /// The places that each honest machine has passed, and the links that were followed at each.
    paths: BTreeMap<usize, Vec<ChainPosition>>,
    followed: BTreeMap<ChainPosition, Vec<Followed>>,
}

struct Followed {
    by: usize,
    block: Block,
    /// The kinds of message that it had sent there by then.
    voted: Vec<MessageKind>,
}

impl Followed {
    /// Whether this is a ballot that the other had not voted in when it went its way.
    fn overrules(&self, other: &Followed) -> bool {
        let is_voter = self.block.entries.iter().any(|entry| entry.by.index() == other.by);
        let voted_later = other.block.kind < self.block.kind && !other.voted.contains(&self.block.kind);
        self.block.ballot().is_some() && (!is_voter || voted_later)
    }
}

impl Watch {
    pub fn note(&mut self, what: &'static str) {
        self.happened.insert(what);
    }

    /// Looks at a machine that has just been flushed, and at all that it is about to send.
    pub fn see(&mut self, plan: &Plan, at: usize, machine: &Machine, has_lied: bool, packets: &[Packet]) {
        self.has_lied |= has_lied;
        if !plan.characters[at].is_honest() {
            return;
        }
        self.follow(plan, at, machine);
        let seats = plan.terms.seats.len();
        assert!(!Seat::all(seats).all(|seat| machine.play().knows(seat)), "machine {at} knows every secret");

        for packet in packets {
            let Some(Payload::Messages { messages, .. }) = Payload::read(&packet.bytes, machine.table())
            else {
                continue;
            };
            for message in messages.into_iter().filter(|message| message.header.by.index() == at) {
                if let MessageKind::Move | MessageKind::Vote(_) = message.header.kind {
                    let there = self.signed.entry(message.header.position).or_default();
                    match there.iter().find(|first| first.header == message.header) {
                        Some(first) => {
                            assert!(*first == message, "machine {at} signs twice for {:?}", first.header)
                        }
                        None => there.push(message),
                    }
                } else {
                    let has_stopped = machine
                        .blocks()
                        .last()
                        .and_then(Block::ballot)
                        .is_some_and(|(_, motion)| motion.is_stop());
                    let was_due = has_stopped && (self.stop_was_called || machine.play().ending().is_some());
                    assert!(was_due || self.has_lied, "machine {at} gives up a secret early");
                }
            }
        }
    }

    /// Two honest machines part only where one had no vote in the other's ballot, or over a lie.
    fn follow(&mut self, plan: &Plan, at: usize, machine: &Machine) {
        let (path, blocks) = (self.paths.entry(at).or_default(), machine.blocks());
        if path.last() == Some(&machine.replica().public.position) {
            return;
        }
        let goes_on = path.len().checked_sub(1).filter(|&known| {
            known < blocks.len()
                && blocks[known..].iter().fold(path[known], |position, block| block.after(position))
                    == machine.replica().public.position
        });
        if goes_on.is_none() {
            *path = vec![chain::start(machine.table())];
        }
        for block in &blocks[path.len() - 1..] {
            let position = path[path.len() - 1];
            path.push(block.after(position));
            let is_own_vote = |header: &&Header| header.by.index() == at;
            let voted = self
                .signed
                .get(&position)
                .into_iter()
                .flatten()
                .map(|one| &one.header)
                .filter(is_own_vote)
                .map(|header| header.kind)
                .collect();
            let (own, others) = (
                Followed { by: at, block: block.clone(), voted },
                self.followed.entry(position).or_default(),
            );
            for other in others.iter().filter(|other| other.block != *block) {
                let equivocates =
                    |one: &Character| one.two_faced || one.cheat.as_deref() == Some("two-messages");
                let has_liar = self.has_lied && plan.characters.iter().any(equivocates);
                let is_settled = own.overrules(other) || other.overrules(&own);
                assert!(is_settled || has_liar, "machines {at} and {} disagree at {place:?}", other.by);
                self.happened.insert("parted");
            }
            if !others.iter().any(|other| other.by == at && other.block == *block) {
                others.push(own);
            }
            self.happened.extend(block.ballot().and_then(|(_, motion)| match motion {
                Motion::TakeOver(_) => Some("takeover"),
                Motion::HandOver(_) => Some("handover"),
                Motion::Return(_) => Some("return"),
                Motion::Stop(silent) => silent.map(|_| "stop without one"),
            }));
        }
    }

    pub fn conclude(mut self, world: &World) -> Vec<&'static str> {
        let is_honest = |machine: MachineId| world.plan.characters[machine.index()].is_honest();
        let all_stayed = world.nodes.iter().all(|node| node.machine.is_some());
        let machines = world.nodes.iter().flat_map(|node| &node.machine);
        let honest: Vec<&Machine> = machines.filter(|machine| machine.id().is_some_and(is_honest)).collect();
        let statuses: Vec<_> =
            world.nodes.iter().map(|node| node.machine.as_ref().map(Machine::status)).collect();
        let mut audits = BTreeMap::new();

        for machine in &honest {
            let audit = audits
                .entry(machine.record())
                .or_insert_with_key(|record| audit(&[world.plan.demo.game], record).unwrap());
            assert!(
                audit.faults.iter().all(|fault| !is_honest(fault.machine)),
                "an honest machine is named: {audit:?}"
            );
            names_every_lie(world, machine, audit);

            let status = machine.status();
            if status.phase == Phase::Finished {
                self.note(["fair", "cheated", "incomplete"][audit.verdict as usize]);
                let is_whole = all_stayed && !self.has_lied && !self.stop_was_called;
                assert!(
                    audit.verdict == Verdict::Fair || !is_whole,
                    "nothing kept it from being fair: {audit:?} {statuses:?}"
                );
            } else {
                self.note("waits");
                assert!(
                    waits_for_the_missing(machine, world, 1),
                    "machine {:?} waits for nobody who is missing: {statuses:?}",
                    machine.id()
                );
                if !waits_for_the_missing(machine, world, 0) {
                    self.note("waits for one who waits");
                }
            }
            // While they wait for somebody, one may have had a last message that the others must not play.
            let (first, own) = (honest[0].blocks(), machine.blocks());
            let waits_on_the_way =
                status.phase != Phase::Finished && (first.starts_with(own) || own.starts_with(first));
            let is_with_the_first = first == own || (waits_on_the_way && !all_stayed);
            assert!(is_with_the_first || self.has_lied, "honest machines end apart: {statuses:?}");
        }
        self.note("played");
        self.happened.into_iter().collect()
    }
}

/// Whether it says that it waits for a machine that is gone or lying, by way of that many others at most.
fn waits_for_the_missing(machine: &Machine, world: &World, others: u32) -> bool {
    let status = machine.status();
    status.awaited.iter().map(|seat| status.holders[seat.index()].index()).any(|holder| {
        let running =
            world.nodes[holder].machine.as_ref().filter(|_| world.plan.characters[holder].is_honest());
        running.is_none_or(|other| others > 0 && waits_for_the_missing(other, world, others - 1))
    })
}

fn names_every_lie(world: &World, machine: &Machine, audit: &Audit) {
    let positions = chain::positions(machine.table(), machine.blocks());
    for (header, responses) in world.nodes.iter().flat_map(|node| &node.liar.lie) {
        let step = header.position.step as usize;
        let mut there =
            machine.blocks().get(step).into_iter().flat_map(|block| block.messages(positions[step]));
        let is_recorded =
            there.any(|message| message.header == *header && *message.body == bytes::encode(responses));
        // Either of two messages is legal by itself.
        let is_a_lie = world.plan.characters[header.by.index()].cheat.as_deref() != Some("two-messages");
        let is_named = audit.faults.iter().any(|fault| fault.machine == header.by);
        assert!(
            is_named || !is_recorded || !is_a_lie || audit.unopened.contains(&header.seat),
            "{header:?} escapes: {audit:?}"
        );
    }
}
