//! One evening: the company gathers, plays, and perhaps plays again.

use super::Coverage;
use super::faults::Repair;
use super::liar::Liar;
use super::scenario::{Departure, Scenario};
use crate::tests::*;
use std::collections::{BTreeMap, BTreeSet};
use std::time::Instant;
use waxseal_protocol::TableId;

/// People look at their screens about this often.
const GLANCE: Duration = Duration::from_millis(300);
/// How long the company may take to gather, or to play a game.
const PATIENCE: Duration = Duration::from_secs(900);

pub struct Evening {
    pub lan: Lan,
    pub scenario: Scenario,
    /// The players who have not left for good.
    pub players: Vec<Pc>,
    pub spectator: Option<Pc>,
    pub intruder: Option<Pc>,
    /// The game that is being played, once everybody is at its table.
    pub game: Option<TableId>,
    /// The games that are over, or were given up.
    pub over: BTreeSet<TableId>,
    /// The player who is to leave this game for good.
    pub leaver: Option<Pc>,
    /// The player who has gone on with a changed program.
    pub liar: Option<Liar>,
    /// The game that the first release began.
    pub old_game: Option<TableId>,
    pub faults_left: u32,
    pub repairs: Vec<(Instant, Repair)>,
    /// Whether hints were allowed in the lobbies that each guest was ready in.
    pub agreed: BTreeMap<Pc, BTreeSet<bool>>,
    /// The titles of the tables that the intruder was removed from.
    pub removed_from: BTreeSet<String>,
    /// Since when people have been waiting to gather, without having started afresh.
    pub waiting_since: Instant,
    /// A counter that makes titles and lines of chat unique.
    pub serial: u32,
    pub coverage: Coverage,
}

/// What an evening came to. Equal seeds must give equal reports.
#[derive(PartialEq)]
pub struct Report {
    pub coverage: Coverage,
    tables: BTreeSet<TableId>,
    length: Duration,
}

impl Evening {
    pub fn new(seed: u64) -> Self {
        let mut lan = Lan::new(seed);
        let scenario = Scenario::draw(&mut lan.rng);
        (lan.mdns, lan.delay) = (scenario.mdns, 1..=scenario.delay);
        Self {
            players: ["Ann", "Bo", "Cy", "Di"][..scenario.players].iter().map(|name| lan.add(name)).collect(),
            spectator: scenario.has_spectator.then(|| lan.add("Sam")),
            intruder: scenario.has_intruder.then(|| lan.add("Eve")),
            game: None,
            over: BTreeSet::new(),
            leaver: None,
            liar: None,
            old_game: None,
            faults_left: 0,
            repairs: Vec::new(),
            agreed: BTreeMap::new(),
            removed_from: BTreeSet::new(),
            waiting_since: lan.now,
            serial: 0,
            coverage: Coverage::new(),
            scenario,
            lan,
        }
    }

    pub fn run(mut self) -> Report {
        let began = self.lan.now;
        self.note("an evening");
        if self.scenario.resumes_format_1 {
            self.upgrade_in_mid_game();
        }
        for number in 1..=self.scenario.games {
            self.waiting_since = self.lan.now;
            self.run_until("gather", |evening| evening.common_table().is_some());
            let game = self.common_table().unwrap();
            self.game = Some(game);
            if self.game != self.old_game {
                self.check_agreement();
            }
            if number == self.scenario.games && self.scenario.departure.is_some() {
                self.leaver = Some(self.players[self.lan.rng.random_range(0..self.players.len())]);
            }
            self.run_until("finish", |evening| evening.is_over(game));
            self.check_records(game);
            self.over.extend(self.game.take());
            if number == self.scenario.games {
                self.check_clean_up(game);
            }
        }
        Report { coverage: self.coverage, tables: self.over, length: self.lan.now - began }
    }

    pub fn note(&mut self, what: &'static str) {
        *self.coverage.entry(what).or_default() += 1;
    }

    pub fn chance(&mut self, one_in: u32) -> bool {
        self.lan.rng.random_ratio(1, one_in)
    }

    /// One of the players or the spectator.
    pub fn anybody(&mut self) -> Pc {
        let company = self.company();
        company[self.lan.rng.random_range(0..company.len())]
    }

    pub fn company(&self) -> Vec<Pc> {
        self.players.iter().copied().chain(self.spectator).collect()
    }

    pub fn is_liar(&self, pc: Pc) -> bool {
        self.liar.as_ref().is_some_and(|liar| liar.pc == pc)
    }

    /// Runs with a few faults, until `done` holds.
    fn run_until(&mut self, goal: &str, done: impl Fn(&Self) -> bool) {
        let deadline = self.lan.now + PATIENCE;
        self.faults_left = self.lan.rng.random_range(0..=4);
        while !done(self) {
            assert!(self.lan.now < deadline, "they never {goal}: {}", self.describe());
            self.inject_faults();
            self.depart();
            self.run_liar();
            for pc in self.lan.all() {
                if self.lan[pc].is_on() && !self.is_liar(pc) && self.chance(2) {
                    self.act(pc);
                    self.check_screen(pc);
                }
            }
            let end = self.lan.now + GLANCE;
            while let Some(changed) = self.lan.step(end) {
                for pc in changed {
                    self.check_screen(pc);
                }
            }
        }
    }

    /// Lets the player who must go leave for good, at a moment when the table has no other trouble.
    fn depart(&mut self) {
        let Some(leaver) = self.leaver else { return };
        let snapshot = self.lan[leaver].snapshot.clone();
        let is_replaced = |pc: &Pc| {
            let table = self.lan[*pc].snapshot.table();
            table.is_some_and(|table| {
                table.seats.iter().any(|it| it.person.name == snapshot.owner.name && it.held_by.is_some())
            })
        };
        match (self.scenario.departure, snapshot.table()) {
            (Some(Departure::HandsOver), None)
                if self.repairs.is_empty() && self.players.iter().any(is_replaced) =>
            {
                self.note("a handover");
                self.lan.quit(leaver);
            }
            (Some(Departure::HandsOver), Some(table)) if table.can_take_over && table.ballot.is_none() => {
                return self.lan.send(leaver, Command::HandOver);
            }
            (Some(Departure::Vanishes), Some(table)) if self.repairs.is_empty() && table.finish.is_none() => {
                if !self.chance(5) {
                    return;
                }
                self.note("a lost player");
                self.lan.cut_power(leaver);
            }
            (Some(Departure::Lies), Some(table)) if self.repairs.is_empty() && table.finish.is_none() => {
                self.turn_liar(leaver, table.id);
            }
            _ => return,
        }
        self.players.retain(|&pc| pc != leaver);
        self.leaver = None;
    }

    /// The new table at which every player is, once it is set up.
    fn common_table(&self) -> Option<TableId> {
        let table = |&pc: &Pc| {
            self.lan[pc].snapshot.table().filter(|it| it.phase != TablePhase::SettingUp).map(|it| it.id)
        };
        let id = table(&self.players[0]).filter(|id| !self.over.contains(id))?;
        self.players.iter().all(|pc| table(pc) == Some(id)).then_some(id)
    }

    /// Whether the faults have ended, and all who stayed have a record of the game.
    fn is_over(&self, game: TableId) -> bool {
        let has_record = |&pc: &Pc| self.lan[pc].snapshot.past.iter().any(|past| past.id == game);
        self.repairs.is_empty() && self.players.iter().all(has_record)
    }

    pub fn describe(&self) -> String {
        let screens =
            self.lan.all().map(|pc| format!("{pc:?}: {:?}\n", self.lan[pc].snapshot.owner.location));
        format!("{:?}\n{:?}\n{}", self.scenario, self.coverage, screens.collect::<String>())
    }
}
