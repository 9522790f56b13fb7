//! All the seats' secrets that one party has.

use super::SeatSecrets;
use crate::crypto::secret::Secret;
use crate::format::key_chain::Unlocked;
use waxseal_engine::Seat;

#[derive(Clone, Default)]
pub(crate) struct Keyring {
    pub first: SeatSecrets,
    /// The secrets of keys that seats published after their first.
    pub later: Vec<(Seat, Secret)>,
}

impl Keyring {
    pub fn add(&mut self, seat: Seat, Unlocked { first, later, .. }: Unlocked) {
        self.first.extend(first.map(|secret| (seat, secret)));
        for secret in later {
            if !self.later.iter().any(|(of, known)| *of == seat && known.point() == secret.point()) {
                self.later.push((seat, secret));
            }
        }
    }
}
