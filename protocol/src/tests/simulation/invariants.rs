//! The properties that must hold after every flush.

use super::Coverage;
use super::adversary::{Outgoing, Trick};
use super::knowledge::Knowledge;
use super::node::Node;
use super::plan::{Plan, Time};
use crate::format::block::Block;
use crate::format::message::{Header, Message, MessageKind};
use crate::format::packet::{Heartbeat, Payload, Serial};
use crate::format::position::ChainPosition;
use crate::format::step::{StepRequest, StepResponse};
use crate::format::vote::Vote;
use crate::{Machine, MachineId, Motion, Phase, Status};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use waxseal_engine::Seat;

/// How long a machine stays silent after it has heard a newer heartbeat under its own key.
const WARY_FOR: Time = 4_000;

pub struct Invariants {
    pub coverage: Coverage,
    /// Whether a liar has strayed from the protocol, or one of `exposed` has signed twice.
    pub has_lied: bool,
    pub stop_was_proposed: bool,
    /// The honest machines that have signed twice in a way that the docs say cannot be prevented.
    pub exposed: BTreeSet<MachineId>,
    /// The positions by which each honest node first came to the game's end, since it last started.
    pub endings: BTreeMap<usize, Vec<ChainPosition>>,
    /// The machines whose player has proposed a ballot.
    proposers: BTreeSet<MachineId>,
    /// The honest machines that have run from a journal which lacked something that they had signed.
    forgetful: BTreeSet<MachineId>,
    /// The machines whose data folder has been copied.
    copied: BTreeSet<MachineId>,
    /// The serial of each copy's latest heartbeat, and when it last heard a newer one under its own key.
    copies: BTreeMap<usize, (Serial, Option<Time>)>,
    /// Every message that a machine has signed and sent.
    signed: BTreeMap<(ChainPosition, MachineId, MessageKind), Vec<Signed>>,
    /// The positions at which a machine has signed two messages that conflict.
    conflicts: BTreeSet<ChainPosition>,
    /// The forks of this flush that only such a conflict can explain.
    disputes: Vec<(ChainPosition, MachineId, MachineId)>,
    /// The positions that each honest node has passed.
    paths: BTreeMap<usize, Vec<ChainPosition>>,
    /// The blocks that honest nodes have applied at each position.
    applied: BTreeMap<ChainPosition, Vec<Applied>>,
    /// Each honest seat's dice share, by the position at which the game first asked for the roll.
    dice: BTreeMap<(Option<ChainPosition>, Seat), [u8; 32]>,
    knowledge: Knowledge,
}

struct Signed {
    message: Message,
    /// The node that sent it first.
    node: usize,
    /// The machines that it has reached. This is tracked only at a table with an accident.
    reached: BTreeSet<MachineId>,
}

struct Applied {
    by: MachineId,
    block: Block,
    /// The kinds of message that the machine had sent at that position by then.
    sent: Vec<MessageKind>,
}

impl Applied {
    /// Whether this is a ballot that the other machine had not voted in when it applied its own block. A machine
    /// that follows a ballot against itself may have given up its later yeses.
    fn overrules(&self, other: &Applied) -> bool {
        let is_voter = self.block.entries.iter().any(|entry| entry.by == other.by);
        let voted_later = other.block.kind < self.block.kind
            && (other.leaves_itself_out() || !other.sent.contains(&self.block.kind));
        self.block.ballot().is_some() && (!is_voter || voted_later)
    }

    /// The machines whose moves differ, if the two played one step.
    fn differing_movers(&self, other: &Applied) -> BTreeSet<MachineId> {
        let are_steps = [self, other].iter().all(|one| one.block.kind == MessageKind::Move);
        let pairs = self.block.entries.iter().zip(&other.block.entries);
        pairs.filter(|(one, other)| are_steps && one != other).map(|(one, _)| one.by).collect()
    }

    /// Whether this is a ballot in which only liars voted with the machine.
    fn is_backed_by_liars(&self, plan: &Plan) -> bool {
        let mut voters = self.block.entries.iter().map(|entry| entry.by);
        self.block.ballot().is_some() && voters.all(|by| by == self.by || !plan.is_honest(by))
    }

    fn leaves_itself_out(&self) -> bool {
        self.block.ballot().is_some_and(|(_, motion)| motion.leaves_out() == Some(self.by))
    }
}

/// Shows a message on one line.
pub struct Brief<'a>(pub &'a Message);

impl fmt::Display for Brief<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Header { kind, position: ChainPosition { step, head }, seat, by } = self.0.header;
        write!(f, "{kind:?} of machine {} for {seat:?} at step {step} on {head:.4}", by.0)?;
        match (kind, self.0.decode::<Vote>()) {
            (MessageKind::Vote(_), Some(vote)) => write!(f, ": {vote:?}"),
            _ => Ok(()),
        }
    }
}

fn messages_in(packet: &[u8], plan: &Plan) -> Vec<Message> {
    match Payload::decode(packet, plan.table) {
        Some(Payload::Messages { messages, .. }) => messages,
        _ => Vec::new(),
    }
}

/// The serial of a machine's heartbeat in a packet.
fn serial_in(packet: &[u8], plan: &Plan, by: MachineId) -> Option<Serial> {
    let Payload::SyncStatus(status) = Payload::decode(packet, plan.table)? else { return None };
    Some(status.heartbeats.iter().find(|one| one.header.by == by)?.decode::<Heartbeat>()?.serial)
}

impl Invariants {
    pub fn new(plan: &Plan) -> Self {
        Self {
            coverage: Coverage::new(),
            has_lied: false,
            stop_was_proposed: false,
            exposed: BTreeSet::new(),
            endings: BTreeMap::new(),
            proposers: BTreeSet::new(),
            forgetful: BTreeSet::new(),
            copied: BTreeSet::new(),
            copies: BTreeMap::new(),
            signed: BTreeMap::new(),
            conflicts: BTreeSet::new(),
            disputes: Vec::new(),
            paths: BTreeMap::new(),
            applied: BTreeMap::new(),
            dice: BTreeMap::new(),
            knowledge: Knowledge::new(plan),
        }
    }

    pub fn on_proposal(&mut self, by: MachineId, motion: Motion) {
        self.stop_was_proposed |= motion.is_stop();
        self.proposers.insert(by);
    }

    pub fn on_amnesia(&mut self, machine: MachineId, accident: &'static str) {
        self.forgetful.insert(machine);
        // It may forget a step that it played with a move that it never sent.
        for blocks in self.applied.values_mut() {
            blocks.retain(|applied| applied.by != machine);
        }
        self.coverage.insert(accident);
    }

    pub fn on_resume(&mut self, at: usize) {
        self.endings.remove(&at);
        self.paths.remove(&at);
    }

    pub fn on_copy(&mut self, machine: MachineId) {
        self.copied.insert(machine);
        self.on_amnesia(machine, "copied folder");
    }

    pub fn on_delivery(
        &mut self,
        plan: &Plan,
        (at, to): (usize, MachineId),
        now: Time,
        packet: &[u8],
        trick: Option<Trick>,
    ) {
        if let Some((latest, warned_at)) = self.copies.get_mut(&at)
            && serial_in(packet, plan, to) > Some(*latest)
        {
            warned_at.get_or_insert(now);
        }
        if let Some(trick) = trick
            && plan.is_honest(to)
        {
            self.coverage.insert(trick.name());
        }
        if plan.has_accident {
            for message @ Message { header, .. } in &messages_in(packet, plan) {
                let alike = self.signed.get_mut(&(header.position, header.by, header.kind));
                for signed in alike.into_iter().flatten().filter(|signed| signed.message == *message) {
                    signed.reached.insert(to);
                }
            }
        }
    }

    /// Checks a node that has just been flushed, and the packets that it is about to send.
    pub fn check_flush(
        &mut self,
        plan: &Plan,
        at: usize,
        node: &Node,
        status: &Status,
        packets: &[Outgoing],
    ) {
        let (machine, is_honest) = (node.machine.as_ref().unwrap(), plan.is_honest(node.id));
        self.has_lied |= node.has_acted();
        if is_honest {
            self.check_chain(plan, at, machine, status);
            self.check_copies(plan, at, node.id, status, packets);
        }
        let mut is_new = false;
        for message in packets.iter().flat_map(|(packet, _)| messages_in(&packet.bytes, plan)) {
            if message.header.by == node.id && !self.is_known(&message) {
                is_new = true;
                plan.trace(format_args!("{}: node {at} sends {}", node.flushed_at, Brief(&message)));
                if is_honest {
                    self.check_honest_message(plan, at, machine, &message);
                }
                self.knowledge.observe(machine, &message);
                self.remember(plan, at, node, message);
            }
        }
        for (position, one, other) in self.disputes.drain(..) {
            assert!(
                self.conflicts.contains(&position),
                "two voters disagree: {one:?} and {other:?} at {position:?}"
            );
        }
        if is_new {
            let limit =
                self.knowledge.check(|machine| plan.is_honest(machine) && !self.exposed.contains(&machine));
            self.coverage.extend(limit);
        }
    }

    fn check_copies(&mut self, plan: &Plan, at: usize, id: MachineId, status: &Status, packets: &[Outgoing]) {
        if !self.copied.contains(&id) {
            return assert!(!status.has_second_copy, "a machine is told of a copy that there is not: {id:?}");
        }
        if status.has_second_copy {
            self.coverage.insert("told of a second copy");
        }
        if let Some(serial) =
            packets.iter().filter_map(|(packet, _)| serial_in(&packet.bytes, plan, id)).max()
        {
            let copy = self.copies.entry(at).or_default();
            if serial > copy.0 {
                *copy = (serial, None);
            }
        }
    }

    fn is_known(&self, message @ Message { header, .. }: &Message) -> bool {
        let alike = self.signed.get(&(header.position, header.by, header.kind));
        alike.is_some_and(|alike| alike.iter().any(|signed| signed.message == *message))
    }

    /// Stores a new message, and checks that an honest machine has signed none that conflicts with it.
    fn remember(&mut self, plan: &Plan, at: usize, node: &Node, message: Message) {
        let (header, seating) = (message.header, &node.machine.as_ref().unwrap().replica().public.seating);
        let alike = self.signed.entry((header.position, header.by, header.kind)).or_default();
        if let MessageKind::Move | MessageKind::Vote(_) = header.kind
            && let Some(first) = alike.iter().find(|first| first.message.header == header)
        {
            self.conflicts.insert(header.position);
            if plan.is_honest(header.by) {
                // To sign again what nobody holds does no harm. The audit at the end shows whether somebody did.
                assert!(self.forgetful.contains(&header.by), "an honest machine signs twice: {header:?}");
                let left_out = message.decode::<Vote>().and_then(|vote| vote.motion()?.leaves_out());
                let would_return_it = |&machine: &MachineId| {
                    plan.is_honest(machine)
                        && machine != header.by
                        && seating.is_present(machine)
                        && Some(machine) != left_out
                };
                let is_kept_back = !first.reached.is_empty() && !first.reached.iter().any(would_return_it);
                let warned_at = self.copies.get(&at).and_then(|(_, warned_at)| *warned_at);
                let plays_apart =
                    first.node != at && warned_at.is_none_or(|time| node.flushed_at >= time + WARY_FOR);
                if plays_apart || is_kept_back {
                    self.coverage.insert(match plays_apart {
                        true => "limit: two copies play apart",
                        false => "limit: a forgotten message reached only a liar, or one who is left out",
                    });
                    self.exposed.insert(header.by);
                    self.has_lied = true;
                }
            }
        }
        alike.push(Signed { message, node: at, reached: BTreeSet::new() });
    }

    fn check_honest_message(&mut self, plan: &Plan, at: usize, machine: &Machine, message: &Message) {
        let header = message.header;
        let has_ended = machine.play().ending().is_some();
        match header.kind {
            MessageKind::Move => self.check_dice(at, machine, message),
            MessageKind::Vote(_) => {
                let left_out = message.decode::<Vote>().and_then(|vote| vote.motion()?.leaves_out());
                let has_reason = has_ended
                    || plan.takeover_after.is_some()
                    || plan.characters[header.by.index()].attended
                    || self.proposers.contains(&header.by);
                assert!(left_out.is_none() || has_reason, "a machine leaves another out unasked: {header:?}");
            }
            _ => {
                let has_stopped = machine.blocks().last().is_some_and(Block::is_stop);
                let was_due = has_stopped && (self.stop_was_proposed || has_ended);
                let may_have_evidence = self.has_lied || !self.conflicts.is_empty();
                assert!(was_due || may_have_evidence, "a machine gives up a secret early: {header:?}");
            }
        }
    }

    /// Checks that a roll that is asked again has the same shares, whatever ballots have come between.
    fn check_dice(&mut self, at: usize, machine: &Machine, message: &Message) {
        let (header, path) = (message.header, &self.paths[&at]);
        let responses: Vec<StepResponse> = message.decode().unwrap();
        let dice = responses
            .iter()
            .find_map(|one| if let StepResponse::Roll(dice) = one { Some(dice) } else { None });
        let (Some(dice), true) = (dice, path.get(header.position.step.index()) == Some(&header.position))
        else {
            return;
        };
        let blocks = &machine.blocks()[..header.position.step.index()];
        let is_of_the_game = |pair: &[Block]| {
            use StepRequest::{Receipt, Rekey, ShareTransfer, Split};
            pair[1].kind == MessageKind::Move
                && !matches!(
                    pair[0].next[..],
                    [Split { .. } | Receipt { .. } | ShareTransfer { .. } | Rekey { .. }]
                )
        };
        let first_asked = blocks.windows(2).rposition(is_of_the_game).map(|index| path[index + 2]);
        let first = self.dice.entry((first_asked, header.seat)).or_insert(dice.share);
        assert!(*first == dice.share, "a ballot changes a roll: {header:?}");
    }

    /// Follows an honest machine along its chain, and checks each block that it has applied since the last call.
    fn check_chain(&mut self, plan: &Plan, at: usize, machine: &Machine, status: &Status) {
        let (me, public) = (machine.id().unwrap(), &machine.replica().public);
        let (path, blocks) = (self.paths.entry(at).or_default(), machine.blocks());
        if matches!(status.phase, Phase::Revealing | Phase::Finished) {
            self.knowledge.on_stopped(machine);
        }
        if path.last() == Some(&public.position) {
            return;
        }
        self.knowledge.on_moved(machine);
        let knows_all = public.table.seats().all(|seat| machine.play().knows(seat));
        assert!(!knows_all, "a machine knows every secret: {me:?}");
        let extends_path = path.last().is_some_and(|&last| {
            blocks.iter().skip(last.step.index()).fold(last, |position, block| block.after(position))
                == public.position
        });
        if !extends_path {
            *path = vec![ChainPosition::first(machine.table())];
        }
        let first_new = path.len() - 1;
        for block in &blocks[first_new..] {
            path.push(block.after(path[path.len() - 1]));
        }
        if public.has_ended() {
            let stop = usize::from(blocks.last().is_some_and(Block::is_stop));
            self.endings.entry(at).or_insert_with(|| path[..path.len() - stop].to_vec());
        }
        let new: Vec<_> = path.iter().copied().zip(blocks).skip(first_new).collect();
        for (position, block) in new {
            plan.trace(format_args!("  node {at} applies step {} {:?}", position.step, block.ballot()));
            let kinds = (position, me, MessageKind::Move)..=(position, me, MessageKind::Heartbeat);
            let sent = self.signed.range(kinds).filter(|(_, alike)| alike.iter().any(|one| one.node == at));
            let sent = sent.map(|((.., kind), _)| *kind).collect();
            self.check_fork(plan, position, Applied { by: me, block: block.clone(), sent });
        }
    }

    /// Checks that two honest machines fork only where one had no vote in the other's ballot, or over a conflict.
    fn check_fork(&mut self, plan: &Plan, position: ChainPosition, own: Applied) {
        // A machine gives up its yes once the others have left it out at a later step. Only a liar then backs it.
        let mut later =
            self.applied.iter().filter(|(at, _)| at.step > position.step).flat_map(|(_, all)| all);
        let changes_sides =
            own.is_backed_by_liars(plan) && later.any(|one| one.by == own.by && one.leaves_itself_out());
        let others = self.applied.entry(position).or_default();
        if others.iter().any(|other| other.by == own.by && other.block == own.block) {
            return;
        }
        if changes_sides {
            others.retain(|other| other.by != own.by);
            self.coverage.insert("limit: a liar sides with each of two");
        }
        for other in others.iter().filter(|other| other.block != own.block) {
            self.coverage.insert("fork");
            if own.overrules(other) || other.overrules(&own) {
                continue;
            }
            // With no link, a copy can play a move that it sends only later or never, so `remember` cannot judge it.
            let movers = own.differing_movers(other);
            if !movers.is_empty() && movers.is_subset(&self.copied) {
                self.coverage.insert("limit: two copies play apart");
                self.exposed.extend(movers);
                self.has_lied = true;
            } else {
                self.disputes.push((position, own.by, other.by));
            }
        }
        self.coverage.extend(own.block.ballot().map(|(_, motion)| match motion {
            Motion::TakeOver(_) => "takeover",
            Motion::HandOver(_) => "handover",
            Motion::Return(_) => "return",
            Motion::Stop(Some(_)) => "stop without one",
            Motion::Stop(None) => "stop",
        }));
        others.push(own);
    }
}
