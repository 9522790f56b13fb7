//! One game: the protocol's machine, with its clock, its journal and its bots.

mod show;

use crate::lobby::Plan;
use crate::rate::Rate;
use crate::store::{Games, JournalFile, Notes, Whereabouts};
use crate::{Config, Finish, GameRef, Motion, Person, Shared, Trouble};
use std::collections::BTreeSet;
use std::time::{Duration, Instant};
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{Listing, Seat, Skill};
use waxseal_protocol::{
    self as protocol, Flushed, Identity, Machine, MachineId, MachineKey, Name, Packet, Status, Terms,
};

/// How often in ten seconds a change of address is written down.
const NOTES_RATE: usize = 10;

/// Who decides for the player, and how long bots take.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pacing {
    pub pause: Duration,
    pub autoplay: Option<Skill>,
}

pub(crate) struct Sitting {
    pub id: GameRef,
    pub game: Listing,
    pub notes: Notes,
    /// The lobby that it came from, unless it was resumed.
    pub plan: Option<Plan>,
    machine: Machine,
    /// A spectator has none.
    journal: Option<JournalFile>,
    opened: Instant,
    status: Status,
    /// Whether the last flush left something to do.
    has_more: bool,
    shown: Shown,
    /// Whether the content differs from the one that is built in.
    own_content: bool,
    people: Vec<Person>,
    linked: BTreeSet<MachineKey>,
    outbox: Vec<Packet>,
    /// The game's step at which the bots last paused, and until when.
    pause: (u32, Instant),
    handing_over: bool,
    /// The record that was stored, and whether it was complete.
    stored: Option<(Finish, bool)>,
    noted: Rate,
}

/// How the machine stood when it was last looked at.
struct Shown {
    status: Status,
    /// The game as the player may see it.
    play: Shared<dyn Lockstep>,
    prompt: Option<u32>,
}

impl Sitting {
    /// Takes a seat. Its secrets are on the disk before this returns.
    pub fn start(
        config: &Config,
        me: &Identity,
        games: &Games,
        terms: Terms,
        notes: Notes,
    ) -> Result<Box<Self>, Trouble> {
        let machine =
            Machine::start(config.games, terms, me, crate::entropy()).map_err(Trouble::bad_table)?;
        let mut sitting = Self::new(config, machine, notes)?;
        sitting.journal = Some(games.create_journal(sitting.id, &sitting.notes)?);
        sitting.flush()?;
        Ok(sitting)
    }

    pub fn watch(config: &Config, terms: Terms) -> Result<Box<Self>, Trouble> {
        Self::new(config, Machine::watch(config.games, terms).map_err(Trouble::bad_table)?, Notes::default())
    }

    /// Comes back to a game, and warns if its journal was torn.
    pub fn resume(
        config: &Config,
        me: &Identity,
        games: &Games,
        id: GameRef,
    ) -> Result<(Box<Self>, Option<Trouble>), Trouble> {
        let (mut journal, bytes) = games.open_journal(id)?;
        let (machine, good) = Machine::resume(config.games, me, &bytes).map_err(|error| {
            Trouble::JournalDamaged { path: journal.path.clone(), cause: error.to_string() }
        })?;
        journal.keep(good as u64)?;
        let mut sitting = Self::new(config, machine, games.notes(id))?;
        sitting.journal = Some(journal);
        Ok((sitting, (good < bytes.len()).then_some(Trouble::TornJournal)))
    }

    fn new(config: &Config, mut machine: Machine, notes: Notes) -> Result<Box<Self>, Trouble> {
        machine.set_attended(config.attended);
        machine.set_takeover_after(config.takeover_after);
        let (terms, now) = (machine.terms(), Instant::now());
        let game = terms.listing(config.games).map_err(Trouble::bad_table)?;
        let players = terms.seats.iter().map(|player| player.name.to_string()).collect();
        Ok(Box::new(Self {
            id: machine.table().into(),
            game,
            notes: Notes { title: terms.title.to_string(), game: terms.game.clone(), players, ..notes },
            plan: None,
            journal: None,
            opened: now,
            status: machine.status(),
            has_more: false,
            shown: Shown { status: machine.status(), play: view(&machine), prompt: None },
            own_content: terms.content != game.info().content,
            people: Vec::new(),
            linked: BTreeSet::new(),
            outbox: Vec::new(),
            pause: (0, now),
            handing_over: false,
            stored: None,
            noted: Rate::default(),
            machine,
        }))
    }

    pub fn terms(&self) -> &Terms {
        self.machine.terms()
    }

    pub fn key_of(&self, machine: MachineId) -> MachineKey {
        self.terms().machines[machine.index()].key
    }

    /// Each machine, with its player's seat and name.
    pub fn players(&self) -> impl Iterator<Item = (MachineKey, Seat, &Name)> {
        (0..).map(MachineId).zip(&self.terms().machines).map(|(machine, member)| {
            let seat = chair(self.terms(), machine);
            (member.key, seat, &self.terms().seats[seat.index()].name)
        })
    }

    pub fn is_player(&self, key: MachineKey) -> bool {
        self.terms().machine_with(key).is_some()
    }

    /// Whether this computer is only a spectator.
    pub fn is_watched(&self) -> bool {
        self.machine.id().is_none()
    }

    /// Whether somebody has yet to sign the terms.
    pub fn is_signing(&self) -> bool {
        self.status.step == 0 && self.status.phase == protocol::Phase::SettingUp
    }

    pub fn has_handed_over(&self) -> bool {
        self.handing_over && self.machine.id().is_some_and(|me| !self.status.holders.contains(&me))
    }

    pub fn age(&self) -> Duration {
        self.opened.elapsed()
    }

    /// The machine, once it knows the time.
    fn now(&mut self) -> &mut Machine {
        self.machine.handle_time(self.age());
        &mut self.machine
    }

    /// Says whether that is a change.
    pub fn link(&mut self, peer: MachineKey, up: bool) -> bool {
        let changed = if up { self.linked.insert(peer) } else { self.linked.remove(&peer) };
        if changed {
            self.now().handle_link(peer, up);
        }
        changed
    }

    pub fn receive(&mut self, peer: MachineKey, packet: &[u8]) {
        if self.linked.contains(&peer) {
            self.now().handle_packet(peer, packet);
        }
    }

    /// A decision for a prompt that has passed is dropped: the player could not have known.
    pub fn decide(&mut self, step: u32, picks: &[usize]) -> Result<(), Trouble> {
        let Some(prompt) = self.own_prompt().filter(|prompt| prompt.step == step) else { return Ok(()) };
        self.machine.decide(&prompt, picks).map_err(|error| Trouble::Refused(error.to_string()))
    }

    fn own_prompt(&self) -> Option<protocol::Prompt> {
        self.machine.prompts().into_iter().find(|prompt| prompt.bot.is_none())
    }

    pub fn propose(&mut self, motion: Motion) -> Result<(), Trouble> {
        let me = self.machine.id().ok_or(Trouble::NoBallot)?;
        let proposal = match motion {
            Motion::TakeOver(seat) => {
                protocol::Motion::TakeOver(*self.status.holders.get(seat.index()).ok_or(Trouble::NoBallot)?)
            }
            Motion::HandOver => protocol::Motion::HandOver(me),
            Motion::Return => protocol::Motion::Return(me),
            Motion::Stop => protocol::Motion::Stop(None),
        };
        self.now().propose(proposal).map_err(|_| Trouble::NoBallot)?;
        self.handing_over = motion == Motion::HandOver;
        Ok(())
    }

    pub fn vote(&mut self, yes: bool) {
        self.now().vote(yes);
    }

    /// Lets the bots decide, and stores all that is due. What is to be sent then waits in the outbox.
    pub fn advance(&mut self, pacing: Pacing) -> Result<(), Trouble> {
        for prompt in self.now().prompts() {
            if let Some(skill) = prompt.bot.or(pacing.autoplay).filter(|_| self.has_paused(pacing.pause)) {
                let picks = self.machine.bot_picks(prompt.seat, skill);
                self.machine.decide(&prompt, &picks).map_err(|error| Trouble::Refused(error.to_string()))?;
            }
        }
        self.flush()
    }

    /// Bots pause only when the table has been told something since they last did, so that it can be
    /// taken in. That depends on nothing secret.
    fn has_paused(&mut self, pause: Duration) -> bool {
        let (play, (step, _)) = (self.machine.play(), self.pause);
        if !pause.is_zero() && play.steps() != step {
            let news = play.story(step).iter().any(|line| line.secret_of.is_none());
            self.pause = (play.steps(), Instant::now() + if news { pause } else { Duration::ZERO });
        }
        Instant::now() >= self.pause.1
    }

    fn flush(&mut self) -> Result<(), Trouble> {
        let Flushed { packets, has_more } = match &mut self.journal {
            Some(journal) => self.machine.flush_step(journal).map_err(|error| journal.trouble(&error))?,
            None => self.machine.flush_step(&mut Vec::new()).unwrap_or_default(),
        };
        self.outbox.extend(packets);
        (self.status, self.has_more) = (self.machine.status(), has_more);
        Ok(())
    }

    /// Brings what is shown up to the machine, and says whether that was a change.
    pub fn look_again(&mut self) -> bool {
        let (status, prompt) = (self.machine.status(), self.own_prompt().map(|prompt| prompt.step));
        if status.head != self.shown.status.head {
            self.shown.play = view(&self.machine);
        }
        let has_changed = status != self.shown.status || prompt != self.shown.prompt;
        (self.shown.status, self.shown.prompt) = (status, prompt);
        has_changed
    }

    /// How long until there is something to do, if anything is due.
    pub fn rest(&self, pacing: Pacing) -> Option<Duration> {
        if self.has_more {
            return Some(Duration::ZERO);
        }
        let due = self.machine.prompts().iter().any(|prompt| prompt.bot.or(pacing.autoplay).is_some());
        due.then(|| self.pause.1.saturating_duration_since(Instant::now()))
    }

    pub fn take_outbox(&mut self) -> Vec<Packet> {
        std::mem::take(&mut self.outbox)
    }

    pub fn whereabouts(&self) -> Whereabouts {
        let noted = |key: MachineKey| Some((key, self.notes.addresses.get(&key.to_string())?.clone()));
        self.players().filter_map(|(key, ..)| noted(key)).collect()
    }

    /// Writes down how the players can find each other again after a crash.
    pub fn note_whereabouts(
        &mut self,
        games: &Games,
        port: Option<u16>,
        known: &Whereabouts,
    ) -> Result<(), Trouble> {
        let addresses = Notes::addresses(self.terms(), known);
        let changed = addresses != self.notes.addresses || port != self.notes.port;
        if changed && !self.is_watched() && !self.notes.alone && self.noted.allows(NOTES_RATE) {
            (self.notes.addresses, self.notes.port) = (addresses, port);
            games.save_notes(self.id, &self.notes)?;
        }
        Ok(())
    }

    /// Whether there is a record to store, or a fuller one than was stored.
    pub fn needs_storing(&self) -> bool {
        let fuller = self.stored.as_ref().is_none_or(|(_, complete)| *complete != self.status.complete);
        self.status.phase == protocol::Phase::Finished && fuller
    }

    /// Audits the record as far as it goes, and stores it.
    pub fn store_record(&mut self, games: &mut Games) -> Result<(), Trouble> {
        let record = self.machine.record();
        let audit =
            protocol::audit(&[self.game], &record).map_err(|error| Trouble::NoRecord(error.to_string()))?;
        self.notes.password = None;
        (self.notes.verdict, self.notes.winners) = (Some(audit.verdict), audit.winners().to_vec());
        let path = games.save_record(self.id, &record, &self.notes)?;
        let finish = Finish { record: record.into(), audit: audit.into(), path, settled: false };
        self.stored = Some((finish, self.status.complete));
        Ok(())
    }

    pub fn finish(&self) -> Option<Finish> {
        let (finish, complete) = self.stored.as_ref()?;
        let settled = *complete && (self.is_watched() || self.status.unserved.is_empty());
        Some(Finish { settled, ..finish.clone() })
    }
}

fn chair(terms: &Terms, machine: MachineId) -> Seat {
    terms.player_of(machine).expect("every machine of a game has a seat")
}

fn view(machine: &Machine) -> Shared<dyn Lockstep> {
    Shared(machine.play().only(machine.id().map(|me| chair(machine.terms(), me))).into())
}

impl From<protocol::TableId> for GameRef {
    fn from(table: protocol::TableId) -> Self {
        Self(table.to_bytes())
    }
}
