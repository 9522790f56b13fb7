//! Checks a whole game from its record alone.

mod conduct;
mod damage;
mod opened;
#[cfg(test)]
mod tests;
mod walk;

pub use conduct::Conduct;
pub use damage::{Damage, Unreadable};
pub(crate) use walk::proves_a_cheat;

use crate::chain;
use crate::insight::Secrets;
use crate::ledger::Stage;
use crate::message::{Kind, Message, Place};
use crate::record::{Record, Unread};
use crate::terms::Table;
use crate::{Fault, Head, MachineId, TableId, Terms, TermsError};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;
use walk::Walk;
use waxseal_engine::{Ending, Listing, Replay, Seat};

/// What a record comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Played to the end, every seat opened, and every check holds.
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
    /// Never [`Verdict::Damaged`], which comes as an [`Unreadable`].
    pub verdict: Verdict,
    /// The table's terms.
    pub terms: Terms,
    /// Its game.
    pub game: Listing,
    /// Its id.
    pub table: TableId,
    /// The last head.
    pub head: Head,
    /// How many steps and ballots the record has.
    pub steps: u32,
    /// The first lie for each seat, in order of step.
    pub faults: Vec<Fault>,
    /// How the game came out, if it was played to its end and stopped.
    pub ending: Option<Ending>,
    /// The seats whose secrets are not in the record, and so escape the audit.
    pub unopened: Vec<Seat>,
    /// Who held each seat and when, in order of step.
    pub tenures: Vec<Tenure>,
    /// What was checked.
    pub checked: Checked,
    /// The game as far as it goes, with the secrets of the opened seats.
    pub replay: Replay,
}

/// A machine came to hold a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tenure {
    /// Which seat.
    pub seat: Seat,
    /// Which machine. Unless the seat is its own, a bot played it.
    pub machine: MachineId,
    /// From which of the record's steps on.
    pub step: u32,
    /// In which round.
    pub round: u32,
}

/// How many of each thing were checked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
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
    let record = Record::from_bytes(file).map_err(|unread| match unread {
        Unread::Damaged(damage) => Unreadable::Damaged(damage),
        Unread::Altered(record) => {
            let signed =
                laid_out(games, &record).and_then(|(table, places)| signed(&table, &record, &places));
            signed.err().unwrap_or(Damage::Altered).into()
        }
        Unread::LaterFormat(format) => Unreadable::LaterFormat(format),
    })?;
    let (table, places) = laid_out(games, &record)?;
    let last = places[record.links.len()];
    let secrets = opened::secrets(&table, &record, last);
    let quick = || {
        let secrets = secrets.as_ref().ok().filter(|_| record.accusations.is_empty())?;
        Walk::in_hindsight(table.clone(), secrets, &record.links)
    };
    let (quick, signed) = rayon::join(quick, || signed(&table, &record, &places));
    let secrets = signed.and(secrets)?;

    let (walk, is_whole) = match quick {
        Some(walk) => (walk, true),
        None => step_by_step(&table, &secrets, &record)?,
    };
    if is_whole {
        opened::check_signers(&record, &walk.course.ledger)?;
    }
    let Walk { course, faults, tenures, mut checked, mut replay, .. } = walk;
    let ledger = course.ledger;

    let unopened: Vec<Seat> = table.seats().filter(|seat| !secrets.contains_key(seat)).collect();
    if unopened.is_empty() {
        replay.lay_open(ledger.deck.faces_with(secrets.values()));
    }
    let ending = ledger.play.ending().filter(|_| ledger.stage == Stage::Stopped && ledger.has_ended());
    let verdict = if !faults.is_empty() {
        Verdict::Cheated
    } else if ending.is_some() && unopened.is_empty() && record.accusations.is_empty() {
        Verdict::Fair
    } else {
        Verdict::Incomplete
    };
    let entries: usize = record.links.iter().map(|link| link.entries.len()).sum();
    checked.signatures =
        (entries + record.accusations.len() + record.reveals.len() + record.shares.len()) as u32;
    let game = record.terms.listing(games).map_err(|_| Damage::Terms)?;
    let (table, head, steps) = (table.id, last.head, last.step);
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
    })
}

/// The table, and where each link stands.
fn laid_out(games: &[Listing], record: &Record) -> Result<(Arc<Table>, Vec<Place>), Damage> {
    let table = Table::new(games, record.terms.clone()).map_err(|_| Damage::Terms)?;
    let places = chain::places(table.id, &record.links);
    Ok((table, places))
}

/// A walk that checks each proof in its turn, and whether it came to the end.
fn step_by_step(table: &Arc<Table>, secrets: &Secrets, record: &Record) -> Result<(Walk, bool), Unreadable> {
    let mut walk = Walk::new(table.clone(), secrets, &record.accusations).map_err(|error| match error {
        TermsError::UnknownRules { game, version } => Unreadable::LaterRules { game, version },
        _ => Damage::Terms.into(),
    })?;
    let is_whole = walk.follow(&record.links)?;
    Ok((walk, is_whole))
}

/// Checks every signature. Each is over a head, so this also shows that no link was changed.
fn signed(table: &Table, record: &Record, places: &[Place]) -> Result<(), Damage> {
    let forged = record.links.par_iter().zip(places).with_max_len(16).position_first(|(link, &place)| {
        link.entries.is_empty() || !link.messages(place).all(|message| message.is_signed(table))
    });
    if let Some(step) = forged {
        return Err(Damage::Signature(step as u32));
    }
    let all = |messages: &[Message], kind| {
        messages.iter().all(|one| one.header.kind == kind && one.is_signed(table))
    };
    if all(&record.accusations, Kind::Accusation)
        && all(&record.reveals, Kind::Reveal)
        && all(&record.shares, Kind::Share)
    {
        Ok(())
    } else {
        Err(Damage::Reveal)
    }
}

impl Audit {
    /// Who won a fair or an incomplete game. A cheat's game has no winner.
    pub fn winners(&self) -> &[Seat] {
        self.ending.as_ref().filter(|_| self.faults.is_empty()).map_or(&[], |ending| &ending.winners)
    }

    /// Whether the game was played on the content that this release has built in.
    pub fn has_built_in_content(&self) -> bool {
        self.terms.content == self.game.info().content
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
