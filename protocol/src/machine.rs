//! One running Waxseal at one table.

mod ballots;
mod calls;
mod ending;
mod history;
mod intake;
mod moves;
mod peers;
mod status;
mod votes;

pub use calls::OutOfOrder;
pub use moves::Prompt;
pub use status::{Ballot, Phase, Status};

use crate::course::{Course, Taken};
use crate::crypto::secret::{Secret, Source};
use crate::insight::Secrets;
use crate::journal::{Entry, Pen, Reader};
use crate::message::{Header, Kind, Message, Place};
use crate::packet::Frame;
use crate::step::Item;
use crate::terms::Table;
use crate::{Identity, Journal, JournalError, MachineId, MachineKey, Packet, TableId, Terms, TermsError};
use intake::Origin;
use serde::Serialize;
use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;
use std::time::Duration;
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{Listing, Seat};

/// A machine at a table, or a spectator. It does no I/O and reads no clock.
///
/// Feed it with the `handle_` methods and [`decide`](Self::decide). After each batch of those, call
/// [`flush`](Self::flush), which is the only place where it signs.
pub struct Machine {
    table: Arc<Table>,
    /// Nothing, for a spectator.
    me: Option<(MachineId, Identity)>,
    /// Those of its own seats, and of any that it has inherited.
    secrets: Secrets,
    course: Course,
    history: history::History,
    /// This step's messages so far.
    pending: BTreeMap<Seat, Taken>,
    held_back: intake::HeldBack,
    moves: moves::Moves,
    votes: votes::Votes,
    calls: calls::Calls,
    ending: ending::Ending,
    peers: peers::Peers,
    pen: Pen,
    now: Duration,
    /// When the present step began.
    since: Duration,
}

/// What [`Machine::flush_step`] gives.
#[derive(Debug, Default)]
pub struct Flushed {
    /// What is to be sent.
    pub packets: Vec<Packet>,
    /// Whether to flush again at once.
    pub has_more: bool,
}

/// Gets each message for a step before it is signed. An honest machine changes nothing.
pub(crate) type Conduct<'a> = &'a mut dyn FnMut(&Course, Seat, &mut Vec<Item>);

impl Machine {
    /// Takes a place at a new table, of one of `games`. `entropy` must come from the operating
    /// system: the secrets of this machine's seats come from it.
    pub fn start(
        games: &[Listing],
        terms: Terms,
        identity: &Identity,
        entropy: [u8; 32],
    ) -> Result<Self, TermsError> {
        let table = Table::new(games, terms)?;
        let me = seat_at(&table, identity)?;
        let source = Source::new(&entropy);
        let draw = |seat| (seat, Secret::new(source.scalar("seat secret", &(table.id, seat))));
        let secrets: Secrets = table.terms.seats_of(me).map(draw).collect();
        let exposed = secrets.iter().map(|(&seat, secret)| (seat, secret.exposed())).collect();

        let mut machine = Self::new(table, Some((me, identity.clone())), secrets)?;
        machine.pen.note(&Entry::Begun(machine.table.terms.clone().into(), exposed));
        machine.pen.insist();
        Ok(machine)
    }

    /// Comes back to a table from its journal. Also gives how many of the journal's bytes are good:
    /// cut it to that length before the next flush.
    pub fn resume(
        games: &[Listing],
        identity: &Identity,
        journal: &[u8],
    ) -> Result<(Self, usize), JournalError> {
        let (mut reader, terms, secrets) = Reader::open(journal)?;
        let table = Table::new(games, terms)?;
        let me = seat_at(&table, identity)?;
        if !secrets.iter().map(|(seat, _)| *seat).eq(table.terms.seats_of(me)) {
            return Err(JournalError::Damaged(0));
        }
        let secrets = secrets.into_iter().map(|(seat, secret)| (seat, Secret::new(secret.0))).collect();
        let mut machine = Self::new(table, Some((me, identity.clone())), secrets)?;
        let mut runs = 1;
        while let Some(entry) = reader.next()? {
            match entry {
                Entry::Message(message) => machine.receive(message, Origin::Journal),
                Entry::Resumed => runs += 1,
                Entry::Begun(..) => return Err(JournalError::Damaged(reader.good)),
            }
        }
        machine.peers.resumed(runs);
        machine.pen.note(&Entry::Resumed);
        machine.pen.insist();
        Ok((machine, reader.good))
    }

    /// The terms in a journal, without following its game.
    pub fn terms_in(journal: &[u8]) -> Result<Terms, JournalError> {
        Reader::open(journal).map(|(_, terms, _)| terms)
    }

    /// Follows a table as a spectator, who knows no secret, signs nothing and needs no journal.
    pub fn watch(games: &[Listing], terms: Terms) -> Result<Self, TermsError> {
        Self::new(Table::new(games, terms)?, None, Secrets::new())
    }

    fn new(
        table: Arc<Table>,
        me: Option<(MachineId, Identity)>,
        secrets: Secrets,
    ) -> Result<Self, TermsError> {
        let course = course(&table, me.as_ref(), &secrets)?;
        Ok(Self {
            history: history::History::new(&course.ledger),
            peers: peers::Peers::new(table.terms.machines.len()),
            table,
            me,
            secrets,
            course,
            pending: BTreeMap::new(),
            held_back: Default::default(),
            moves: Default::default(),
            votes: Default::default(),
            calls: Default::default(),
            ending: Default::default(),
            pen: Pen::default(),
            now: Duration::ZERO,
            since: Duration::ZERO,
        })
    }

    /// Tells the time since this value was made. Call it before the other `handle_` methods, and a few
    /// times a second besides.
    pub fn handle_time(&mut self, now: Duration) {
        self.now = self.now.max(now);
    }

    /// Tells that packets can, or can no longer, be sent to a peer. A peer that is not in the terms is
    /// taken for a spectator, of whom there may be 64.
    pub fn handle_link(&mut self, peer: MachineKey, up: bool) {
        self.link(peer, up);
    }

    /// Takes a packet from a peer whose key the transport has checked. A bad one is dropped.
    pub fn handle_packet(&mut self, from: MachineKey, packet: &[u8]) {
        let member = self.table.terms.machine_with(from);
        let Some(frame) = Frame::read(packet, self.table.id) else { return };
        member.into_iter().for_each(|member| self.peers.hear(member, self.now));
        match (frame, member) {
            (Frame::Standing(standing), _) => self.answer(from, standing),
            (Frame::Messages { messages, more }, Some(member)) => {
                let before = self.place();
                messages.into_iter().for_each(|message| self.receive(message, Origin::Peer(member)));
                if more && self.place() != before {
                    self.peers.ask_again(from);
                }
            }
            (Frame::Messages { .. }, None) => {}
        }
    }

    /// Does all that is due, stores it, and only then gives what is to be sent. After an error it
    /// gives nothing ever again: mend the cause, and resume from the journal.
    pub fn flush(&mut self, journal: &mut dyn Journal) -> io::Result<Vec<Packet>> {
        self.flush_as(journal, &mut |_, _, _| ())
    }

    pub(crate) fn flush_as(
        &mut self,
        journal: &mut dyn Journal,
        conduct: Conduct<'_>,
    ) -> io::Result<Vec<Packet>> {
        let mut packets = Vec::new();
        loop {
            let flushed = self.flush_step_as(journal, conduct)?;
            packets.extend(flushed.packets);
            if !flushed.has_more {
                return Ok(packets);
            }
        }
    }

    /// As [`flush`](Self::flush), but stops when the table has moved on. So peers can have the message that
    /// ends a step while this machine works on its next.
    pub fn flush_step(&mut self, journal: &mut dyn Journal) -> io::Result<Flushed> {
        self.flush_step_as(journal, &mut |_, _, _| ())
    }

    fn flush_step_as(&mut self, journal: &mut dyn Journal, conduct: Conduct<'_>) -> io::Result<Flushed> {
        let (place, mut has_more) = (self.place(), false);
        if self.me.is_some() && self.has_caught_up() {
            self.review_calls();
            while !has_more && (self.accuse() || self.reveal() || self.vote_once() || self.move_once(conduct))
            {
                has_more = self.place() != place && self.peers.has_links();
            }
            self.review_calls();
        }
        if self.me.is_some() {
            self.pen.write(journal)?;
        }
        Ok(Flushed { packets: self.packets(), has_more })
    }

    /// The table's terms.
    pub fn terms(&self) -> &Terms {
        &self.table.terms
    }

    /// The table's id.
    pub fn table(&self) -> TableId {
        self.table.id
    }

    /// Which machine this is; nothing for a spectator.
    pub fn id(&self) -> Option<MachineId> {
        self.me.as_ref().map(|(me, _)| *me)
    }

    /// The game, with the secrets of every seat that this machine has held. Show a player only
    /// [`Lockstep::only`] of it.
    pub fn play(&self) -> &dyn Lockstep {
        self.course.ledger.play.as_ref()
    }

    #[cfg(test)]
    pub(crate) fn course(&self) -> &Course {
        &self.course
    }

    #[cfg(test)]
    pub(crate) fn links(&self) -> &[crate::chain::Link] {
        &self.history.links
    }

    fn place(&self) -> Place {
        self.course.ledger.place
    }

    fn holds(&self, seat: Seat) -> bool {
        Some(self.course.ledger.seating.holder(seat)) == self.id()
    }

    /// Signs a message, in the name of `seat` or else of this machine's first.
    fn sign(&self, kind: Kind, place: Place, seat: Option<Seat>, body: &impl Serialize) -> Option<Message> {
        let (me, identity) = self.me.as_ref()?;
        let header = Header { kind, place, seat: seat.unwrap_or(self.table.chair(*me)), by: *me };
        Some(Message::sign(identity, self.table.id, header, body))
    }

    /// Signs a message, stores it, sends it to all, and takes it as they will. Says whether it could.
    fn say(&mut self, kind: Kind, place: Place, seat: Option<Seat>, body: &impl Serialize) -> bool {
        let Some(message) = self.sign(kind, place, seat, body) else { return false };
        self.pen.note(&Entry::Message(message.clone()));
        self.pen.insist();
        self.peers.send_to_all(&message);
        self.receive(message, Origin::Here);
        true
    }
}

fn seat_at(table: &Table, identity: &Identity) -> Result<MachineId, TermsError> {
    let as_it_joined = |&me: &MachineId| *table.member(me) == identity.member(table.member(me).nonce);
    table.terms.machine_with(identity.key()).filter(as_it_joined).ok_or(TermsError::NotSeated)
}

fn course(
    table: &Arc<Table>,
    me: Option<&(MachineId, Identity)>,
    secrets: &Secrets,
) -> Result<Course, TermsError> {
    let keeper = me.map(|(me, identity)| (*me, identity.keeping_secret(table.member(*me).nonce)));
    Course::new(table.clone(), secrets, keeper)
}
