//! Measures how long something has lasted, without the time for which the computer slept.

use std::time::{Duration, Instant};

/// The stopwatch is read every second, so a longer gap than this was a sleep.
const LONGEST_GAP: Duration = Duration::from_secs(3);

#[derive(Default)]
pub struct Stopwatch {
    last_read: Option<Instant>,
    total: Duration,
}

impl Stopwatch {
    /// The waking time since it was first read.
    pub fn read(&mut self, now: Instant) -> Duration {
        if let Some(last) = self.last_read.replace(now) {
            self.total += (now - last).min(LONGEST_GAP);
        }
        self.total
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleep_counts_as_a_moment() {
        let (mut stopwatch, start) = (Stopwatch::default(), Instant::now());
        let read = [10, 11, 12, 600, 601].map(|second| stopwatch.read(start + Duration::from_secs(second)));
        assert_eq!(read.map(|time| time.as_secs()), [0, 1, 2, 5, 6]);
    }
}
