//! Handles a request to close the window during a game.

use crate::screens::table::TableScreen;
use egui::{Context, ViewportCommand};
use waxseal_node::{Action, Command};

/// Asks what to do with the player's seat before the window closes. A second request closes it.
#[derive(Default)]
pub struct CloseGuard {
    /// Whether the player is being asked about their seat because they closed the window.
    asking: bool,
    /// Whether the window closes once the player has left the table.
    quitting: bool,
}

impl CloseGuard {
    /// `screen` is `None` if the player is free to leave. `sent` holds this frame's commands.
    pub fn update(&mut self, ctx: &Context, screen: Option<&mut TableScreen>, sent: &[Command]) {
        let Some(screen) = screen else {
            if self.quitting {
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            return;
        };
        if ctx.input(|input| input.viewport().close_requested()) && !screen.leaving {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            (screen.leaving, self.asking) = (true, true);
        } else if !screen.leaving && std::mem::take(&mut self.asking) {
            self.quitting = sent.iter().any(|sent| matches!(sent, Command::Leave | Command::HandOver));
        } else if sent.iter().any(|sent| matches!(sent, Command::Act(_, Action::Decide { .. }))) {
            self.quitting = false;
        }
    }
}
