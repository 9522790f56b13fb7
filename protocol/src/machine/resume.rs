//! Rebuilding a machine from its journal.

use super::intake::{Origin, Prepared};
use super::{Machine, find_member};
use crate::crypto::secret::Secret;
use crate::format::journal::{JournalEntry, JournalReader};
use crate::format::message::{Message, MessageKind};
use crate::format::step::StepResponse;
use crate::format::terms::CheckedTable;
use crate::replica::deck::BatchVerifier;
use crate::replica::private::SeatSecrets;
use crate::replica::public::DecodedMove;
use crate::{Identity, JournalError};
use rayon::prelude::*;
use waxseal_engine::Listing;

/// The other cores get a job of messages ready, while one receives the job before it. A large job takes memory,
/// and a small one makes a poor batch of signatures.
const LARGEST_JOB: usize = 2048;
const SMALLEST_JOB: usize = 256;

/// A message, with its offset in the journal.
type Journalled = (usize, Message);
/// A message whose signature holds, with its responses if it is a move that decodes.
type Ready = (Message, Option<Vec<StepResponse>>);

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
        let secrets: SeatSecrets = secrets.into_iter().map(|(seat, it)| (seat, Secret::new(it.0))).collect();
        let (mut run, mut messages) = (1, Vec::new());
        while let (offset, Some(entry)) = (reader.offset, reader.next()?) {
            match entry {
                JournalEntry::Message(message) => messages.push((offset, message)),
                JournalEntry::Resumed => run += 1,
                JournalEntry::Begun(..) => return Err(JournalError::Damaged(offset)),
            }
        }
        let begin = || Self::new(table.clone(), Some((me, identity.clone())), secrets.clone());
        let mut machine = begin()?;
        if !machine.receive_journalled(&messages, Some(&BatchVerifier::default()))? {
            // Only a check of each proof in its turn tells which one is false.
            machine = begin()?;
            machine.receive_journalled(&messages, None)?;
        }
        machine.peers.begin_run(run);
        machine.recovery.begin(machine.position().step);
        machine.ballot_log = Default::default();
        machine.writer.push_durable(&JournalEntry::Resumed);
        Ok((machine, reader.offset))
    }

    /// Receives the messages in order. With a `batch`, proofs are checked together, and this returns `false` as soon
    /// as that fails. The machine is then of no use.
    fn receive_journalled(
        &mut self,
        mut messages: &[Journalled],
        batch: Option<&BatchVerifier>,
    ) -> Result<bool, JournalError> {
        let (table, mut ready) = (self.table.clone(), Vec::new());
        while !messages.is_empty() || !ready.is_empty() {
            // Jobs shrink towards the end, since the other cores have little to do during the last.
            let size = (messages.len() / 2).clamp(SMALLEST_JOB, LARGEST_JOB);
            let (next, rest) = messages.split_at(size.min(messages.len()));
            let receive = || ready.into_iter().all(|one| self.receive_ready(one, batch));
            let (holds, next) = rayon::join(receive, || make_ready(next, &table));
            if !holds {
                return Ok(false);
            }
            (ready, messages) = (next?, rest);
        }
        Ok(batch.is_none_or(settle))
    }

    /// Only shuffles, and shares of cards that still lack another, may wait in the batch. So no card is ever
    /// decrypted from an unchecked pile, or with an unchecked share.
    fn receive_ready(&mut self, (message, responses): Ready, batch: Option<&BatchVerifier>) -> bool {
        let public = &self.replica.public;
        // A message that is held back could be admitted along with this one.
        let may_defer = public.expects(&message.header) && self.held_back.messages().next().is_none();
        let decoded = responses.map(|responses| DecodedMove { seat: message.header.seat, responses });
        let mut checked = false;
        if let Some(batch) = batch {
            checked = may_defer && decoded.as_ref().is_some_and(|it| public.defer_proofs(it, batch));
            let lacks_another = || {
                public.awaited().any(|seat| seat != message.header.seat && !self.pending.contains_key(&seat))
            };
            let may_wait = checked && !batch.is_full() && (public.is_shuffling() || lacks_another());
            if !may_wait && !settle(batch) {
                return false;
            }
        }
        let prepared = decoded.map(|decoded| Prepared { responses: decoded.responses, checked });
        self.receive_prepared(message, Origin::Journal, prepared);
        true
    }
}

/// Checks all that has been deferred.
fn settle(batch: &BatchVerifier) -> bool {
    batch.take().holds(rayon::current_num_threads())
}

fn make_ready(messages: &[Journalled], table: &CheckedTable) -> Result<Vec<Ready>, JournalError> {
    // A machine that skipped one of its own messages could sign another for the same step.
    let first_forged = || Message::first_forged(messages.iter().cloned(), table);
    let decode = |(_, message): &Journalled| {
        (message.clone(), if message.header.kind == MessageKind::Move { message.decode() } else { None })
    };
    match rayon::join(first_forged, || messages.par_iter().map(decode).collect()) {
        (Some(offset), _) => Err(JournalError::BadSignature(offset)),
        (None, ready) => Ok(ready),
    }
}
