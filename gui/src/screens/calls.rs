//! Decides when a player is called to their screen.

use std::time::{Duration, Instant};

/// A prompt that comes this soon after the player's last one is part of the same turn.
const SAME_TURN: Duration = Duration::from_secs(3);

/// Tracks whether the table is waiting for a player.
#[derive(Default)]
pub struct Calls {
    wanted: bool,
    released: Option<Instant>,
    nudge: Option<u64>,
}

impl Calls {
    /// Whether the table is waiting for the player.
    pub fn is_wanted(&self) -> bool {
        self.wanted
    }

    /// Returns whether to alert the player: a new turn has begun, or a new nudge has come.
    pub fn should_alert(&mut self, wanted: bool, nudge: Option<u64>, now: Instant) -> bool {
        let new_turn = wanted && !self.wanted && self.released.is_none_or(|then| now - then > SAME_TURN);
        if self.wanted && !wanted {
            self.released = Some(now);
        }
        self.wanted = wanted;
        let nudged = nudge.is_some() && nudge != self.nudge;
        self.nudge = nudge.or(self.nudge);
        new_turn || nudged
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_is_called_once_a_turn_and_once_a_nudge() {
        let (mut calls, start) = (Calls::default(), Instant::now());
        let moments = [
            (0, true, None, true),
            (1, true, None, false),
            (2, false, None, false),
            (3, true, None, false),
            (4, false, None, false),
            (20, true, None, true),
            (40, true, Some(1), true),
            (41, true, Some(1), false),
            (50, true, Some(2), true),
        ];
        for (second, wanted, nudge, called) in moments {
            assert_eq!(
                calls.should_alert(wanted, nudge, start + Duration::from_secs(second)),
                called,
                "at {second}"
            );
        }
    }
}
