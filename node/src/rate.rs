//! A rate limit over a sliding window.
//!
//! A token bucket would let twice the limit through in its first window.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

const WINDOW: Duration = Duration::from_secs(10);

/// Allows `LIMIT` events in any ten seconds.
#[derive(Default)]
pub(crate) struct Rate<const LIMIT: usize>(VecDeque<Instant>);

impl<const LIMIT: usize> Rate<LIMIT> {
    /// The earliest time from `now` on at which an event is allowed.
    pub fn next_allowed(&self, now: Instant) -> Instant {
        if self.0.len() < LIMIT { now } else { now.max(self.0[0] + WINDOW) }
    }

    pub fn has_room(&self, now: Instant) -> bool {
        self.next_allowed(now) == now
    }

    /// Whether every event is too old to count.
    pub fn is_idle(&self, now: Instant) -> bool {
        self.0.back().is_none_or(|&last| last + WINDOW <= now)
    }

    pub fn count(&mut self, now: Instant) {
        self.0.push_back(now);
        if self.0.len() > LIMIT {
            self.0.pop_front();
        }
    }

    /// Counts an event if there is room for it, and returns whether there was.
    pub fn allows(&mut self, now: Instant) -> bool {
        let has_room = self.has_room(now);
        if has_room {
            self.count(now);
        }
        has_room
    }
}
