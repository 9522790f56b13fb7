//! Storing a game's record, and closing its journal.

use super::GameSession;
use crate::api::{Finish, Notice, Shared};
use crate::store::SavedGames;
use waxseal_protocol::{Audit, Phase, Unreadable, Verdict, audit};

pub(super) struct StoredRecord {
    finish: Finish,
    /// Whether the machine's own record was complete when this was stored.
    complete: bool,
    /// Whether the machine had evidence of a lie. That can come after the record is complete.
    has_evidence: bool,
}

type AuditedRecord = (Shared<Audit>, Vec<u8>);

/// Orders the records of one game by how much they settle.
fn fullness(audit: &Audit, record: &[u8]) -> impl Ord + use<> {
    (audit.verdict == Verdict::Cheated, audit.verdict == Verdict::Fair, audit.steps, record.len())
}

impl GameSession {
    /// Whether there is a record to store, or a fuller one than was stored.
    pub fn needs_storing(&self) -> bool {
        let is_fuller = self.stored.as_ref().is_none_or(|stored| {
            (stored.complete, stored.has_evidence) != (self.status.complete, self.status.has_evidence)
        });
        self.status.phase == Phase::Finished && is_fuller
    }

    /// Audits a record, unless it is the very one that was last stored.
    fn audit(&self, record: &[u8]) -> Result<Shared<Audit>, Unreadable> {
        match &self.stored {
            Some(stored) if *stored.finish.record == *record => Ok(stored.finish.audit.clone()),
            _ => audit(&[self.game], record).map(Shared::from),
        }
    }

    /// The record on the disk, if it is one of this game.
    fn read_record(&self) -> Result<Option<AuditedRecord>, Notice> {
        let Some(record) = self.files.record()? else { return Ok(None) };
        Ok(self.audit(&record).ok().filter(|audit| audit.table == self.id).map(|audit| (audit, record)))
    }

    /// Shows a resumed game as finished if it has a fair record. Its journal may lack the last of that.
    pub(super) fn load_fair_record(&mut self) {
        if let Ok(Some((audit, record))) = self.read_record()
            && audit.verdict == Verdict::Fair
        {
            self.set_stored(audit, record);
        }
    }

    /// Audits the record as far as it goes, and stores it unless a fuller one is stored.
    pub fn store_record(&mut self, games: &mut SavedGames) -> Result<Finish, Notice> {
        let record = self.machine.record();
        let audit = self.audit(&record).map_err(|error| Notice::NoRecord(error.text()))?;
        let (audit, record) = match self.read_record()? {
            Some(old) if fullness(&old.0, &old.1) >= fullness(&audit, &record) => old,
            _ => {
                self.files.save_record(&record)?;
                (audit, record)
            }
        };
        (self.notes.verdict, self.notes.winners) = (Some(audit.verdict), audit.winners().to_vec());
        self.save_notes();
        games.refresh();
        Ok(self.set_stored(audit, record))
    }

    fn set_stored(&mut self, audit: Shared<Audit>, record: Vec<u8>) -> Finish {
        let finish = Finish { record: record.into(), audit, path: self.files.record_path(), settled: false };
        self.stored = Some(StoredRecord {
            finish: finish.clone(),
            complete: self.status.complete,
            has_evidence: self.status.has_evidence,
        });
        finish
    }

    /// Saves the notes. The game does not need them, so a failure only leaves them to be saved later.
    pub fn save_notes(&mut self) {
        let saved = self.files.save_notes(&self.notes);
        self.notes_unsaved =
            saved.inspect_err(|notice| tracing::debug!(%notice, "the notes were not saved")).is_err();
    }

    /// The stored record, with its audit.
    pub fn finish(&self) -> Option<Finish> {
        self.stored.as_ref().map(|stored| Finish { settled: self.is_settled(), ..stored.finish.clone() })
    }

    /// Whether a record has been stored.
    pub fn is_finished(&self) -> bool {
        self.stored.is_some()
    }

    /// Whether the stored record is complete, and every player who holds a seat is known to have it.
    pub fn is_settled(&self) -> bool {
        let is_complete = self.stored.as_ref().is_some_and(|stored| stored.complete);
        let is_served = !self.status.unserved.iter().any(|machine| self.status.holders.contains(machine));
        is_complete && (self.is_spectating() || is_served)
    }

    /// Whether a player, who may have been replaced, can still need this machine for the record.
    pub fn is_needed(&self) -> bool {
        !(self.is_spectating() || self.is_settled() && self.status.unserved.is_empty())
    }

    /// Closes the journal, and removes it if nobody needs it any more.
    pub fn close(mut self, games: &mut SavedGames) {
        if self.notes_unsaved {
            self.save_notes();
        }
        self.save_seats();
        // A game is listed by its notes or its journal, so one of them must stay.
        if self.is_needed() || self.notes_unsaved {
            drop(self);
            games.refresh();
        } else {
            self.discard(games);
        }
    }

    /// Closes the journal, and removes it.
    pub fn discard(self, games: &mut SavedGames) {
        // Windows cannot remove a file that is open.
        if let Some(journal) = self.journal {
            drop(journal);
            self.files.remove_journal();
            games.refresh();
        }
    }
}
