//! One game: the protocol's machine, with its journal, this computer's people and bots, and its record.

mod decisions;
mod record;
mod reports;
mod retired;
mod seats;
mod view;
mod voting;

pub(crate) use retired::RetiredGame;

use crate::api::{Notice, Person, PersonId, Who};
use crate::context::Context;
use crate::group::{AddressMap, Participant, Participants};
use crate::lobby::Annex;
use crate::peers::Peers;
use crate::store::{GameFiles, GameNotes, JournalFile, SeatsFile};
use crate::wire::Frame;
use record::StoredRecord;
use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::Instant;
use waxseal_engine::{Listing, Seat};
use waxseal_protocol::{
    Flushed, Identity, JournalError, Machine, MachineId, MachineKey, Packet, Phase, RecordStep, Status,
    TableId, Terms, TermsError,
};

pub(crate) struct GameSession {
    pub id: TableId,
    pub game: Listing,
    pub files: GameFiles,
    pub notes: GameNotes,
    /// Whether the notes differ from those on the disk.
    pub notes_unsaved: bool,
    pub annex: Annex,
    /// This computer's people as they are stored, and whether that differs from the disk.
    pub seats_file: SeatsFile,
    pub seats_unsaved: bool,
    /// The start of the machine's clock.
    pub opened: Instant,
    machine: Machine,
    /// A spectator has no journal.
    journal: Option<JournalFile>,
    /// The machine's status after the last flush.
    status: Status,
    /// Whether the last flush left something to do.
    has_more: bool,
    shown: view::Shown,
    /// Whether the content differs from the one that is built in.
    own_content: bool,
    /// The players, as they were known before this game made them all acquaintances.
    people: Vec<Person>,
    /// The peers that attend this game.
    linked: BTreeSet<MachineKey>,
    outbox: Vec<Packet>,
    /// The seats of this computer's people.
    own_seats: BTreeMap<Seat, seats::OwnSeat>,
    timing: decisions::Timing,
    voting: voting::Voting,
    reports: reports::Reports,
    handing_over: bool,
    stored: Option<StoredRecord>,
}

impl GameSession {
    /// Takes a seat at a new table. Its secrets are on the disk before this returns.
    pub fn start(cx: &mut Context, terms: Terms, mut notes: GameNotes) -> Result<Box<Self>, Notice> {
        let machine = Machine::start(cx.config.games, terms, &cx.key.identity, cx.entropy.draw())
            .map_err(Notice::bad_table)?;
        notes.port = cx.peers.port();
        notes.set_door(&cx.group.door);
        let mut session = Self::new(cx, cx.key.stored.game(machine.table()), machine, notes)?;
        session.notes.addresses = session.addresses_to_note(&cx.group.addresses);
        // The notes come first: without their addresses, a resumed game might not find its players.
        session.save_notes();
        session.note_seats(cx);
        session.save_seats();
        if let Err(notice) = session.begin_journal() {
            // Nothing has been sent, and a journal with no game in it would only be in the way.
            session.journal = None;
            session.files.remove_journal();
            return Err(notice);
        }
        Ok(session)
    }

    fn begin_journal(&mut self) -> Result<(), Notice> {
        self.journal = Some(self.files.create_journal()?);
        self.flush()
    }

    /// Follows a table as a spectator.
    pub fn watch(cx: &Context, terms: Terms, annex: Annex) -> Result<Box<Self>, Notice> {
        let machine = Machine::watch(cx.config.games, terms).map_err(Notice::bad_table)?;
        let mut notes = GameNotes::default();
        notes.annex = Some(annex);
        Self::new(cx, cx.key.stored.game(machine.table()), machine, notes)
    }

    /// Comes back to a game. Also returns a warning if its journal was torn.
    pub fn resume(cx: &mut Context, files: GameFiles) -> Result<(Box<Self>, Option<Notice>), Notice> {
        let mut journal = files.open_journal()?;
        let (bytes, identity) = (journal.read()?, Identity::from_seed(files.key()?.seed));
        let (mut machine, good) =
            Machine::resume(cx.config.games, &identity, &bytes).map_err(|error| match error {
                JournalError::NotBegun => files.journal_missing(),
                JournalError::Terms(TermsError::NotSeated) => files.key_missing(),
                error => Notice::JournalDamaged { path: journal.path.clone(), cause: error.text() },
            })?;
        machine.set_nonce(cx.entropy.draw_number());
        journal.truncate(good)?;
        let notes = files.notes().unwrap_or_else(|| GameNotes::lost(machine.terms().machines.len() == 1));
        let mut session = Self::new(cx, files, machine, notes)?;
        session.journal = Some(journal);
        session.load_seats();
        session.load_fair_record();
        Ok((session, (good < bytes.len()).then_some(Notice::TornJournal)))
    }

    fn new(
        cx: &Context,
        files: GameFiles,
        mut machine: Machine,
        mut notes: GameNotes,
    ) -> Result<Box<Self>, Notice> {
        machine.set_attended(cx.config.attended);
        machine.set_takeover_after(cx.config.takeover_after);
        let terms = machine.terms();
        let game = terms.listing(cx.config.games).map_err(Notice::bad_table)?;
        (notes.title, notes.game) = (terms.title.to_string(), terms.game.clone());
        notes.players = terms.seats.iter().map(|player| player.name.to_string()).collect();
        let annex = Annex::or_plain(notes.annex.take(), terms);
        notes.annex = Some(annex.clone());
        let people = terms.seats.iter().zip(&annex.seats).map(|(player, seat)| {
            let machine = player.machine.index();
            let who =
                Who { computer: terms.machines[machine].key, person: seat.person.unwrap_or(PersonId::OWNER) };
            cx.person(who, &player.name, seat.screen, &annex.owners[machine])
        });
        Ok(Box::new(Self {
            id: machine.table(),
            game,
            files,
            notes,
            notes_unsaved: false,
            opened: cx.now,
            journal: None,
            status: machine.status(),
            has_more: false,
            shown: view::Shown::new(&machine),
            own_content: !game.info().is_built_in(&terms.content, terms.rules_version),
            people: people.collect(),
            linked: BTreeSet::new(),
            outbox: Vec::new(),
            own_seats: seats::own_seats(&machine, &annex),
            timing: decisions::Timing::new(cx.now),
            voting: voting::Voting::default(),
            reports: reports::Reports::new(machine.status().holders),
            seats_file: SeatsFile::default(),
            seats_unsaved: false,
            annex,
            handing_over: false,
            stored: None,
            machine,
        }))
    }

    pub fn terms(&self) -> &Terms {
        self.machine.terms()
    }

    /// The computers that have seats.
    pub fn players(&self) -> Participants {
        let machines = self.terms().machines.iter().zip(&self.annex.owners);
        machines
            .map(|(member, name)| (member.key, Participant { name: name.clone(), is_player: true }))
            .collect()
    }

    fn key_of(&self, machine: MachineId) -> MachineKey {
        self.terms().machines[machine.index()].key
    }

    pub fn is_player(&self, key: MachineKey) -> bool {
        self.terms().machine_with(key).is_some()
    }

    /// Whether a player or a spectator is there for this game.
    pub fn is_attended_by(&self, peer: MachineKey) -> bool {
        self.linked.contains(&peer)
    }

    /// Whether this computer only watches.
    pub fn is_spectating(&self) -> bool {
        self.machine.id().is_none()
    }

    /// Whether there is no link to one of the other computers that hold a seat.
    pub fn misses_a_player(&self, peers: &Peers) -> bool {
        let mut others = self.status.holders.iter().filter(|&&machine| Some(machine) != self.machine.id());
        others.any(|machine| !peers.is_linked(self.key_of(*machine)))
    }

    /// Whether somebody has yet to sign the terms.
    pub fn is_signing(&self) -> bool {
        self.status.step == RecordStep::FIRST && self.status.phase == Phase::SettingUp
    }

    pub fn has_handed_over(&self) -> bool {
        self.handing_over && self.machine.id().is_some_and(|me| !self.status.holders.contains(&me))
    }

    /// Tells the machine the time, and returns it.
    fn machine_at(&mut self, now: Instant) -> &mut Machine {
        self.machine.handle_time(now - self.opened);
        &mut self.machine
    }

    /// Sets whether a peer attends this game. Returns whether that is a change.
    pub fn set_attending(&mut self, now: Instant, peer: MachineKey, attends: bool) -> bool {
        let changed = if attends { self.linked.insert(peer) } else { self.linked.remove(&peer) };
        if changed {
            self.machine_at(now).handle_link(peer, attends);
            self.report_again();
        }
        changed
    }

    pub fn handle_packet(&mut self, now: Instant, peer: MachineKey, table: TableId, packet: &[u8]) {
        if table == self.id && self.linked.contains(&peer) {
            self.machine_at(now).handle_packet(peer, packet);
        }
    }

    /// Makes the decisions that need no person, and journals all that is due. The packets then wait for
    /// [`Self::send_packets`].
    pub fn advance(&mut self, cx: &mut Context) -> Result<(), Notice> {
        self.machine_at(cx.now);
        self.make_due_decisions(cx)?;
        self.flush()?;
        self.note_prompts(cx);
        if self.status.has_second_copy { Err(Notice::KeyInUse) } else { Ok(()) }
    }

    fn flush(&mut self) -> Result<(), Notice> {
        let Flushed { packets, has_more } = match &mut self.journal {
            Some(journal) => {
                self.machine.flush_step(&mut *journal.file).map_err(|error| journal.error(&error))?
            }
            None => self.machine.flush_step(&mut Vec::new()).unwrap_or_default(),
        };
        self.outbox.extend(packets);
        (self.status, self.has_more) = (self.machine.status(), has_more);
        Ok(())
    }

    pub fn send_packets(&mut self, peers: &mut Peers) {
        for packet in self.outbox.drain(..) {
            peers.send_to([packet.to], &Frame::Packet(self.id), &packet.bytes);
        }
    }

    /// The time at which [`Self::advance`] next has something to do.
    pub fn poll_timeout(&self, cx: &Context) -> Option<Instant> {
        if self.has_more || self.needs_storing() {
            return Some(cx.now);
        }
        let machine = self.machine.poll_timeout().and_then(|time| self.opened.checked_add(time));
        machine.into_iter().chain(self.next_decision(cx)).min()
    }

    /// The players' addresses that the notes hold.
    pub fn noted_addresses(&self) -> AddressMap {
        let noted = |key: MachineKey| Some((key, self.notes.addresses.get(&key.to_string())?.clone()));
        self.players().into_keys().filter_map(noted).collect()
    }

    /// The players' addresses among `known`, in the form that the notes hold.
    pub fn addresses_to_note(&self, known: &AddressMap) -> BTreeMap<String, Vec<SocketAddr>> {
        let players = known.iter().filter(|(key, _)| self.is_player(**key));
        players.map(|(key, addresses)| (key.to_string(), addresses.clone())).collect()
    }
}

/// The seat of the player at a machine.
fn seat_of(terms: &Terms, machine: MachineId) -> Seat {
    terms.player_of(machine).expect("every machine of a game has a seat")
}
