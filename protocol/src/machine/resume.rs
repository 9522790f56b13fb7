//! Rebuilding a machine from its journal.

use super::intake::Origin;
use super::{Machine, find_member};
use crate::crypto::secret::Secret;
use crate::format::journal::{JournalEntry, JournalReader};
use crate::format::message::Message;
use crate::format::terms::CheckedTable;
use crate::{Identity, JournalError};
use rayon::prelude::*;
use std::sync::OnceLock;
use waxseal_engine::Listing;

/// A message in a journal. Its signature is checked by the first thread that comes to it.
struct Journalled {
    message: Message,
    offset: usize,
    is_signed: OnceLock<bool>,
}

impl Journalled {
    fn check(&self, table: &CheckedTable) -> Result<(), JournalError> {
        let is_signed = self.is_signed.get_or_init(|| self.message.signed_header().is_signed(table));
        if *is_signed { Ok(()) } else { Err(JournalError::BadSignature(self.offset)) }
    }
}

impl Machine {
    /// Rebuilds a machine from its journal. It also returns how many of the journal's bytes are good. Cut the
    /// journal to that length before the next flush.
    pub fn resume(
        games: &[Listing],
        identity: &Identity,
        journal: &[u8],
    ) -> Result<(Self, usize), JournalError> {
        let (mut reader, terms, secrets) = JournalReader::open(journal)?;
        let table = CheckedTable::new(games, terms)?;
        let me = find_member(&table, identity)?;
        if !secrets.iter().map(|(seat, _)| *seat).eq(table.terms.seats_of(me)) {
            return Err(JournalError::Damaged(0));
        }
        let secrets = secrets.into_iter().map(|(seat, secret)| (seat, Secret::new(secret.0))).collect();
        let mut machine = Self::new(table, Some((me, identity.clone())), secrets)?;
        let (mut run, mut messages) = (1, Vec::new());
        while let (offset, Some(entry)) = (reader.offset, reader.next()?) {
            match entry {
                JournalEntry::Message(message) => {
                    messages.push(Journalled { message, offset, is_signed: OnceLock::new() })
                }
                JournalEntry::Resumed => run += 1,
                JournalEntry::Begun(..) => return Err(JournalError::Damaged(offset)),
            }
        }
        machine.receive_journalled(&messages)?;
        machine.peers.begin_run(run);
        machine.recovery.begin(machine.position().step);
        machine.ballot_log = Default::default();
        machine.writer.push_durable(&JournalEntry::Resumed);
        Ok((machine, reader.offset))
    }

    /// One core takes the messages in order. The others check signatures for it, from the last one back.
    fn receive_journalled(&mut self, messages: &[Journalled]) -> Result<(), JournalError> {
        let table = self.table.clone();
        let receive_all = || {
            for one in messages {
                // A machine that skipped one of its own messages could sign another for the same step.
                one.check(&table)?;
                self.receive(one.message.clone(), Origin::Journal);
            }
            Ok(())
        };
        let check_ahead = || messages.par_iter().rev().all(|one| one.check(&table).is_ok());
        rayon::join(receive_all, check_ahead).0
    }
}
