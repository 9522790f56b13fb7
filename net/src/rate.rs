//! How often something may happen.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

const WINDOW: Duration = Duration::from_secs(10);

/// The times at which something happened in the last ten seconds.
#[derive(Default)]
pub(crate) struct Rate(VecDeque<Instant>);

impl Rate {
    /// Whether it has happened fewer than `most` times.
    pub fn is_below(&mut self, most: usize) -> bool {
        self.0.retain(|time| time.elapsed() < WINDOW);
        self.0.len() < most
    }

    pub fn count(&mut self) {
        self.0.push_back(Instant::now());
    }

    /// Counts it, unless it has happened `most` times.
    pub fn allows(&mut self, most: usize) -> bool {
        let below = self.is_below(most);
        if below {
            self.count();
        }
        below
    }
}
