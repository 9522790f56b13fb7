//! One running Waxseal at one table.

mod ballot_status;
mod ending;
mod history;
mod intake;
mod moves;
mod peers;
mod proposals;
mod recovery;
mod resume;
mod status;
mod voting;

pub use ballot_status::{BallotResult, OpenBallot};
pub use moves::SeatPrompt;
pub use proposals::OutOfOrder;
pub use status::{Phase, Status};

use crate::ballots::tally::Votes;
use crate::crypto::secret::{Kdf, Secret};
use crate::format::journal::{JournalEntry, JournalWriter};
use crate::format::message::{Header, Message, MessageKind};
use crate::format::packet::Payload;
use crate::format::position::ChainPosition;
use crate::format::step::StepResponse;
use crate::format::terms::CheckedTable;
use crate::replica::private::{Keyring, SeatSecrets};
use crate::replica::{Replica, VerifiedMove};
use crate::{Identity, Journal, MachineId, MachineKey, Packet, TableId, Terms, TermsError};
use intake::{Origin, Prepared};
use serde::Serialize;
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::time::Duration;
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{Listing, Seat};

/// A machine at a table, or a spectator. It does no I/O and reads no clock.
///
/// Give it inputs with the `handle_` methods, [`decide`](Self::decide), [`propose`](Self::propose),
/// [`vote`](Self::vote) and the `set_` methods. After each batch of inputs, call [`flush`](Self::flush), which
/// is the only place where it signs. Then [`poll_timeout`](Self::poll_timeout) says when to wake it next.
///
/// A clone is for a model checker or a fuzzer. Two that play at one table are a machine that signs twice.
#[derive(Clone)]
pub struct Machine {
    table: Arc<CheckedTable>,
    /// This is `None` for a spectator.
    me: Option<(MachineId, Identity)>,
    /// The first secrets of this machine's own seats, and all that it has inherited.
    keyring: Keyring,
    replica: Replica,
    history: history::History,
    /// The moves that have arrived for the current step.
    pending: BTreeMap<Seat, VerifiedMove>,
    held_back: intake::HeldBack,
    moves: moves::OwnMoves,
    votes: Votes,
    proposals: proposals::Proposals,
    ballot_log: ballot_status::BallotLog,
    ending: ending::EndingState,
    recovery: recovery::Recovery,
    peers: peers::Peers,
    writer: JournalWriter,
    now: Duration,
    /// When the current step began.
    step_began: Duration,
}

/// The result of [`Machine::flush_step`].
#[derive(Debug, Default)]
pub struct Flushed {
    /// The packets to send.
    pub packets: Vec<Packet>,
    /// Whether to flush again at once.
    pub has_more: bool,
}

/// Lets a demonstration or a test change each move before it is signed.
pub(crate) type MoveHook<'a> = &'a mut dyn FnMut(&Replica, Seat, &mut Vec<StepResponse>);

impl Machine {
    /// Joins a new table, whose game is one of `games`. The secrets of this machine's seats are derived from
    /// `entropy`, which must come from the operating system.
    pub fn start(
        games: &[Listing],
        terms: Terms,
        identity: &Identity,
        entropy: [u8; 32],
    ) -> Result<Self, TermsError> {
        let table = CheckedTable::new(games, terms)?;
        let me = find_member(&table, identity)?;
        let kdf = Kdf::new(&entropy);
        let derive = |seat| (seat, Secret::new(kdf.scalar("seat secret", &(table.id, seat))));
        let secrets: SeatSecrets = table.terms.seats_of(me).map(derive).collect();
        let exposed = secrets.iter().map(|(&seat, secret)| (seat, secret.exposed())).collect();

        let mut machine = Self::new(table, Some((me, identity.clone())), secrets)?;
        machine.writer.push_durable(&JournalEntry::Begun(machine.table.terms.clone(), exposed));
        Ok(machine)
    }

    /// Watches a table as a spectator, who knows no secret, signs nothing and needs no journal.
    pub fn watch(games: &[Listing], terms: Terms) -> Result<Self, TermsError> {
        Self::new(CheckedTable::new(games, terms)?, None, SeatSecrets::new())
    }

    fn new(
        table: Arc<CheckedTable>,
        me: Option<(MachineId, Identity)>,
        secrets: SeatSecrets,
    ) -> Result<Self, TermsError> {
        let keyring = Keyring { first: secrets, later: Vec::new() };
        let replica = new_replica(&table, me.as_ref(), &keyring)?;
        Ok(Self {
            history: history::History::new(&replica.public),
            peers: peers::Peers::new(table.terms.machines.len()),
            table,
            me,
            keyring,
            replica,
            pending: BTreeMap::new(),
            held_back: Default::default(),
            moves: Default::default(),
            votes: Default::default(),
            proposals: Default::default(),
            ballot_log: Default::default(),
            ending: Default::default(),
            recovery: Default::default(),
            writer: JournalWriter::default(),
            now: Duration::ZERO,
            step_began: Duration::ZERO,
        })
    }

    /// Sets the time since this value was made. Call it before any other input, and when the time from
    /// [`poll_timeout`](Self::poll_timeout) has come.
    pub fn handle_time(&mut self, now: Duration) {
        self.now = self.now.max(now);
    }

    /// The next time at which a flush may have something to do, or the [`status`](Self::status) may change, if no
    /// input comes first. Call it after a flush.
    ///
    /// The time is on the clock of [`handle_time`](Self::handle_time), and always later than the last one given there.
    pub fn poll_timeout(&self) -> Option<Duration> {
        let deadlines = [
            self.peer_deadlines(),
            self.proposal_deadlines(),
            self.vote_deadlines(),
            self.secrecy_deadlines(),
            self.ending_deadlines(),
            self.recovery.deadlines(),
        ];
        deadlines.into_iter().flatten().filter(|&deadline| deadline > self.now).min()
    }

    /// Takes a packet from a peer whose key the transport has checked. A bad packet is dropped.
    pub fn handle_packet(&mut self, from: MachineKey, packet: &[u8]) {
        let Some(payload) = Payload::decode(packet, self.table.id) else { return };
        let member = self.table.terms.machine_with(from);
        if let Some(member) = member {
            self.peers.on_heard(member, self.now);
        }
        match (payload, member) {
            (Payload::SyncStatus(status), _) => self.handle_sync_status(from, status),
            (Payload::Messages { messages, more }, Some(member)) => {
                let before = self.position();
                for message in messages {
                    self.receive(message, Origin::Peer(member));
                }
                if more && self.position() != before {
                    self.peers.request_more(from);
                }
            }
            (Payload::Messages { .. }, None) => {}
        }
    }

    /// Does all that is due, stores it, and only then returns the packets to send. After an error every later
    /// flush fails too, so mend the cause and resume from the journal.
    ///
    /// Once the game has finished, each flush also syncs the whole journal.
    pub fn flush(&mut self, journal: &mut dyn Journal) -> io::Result<Vec<Packet>> {
        self.flush_with(journal, &mut |_, _, _| ())
    }

    pub(crate) fn flush_with(
        &mut self,
        journal: &mut dyn Journal,
        hook: MoveHook<'_>,
    ) -> io::Result<Vec<Packet>> {
        let mut packets = Vec::new();
        loop {
            let flushed = self.flush_step_with(journal, hook)?;
            packets.extend(flushed.packets);
            if !flushed.has_more {
                return Ok(packets);
            }
        }
    }

    /// Works like [`flush`](Self::flush), but returns as soon as the table has moved on. So peers get the
    /// message that ends a step while this machine works on the next.
    pub fn flush_step(&mut self, journal: &mut dyn Journal) -> io::Result<Flushed> {
        self.flush_step_with(journal, &mut |_, _, _| ())
    }

    fn flush_step_with(&mut self, journal: &mut dyn Journal, hook: MoveHook<'_>) -> io::Result<Flushed> {
        let (position, mut has_more) = (self.position(), false);
        self.review_recovery();
        self.review_ballot_log();
        if self.me.is_some() && !self.recovery.suspects_a_copy() {
            self.review_proposals();
            while !has_more && (self.accuse() || self.reveal() || self.vote_once() || self.move_once(hook)) {
                has_more = self.position() != position && self.peers.has_links();
            }
            // A proposal that has just been made or ended can make a vote due, and no timer would bring it.
            has_more |= self.review_proposals();
        }
        self.review_ballot_log();
        if self.me.is_some() {
            if self.is_finished() {
                self.writer.make_durable();
            }
            self.writer.write(journal)?;
        }
        Ok(Flushed { packets: self.drain_packets(), has_more })
    }

    /// The table's terms.
    pub fn terms(&self) -> &Terms {
        &self.table.terms
    }

    /// The table's id.
    pub fn table(&self) -> TableId {
        self.table.id
    }

    /// This machine's id at the table, or `None` for a spectator.
    pub fn id(&self) -> Option<MachineId> {
        self.me.as_ref().map(|(me, _)| *me)
    }

    /// The game, with the secrets of every seat that this machine can follow. Show a player only
    /// [`Lockstep::only`] of it.
    pub fn play(&self) -> &dyn Lockstep {
        self.replica.public.play.as_ref()
    }

    #[cfg(test)]
    pub(crate) fn replica(&self) -> &Replica {
        &self.replica
    }

    /// Every secret of a seat that this machine has ever had.
    #[cfg(test)]
    pub(crate) fn all_secrets(&self) -> Vec<(Seat, Secret)> {
        let tracked =
            |seat| self.replica.private.secrets(seat).iter().map(move |secret| (seat, secret.clone()));
        let Keyring { first, later } = self.keyring.clone();
        first.into_iter().chain(later).chain(self.table.seats().flat_map(tracked)).collect()
    }

    pub(crate) fn blocks(&self) -> &[crate::format::block::Block] {
        &self.history.blocks
    }

    fn position(&self) -> ChainPosition {
        self.replica.public.position
    }

    fn is_me(&self, machine: MachineId) -> bool {
        Some(machine) == self.id()
    }

    fn holds(&self, seat: Seat) -> bool {
        self.is_me(self.replica.public.seating.holder(seat))
    }

    /// Signs a message for `seat`, or else for this machine's first seat. A spectator signs nothing.
    fn sign(
        &self,
        kind: MessageKind,
        position: ChainPosition,
        seat: Option<Seat>,
        body: &impl Serialize,
    ) -> Option<Message> {
        let (me, identity) = self.me.as_ref()?;
        let header = Header { kind, position, seat: seat.unwrap_or(self.table.first_seat(*me)), by: *me };
        Some(Message::sign(identity, self.table.id, header, body))
    }

    /// Signs a message, journals it, queues it for every peer, and receives it here. Returns whether it signed.
    fn publish(
        &mut self,
        kind: MessageKind,
        position: ChainPosition,
        seat: Option<Seat>,
        body: &impl Serialize,
    ) -> bool {
        let Some(message) = self.sign(kind, position, seat, body) else { return false };
        self.publish_signed(message, None);
        true
    }

    fn publish_signed(&mut self, message: Message, prepared: Option<Prepared>) {
        self.writer.push_durable(&JournalEntry::Message(message.clone()));
        self.peers.broadcast(&message);
        self.receive_prepared(message, Origin::Here, prepared);
    }
}

/// Finds this identity in the terms, and checks that they have its true keeping key.
fn find_member(table: &CheckedTable, identity: &Identity) -> Result<MachineId, TermsError> {
    match table.terms.machine_with(identity.key()) {
        Some(me) if *table.member(me) == identity.member(table.member(me).nonce) => Ok(me),
        _ => Err(TermsError::NotSeated),
    }
}

fn new_replica(
    table: &Arc<CheckedTable>,
    me: Option<&(MachineId, Identity)>,
    keyring: &Keyring,
) -> Result<Replica, TermsError> {
    let keeper = me.map(|(me, identity)| (*me, identity.keeping_secret(table.member(*me).nonce)));
    Replica::with_keyring(table.clone(), keyring, keeper)
}
