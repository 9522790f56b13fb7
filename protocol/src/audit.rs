//! Checks a whole game from its record alone.

mod auditor;
mod conduct;
mod decoded;
mod opened;
#[cfg(test)]
mod tests;
mod unreadable;

pub(crate) use auditor::cheats_shown_by;
pub use conduct::Conduct;
pub use unreadable::Unreadable;

use crate::format::block::{self, Block};
use crate::format::message::{Message, MessageKind};
use crate::format::position::ChainPosition;
use crate::format::record::{Record, RecordError};
use crate::format::terms::CheckedTable;
use crate::replica::private::Keyring;
use crate::replica::public::Stage;
use crate::{Fault, FileDamage, Head, MachineId, RecordStep, TableId, Terms, TermsError};
use auditor::Auditor;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;
use waxseal_engine::{Ending, Listing, Replay, Seat};

/// One core checks the signatures of this many blocks together.
const BLOCKS_A_JOB: usize = 1024;

/// The result of an audit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The game was played to its end, every seat was opened, and every check holds.
    Fair,
    /// A machine signed a lie.
    Cheated,
    /// Nothing is wrong so far, but the game did not end or a seat was not opened. It blames nobody.
    Incomplete,
    /// The file was altered, or is no record. It blames nobody.
    Damaged,
}

/// All that the audit found in a record that is not damaged.
#[non_exhaustive]
pub struct Audit {
    /// The verdict. A damaged file gives an [`Unreadable`] error in place of [`Verdict::Damaged`].
    pub verdict: Verdict,
    /// The table's terms.
    pub terms: Terms,
    /// The table's game.
    pub game: Listing,
    /// The table's id.
    pub table: TableId,
    /// The last head.
    pub head: Head,
    /// How many steps and ballots the record has.
    pub steps: u32,
    /// The first lie for each seat, in order of step.
    pub faults: Vec<Fault>,
    /// How the game came out, if it was played to its end and stopped. Only [`Audit::winners`] says who has won.
    pub ending: Option<Ending>,
    /// The seats whose secrets are not in the record, and so escape the audit.
    pub unopened: Vec<Seat>,
    /// Who held each seat and when, in order of step.
    pub tenures: Vec<Tenure>,
    /// What was checked.
    pub checked: Checked,
    /// The game as far as it goes, with the secrets of the opened seats.
    pub replay: Replay,
    winners: Vec<Seat>,
}

/// The start of one machine's hold on a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tenure {
    /// The seat.
    pub seat: Seat,
    /// The machine. Unless the seat is the machine's own, a bot played it.
    pub machine: MachineId,
    /// The record's first step with this holder.
    pub step: RecordStep,
    /// The game's round at that step.
    pub round: u32,
}

/// How many of each thing were checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Checked {
    /// Signed messages.
    pub signatures: u32,
    /// Sealed moves.
    pub seals: u32,
    /// Numbers that were rolled.
    pub rolls: u32,
    /// Proofs of shuffle: one for each seat and pile.
    pub shuffles: u32,
    /// Cards that were looked at, shown or turned up.
    pub cards: u32,
    /// Answers about secrets.
    pub claims: u32,
}

/// Audits a `.waxseal` file of one of `games`.
pub fn audit(games: &[Listing], file: &[u8]) -> Result<Audit, Unreadable> {
    let record = match Record::from_bytes(file) {
        Ok(record) => record,
        Err(RecordError::Damaged(damage)) => return Err(damage.into()),
        Err(RecordError::LaterFormat(format)) => return Err(Unreadable::LaterFormat(format)),
        Err(RecordError::Altered(record)) => {
            let (table, positions) = check_terms(games, &record)?;
            check_signatures(&table, &record, &positions)?;
            return Err(FileDamage::Altered.into());
        }
    };
    let (table, positions) = check_terms(games, &record)?;
    let last = positions[record.blocks.len()];
    let opened = opened::secrets(&table, &record, last);
    let run_batched = || match &opened {
        Ok(opened) if record.accusations.is_empty() => {
            Auditor::run_batched(table.clone(), &opened.keyring, &record.blocks)
        }
        _ => None,
    };
    let (batched, signatures) = rayon::join(run_batched, || check_signatures(&table, &record, &positions));
    signatures?;
    let opened = opened?;

    let (auditor, reached_end) = match batched {
        Some(auditor) => (auditor, true),
        None => run_step_by_step(&table, &opened.keyring, &record)?,
    };
    if reached_end {
        opened::check_signers(&record, &auditor.replica.public)?;
    }
    let Auditor { replica, faults, tenures, mut checked, mut replay, .. } = auditor;
    let public = replica.public;

    let unopened: Vec<Seat> = table.seats().filter(|seat| !opened.seats.contains(seat)).collect();
    if unopened.is_empty() {
        replay.lay_open(public.deck.faces_with(opened.keyring.first.values()));
    }
    let ending =
        if public.stage == Stage::Stopped && public.has_ended() { public.play.ending() } else { None };
    let verdict = if !faults.is_empty() {
        Verdict::Cheated
    } else if ending.is_some() && unopened.is_empty() && record.accusations.is_empty() {
        Verdict::Fair
    } else {
        Verdict::Incomplete
    };
    let has_opened_all =
        |machine| !tenures.iter().any(|held| held.machine == machine && unopened.contains(&held.seat));
    let mut winners = ending.as_ref().map_or_else(Vec::new, |ending| ending.winners.clone());
    winners.retain(|&seat| faults.is_empty() && has_opened_all(table.owner(seat)));
    let entries: usize = record.blocks.iter().map(|block| block.entries.len()).sum();
    checked.signatures =
        (entries + record.accusations.len() + record.reveals.len() + record.shares.len()) as u32;
    let game = record.terms.listing(games).map_err(|_| FileDamage::Terms)?;
    let (table, head, steps) = (table.id, last.head, last.step.0);
    Ok(Audit {
        verdict,
        terms: record.terms,
        game,
        table,
        head,
        steps,
        faults,
        ending,
        unopened,
        tenures,
        checked,
        replay,
        winners,
    })
}

/// Returns the checked table, and the position of each block.
fn check_terms(
    games: &[Listing],
    record: &Record,
) -> Result<(Arc<CheckedTable>, Vec<ChainPosition>), FileDamage> {
    let table = CheckedTable::new(games, record.terms.clone()).map_err(|_| FileDamage::Terms)?;
    let positions = block::positions(table.id, &record.blocks);
    Ok((table, positions))
}

/// Checks each proof in its turn. Also returns whether the auditor reached the end of the record.
fn run_step_by_step(
    table: &Arc<CheckedTable>,
    secrets: &Keyring,
    record: &Record,
) -> Result<(Auditor, bool), Unreadable> {
    let mut auditor =
        Auditor::new(table.clone(), secrets, &record.accusations).map_err(|error| match error {
            TermsError::UnknownRules { game, version } => Unreadable::LaterRules { game, version },
            _ => FileDamage::Terms.into(),
        })?;
    let reached_end = auditor.run(&record.blocks)?;
    Ok((auditor, reached_end))
}

/// Checks every signature. Each covers a head, so this also shows that no block was changed.
fn check_signatures(
    table: &CheckedTable,
    record: &Record,
    positions: &[ChainPosition],
) -> Result<(), FileDamage> {
    let first_forged = |(blocks, positions): (&[Block], &[ChainPosition])| {
        let each = || blocks.iter().zip(positions.iter().copied());
        let empty = each().find(|(block, _)| block.entries.is_empty()).map(|(_, at)| at.step);
        let messages = each().flat_map(|(block, at)| block.messages(at).map(move |one| (at.step, one)));
        Message::first_forged(messages, table).into_iter().chain(empty).min()
    };
    let stretches = record.blocks.par_chunks(BLOCKS_A_JOB).zip(positions.par_chunks(BLOCKS_A_JOB));
    if let Some(step) = stretches.find_map_first(first_forged) {
        return Err(FileDamage::Signature(step));
    }
    let are_signed = |messages: &[Message], kind| {
        messages.iter().all(|one| one.header.kind == kind && one.is_signed(table))
    };
    let is_valid = are_signed(&record.accusations, MessageKind::Accusation)
        && are_signed(&record.reveals, MessageKind::Reveal)
        && are_signed(&record.shares, MessageKind::Share);
    if is_valid { Ok(()) } else { Err(FileDamage::Reveal) }
}

impl Audit {
    /// The winners of a fair or an incomplete game. A game with a cheat has none, and a seat wins only if every seat
    /// that its computer ever held was opened.
    pub fn winners(&self) -> &[Seat] {
        &self.winners
    }

    /// The machines that hold a seat that was not opened, in order.
    pub fn did_not_open(&self) -> Vec<MachineId> {
        let holder = |seat| self.tenures.iter().rfind(|held| held.seat == seat).map(|held| held.machine);
        let holds_one =
            |&machine: &MachineId| self.unopened.iter().any(|&seat| holder(seat) == Some(machine));
        self.terms.machine_ids().filter(holds_one).collect()
    }

    /// Whether the game was played on content that some release had built in.
    pub fn has_built_in_content(&self) -> bool {
        self.game.info().is_built_in(&self.terms.content, self.terms.rules_version)
    }
}

impl fmt::Debug for Audit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { verdict, table, steps, faults, unopened, .. } = self;
        write!(f, "{verdict} at {table:.8} after {steps} steps, with {faults:?} and {unopened:?} unopened")
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Fair => "fair",
            Self::Cheated => "cheated",
            Self::Incomplete => "incomplete",
            Self::Damaged => "damaged",
        })
    }
}
