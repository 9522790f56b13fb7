//! Tracking which machines can be reached, and sending each peer what it lacks.
//!
//! A machine sends its own messages to every peer at once. It also sends its sync status every second, and any
//! peer answers with what is missing. So nothing needs to be acknowledged, and one broken link stops nothing.

use super::Machine;
use crate::format::message::{Message, MessageKind};
use crate::format::packet::{Heartbeat, Payload, Serial, SyncStatus};
use crate::format::position::ChainPosition;
use crate::{MachineId, MachineKey, Packet, RecordStep};
use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(1);
/// After this long with no packet from a machine, the others are asked to relay its messages.
const RELAY_AFTER: Duration = Duration::from_millis(2500);
/// A machine is away after this long with no packet and no relayed heartbeat from it.
pub(super) const AWAY_AFTER: Duration = Duration::from_secs(4);
/// A peer is sent the same blocks no more often than this.
const RESEND_INTERVAL: Duration = Duration::from_millis(400);
/// A packet is closed once it has this many bytes. The largest message still fits after that.
const BATCH_BYTES: usize = 512 << 10;
/// The most bytes that a message takes besides its body.
const MESSAGE_OVERHEAD: usize = 128;
const SPECTATOR_LIMIT: usize = 64;

#[derive(Clone)]
pub(super) struct Peers {
    links: BTreeMap<MachineKey, Peer>,
    /// This is indexed by machine.
    liveness: Vec<Liveness>,
    serial: Serial,
    /// This machine's last heartbeat, and when it was made.
    last_heartbeat: Option<(Heartbeat, Duration)>,
}

/// A peer that packets can be sent to.
#[derive(Clone, Default)]
struct Peer {
    /// This is `None` for a spectator.
    machine: Option<MachineId>,
    /// The machines that the peer hears directly, once it has said so.
    hears: Option<Vec<MachineId>>,
    outbox: Vec<Message>,
    has_more: bool,
    needs_sync_status: bool,
    /// How much of the chain the peer was last sent, and when.
    last_sent: Option<(Sent, Duration)>,
}

/// How much of the chain an answer to a sync status covers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sent {
    /// The packet was full before this step.
    Before(RecordStep),
    Everything,
}

/// What is known about whether a machine is running.
#[derive(Clone, Default)]
struct Liveness {
    /// When its last packet arrived.
    last_direct: Duration,
    /// When its last packet or relayed heartbeat arrived.
    last_seen: Duration,
    heartbeat: Option<(Heartbeat, Message)>,
    /// The serial of the last heartbeat that the machine itself brought, and that is therefore no replay.
    direct_serial: Option<Serial>,
}

impl Peers {
    pub fn new(machines: usize) -> Self {
        Self {
            links: BTreeMap::new(),
            liveness: std::iter::repeat_with(Liveness::default).take(machines).collect(),
            serial: Serial::default(),
            last_heartbeat: None,
        }
    }

    /// Numbers this machine's heartbeats above those of every earlier run.
    pub fn begin_run(&mut self, run: u32) {
        self.serial = Serial { run, count: 0 };
    }

    pub fn serial(&self) -> Serial {
        self.serial
    }

    pub fn next_serial(&mut self) -> Serial {
        self.serial.count += 1;
        self.serial
    }

    /// Notes that a machine has reached this one directly.
    pub fn on_heard(&mut self, machine: MachineId, now: Duration) {
        let liveness = &mut self.liveness[machine.index()];
        (liveness.last_direct, liveness.last_seen) = (now, now);
    }

    pub fn has_links(&self) -> bool {
        !self.links.is_empty()
    }

    pub fn broadcast(&mut self, message: &Message) {
        for peer in self.links.values_mut() {
            peer.outbox.push(message.clone());
        }
    }

    /// Queues another machine's message for each peer that does not hear that machine.
    pub fn relay(&mut self, message: &Message, from: MachineId) {
        let by = message.header.by;
        for peer in self.links.values_mut() {
            let has_it = peer.machine == Some(by) || peer.machine == Some(from);
            if !has_it && peer.hears.as_ref().is_some_and(|hears| !hears.contains(&by)) {
                peer.outbox.push(message.clone());
            }
        }
    }

    /// Has the next flush send the peer a sync status, which it answers with its next batch.
    pub fn request_more(&mut self, peer: MachineKey) {
        if let Some(peer) = self.links.get_mut(&peer) {
            peer.needs_sync_status = true;
        }
    }

    pub fn heartbeat(&self, machine: MachineId) -> Option<&Heartbeat> {
        self.liveness[machine.index()].heartbeat.as_ref().map(|(heartbeat, _)| heartbeat)
    }

    /// A machine's latest heartbeat, and the position at which it was made.
    pub fn heartbeat_at(&self, machine: MachineId) -> Option<(&Heartbeat, ChainPosition)> {
        let (heartbeat, message) = self.liveness[machine.index()].heartbeat.as_ref()?;
        Some((heartbeat, message.header.position))
    }

    /// Whether a machine itself brought its latest heartbeat.
    pub fn is_heartbeat_direct(&self, machine: MachineId) -> bool {
        let direct = self.liveness[machine.index()].direct_serial;
        self.heartbeat(machine).is_some_and(|heartbeat| Some(heartbeat.serial) == direct)
    }

    /// The latest signed heartbeat of each machine.
    fn heartbeat_messages(&self) -> impl Iterator<Item = &Message> {
        self.liveness.iter().filter_map(|liveness| Some(&liveness.heartbeat.as_ref()?.1))
    }

    /// The machines that have refused a proposal.
    pub fn refusers(&self, by: MachineId, proposal: Serial) -> impl Iterator<Item = MachineId> {
        (0..self.liveness.len() as u8).map(MachineId).filter(move |&machine| {
            self.heartbeat(machine).is_some_and(|heartbeat| heartbeat.refuses.contains(&(by, proposal)))
        })
    }
}

fn encoded_size(message: &Message) -> usize {
    message.body.len() + MESSAGE_OVERHEAD
}

impl Machine {
    /// Tells this machine that packets can, or cannot, be sent to a peer. A peer that is not in the terms counts
    /// as a spectator, of whom there may be 64.
    pub fn handle_link(&mut self, peer: MachineKey, up: bool) {
        if !up {
            self.peers.links.remove(&peer);
            return;
        }
        let machine = self.table.terms.machine_with(peer);
        let spectators = self.peers.links.values().filter(|peer| peer.machine.is_none()).count();
        match machine {
            Some(machine) if self.is_me(machine) => return,
            Some(machine) => self.peers.on_heard(machine, self.now),
            None if spectators >= SPECTATOR_LIMIT => return,
            None => {}
        }
        self.peers.links.insert(peer, Peer { machine, needs_sync_status: true, ..Peer::default() });
    }

    /// How long a machine has been silent, if it is away.
    pub(super) fn away_for(&self, machine: MachineId) -> Option<Duration> {
        let silence = self.now - self.peers.liveness.get(machine.index())?.last_seen;
        (silence >= AWAY_AFTER && !self.is_me(machine)).then_some(silence)
    }

    /// When each other machine was last seen.
    pub(super) fn last_seen_times(&self) -> impl Iterator<Item = Duration> {
        let others = self.table.terms.machine_ids().filter(|&machine| !self.is_me(machine));
        others.map(|machine| self.peers.liveness[machine.index()].last_seen)
    }

    /// The times at which a heartbeat is due, and a machine becomes away.
    pub(super) fn peer_deadlines(&self) -> Vec<Duration> {
        let mut deadlines: Vec<_> = self.last_seen_times().map(|seen| seen + AWAY_AFTER).collect();
        if self.peers.has_links()
            && let Some((_, made)) = self.peers.last_heartbeat
        {
            deadlines.push(made + HEARTBEAT_INTERVAL);
        }
        deadlines
    }

    /// The accepted messages that are in no block.
    fn loose_messages(&self) -> impl Iterator<Item = &Message> {
        let votes = self.votes.at(self.position()).flat_map(|ballot| ballot.messages());
        votes.chain(self.pending.values().map(|one| &one.message)).chain(self.ending.messages())
    }

    /// The first 8 bytes of a message's id.
    pub(super) fn short_id(&self, message: &Message) -> u64 {
        message.id(self.table.id).number() as u64
    }

    /// Takes the heartbeats in a peer's sync status, and queues what the peer lacks.
    pub(super) fn handle_sync_status(&mut self, from: MachineKey, status: SyncStatus) {
        let SyncStatus { locator, holds, hears, heartbeats } = status;
        let machines = self.peers.liveness.len();
        if let Some(sender) = self.table.terms.machine_with(from) {
            for heartbeat in heartbeats.into_iter().take(machines) {
                if heartbeat.header.by == sender {
                    let serial = heartbeat.decode().map(|Heartbeat { serial, .. }| serial);
                    self.peers.liveness[sender.index()].direct_serial = serial;
                }
                self.handle_heartbeat(heartbeat);
            }
        }
        let (Some(&theirs), Some(peer)) = (locator.first(), self.peers.links.get_mut(&from)) else { return };
        peer.hears = Some(hears.into_iter().take(machines).collect());
        let common = locator.iter().find(|&&position| self.history.contains(position));
        let common = common.map_or(RecordStep::FIRST, |position| position.step);
        let is_resend = |(sent, when)| Sent::Before(common) < sent && self.now < when + RESEND_INTERVAL;
        if peer.last_sent.is_some_and(is_resend) || self.me.is_none() {
            return;
        }

        let has_forked =
            locator.iter().any(|at| self.history.position(at.step).is_some_and(|own| own != *at));
        let (mut missing, sent) = if theirs.step <= self.position().step || has_forked {
            self.batch_from(common)
        } else {
            (self.ending.messages().cloned().collect(), Sent::Everything)
        };
        // Wherever the peer is, it may owe an answer to a yes that freezes this machine.
        let yeses = self.live_yeses(self.voting_position());
        missing.extend(yeses.flat_map(|(ballot, _)| ballot.messages()).cloned());
        missing.extend(self.strays_to_return());
        let holds: BTreeSet<u64> = holds.into_iter().collect();
        missing.retain(|message| !holds.contains(&self.short_id(message)));
        if let Some(peer) = self.peers.links.get_mut(&from) {
            peer.outbox.extend(missing);
            (peer.has_more, peer.last_sent) = (sent != Sent::Everything, Some((sent, self.now)));
        }
    }

    /// The messages from a step on, as many as fill a packet.
    fn batch_from(&self, step: RecordStep) -> (Vec<Message>, Sent) {
        let mut messages = Vec::new();
        if let Some(position) = self.history.position(step)
            && position != self.position()
        {
            messages.extend(self.votes.at(position).flat_map(|ballot| ballot.messages()).cloned());
        }
        let mut size = 0;
        for (position, block) in self.history.blocks_from(step) {
            if size >= BATCH_BYTES {
                return (messages, Sent::Before(position.step));
            }
            for message in block.messages(position) {
                size += encoded_size(&message);
                messages.push(message);
            }
        }
        messages.extend(self.loose_messages().cloned());
        (messages, Sent::Everything)
    }

    fn handle_heartbeat(&mut self, message: Message) {
        let by = message.header.by;
        let (Some(liveness), Some(heartbeat)) =
            (self.peers.liveness.get(by.index()), message.decode::<Heartbeat>())
        else {
            return;
        };
        let last = liveness.heartbeat.as_ref().map(|(last, _)| last.serial);
        let last = if self.is_me(by) { Some(self.peers.serial) } else { last };
        // Two copies that resumed from one journal have the same run, and may keep the same count.
        let is_of_a_twin = self.is_me(by)
            && heartbeat.serial.run == self.peers.serial.run
            && heartbeat.nonce.is_some()
            && heartbeat.nonce != self.recovery.nonce;
        if (Some(heartbeat.serial) <= last && !is_of_a_twin)
            || message.header.kind != MessageKind::Heartbeat
            || !message.is_signed(&self.table)
        {
            return;
        }
        if self.is_me(by) {
            self.recovery.on_heartbeat_of_copy(heartbeat.serial, self.now);
        } else {
            self.proposals.set(by, heartbeat.proposal, self.now);
            let liveness = &mut self.peers.liveness[by.index()];
            (liveness.last_seen, liveness.heartbeat) = (self.now, Some((heartbeat, message)));
        }
    }

    /// Makes a new heartbeat if one is due, or if its contents have changed.
    fn refresh_heartbeat(&mut self) {
        let mut heartbeat = Heartbeat {
            serial: self.peers.serial,
            proposal: self.own_proposal(),
            refuses: self.proposals.refusals(),
            done: self.is_complete(),
            is_recovering: self.recovery.is_recovering(),
            nonce: self.recovery.nonce,
            holds: self.held_for_recovering_peers(),
        };
        if let Some((last, made)) = &self.peers.last_heartbeat
            && self.now < *made + HEARTBEAT_INTERVAL
            && *last == heartbeat
        {
            return;
        }
        if !self.recovery.suspects_a_copy() {
            heartbeat.serial = self.peers.next_serial();
            if let Some(message) = self.sign(MessageKind::Heartbeat, self.position(), None, &heartbeat) {
                let me = message.header.by;
                self.peers.liveness[me.index()].heartbeat = Some((heartbeat.clone(), message));
            }
        }
        self.peers.last_heartbeat = Some((heartbeat, self.now));
        for peer in self.peers.links.values_mut() {
            peer.needs_sync_status = true;
        }
    }

    fn sync_status(&self) -> SyncStatus {
        let RecordStep(step) = self.voting_position().step;
        let distances = (0..8).chain((3..u32::BITS).map(|power| 1 << power));
        let steps = distances.filter_map(|back| step.checked_sub(back)).map(RecordStep);
        let linked = self.peers.links.values().filter_map(|peer| peer.machine);
        let is_heard =
            |machine: &MachineId| self.now < self.peers.liveness[machine.index()].last_direct + RELAY_AFTER;
        SyncStatus {
            locator: steps.filter_map(|step| self.history.position(step)).collect(),
            holds: self.loose_messages().map(|message| self.short_id(message)).collect(),
            hears: linked.filter(is_heard).collect(),
            heartbeats: self.peers.heartbeat_messages().cloned().collect(),
        }
    }

    /// Turns every outbox into packets.
    pub(super) fn drain_packets(&mut self) -> Vec<Packet> {
        self.refresh_heartbeat();
        let is_status_needed = self.peers.links.values().any(|peer| peer.needs_sync_status);
        let status = is_status_needed.then(|| Payload::SyncStatus(self.sync_status()));
        let mut packets = Vec::new();
        for (&key, peer) in &mut self.peers.links {
            let (mut batch, mut size) = (Vec::new(), 0);
            let mut outbox = std::mem::take(&mut peer.outbox).into_iter().peekable();
            while let Some(message) = outbox.next() {
                size += encoded_size(&message);
                batch.push(message);
                if size >= BATCH_BYTES || outbox.peek().is_none() {
                    let payload =
                        Payload::Messages { messages: std::mem::take(&mut batch), more: peer.has_more };
                    packets.push(payload.to_packet(key, self.table.id));
                    size = 0;
                }
            }
            if peer.needs_sync_status
                && let Some(status) = &status
            {
                packets.push(status.to_packet(key, self.table.id));
            }
            (peer.has_more, peer.needs_sync_status) = (false, false);
        }
        packets
    }
}
