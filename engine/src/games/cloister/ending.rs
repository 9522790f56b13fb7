//! Who has won, and why.

use super::{Cloister, GUARDS, NOVICES, Phase};
use crate::{Ending, text};

impl Cloister {
    pub(super) fn outcome(&self) -> Option<Ending> {
        let (Phase::Over, Some(guards)) = (self.phase, self.guards_seat) else { return None };
        let home = self.novices.iter().filter(|novice| novice.home);
        Some(match home.clone().map(|novice| novice.catches).min() {
            Some(fewest) => {
                let winners = self.seats_of(|novice| novice.home && novice.catches == fewest);
                let id = if winners.len() < home.count() {
                    "cloister-won-least-caught"
                } else {
                    "cloister-won-home"
                };
                let why = text!(id, winners = winners.clone(), count = winners.len(), round = self.round);
                Ending { winners, side: Some(NOVICES), why }
            }
            None => {
                let by_catches = self.catches() >= self.catches_to_win();
                let id = if by_catches { "cloister-won-catches" } else { "cloister-won-dawn" };
                let why = text!(id, seat = guards, catches = self.catches(), round = self.round);
                Ending { winners: vec![guards], side: Some(GUARDS), why }
            }
        })
    }
}
