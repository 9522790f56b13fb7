//! Decides when a seat with no window leaves, once a game has ended.

use super::phones;
use super::stopwatch::Stopwatch;
use std::time::{Duration, Instant};
use waxseal_node::Snapshot;
use waxseal_protocol::{TableId, Verdict};

/// How long to stay after the end for a player who still lacks some of the record.
const LINGER: Duration = Duration::from_secs(30);

/// How long to stay for spectators and browsers, who never say whether they have the end.
const SPECTATOR_LINGER: Duration = Duration::from_secs(2);

pub struct Departure {
    linger: Duration,
    /// The last game, from its end until another starts.
    ended: Option<(TableId, Verdict)>,
    /// How long no browser has been there since then.
    unused: Stopwatch,
}

impl Departure {
    pub fn new(takeover_after: Option<Duration>) -> Self {
        let linger = takeover_after.map_or(LINGER, |delay| delay.min(LINGER));
        Self { linger, ended: None, unused: Stopwatch::default() }
    }

    /// The last game's verdict, while the group has left that table and has not started another game.
    pub fn between_games(&self, snapshot: &Snapshot) -> Option<Verdict> {
        let (last, verdict) = self.ended?;
        if snapshot.owner.table().is_some_and(|table| table.id == last) { None } else { Some(verdict) }
    }

    /// Returns the last game's verdict once it is time to leave.
    pub fn check(&mut self, snapshot: &Snapshot) -> Option<Verdict> {
        let mut stay = if snapshot.guests.is_empty() { Duration::ZERO } else { SPECTATOR_LINGER };
        if let Some(table) = snapshot.owner.table() {
            self.ended = table.finish.as_ref().map(|finish| (table.id, finish.audit.verdict));
            if table.finish.as_ref().is_some_and(|finish| !finish.settled) {
                stay = self.linger;
            } else if has_a_seat(snapshot) && !snapshot.owner.group.spectators.is_empty() {
                stay = SPECTATOR_LINGER;
            }
        }
        match self.ended {
            Some((_, verdict)) if !phones::are_in_use(snapshot) => {
                (self.unused.read(Instant::now()) >= stay).then_some(verdict)
            }
            _ => {
                self.unused = Stopwatch::default();
                None
            }
        }
    }
}

/// Whether this computer has a seat at its table, for its own player or for a guest.
pub fn has_a_seat(snapshot: &Snapshot) -> bool {
    let mut people = snapshot.guests.iter().map(|guest| &guest.view).chain([&snapshot.owner]);
    people.any(|person| person.table().is_some_and(|table| table.seat.is_some()))
}
