//! What is stored during a game and at its end: the notes, the record and the tally.

use super::Playing;
use crate::api::Notice;
use crate::context::Context;
use crate::store::Scorer;
use waxseal_engine::Seat;
use waxseal_protocol::{Audit, Verdict};

impl Playing {
    pub(super) fn store_record(&mut self, cx: &mut Context) -> Result<(), Notice> {
        let is_first = !self.session.is_finished();
        let finish = self.session.store_record(&mut cx.profile.games)?;
        cx.changed = true;
        if is_first && finish.audit.verdict == Verdict::Fair {
            self.count_game(cx, &finish.audit);
        }
        self.export_record(cx);
        Ok(())
    }

    /// Adds the game to the tally. That is stored if people played each other.
    fn count_game(&self, cx: &mut Context, audit: &Audit) {
        let holders = self.session.seat_holders();
        let results = Seat::all(Seat::MOST).zip(&self.session.terms().seats).map(|(seat, player)| {
            let scorer = match holders.iter().find(|holder| holder.seat == seat) {
                Some(holder) => Scorer::new(Some(holder.who), holder.name.as_str()),
                None => Scorer::new(None, player.name.as_str()),
            };
            (scorer, audit.winners().contains(&seat))
        });
        let time = cx.time();
        cx.group.tally.count(time, results.collect());
        if holders.len() > 1
            && let Err(notice) = cx.profile.save_evening(&cx.group.tally)
        {
            tracing::warn!(%notice, "the tally was not saved");
        }
    }

    /// Writes the copy of the record that was asked for, if there is a record.
    pub(super) fn export_record(&self, cx: &mut Context) {
        if let Some(path) = &cx.config.record_copy
            && let Some(finish) = self.session.finish()
            && let Err(cause) = self.session.files.export(path, &finish.record)
        {
            cx.notify(Notice::NoCopy { record: finish.path, cause: cause.into() });
        }
    }

    /// Notes the door, and how the players can find each other again after a crash.
    pub(super) fn update_notes(&mut self, cx: &Context) {
        if self.session.is_spectating() || self.session.notes.alone {
            return;
        }
        let mut notes = self.session.notes.clone();
        (notes.port, notes.addresses) =
            (cx.peers.port(), self.session.addresses_to_note(&cx.group.addresses));
        notes.set_door(&cx.group.door);
        self.session.notes_unsaved |= notes != self.session.notes;
        self.session.notes = notes;
    }
}
