//! Decides when the window asks for the player's attention.

use crate::screens::calls::Calls;
use crate::screens::lobby::shared::people;
use crate::screens::table::sitting::is_wanted;
use crate::widgets::Say;
use egui::{Context, UserAttentionType, ViewportCommand};
use std::time::Instant;
use waxseal_node::{Location, Snapshot, TablePhase};

/// Tracks whether the table is waiting for somebody at the window.
#[derive(Default)]
pub struct Attention {
    calls: Calls,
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
        if wanted != self.calls.is_wanted() {
            let title = if wanted { ctx.word("window-wanted") } else { "Waxseal".into() };
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
        let nudge = snapshot.at_the_window().filter_map(|person| Some(person.group.nudge.as_ref()?.id)).max();
        let alerts = self.calls.should_alert(wanted, nudge, Instant::now()) | self.has_callers(snapshot);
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
}
