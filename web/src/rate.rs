//! Limits how often something may happen, by the generic cell rate algorithm.

use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Rate {
    pub per_second: u32,
    pub burst: u32,
}

#[derive(Clone, Copy, Default)]
pub struct Allowance {
    /// When the whole burst is allowed again.
    full_at: Option<Instant>,
}

impl Allowance {
    /// Takes `cost` from the allowance, if it has that much.
    pub fn spend(&mut self, rate: Rate, cost: u32, now: Instant) -> bool {
        let each = Duration::from_secs(1) / rate.per_second;
        let full_at = self.full_at.unwrap_or(now).max(now) + each * cost;
        let is_allowed = full_at <= now + each * rate.burst;
        if is_allowed {
            self.full_at = Some(full_at);
        }
        is_allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_is_allowed_and_then_only_the_rate() {
        let (rate, start) = (Rate { per_second: 10, burst: 40 }, Instant::now());
        let mut allowance = Allowance::default();
        let mut allowed_at = |second| {
            (0..100).filter(|_| allowance.spend(rate, 1, start + Duration::from_secs(second))).count()
        };
        assert_eq!([0, 0, 1, 3, 100].map(&mut allowed_at), [40, 0, 10, 20, 40]);
    }
}
