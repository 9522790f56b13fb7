//! Decides when the window asks for the player's attention.

use crate::screens::lobby::shared::people;
use crate::screens::table::sitting::is_wanted;
use crate::widgets::Say;
use egui::{Context, UserAttentionType, ViewportCommand};
use std::time::{Duration, Instant};
use waxseal_node::{Location, Snapshot, TablePhase};

/// A prompt that comes this soon after the player's last one is part of the same turn.
const SAME_TURN: Duration = Duration::from_secs(3);

/// Tracks whether the table is waiting for somebody at the window.
#[derive(Default)]
pub struct Attention {
    wanted: bool,
    released: Option<Instant>,
    nudge: Option<u64>,
    /// In the lobby that this computer hosts: how many people have come, and whether all are ready.
    lobby: Option<(usize, bool)>,
    /// How many guests are asking the lender for a seat.
    claims: usize,
}

/// Whether others depend on this computer, so that it should not sleep.
pub fn is_needed(snapshot: &Snapshot) -> bool {
    match &snapshot.owner.location {
        Location::Home | Location::Joining(_) => false,
        Location::Lobby(_) => true,
        Location::Table(table) => table.phase != TablePhase::Finished || !snapshot.guests.is_empty(),
    }
}

impl Attention {
    /// Updates the window's title, and asks the desktop for attention. Returns whether it has asked.
    pub fn update(&mut self, ctx: &Context, snapshot: &Snapshot) -> bool {
        let wanted = snapshot.at_the_window().any(|person| person.table().is_some_and(is_wanted));
        if wanted != self.wanted {
            let title = if wanted { ctx.word("window-wanted") } else { "Waxseal".into() };
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
        let nudge = snapshot.at_the_window().filter_map(|person| Some(person.group.nudge.as_ref()?.id)).max();
        let alerts = self.should_alert(wanted, nudge, Instant::now()) | self.has_callers(snapshot);
        if alerts {
            ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(UserAttentionType::Informational));
        }
        alerts
    }

    /// Whether somebody has just come, knocked or asked for a seat, or the last guest has said that they are ready.
    fn has_callers(&mut self, snapshot: &Snapshot) -> bool {
        let lobby = snapshot.owner.lobby().filter(|lobby| lobby.is_host).map(|lobby| {
            let seated = people(lobby).count();
            (seated + lobby.knocking.len(), lobby.may_start && seated > 1)
        });
        let claims = snapshot.guests.iter().filter(|guest| guest.asks_for.is_some()).count();
        let has_news =
            self.lobby.zip(lobby).is_some_and(|(before, now)| now.0 > before.0 || (now.1 && !before.1));
        self.lobby = lobby;
        std::mem::replace(&mut self.claims, claims) < claims || has_news
    }

    /// Returns whether to alert the player: a new turn has begun, or a new nudge has come.
    fn should_alert(&mut self, wanted: bool, nudge: Option<u64>, now: Instant) -> bool {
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
        let (mut attention, start) = (Attention::default(), Instant::now());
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
                attention.should_alert(wanted, nudge, start + Duration::from_secs(second)),
                called,
                "at {second}"
            );
        }
    }
}
