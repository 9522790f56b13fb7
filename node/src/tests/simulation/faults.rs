//! The faults of an evening. Each is repaired after a while.

use super::evening::Evening;
use crate::tests::*;
use std::collections::BTreeMap;
use std::path::PathBuf;

pub enum Repair {
    Boot(Pc),
    Heal(Pc, Pc),
    FreeSpace(Pc),
    /// The data folder is replaced by this older copy of it.
    Restore(Pc, BTreeMap<PathBuf, Vec<u8>>),
}

impl Evening {
    /// Makes the repairs that are due, and now and then causes a fault.
    pub fn inject_faults(&mut self) {
        let now = self.lan.now;
        for (_, repair) in self.repairs.extract_if(.., |(due, _)| *due <= now).collect::<Vec<_>>() {
            match repair {
                Repair::Boot(pc) => self.lan.boot(pc),
                Repair::Heal(a, b) => self.lan.set_cut(a, b, false),
                Repair::FreeSpace(pc) => self.lan[pc].storage.set_full(false),
                Repair::Restore(pc, backup) => self.restore(pc, &backup),
            }
        }
        if self.faults_left == 0 || !self.chance(5) {
            return;
        }
        self.faults_left -= 1;
        // A fault should also catch frames in flight.
        let delay = self.lan.rng.random_range(0..=self.scenario.delay);
        self.lan.run_for(Duration::from_millis(delay));

        let (company, pc, other) = (self.company(), self.anybody(), self.anybody());
        let longest = if self.chance(3) { 40_000 } else { 4_000 };
        let due = now + Duration::from_millis(self.lan.rng.random_range(0..longest));
        match if self.scenario.is_mild { 0 } else { self.lan.rng.random_range(0..10) } {
            0 => {
                self.note("a reset link");
                for &peer in &company {
                    self.lan.reset_link(pc, peer);
                }
            }
            kind @ (1 | 2) => {
                self.note("a partition");
                for peer in if kind == 1 { vec![other] } else { company } {
                    self.lan.set_cut(pc, peer, true);
                    self.repairs.push((due, Repair::Heal(pc, peer)));
                }
            }
            3 => {
                self.note("a full disk");
                self.lan[pc].storage.set_full(true);
                self.repairs.push((due, Repair::FreeSpace(pc)));
            }
            7.. if self.is_in_mid_game(pc) => {
                let age = Duration::from_millis(self.lan.rng.random_range(0..1_500));
                self.repairs.push((now + age, Repair::Restore(pc, self.lan[pc].storage.files())));
            }
            kind @ 4..7 if self.lan[pc].is_on() => {
                let (what, stop): (_, fn(&mut Lan, Pc)) = match kind {
                    4 => ("a kill", Lan::kill),
                    5 => ("a power cut", Lan::cut_power),
                    _ => ("a quit", Lan::quit),
                };
                self.note(what);
                stop(&mut self.lan, pc);
                self.repairs.push((due, Repair::Boot(pc)));
            }
            _ => {}
        }
    }

    fn is_in_mid_game(&self, pc: Pc) -> bool {
        let is_played = |table: &TableView| Some(table.id) == self.game && table.phase == TablePhase::Playing;
        self.players.contains(&pc) && self.lan[pc].snapshot.table().is_some_and(is_played)
    }

    /// Once a player has said that they have the record, the others remove their journals. So a backup is
    /// restored only before that.
    fn restore(&mut self, pc: Pc, backup: &BTreeMap<PathBuf, Vec<u8>>) {
        if !self.is_in_mid_game(pc) {
            return;
        }
        self.lan.kill(pc);
        if self.lan[pc].storage.files() != *backup {
            self.note("a restored backup");
        }
        self.lan[pc].storage.restore(backup);
        let down = Duration::from_millis(self.lan.rng.random_range(0..4_000));
        self.repairs.push((self.lan.now + down, Repair::Boot(pc)));
    }
}
