//! Stopping on evidence, the reveal, and the record.

use super::Machine;
use super::intake::Origin;
use crate::MachineId;
use crate::audit::cheats_shown_by;
use crate::crypto::hash::Digest;
use crate::crypto::secret::Secret;
use crate::format::block::Block;
use crate::format::evidence::{Evidence, Reason, Reveal};
use crate::format::message::{Message, MessageKind};
use crate::format::position::ChainPosition;
use crate::format::record::Record;
use crate::format::terms::CheckedTable;
use crate::replica::Replica;
use crate::replica::public::Stage;
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;
use waxseal_engine::Seat;

/// How long a connected machine has to reveal, before the others publish their shares of its seats.
const TIME_TO_REVEAL: Duration = Duration::from_secs(10);
/// How long a stopped game waits for seats that the shares cannot open.
const UNOPENED_WAIT: Duration = Duration::from_secs(60);
/// The most accusations that are accepted from one peer. It leaves room for one by every machine.
const ACCUSATIONS_PER_PEER: usize = Seat::MOST + 1;

#[derive(Clone, Default)]
pub(super) struct EndingState {
    /// Evidence that this machine has found and not yet signed.
    unsigned_evidence: Option<(ChainPosition, Evidence)>,
    /// The id of the accusation that stopped this machine, and the time at which it did.
    stopped_by: Option<(Digest, Duration)>,
    accusations: BTreeMap<Digest, Accusation>,
    reveals: BTreeMap<Seat, Message>,
    /// Secrets that were revealed for a reason that this machine's record lacks, such as a stop that its evidence
    /// kept it from following. It reveals them again for its own reason.
    overheard: BTreeMap<Seat, Secret>,
    shares: BTreeMap<(Seat, MachineId), Message>,
}

#[derive(Clone)]
struct Accusation {
    message: Message,
    origin: Origin,
    /// The machines whose lies it proves, once it has been judged.
    names: Option<Vec<MachineId>>,
    /// Whether this machine or a reveal gives it as its reason. Only those go into the journal and the record.
    stored: bool,
}

impl Accusation {
    /// Replays the game to judge the accusation, unless that has been done.
    fn judge(&mut self, table: &Arc<CheckedTable>, blocks: &[Block]) -> &[MachineId] {
        self.names.get_or_insert_with(|| cheats_shown_by(table.clone(), blocks, &self.message))
    }
}

impl EndingState {
    /// Forgets what was judged on the blocks that have been rolled back.
    pub fn on_rolled_back(&mut self) {
        self.reveals.clear();
        self.shares.clear();
        for accusation in self.accusations.values_mut() {
            accusation.names = None;
        }
    }

    /// The accusations for the record, by rising id.
    fn stored_accusations(&self) -> impl Iterator<Item = &Message> {
        self.accusations.values().filter(|accusation| accusation.stored).map(|accusation| &accusation.message)
    }

    /// The messages that a peer may lack. Each comes after those that it depends on.
    pub fn messages(&self) -> impl Iterator<Item = &Message> {
        self.stored_accusations().chain(self.reveals.values()).chain(self.shares.values())
    }
}

impl Machine {
    pub(super) fn has_evidence(&self) -> bool {
        self.ending.unsigned_evidence.is_some() || self.ending.stopped_by.is_some()
    }

    pub(super) fn has_stopped(&self) -> bool {
        self.has_evidence() || matches!(self.replica.public.stage, Stage::Stopped | Stage::Refused)
    }

    /// Stops the game here for good. A spectator can accuse nobody, so it only drops the message.
    pub(super) fn on_evidence(&mut self, evidence: Evidence) {
        if self.me.is_some() && !self.has_evidence() {
            self.ending.unsigned_evidence = Some((self.position(), evidence));
        }
    }

    /// Signs the evidence that this machine has found. Returns whether it signed any.
    pub(super) fn accuse(&mut self) -> bool {
        match self.ending.unsigned_evidence.take() {
            Some((position, evidence)) if self.ending.stopped_by.is_none() => {
                self.publish(MessageKind::Accusation, position, None, &evidence)
            }
            _ => false,
        }
    }

    pub(super) fn admit_accusation(&mut self, message: Message, origin: Origin) {
        let (id, own) = (message.id(self.table.id), self.is_me(message.header.by));
        let from_origin = self.ending.accusations.values().filter(|known| known.origin == origin).count();
        if from_origin < ACCUSATIONS_PER_PEER && !self.ending.accusations.contains_key(&id) {
            self.ending.accusations.insert(id, Accusation { message, origin, names: None, stored: false });
            if own && self.ending.stopped_by.is_none() {
                self.stop_on(id);
            }
        }
    }

    /// Judges each accusation once this machine has come as far as its accuser.
    pub(super) fn judge_accusations(&mut self) {
        let step = self.position().step;
        let is_due = |Accusation { message, names, .. }: &Accusation| {
            names.is_none()
                && (message.header.position.step <= step
                    || matches!(message.decode(), Some(Evidence::Conflict(_))))
        };
        while self.ending.stopped_by.is_none()
            && let Some((&id, accusation)) = self.ending.accusations.iter_mut().find(|(_, one)| is_due(one))
        {
            if !accusation.judge(&self.table, &self.history.blocks).is_empty() {
                self.stop_on(id);
            }
        }
    }

    /// Whether an accusation in the record proves a lie by this machine.
    fn is_named(&mut self, machine: MachineId) -> bool {
        let mut stored = self.ending.accusations.values_mut().filter(|accusation| accusation.stored);
        stored.any(|accusation| accusation.judge(&self.table, &self.history.blocks).contains(&machine))
    }

    fn stop_on(&mut self, id: Digest) {
        self.ending.stopped_by = Some((id, self.now));
        self.store_accusation(id);
        if self.me.is_some() {
            // Peers need the accusation before they accept the reveals that follow.
            self.peers.broadcast(&self.ending.accusations[&id].message);
        }
    }

    /// Returns whether this machine has the accusation.
    fn store_accusation(&mut self, id: Digest) -> bool {
        let Some(accusation) = self.ending.accusations.get_mut(&id) else { return false };
        if !accusation.stored {
            accusation.stored = true;
            let (message, origin) = (accusation.message.clone(), accusation.origin);
            self.store_and_relay(&message, origin);
        }
        true
    }

    pub(super) fn admit_reveal(&mut self, message: &Message) -> bool {
        let (public, header) = (&self.replica.public, message.header);
        let Some(Reveal { secret, reason }) = message.decode() else { return false };
        if self.ending.reveals.contains_key(&header.seat)
            || public.deck.keys().is_empty()
            || *public.key(header.seat) != Secret::new(secret.0).point()
        {
            return false;
        }
        let has_reason = match reason {
            Reason::Stop => {
                public.stage == Stage::Stopped
                    && header.position == public.position
                    && header.by == public.seating.holder(header.seat)
            }
            Reason::Evidence(id) => self.ending.stopped_by.is_some() && self.store_accusation(id),
        };
        if has_reason {
            self.ending.reveals.insert(header.seat, message.clone());
        } else if self.ending.stopped_by.is_some() {
            self.ending.overheard.insert(header.seat, Secret::new(secret.0));
        }
        has_reason
    }

    pub(super) fn admit_share(&mut self, message: &Message) -> bool {
        let key = (message.header.seat, message.header.by);
        let is_accepted = self.reveal_reason().is_some()
            && !self.ending.shares.contains_key(&key)
            && self.replica.public.is_true_share(message);
        if is_accepted {
            self.ending.shares.insert(key, message.clone());
        }
        is_accepted
    }

    /// Why secrets may be published, and since when.
    fn reveal_reason(&self) -> Option<(Reason, Duration)> {
        match self.ending.stopped_by {
            Some((id, since)) => Some((Reason::Evidence(id), since)),
            None if self.replica.public.stage == Stage::Stopped => Some((Reason::Stop, self.step_began)),
            None => None,
        }
    }

    /// The times at which shares become due, and at which the game finishes without the missing secrets.
    pub(super) fn ending_deadlines(&self) -> Vec<Duration> {
        match self.reveal_reason() {
            Some((_, since)) if !self.is_complete() => vec![since + TIME_TO_REVEAL, since + UNOPENED_WAIT],
            _ => Vec::new(),
        }
    }

    /// Publishes one secret or share. Returns whether one was due.
    pub(super) fn reveal(&mut self) -> bool {
        let (Some((reason, since)), Some(me)) = (self.reveal_reason(), self.id()) else { return false };
        for seat in self.unopened() {
            if let Some(secret) = self.ending.overheard.remove(&seat) {
                let reveal = Reveal { secret: secret.exposed(), reason };
                return self.publish(MessageKind::Reveal, self.position(), Some(seat), &reveal);
            }
            let holder = self.replica.public.seating.holder(seat);
            let is_overdue = self.away_for(holder).is_some() || self.now >= since + TIME_TO_REVEAL;
            // A player who is out of reach may still be playing, unless they or this machine voted for the stop.
            let was_voted = self.history.blocks.last().is_some_and(|last| {
                let has_a_vote = last.entries.iter().any(|vote| [me, holder].contains(&vote.by));
                last.is_stop() && (has_a_vote || self.replica.public.has_ended())
            });
            let may_open = holder == me
                || (is_overdue
                    && (was_voted || self.is_named(holder) || self.is_named(self.table.owner(seat))));
            if !may_open {
                continue;
            }
            let Replica { public, private } = &self.replica;
            if (holder == me || reason != Reason::Stop)
                && let Some(secret) = private.secret(seat)
                && secret.point() == *public.key(seat)
            {
                let reveal = Reveal { secret: secret.exposed(), reason };
                return self.publish(MessageKind::Reveal, self.position(), Some(seat), &reveal);
            }
            if !self.ending.shares.contains_key(&(seat, me))
                && let Some(share) = private.share(public, seat)
            {
                return self.publish(MessageKind::Share, self.position(), Some(seat), &share.exposed());
            }
        }
        false
    }

    /// The shares that open a seat, if they have all been published.
    fn shares_of(&self, seat: Seat) -> Option<Vec<&Message>> {
        let held = self.replica.public.shares.iter().filter(|held| held.of == seat);
        let shares: Vec<_> =
            held.map(|held| self.ending.shares.get(&(seat, held.keeper))).collect::<Option<_>>()?;
        (!shares.is_empty()).then_some(shares)
    }

    /// The seats that have published a key, but whose secret is not public yet.
    pub(super) fn unopened(&self) -> Vec<Seat> {
        Seat::all(self.replica.public.deck.keys().len())
            .filter(|&seat| !self.ending.reveals.contains_key(&seat) && self.shares_of(seat).is_none())
            .collect()
    }

    /// Whether the record can gain nothing more, except evidence of a lie.
    pub(super) fn is_complete(&self) -> bool {
        self.replica.public.stage == Stage::Refused
            || (self.reveal_reason().is_some() && self.unopened().is_empty())
    }

    /// Whether the record is complete, or the rest is not worth waiting for.
    pub(super) fn is_finished(&self) -> bool {
        if self.is_complete() {
            return true;
        }
        let Some((_, since)) = self.reveal_reason() else { return false };
        let public = &self.replica.public;
        let left_out = self.history.blocks.last().and_then(|block| block.ballot()?.1.leaves_out());
        let is_lost = |&seat: &Seat| {
            let holder = public.seating.holder(seat);
            Some(holder) == left_out && self.away_for(holder).is_some() && !public.can_open(holder)
        };
        self.now >= since + UNOPENED_WAIT || self.unopened().iter().all(is_lost)
    }

    /// The `.waxseal` file of the game so far.
    pub fn record(&self) -> Vec<u8> {
        let unrevealed = self.table.seats().filter(|seat| !self.ending.reveals.contains_key(seat));
        let record = Record {
            terms: self.table.terms.clone(),
            blocks: self.history.blocks.clone(),
            accusations: self.ending.stored_accusations().cloned().collect(),
            reveals: self.ending.reveals.values().cloned().collect(),
            shares: unrevealed.filter_map(|seat| self.shares_of(seat)).flatten().cloned().collect(),
        };
        record.to_bytes()
    }
}
