//! Signing nothing twice after a resume, although the journal may be an old backup or have lost its last entry.
//!
//! A resumed machine says in its heartbeats that it is recovering. Every other machine then lists, in its own, the
//! messages of the resumed one that it holds, and sends them back. The resumed machine signs a move only when it has
//! all that every present machine lists, and a vote when it has all that the ballot's voters list.

use super::Machine;
use super::peers::AWAY_AFTER;
use crate::ballots::tally::BallotBox;
use crate::format::message::{Message, MessageKind};
use crate::format::packet::{Heartbeat, HeldMessages, Serial};
use crate::format::position::ChainPosition;
use crate::format::vote::Vote;
use crate::{MachineId, Motion, RecordStep};
use std::collections::BTreeSet;
use std::time::Duration;

/// A heartbeat lists at most this many moves, votes and held-back messages of one machine.
const LIST_LIMIT: usize = 32;
/// A recovering machine skips fewer ballot numbers than this.
const SKIP_LIMIT: u16 = 1 << 15;

/// Whether signing another message in its place would be a lie. A recovery concerns only these.
fn can_conflict(message: &Message) -> bool {
    matches!(message.header.kind, MessageKind::Move | MessageKind::Vote(_))
}

#[derive(Clone, Default)]
pub(super) struct Recovery {
    /// The machines whose lists this one has checked. This is `None` unless it is recovering.
    heard: Option<BTreeSet<MachineId>>,
    /// The step at which the journal ended.
    resumed_at: RecordStep,
    /// The short ids of all the moves and votes that this machine knows it has signed.
    signed: BTreeSet<u64>,
    other_copy: Option<OtherCopy>,
    pub nonce: Option<u64>,
}

/// The heartbeats that were signed with this machine's key, and are newer than any that it made.
#[derive(Clone, Copy)]
struct OtherCopy {
    serial: Serial,
    first_heard: Duration,
    /// Whether their serials have kept rising. Peers may also hold a few from a run that the journal has lost.
    is_running: bool,
}

impl Recovery {
    pub fn begin(&mut self, step: RecordStep) {
        (self.heard, self.resumed_at) = (Some(BTreeSet::new()), step);
    }

    pub fn is_recovering(&self) -> bool {
        self.heard.is_some()
    }

    /// Whether another copy of this machine may be running. This one then signs nothing at all.
    pub fn suspects_a_copy(&self) -> bool {
        self.other_copy.is_some()
    }

    pub fn has_running_copy(&self) -> bool {
        self.other_copy.is_some_and(|copy| copy.is_running)
    }

    pub fn on_heartbeat_of_copy(&mut self, serial: Serial, now: Duration) {
        let copy = self.other_copy.get_or_insert(OtherCopy { serial, first_heard: now, is_running: false });
        copy.is_running |= serial > copy.serial && now >= copy.first_heard + AWAY_AFTER / 2;
        copy.serial = copy.serial.max(serial);
    }

    /// The times at which a recovering machine stops waiting for peers that are ahead, and for another copy.
    pub fn deadlines(&self) -> Vec<Duration> {
        let copy = self.other_copy.map(|copy| copy.first_heard + AWAY_AFTER);
        self.is_recovering().then_some(AWAY_AFTER).into_iter().chain(copy).collect()
    }
}

impl Machine {
    /// Gives a resumed machine a number that is fresh from the operating system. Call it before the first flush.
    ///
    /// With it, the machine can tell a relayed answer from a replayed one, and so can hear a machine through a third.
    /// Without it, it makes no move until every present machine has reached it directly.
    pub fn set_nonce(&mut self, nonce: u64) {
        self.recovery.nonce = Some(nonce);
    }

    /// Lets a resumed machine sign with no peer, for the fuzzer.
    pub(crate) fn trust_journal(&mut self) {
        self.recovery.heard = None;
    }

    /// Notes a message that this machine signed, in this run or an earlier one.
    pub(super) fn note_own(&mut self, message: &Message) {
        if can_conflict(message) {
            self.recovery.signed.insert(self.short_id(message));
        }
    }

    /// The present machines that may hold a message of this one that it has forgotten.
    pub(super) fn unheard(&self) -> Vec<MachineId> {
        let Some(heard) = &self.recovery.heard else { return Vec::new() };
        let mut present = self.replica.public.seating.present();
        present.retain(|machine| !self.is_me(*machine) && !heard.contains(machine));
        present
    }

    pub(super) fn may_move(&self) -> bool {
        self.unheard().is_empty() && !self.recovery.suspects_a_copy()
    }

    pub(super) fn has_heard_voters(&self, position: ChainPosition, motion: Motion) -> bool {
        let voters = self.history.seating(position).and_then(|seating| seating.voters(motion));
        self.unheard().iter().all(|machine| voters.as_ref().is_some_and(|voters| !voters.contains(machine)))
    }

    /// Whether this machine may give that answer, although an unheard machine may hold a different one.
    ///
    /// A liar would replay the very ballot in which it did. So it answers only what is needed to go on without that machine.
    pub(super) fn may_answer(&self, position: ChainPosition, ballot: &BallotBox, vote: Vote) -> bool {
        let is_current = position == self.position();
        match (vote, &self.unheard()[..]) {
            (_, []) => true,
            // It opens a ballot of its own first, whose number is past those that it is likely to have used.
            (Vote::Yes(motion), _) => {
                let has_opened =
                    self.yeses(position).any(|(own, its)| its == motion && own.number < ballot.number);
                self.has_heard_voters(position, motion) && (has_opened || !is_current)
            }
            // The journal had passed that position, so a forgotten answer was a no as well.
            (Vote::No, _) if position.step < self.recovery.resumed_at => true,
            // Others need this no if they are frozen at an earlier position, or by a stop that a takeover cannot overtake.
            (Vote::No, &[last]) => self.wanted_motions().iter().any(|&wanted| {
                let is_in_the_way =
                    !is_current || (!wanted.is_stop() && ballot.motions().any(Motion::is_stop));
                wanted.leaves_out() == Some(last) && is_in_the_way
            }),
            (Vote::No, _) => false,
        }
    }

    /// How many numbers a new ballot skips. A machine that it leaves out may hold a forgotten vote in one of the first
    /// ballots. Nobody else can tell how many are skipped, and the same motion always skips as many.
    pub(super) fn numbers_to_skip(&self, motion: Motion) -> u32 {
        match &self.me {
            Some((me, identity)) if !self.unheard().is_empty() => {
                let secret = identity.keeping_secret(self.table.member(*me).nonce);
                let drawn =
                    u16::from_le_bytes(secret.kdf().bytes("ballot number", &(self.position(), motion)));
                (drawn % SKIP_LIMIT).into()
            }
            _ => 0,
        }
    }

    /// Checks the peers' lists, and takes over from another copy that has stayed silent.
    pub(super) fn review_recovery(&mut self) {
        if let Some(copy) = self.recovery.other_copy {
            if copy.is_running || self.now < copy.first_heard + AWAY_AFTER {
                return;
            }
            self.peers.begin_run(copy.serial.run.saturating_add(1));
            self.recovery.other_copy = None;
            self.recovery.begin(self.recovery.resumed_at);
        }
        let mut checked = self.unheard();
        checked.retain(|&machine| self.has_all_listed_by(machine));
        if let Some(heard) = &mut self.recovery.heard {
            heard.extend(checked);
        }
        if self.unheard().is_empty() {
            self.recovery.heard = None;
        }
    }

    fn has_all_listed_by(&self, machine: MachineId) -> bool {
        let Some((heartbeat, position)) = self.peers.heartbeat_at(machine) else { return false };
        let is_all_here = |held: &HeldMessages| {
            self.is_me(held.by)
                && (held.run, held.nonce) == (self.peers.serial().run, self.recovery.nonce)
                && (held.nonce.is_some() || self.peers.is_heartbeat_direct(machine))
                && held.ids.iter().all(|id| self.recovery.signed.contains(id))
        };
        // A player should not be asked about a step that is over. But a peer can be ahead on a branch for good.
        let has_caught_up = position.step <= self.position().step || self.now >= AWAY_AFTER;
        has_caught_up && heartbeat.holds.iter().any(is_all_here)
    }

    /// Each other machine that is recovering, with its heartbeat and its step.
    fn recovering_peers(&self) -> impl Iterator<Item = (MachineId, &Heartbeat, RecordStep)> {
        self.table.terms.machine_ids().filter_map(|machine| {
            let (heartbeat, position) = self.peers.heartbeat_at(machine)?;
            let is_waiting =
                heartbeat.is_recovering && !self.is_me(machine) && self.away_for(machine).is_none();
            is_waiting.then_some((machine, heartbeat, position.step))
        })
    }

    /// A machine's latest votes, and its moves and votes that are held back. The usual sync may send neither.
    fn strays_by(&self, machine: MachineId) -> impl Iterator<Item = &Message> {
        let is_its = move |message: &&Message| message.header.by == machine && can_conflict(message);
        let votes = self.votes.all().rev().flat_map(|(_, ballot)| ballot.messages());
        let held_back = self.held_back.messages().filter(is_its);
        votes.filter(is_its).take(LIST_LIMIT).chain(held_back.take(LIST_LIMIT))
    }

    /// The messages that recovering machines get back besides the usual sync.
    pub(super) fn strays_to_return(&self) -> Vec<Message> {
        self.recovering_peers().flat_map(|(machine, ..)| self.strays_by(machine)).cloned().collect()
    }

    /// The lists for this machine's heartbeat. A machine that is far behind gets none until it has caught up.
    pub(super) fn held_for_recovering_peers(&self) -> Vec<HeldMessages> {
        let list = |(by, asked, step): (MachineId, &Heartbeat, RecordStep)| {
            let applied =
                self.history.blocks_from(step).flat_map(|(position, block)| block.messages(position));
            let pending = self.pending.values().map(|one| one.message.clone());
            let moves: Vec<_> =
                applied.chain(pending).filter(|one| one.header.by == by).take(LIST_LIMIT + 1).collect();
            let ids =
                || moves.iter().chain(self.strays_by(by)).map(|message| self.short_id(message)).collect();
            (moves.len() <= LIST_LIMIT).then(|| HeldMessages {
                by,
                run: asked.serial.run,
                nonce: asked.nonce,
                ids: ids(),
            })
        };
        self.recovering_peers().filter_map(list).collect()
    }
}
