//! Timing, in milliseconds.

use std::hint::black_box;
use std::time::{Duration, Instant};

pub fn ms(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}

pub fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    black_box(work());
    began.elapsed()
}

/// Repeated timings of one operation.
#[derive(Default)]
pub struct Samples(Vec<Duration>);

impl Samples {
    pub fn add(&mut self, sample: Duration) {
        self.0.push(sample);
    }

    pub fn time<T>(&mut self, work: impl FnOnce() -> T) {
        self.add(time(work));
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// Returns the nearest-rank percentile.
    pub fn percentile(&self, percent: usize) -> f64 {
        let mut sorted = self.0.clone();
        sorted.sort();
        ms(sorted[(sorted.len() * percent).div_ceil(100) - 1])
    }

    pub fn median(&self) -> f64 {
        self.percentile(50)
    }

    pub fn mean(&self) -> f64 {
        ms(self.0.iter().sum()) / self.0.len() as f64
    }
}

impl FromIterator<Duration> for Samples {
    fn from_iter<I: IntoIterator<Item = Duration>>(samples: I) -> Self {
        Self(samples.into_iter().collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentile_is_one_of_the_samples() {
        let samples: Samples = (1..=200).rev().map(Duration::from_secs).collect();
        assert_eq!([50, 99, 100].map(|percent| samples.percentile(percent)), [100e3, 198e3, 200e3]);
    }
}
