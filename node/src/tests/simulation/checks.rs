//! What must hold on every screen at all times, and at the end of each game.

use super::ENDED_APART;
use super::evening::Evening;
use crate::tests::*;
use std::collections::BTreeSet;
use waxseal_protocol::{TableId, audit};

impl Evening {
    pub fn check_screen(&self, pc: Pc) {
        let snapshot = &self.lan[pc].snapshot;
        let lines: BTreeSet<_> = snapshot.owner.group.chat.iter().map(|line| &line.text).collect();
        assert_eq!(lines.len(), snapshot.owner.group.chat.len(), "{pc:?} shows a line of chat twice");
        if Some(pc) == self.intruder && self.scenario.password.is_some() {
            let is_in = snapshot.lobby().is_some() || snapshot.table().is_some();
            assert!(!is_in, "the intruder is in without the password: {}", self.describe());
        }
        if let Some(table) = snapshot.table() {
            let is_removed = Some(pc) == self.intruder && self.removed_from.contains(&table.title);
            assert!(!is_removed, "a removed guest is watching: {}", self.describe());
        }
        for view in
            [&snapshot.owner, &snapshot.public].into_iter().chain(snapshot.guests.iter().map(|it| &it.view))
        {
            let Some(table) = view.table() else { continue };
            for seat in Seat::all(table.seats.len()).filter(|&seat| table.play.knows(seat)) {
                let is_own = table.seats[seat.index()].person.who.person == view.id;
                assert!(is_own && Some(seat) == table.seat, "{} is shown the secrets of {seat:?}", view.name);
            }
        }
        if let Some(lobby) = snapshot.lobby() {
            let names: Vec<_> = seat_names(lobby).into_iter().filter(|name| !name.is_empty()).collect();
            assert_eq!(names.iter().collect::<BTreeSet<_>>().len(), names.len(), "somebody has two seats");
            if lobby.is_host && self.scenario.is_mild && names.contains(&"Eve") {
                assert!(
                    !self.removed_from.contains(&lobby.title),
                    "a removed guest is back: {}",
                    self.describe()
                );
            }
        }
    }

    /// Only the faults, the intruder and a liar can cause a notice.
    pub fn check_notice(&mut self, pc: Pc, notice: &Notice) {
        let is_expected = match notice {
            Notice::WrongPassword(_) | Notice::Removed => {
                if matches!(notice, Notice::WrongPassword(_)) {
                    self.note("a wrong password");
                }
                Some(pc) == self.intruder
            }
            Notice::FalseStart | Notice::TornJournal | Notice::Disk { .. } | Notice::SeatLost => {
                !self.scenario.is_mild
            }
            // A guest who has resumed has forgotten the password, and is asked for it after being cut off.
            Notice::PasswordChanged => !self.scenario.is_mild && self.coverage.contains_key("a resume"),
            Notice::KeyContested => self.liar.is_some(),
            Notice::HostGone | Notice::TableFull | Notice::TableStarted | Notice::NoBallot => true,
            Notice::PasswordForgotten | Notice::NeedsPassword(_) | Notice::TableClosed => {
                !self.scenario.is_mild
            }
            Notice::NoTableAt(_) | Notice::NoSuchTitle(_) | Notice::SeveralTables(_) => true,
            _ => false,
        };
        assert!(is_expected, "{pc:?} is told {notice:?}: {}", self.describe());
    }

    /// Every guest must have been ready for the rules that are played.
    pub fn check_agreement(&mut self) {
        for &pc in &self.players {
            let table = self.lan[pc].snapshot.table().unwrap();
            let has_agreed = self.agreed.get(&pc).is_some_and(|agreed| agreed.contains(&table.hints));
            assert!(
                self.lan[pc].snapshot.owner.group.is_host || has_agreed,
                "{pc:?} plays by rules that it never agreed to"
            );
        }
        self.agreed.clear();
    }

    /// Only a liar is named. Unless one is, everybody has one game, and only a player who is lost for good keeps
    /// it from being fair.
    pub fn check_records(&mut self, game: TableId) {
        let record_of = |pc: Pc| {
            let past = self.lan[pc].snapshot.past.iter().find(|past| past.id == game).cloned();
            past.map(|past| self.lan[pc].storage.files().remove(&past.record.unwrap()).unwrap())
        };
        let records: BTreeSet<_> = self.players.iter().filter_map(|&pc| record_of(pc)).collect();
        let watched = self.spectator.and_then(record_of);
        let audits: Vec<_> = records
            .iter()
            .chain(&watched)
            .map(|record| audit(&[self.scenario.game], record).unwrap())
            .collect();
        let is_whole = self.players.len() == self.scenario.players;
        let liar = self.liar.as_ref().map(|liar| self.lan[liar.pc].key());
        for audit in &audits {
            let mut named = audit.faults.iter().map(|fault| audit.terms.machines[fault.machine.index()].key);
            assert!(
                named.all(|key| Some(key) == liar),
                "an honest computer is named: {audit:?} {}",
                self.describe()
            );
        }
        if audits.iter().any(|audit| audit.verdict == Verdict::Cheated) {
            return self.note("a liar is named");
        }
        for audit in &audits {
            let may_differ = self.coverage.contains_key(ENDED_APART);
            assert!(may_differ || audit.head == audits[0].head, "the records differ: {}", self.describe());
            let is_right =
                audit.verdict == Verdict::Fair || audit.verdict == Verdict::Incomplete && !is_whole;
            assert!(is_right, "the verdict is {:?}: {}", audit.verdict, self.describe());
        }
        self.note(if audits[0].verdict == Verdict::Fair { "a fair game" } else { "an incomplete game" });
        if watched.is_some() {
            self.note("a watched game");
        }
    }

    /// Where no computer has failed and all stay for a while, nobody keeps the journal of the last game.
    pub fn check_clean_up(&mut self, game: TableId) {
        if !self.scenario.is_mild || self.players.len() < self.scenario.players {
            return;
        }
        self.lan.run_for(seconds(5));
        for &pc in &self.players {
            self.lan.send(pc, Command::Leave);
        }
        for &pc in &self.players {
            let mut paths = self.lan[pc].storage.files().into_keys();
            assert_eq!(
                paths.find(|path| path.ends_with(format!("{game}.journal"))),
                None,
                "{}",
                self.describe()
            );
        }
    }
}
