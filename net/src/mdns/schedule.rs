//! When one interface sends a query, and when it sends this computer's record.

use std::time::{Duration, Instant};

/// The least time between two queries, and between two sendings of a record (RFC 6762 §5.2 and §6).
pub(super) const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
/// How often a new record is sent unasked (RFC 6762 §8.3). A Wi-Fi loses multicast easily.
const ANNOUNCEMENTS: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Outgoing {
    Query,
    Record,
}

pub(super) struct Schedule {
    queries: Backoff,
    announcements: Backoff,
    /// When a query from the network is to be answered.
    answer_at: Option<Instant>,
    /// The record may not be sent before this.
    record_allowed: Instant,
}

/// A series of packets, with pauses that start at a second and double.
struct Backoff {
    /// When the last was sent, or when the first is due.
    time: Instant,
    sent: u32,
}

impl Backoff {
    fn next(&self, longest: Duration) -> Instant {
        match self.sent.checked_sub(1) {
            Some(doublings) => self.time + longest.min(SHORTEST_PAUSE * 2u32.saturating_pow(doublings)),
            None => self.time,
        }
    }

    fn advance(&mut self, now: Instant) {
        *self = Self { time: now, sent: self.sent.saturating_add(1) };
    }
}

impl Schedule {
    /// Announces at `start`, and first asks `delay` later.
    pub fn new(start: Instant, delay: Duration) -> Self {
        Self {
            queries: Backoff { time: start + delay, sent: 0 },
            announcements: Backoff { time: start, sent: 0 },
            answer_at: None,
            record_allowed: start,
        }
    }

    pub fn restart_queries(&mut self, now: Instant) {
        self.queries = Backoff { time: self.queries.next(SHORTEST_PAUSE).max(now), sent: 0 };
    }

    /// Sends the record at `time`, or as soon after as is allowed, unless it is sent before.
    pub fn answer(&mut self, time: Instant) {
        self.answer_at.get_or_insert(time);
    }

    fn next_announcement(&self) -> Option<Instant> {
        (self.announcements.sent < ANNOUNCEMENTS).then(|| self.announcements.next(Duration::MAX))
    }

    fn next_record(&self) -> Option<Instant> {
        let wanted = self.answer_at.into_iter().chain(self.next_announcement()).min()?;
        Some(wanted.max(self.record_allowed))
    }

    /// When the next packet is due, if queries are at most `longest` apart.
    pub fn next(&self, longest: Duration) -> Instant {
        let query = self.queries.next(longest);
        self.next_record().map_or(query, |record| record.min(query))
    }

    /// Takes a packet that is due.
    pub fn take(&mut self, now: Instant, longest: Duration) -> Option<Outgoing> {
        if self.next_record().is_some_and(|due| due <= now) {
            if self.next_announcement().is_some_and(|due| due <= now) {
                self.announcements.advance(now);
            }
            (self.answer_at, self.record_allowed) = (None, now + SHORTEST_PAUSE);
            Some(Outgoing::Record)
        } else if self.queries.next(longest) <= now {
            self.queries.advance(now);
            Some(Outgoing::Query)
        } else {
            None
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The seconds at which packets of a kind are sent. `meddle` is called ten times a second.
    fn sent(kind: Outgoing, seconds: u32, longest: u64, meddle: impl Fn(&mut Schedule, Instant)) -> Vec<u32> {
        let (start, longest) = (Instant::now(), Duration::from_secs(longest));
        let (mut schedule, mut times) = (Schedule::new(start, Duration::ZERO), Vec::new());
        for tenths in 0..seconds * 10 {
            let now = start + Duration::from_millis(100) * tenths;
            meddle(&mut schedule, now);
            while schedule.next(longest) <= now {
                if schedule.take(now, longest).unwrap() == kind {
                    times.push(tenths / 10);
                }
            }
        }
        times
    }

    #[test]
    fn queries_back_off_as_far_as_they_may() {
        assert_eq!(sent(Outgoing::Query, 300, 3600, |_, _| ()), [0, 1, 3, 7, 15, 31, 63, 127, 255]);
        assert_eq!(sent(Outgoing::Query, 70, 16, |_, _| ()), [0, 1, 3, 7, 15, 31, 47, 63]);
        assert_eq!(sent(Outgoing::Query, 1000, 8, |_, _| ()).last(), Some(&999));
    }

    #[test]
    fn a_record_is_announced_and_then_only_given_in_answer() {
        assert_eq!(sent(Outgoing::Record, 300, 3600, |_, _| ()), [0, 1, 3, 7]);
    }

    #[test]
    fn no_flood_draws_more_than_a_packet_of_each_kind_a_second() {
        let each_second = Vec::from_iter(0..20);
        assert_eq!(sent(Outgoing::Record, 20, 3600, Schedule::answer), each_second);
        assert_eq!(sent(Outgoing::Query, 20, 3600, Schedule::restart_queries), each_second);
    }
}
