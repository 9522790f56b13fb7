//! One game: the protocol's machine, with its journal, its bots and its record.

mod record;
mod retired;
mod view;

pub(crate) use retired::RetiredGame;

use crate::api::{Notice, Person, Proposal, Shared};
use crate::context::Context;
use crate::group::{AddressMap, Participant, Participants};
use crate::peers::Peers;
use crate::store::{GameFiles, GameNotes, JournalFile};
use crate::wire::Frame;
use record::StoredRecord;
use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{GameStep, Listing, Seat};
use waxseal_protocol::{
    Flushed, Identity, JournalError, Machine, MachineId, MachineKey, Motion, Packet, Phase, RecordStep,
    SeatPrompt, Status, TableId, Terms, TermsError,
};

pub(crate) struct GameSession {
    pub id: TableId,
    pub game: Listing,
    pub files: GameFiles,
    pub notes: GameNotes,
    /// Whether the notes differ from those on the disk.
    pub notes_unsaved: bool,
    /// The start of the machine's clock.
    pub opened: Instant,
    machine: Machine,
    /// A spectator has no journal.
    journal: Option<JournalFile>,
    /// The machine's status after the last flush.
    status: Status,
    /// Whether the last flush left something to do.
    has_more: bool,
    shown: Shown,
    /// Whether the content differs from the one that is built in.
    own_content: bool,
    /// The players, as they were known before this game made them all acquaintances.
    people: Vec<Person>,
    /// The peers that attend this game.
    linked: BTreeSet<MachineKey>,
    outbox: Vec<Packet>,
    pause: BotPause,
    handing_over: bool,
    stored: Option<StoredRecord>,
}

/// The game as it was last shown. This can run ahead of the last flush, so that another player's move is on
/// the screen before this machine works on the next step.
struct Shown {
    status: Status,
    /// The game with only this player's secrets.
    play: Shared<dyn Lockstep>,
    prompt: Option<GameStep>,
}

/// The bots' latest pause.
struct BotPause {
    step: GameStep,
    until: Instant,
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
    pub fn watch(cx: &Context, terms: Terms) -> Result<Box<Self>, Notice> {
        let machine = Machine::watch(cx.config.games, terms).map_err(Notice::bad_table)?;
        Self::new(cx, cx.key.stored.game(machine.table()), machine, GameNotes::default())
    }

    /// Comes back to a game. Also returns a warning if its journal was torn.
    pub fn resume(cx: &mut Context, files: GameFiles) -> Result<(Box<Self>, Option<Notice>), Notice> {
        let mut journal = files.open_journal()?;
        let (bytes, identity) = (journal.read()?, Identity::from_seed(files.key()?.seed));
        let (mut machine, good) =
            Machine::resume(cx.config.games, &identity, &bytes).map_err(|error| match error {
                JournalError::NotBegun => files.journal_missing(),
                JournalError::Terms(TermsError::NotSeated) => files.key_missing(),
                error => Notice::JournalDamaged { path: journal.path.clone(), cause: error.to_string() },
            })?;
        machine.set_nonce(cx.entropy.draw_number());
        journal.truncate(good)?;
        let notes = files.notes().unwrap_or_else(|| GameNotes::lost(machine.terms().machines.len() == 1));
        let mut session = Self::new(cx, files, machine, notes)?;
        session.journal = Some(journal);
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
        let people = terms
            .seats
            .iter()
            .map(|player| cx.person(&player.name, terms.machines[player.machine.index()].key));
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
            shown: Shown { status: machine.status(), play: own_view(&machine), prompt: None },
            own_content: !game.info().is_built_in(&terms.content, terms.rules_version),
            people: people.collect(),
            linked: BTreeSet::new(),
            outbox: Vec::new(),
            pause: BotPause { step: GameStep::default(), until: cx.now },
            handing_over: false,
            stored: None,
            machine,
        }))
    }

    pub fn terms(&self) -> &Terms {
        self.machine.terms()
    }

    /// The player at each machine.
    pub fn players(&self) -> Participants {
        let terms = self.terms();
        let player = |machine| {
            let seat = seat_of(terms, machine);
            Participant { name: terms.seats[seat.index()].name.clone(), seat: Some(seat) }
        };
        (0..)
            .map(MachineId)
            .zip(&terms.machines)
            .map(|(machine, member)| (member.key, player(machine)))
            .collect()
    }

    pub fn is_player(&self, key: MachineKey) -> bool {
        self.terms().machine_with(key).is_some()
    }

    /// Whether this computer only watches.
    pub fn is_spectating(&self) -> bool {
        self.machine.id().is_none()
    }

    /// Whether there is no link to one of the other computers that hold a seat.
    pub fn misses_a_player(&self, peers: &Peers) -> bool {
        let mut others = self.status.holders.iter().filter(|&&machine| Some(machine) != self.machine.id());
        others.any(|machine| !peers.is_linked(self.terms().machines[machine.index()].key))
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
        }
        changed
    }

    pub fn handle_packet(&mut self, now: Instant, peer: MachineKey, table: TableId, packet: &[u8]) {
        if table == self.id && self.linked.contains(&peer) {
            self.machine_at(now).handle_packet(peer, packet);
        }
    }

    /// Makes a person's decision. One for a prompt that has passed is dropped, since they could not have known.
    pub fn decide(&mut self, seat: Seat, step: GameStep, picks: &[usize]) -> Result<(), Notice> {
        match self.own_prompt() {
            Some(prompt) if (prompt.seat, prompt.step) == (seat, step) => {
                self.machine.decide(&prompt, picks).map_err(|error| Notice::Refused(error.to_string()))
            }
            _ => Ok(()),
        }
    }

    fn own_prompt(&self) -> Option<SeatPrompt> {
        self.machine.prompts().into_iter().find(|prompt| prompt.bot.is_none())
    }

    pub fn propose(&mut self, now: Instant, proposal: Proposal) -> Result<(), Notice> {
        let me = self.machine.id().ok_or(Notice::NoBallot)?;
        let motion = match proposal {
            Proposal::TakeOver(seat) => {
                Motion::TakeOver(*self.status.holders.get(seat.index()).ok_or(Notice::NoBallot)?)
            }
            Proposal::HandOver => Motion::HandOver(me),
            Proposal::Return => Motion::Return(me),
            Proposal::Stop => Motion::Stop(None),
        };
        self.machine_at(now).propose(motion).map_err(|_| Notice::NoBallot)?;
        self.handing_over = proposal == Proposal::HandOver;
        Ok(())
    }

    pub fn vote(&mut self, now: Instant, yes: bool) {
        self.machine_at(now).vote(yes);
    }

    /// Lets the bots decide, and journals all that is due. The packets then wait for [`Self::send_packets`].
    pub fn advance(&mut self, cx: &Context) -> Result<(), Notice> {
        for prompt in self.machine_at(cx.now).prompts() {
            if let Some(skill) = prompt.bot.or(cx.config.autoplay)
                && self.bots_may_move(cx)
            {
                let picks = self.machine.bot_picks(prompt.seat, skill);
                self.machine.decide(&prompt, &picks).map_err(|error| Notice::Refused(error.to_string()))?;
            }
        }
        self.flush()?;
        if self.status.has_second_copy { Err(Notice::KeyInUse) } else { Ok(()) }
    }

    /// Whether the bots' pause is over. They pause only when the table has had public news since their last
    /// pause, so their timing depends on nothing secret.
    fn bots_may_move(&mut self, cx: &Context) -> bool {
        let (play, length) = (self.machine.play(), cx.profile.settings.get().bot_pause);
        if cx.config.paced && length > 0 && play.steps() != self.pause.step {
            let has_news = play.story(self.pause.step.0).iter().any(|line| line.secret_of.is_none());
            let length = Duration::from_millis(if has_news { length.into() } else { 0 });
            self.pause = BotPause { step: play.steps(), until: cx.now + length };
        }
        cx.now >= self.pause.until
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
        let is_bots_turn =
            self.machine.prompts().iter().any(|prompt| prompt.bot.or(cx.config.autoplay).is_some());
        let machine = self.machine.poll_timeout().and_then(|time| self.opened.checked_add(time));
        machine.into_iter().chain(is_bots_turn.then_some(self.pause.until)).min()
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

fn own_view(machine: &Machine) -> Shared<dyn Lockstep> {
    Shared(machine.play().only(machine.id().map(|me| seat_of(machine.terms(), me))).into())
}
