//! Going on from a game that has ended to the group's next lobby.

use super::Playing;
use crate::api::Standing;
use crate::context::Context;
use crate::state::{NodeState, Outcome, Transition, rematch};
use crate::wire::{Advert, Frame};
use std::time::Duration;
use waxseal_engine::Listing;
use waxseal_protocol::MachineKey;

/// How long the host has to open the next lobby, before whoever asked for it opens their own.
const HOSTING_TIME: Duration = Duration::from_secs(3);

impl Playing {
    /// The lobby that a member of the group has opened to follow this game.
    pub(super) fn next_lobby<'a>(&self, cx: &'a Context) -> Option<(MachineKey, &'a Advert)> {
        if !self.session.is_finished() {
            return None;
        }
        rematch::find_lobby(cx, cx.group.door.host, self.seated().into_keys(), self.session.id)
    }

    /// Asks the host for the next lobby, if the host is another computer that is still in the group.
    pub(super) fn ask_for_next(&mut self, cx: &mut Context, game: Listing) {
        let mut deadline = cx.now;
        if let Some(host) = cx.group.door.host
            && cx.peers.company(host).is_some()
            && self.next_lobby(cx).is_none()
        {
            cx.peers.send(host, &Frame::Again(self.session.id, game.info().id.to_owned()));
            deadline += HOSTING_TIME;
        }
        self.next = Some((game, deadline));
    }

    /// Goes on to the next lobby, once that is wanted and is either there or overdue.
    pub(super) fn go_on(&mut self, cx: &mut Context) -> Outcome {
        let Some((game, deadline)) = self.next.filter(|_| self.session.is_finished()) else {
            return Ok(Transition::Stay);
        };
        if let Some((host, advert)) = self.next_lobby(cx) {
            // A player's seats are kept. Anybody else waits at a full table as a spectator.
            Ok(Transition::Follow { host, watch: advert.free == 0 && self.session.is_spectating() })
        } else if cx.now >= deadline {
            self.next = None;
            rematch::open_lobby(cx, &self.session, game)
        } else {
            Ok(Transition::Stay)
        }
    }

    /// Takes a member's request for the next lobby. A host with no window and no guests is about to end, and
    /// leaves that to them.
    pub(super) fn on_asked_for_next(&mut self, cx: &Context, game: &str) {
        let has_guests = cx.people.guests().iter().any(|guest| guest.standing != Standing::Outside);
        if let Some(game) = cx.config.games.iter().find(|known| known.info().id == game)
            && (cx.config.attended || has_guests)
        {
            self.next.get_or_insert((*game, cx.now));
        }
    }
}
