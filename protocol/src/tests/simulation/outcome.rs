//! The properties that must hold at the end of a run. Most are rows of the threat model in `docs/fairness.md`.

use super::Coverage;
use super::invariants::Invariants;
use super::limits::Survivors;
use super::node::Node;
use super::plan::Plan;
use crate::format::block::{self, Block};
use crate::format::message::Header;
use crate::format::position::ChainPosition;
use crate::format::record::Record;
use crate::format::split::HeldShare;
use crate::format::step::StepRequest;
use crate::{Audit, Format, Machine, MachineId, Phase, Verdict, audit};
use std::collections::BTreeMap;

const ENDED_APART: &str = "limit: two who could not reach each other end apart";

/// An honest machine that is still running, with the audit of its record.
struct Witness<'a> {
    node: usize,
    id: MachineId,
    machine: &'a Machine,
    positions: Vec<ChainPosition>,
    audit: &'a Audit,
}

struct Outcome<'a> {
    plan: &'a Plan,
    nodes: &'a [Node],
    invariants: &'a Invariants,
    witnesses: Vec<Witness<'a>>,
}

pub fn check(plan: &Plan, nodes: &[Node], survivors: &Survivors<'_>, invariants: &Invariants) -> Coverage {
    let honest = nodes.iter().enumerate().filter(|(_, node)| node.adversary.is_none());
    let running = honest.filter_map(|(at, node)| Some((at, node.machine.as_ref()?)));
    let records: Vec<_> = running.map(|(at, machine)| (at, machine, machine.record())).collect();
    let mut audits = BTreeMap::new();
    for (_, _, record) in &records {
        audits.entry(record).or_insert_with(|| {
            let audit = audit(&[plan.demo.game], record);
            audit.unwrap_or_else(|damage| panic!("an honest record is damaged: {damage:?}"))
        });
    }
    let witnesses = records.iter().map(|(node, machine, record)| Witness {
        node: *node,
        id: nodes[*node].id,
        machine,
        positions: block::positions(machine.table(), machine.blocks()),
        audit: &audits[record],
    });
    let outcome = Outcome { plan, nodes, invariants, witnesses: witnesses.collect() };

    let mut coverage = Coverage::from(["played"]);
    for witness in &outcome.witnesses {
        outcome.check_nobody_honest_is_named(witness);
    }
    for witness in &outcome.witnesses {
        coverage.extend(outcome.check_lies(witness));
        coverage.extend(outcome.check_ending_stands(witness));
    }
    coverage.extend(survivors.explain_unstopped());
    for witness in outcome.witnesses.iter().filter(|witness| witness.has_finished()) {
        coverage.insert(["fair", "cheated", "incomplete"][witness.audit.verdict as usize]);
        for other in &outcome.witnesses {
            coverage.extend(outcome.check_same_game(witness, other));
        }
        outcome.check_walking_out_escapes_nothing(witness);
        if !coverage.contains(ENDED_APART) {
            outcome.check_fair_if_undisturbed(witness);
        }
    }
    let liars: Vec<_> = nodes.iter().filter(|node| node.has_acted() && !node.is_second).collect();
    let facts = [
        (!liars.is_empty(), "a liar acts"),
        (liars.len() > 1, "two liars act"),
        (plan.terms.seats.len() > plan.terms.machines.len(), "a lent seat"),
        (plan.terms.format == Format::FIRST, "format 1"),
        (plan.terms.format == Format::NEWEST, "newest format"),
    ];
    coverage.extend(facts.iter().filter(|(holds, _)| *holds).map(|(_, fact)| fact));
    coverage
}

impl Witness<'_> {
    fn has_finished(&self) -> bool {
        self.machine.status().phase == Phase::Finished
    }

    fn names(&self, machine: MachineId) -> bool {
        self.audit.faults.iter().any(|fault| fault.machine == machine)
    }

    fn has_move(&self, header: &Header, body: &[u8]) -> bool {
        let step = header.position.step.index();
        self.machine.blocks().get(step).is_some_and(|block| {
            block.messages(self.positions[step]).any(|one| one.header == *header && *one.body == *body)
        })
    }

    /// Whether this is a new key, which its machine did not reveal, and the game stopped before its split had receipts.
    fn is_unused_key(&self, header: &Header) -> bool {
        use StepRequest::{Receipt, Rekey, Split};
        let blocks = &self.machine.blocks()[header.position.step.index().saturating_sub(1)..];
        let [asking, between @ .., last] = blocks else { return false };
        let Ok(record) = Record::from_bytes(&self.machine.record()) else { return false };
        matches!(asking.next[..], [Rekey { .. }])
            && between.iter().all(|block| matches!(block.next[..], [Split { .. } | Receipt { .. }]))
            && last.is_stop()
            && record.reveals.iter().all(|reveal| reveal.header.seat != header.seat)
    }

    fn has_forked_from(&self, other: &Self) -> bool {
        shared_positions(&self.positions, &other.positions) < self.positions.len().min(other.positions.len())
    }

    fn crowns(&self, machine: MachineId) -> bool {
        self.audit.winners().iter().any(|seat| self.audit.terms.seats[seat.index()].machine == machine)
    }
}

impl Outcome<'_> {
    fn is_trusted(&self, machine: MachineId) -> bool {
        self.plan.is_honest(machine) && !self.invariants.exposed.contains(&machine)
    }

    fn check_nobody_honest_is_named(&self, Witness { audit, .. }: &Witness<'_>) {
        let is_just = audit.faults.iter().all(|fault| !self.is_trusted(fault.machine));
        assert!(is_just, "an honest machine is named: {audit:?}");
    }

    /// A lie in the record is named if its seat is opened. Its teller never wins, nor does one whom a peer has named.
    fn check_lies(&self, witness: &Witness<'_>) -> Option<&'static str> {
        let (audit, mut limit) = (witness.audit, None);
        let lies = self.nodes.iter().flat_map(|node| &node.adversary).flat_map(|adversary| &adversary.lies);
        for (header, _) in lies.filter(|(header, body)| witness.has_move(header, body)) {
            let is_sealed = audit.unopened.contains(&header.seat);
            if !witness.names(header.by) && !is_sealed {
                assert!(witness.is_unused_key(header), "a lie escapes the audit: {header:?} in {audit:?}");
                limit = Some("limit: an unused key is not opened");
            }
            assert!(!witness.crowns(header.by), "a liar wins: {header:?} in {audit:?}");
        }
        for fault in self.witnesses.iter().flat_map(|other| &other.audit.faults) {
            assert!(!witness.crowns(fault.machine), "a liar wins in one record: {fault:?} but {audit:?}");
        }
        limit
    }

    /// Once an honest machine has seen the game end, no single machine can take that ending from it.
    fn check_ending_stands(&self, witness: &Witness<'_>) -> Option<&'static str> {
        let ending = self.invariants.endings.get(&witness.node)?;
        let shared = shared_positions(ending, &witness.positions);
        if shared == ending.len() {
            return None;
        }
        let block = witness.machine.blocks().get(shared - 1);
        let is_overruled = block.is_some_and(|block| block.ballot().is_some() && block.entries.len() > 1);
        assert!(is_overruled, "an ending is erased: {:?} of {:?}", witness.audit, witness.id);
        Some("limit: several voters undo an ending")
    }

    /// A machine that has finished holds the same game as every other, unless a record names a cheat.
    fn check_same_game(&self, one: &Witness<'_>, other: &Witness<'_>) -> Option<&'static str> {
        let has_cheat = one.audit.verdict == Verdict::Cheated || other.audit.verdict == Verdict::Cheated;
        if has_cheat || one.positions.last() == other.positions.last() {
            return None;
        }
        let has_copy = |own: &Witness<'_>| self.witnesses.iter().filter(|any| any.id == own.id).count() > 1;
        if has_copy(one) || has_copy(other) {
            return Some("limit: two copies play apart");
        }
        let fork = shared_positions(&one.positions, &other.positions) - 1;
        // Each side had only liars with it, or nobody at a table of two.
        let sides_with = |own: &Witness<'_>, against: &Witness<'_>| {
            own.machine.blocks()[fork..].iter().any(|block| {
                let mut voters = block.entries.iter().map(|entry| entry.by);
                left_out(block) == Some(against.id) && voters.all(|by| by == own.id || !self.is_trusted(by))
            })
        };
        assert!(
            sides_with(one, other) || sides_with(other, one),
            "honest machines end apart: {:?} and {:?}",
            one.machine.status(),
            other.machine.status()
        );
        Some(ENDED_APART)
    }

    /// A seat is opened if every keeper of its shares is honest, has finished on the same chain, and agrees on
    /// who holds it.
    fn check_walking_out_escapes_nothing(&self, witness: &Witness<'_>) {
        let (audit, public) = (witness.audit, &witness.machine.replica().public);
        let publishes = |held: &HeldShare| {
            let keeps_it = |keeper: &Witness<'_>| {
                let own = &keeper.machine.replica().public;
                // A table that is down to two is strict, so a replaced keeper does not open one that is left out.
                let holder = public.seating.holder(held.of);
                let is_left_out =
                    keeper.machine.blocks().last().and_then(|last| last.ballot()?.1.leaves_out())
                        == Some(holder);
                let is_strict = is_left_out
                    && !own.seating.is_present(held.keeper)
                    && !own.has_ended()
                    && !keeper.names(holder);
                !is_strict
                    && own.seating.holder(held.of) == holder
                    && own.share(held.of, held.keeper).is_some_and(|share| share.context == held.context)
            };
            self.witnesses.iter().any(|other| {
                other.id == held.keeper
                    && other.has_finished()
                    && !other.has_forked_from(witness)
                    && keeps_it(other)
            })
        };
        for &seat in &audit.unopened {
            let is_named = witness.names(public.seating.holder(seat));
            // A false lock keeps a seat closed although its secret is out. That is a lie, and so is named.
            let is_locked = !public.deck.keys().is_empty() && !witness.machine.awaited().contains(&seat);
            assert!(
                !is_locked || audit.verdict == Verdict::Cheated,
                "a seat stays locked: {seat:?} in {audit:?}"
            );
            // Evidence opens only the seats of the machine that it names.
            let is_due = is_named || witness.machine.blocks().last().is_some_and(Block::is_stop);
            let shares: Vec<_> = public.shares.iter().filter(|held| held.of == seat).collect();
            let must_open = is_due && !is_locked && !shares.is_empty() && shares.into_iter().all(publishes);
            assert!(!must_open, "a seat escapes the audit: {seat:?} in {audit:?}");
        }
    }

    fn check_fair_if_undisturbed(&self, Witness { audit, .. }: &Witness<'_>) {
        let is_disturbed = self.invariants.has_lied
            || self.invariants.stop_was_proposed
            || self.nodes.iter().any(|node| node.machine.is_none());
        assert!(audit.verdict == Verdict::Fair || is_disturbed, "nothing kept it from being fair: {audit:?}");
    }
}

fn left_out(block: &Block) -> Option<MachineId> {
    block.ballot()?.1.leaves_out()
}

fn shared_positions(one: &[ChainPosition], other: &[ChainPosition]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}
