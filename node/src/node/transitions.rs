//! Moving a node from one state to the next.

use super::Node;
use crate::api::{Joining, Notice, Target};
use crate::group::Group;
use crate::session::GameSession;
use crate::state::{Guest, Home, Host, Joiner, NodeState, Outcome, Playing, Transition};
use crate::wire::Frame;
use std::time::Duration;
use waxseal_protocol::TableId;

/// New acquaintances are saved this long after a game starts, so that the deal does not wait for the disk.
const SAVE_PLAYERS_AFTER: Duration = Duration::from_secs(2);

impl Node {
    /// Makes a transition, or goes home with the notice of an error.
    pub(super) fn apply_or_leave(&mut self, outcome: Outcome) {
        if let Err(notice) = outcome.and_then(|transition| self.apply(transition)) {
            self.leave();
            self.notify(notice);
        }
    }

    pub(super) fn apply(&mut self, transition: Transition) -> Result<(), Notice> {
        match transition {
            Transition::Stay => {}
            Transition::Leave => self.leave(),
            Transition::Resume(id) => self.resume(id)?,
            Transition::Follow { host, watch } => {
                let joiner =
                    Joiner::new(&mut self.cx, Joining { watch, ..Joining::new(Target::Nearby(host)) })?;
                self.enter(joiner);
            }
            Transition::Host { game, lobby, after } => {
                self.enter(Host::new(self.cx.now, game, lobby, Some(after)))
            }
            Transition::Enter { attempt, game, lobby } => {
                let after = self.cx.peers.advert(attempt.host).and_then(|advert| advert.after);
                self.enter(Guest::new(*attempt, game, lobby, after));
            }
            Transition::Play { session, lobby } => {
                self.remember_players(&session);
                self.enter(Playing::new(session, lobby));
            }
            Transition::CallOff(next) => {
                if let Some(session) = std::mem::replace(&mut self.state, Box::new(Home)).into_session() {
                    session.discard(&mut self.cx.profile.games);
                }
                self.notify(Notice::FalseStart);
                self.apply(*next)?;
            }
        }
        Ok(())
    }

    /// Enters a state with the same group.
    pub(super) fn enter(&mut self, state: impl NodeState + 'static) {
        self.cx.changed = true;
        // The new state sends a roster of its own, if it sends any.
        self.cx.group.roster.clear();
        if let Some(session) = std::mem::replace(&mut self.state, Box::new(state)).into_session() {
            self.cx.group.on_game_left(session.players());
            self.retired.retire(&mut self.cx, session);
        }
        self.state.on_enter(&mut self.cx);
    }

    /// Leaves the group, and goes home.
    pub(super) fn leave(&mut self) {
        let mut told = self.members().into_keys().collect::<Vec<_>>();
        told.extend(self.state.host().filter(|host| !told.contains(host)));
        self.enter(Home);
        self.cx.peers.send_to(told, &Frame::Leaving, &[]);
        self.cx.group = Group::default();
    }

    /// Leaves the group, and goes back to a game from its journal.
    pub(super) fn resume(&mut self, id: TableId) -> Result<(), Notice> {
        if self.is_attending(id) {
            return Ok(());
        }
        let (session, warning) = GameSession::resume(&self.cx, id)?;
        self.leave();
        self.cx.group = Group::new(session.notes.password.as_deref());
        self.cx.group.addresses = session.noted_addresses();
        if let Some(warning) = warning {
            self.notify(warning);
        }
        self.apply(Transition::Play { session, lobby: None })
    }

    fn remember_players(&mut self, session: &GameSession) {
        let mut others = session.players();
        others.remove(&self.cx.me());
        let met = others.iter().map(|(&key, player)| (player.name.as_str(), key));
        if !session.is_spectating() && self.cx.profile.players.remember(met) {
            self.save_players_at = Some(self.cx.now + SAVE_PLAYERS_AFTER);
        }
    }
}
