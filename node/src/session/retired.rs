//! A finished game that stays open in the background, because another player lacks some of its record.

use super::GameSession;
use crate::context::Context;
use crate::rate::Rate;
use std::collections::BTreeSet;
use std::time::{Duration, Instant};
use waxseal_protocol::{MachineKey, TableId};

/// How long a finished game stays open. After that, its journal is opened again when a player asks for it.
const RETIREMENT: Duration = Duration::from_secs(120);

#[derive(Default)]
pub(crate) struct RetiredGame {
    /// The game, and when it is closed.
    open: Option<(Box<GameSession>, Instant)>,
    reopenings: Rate<2>,
    /// Whether a request waits for the rate to allow it.
    is_waiting: bool,
    /// The peers for whom a game has been opened since they began to attend it.
    answered: BTreeSet<(MachineKey, TableId)>,
}

impl RetiredGame {
    pub fn session(&self) -> Option<&GameSession> {
        self.open.as_ref().map(|(session, _)| &**session)
    }

    /// Takes a game that the player has left. It stays open only if somebody may still need it.
    pub fn retire(&mut self, cx: &mut Context, mut session: Box<GameSession>) {
        session.send_packets(&mut cx.peers);
        if session.is_finished() && session.is_needed() {
            self.close(cx);
            self.open = Some((session, cx.now + RETIREMENT));
        } else {
            session.close(&mut cx.profile.games);
        }
    }

    /// Opens a finished game again for a player who has turned up, and may lack its record. `current` is the game
    /// that this node is at.
    pub fn reopen_if_asked(&mut self, cx: &mut Context, current: Option<TableId>) {
        self.answered.retain(|&(peer, game)| cx.peers.attends(peer, game));
        self.is_waiting = false;
        let open = self.session().map(|session| session.id);
        let is_unanswered = |&(peer, game): &(MachineKey, TableId)| {
            ![current, open].contains(&Some(game))
                && !self.answered.contains(&(peer, game))
                && cx.profile.games.is_unsettled(&cx.key.stored.game(game))
        };
        let Some((peer, game)) = cx.peers.attendance().find(is_unanswered) else { return };
        if !self.reopenings.allows(cx.now) {
            self.is_waiting = true;
            return;
        }
        self.answered.insert((peer, game));
        let files = cx.key.stored.game(game);
        if let Ok((session, _)) = GameSession::resume(cx, files)
            && session.is_player(peer)
        {
            self.close(cx);
            let players = session.players();
            self.open = Some((session, cx.now + RETIREMENT));
            for player in players.into_keys() {
                self.update_attendance(cx, player);
            }
        }
        // Another request may be waiting.
        cx.changed = true;
    }

    pub fn close(&mut self, cx: &mut Context) {
        if let Some((mut session, _)) = self.open.take() {
            session.send_packets(&mut cx.peers);
            session.close(&mut cx.profile.games);
            cx.changed = true;
        }
    }

    pub fn update_attendance(&mut self, cx: &Context, peer: MachineKey) {
        if let Some((session, _)) = &mut self.open {
            let attends = session.is_player(peer) && cx.peers.attends(peer, session.id);
            session.set_attending(cx.now, peer, attends);
        }
    }

    pub fn handle_packet(&mut self, now: Instant, peer: MachineKey, table: TableId, packet: &[u8]) {
        if let Some((session, _)) = &mut self.open {
            session.handle_packet(now, peer, table, packet);
        }
    }

    pub fn advance(&mut self, cx: &mut Context) {
        cx.changed |= self.is_waiting && self.reopenings.has_room(cx.now);
        let Some((session, deadline)) = &mut self.open else { return };
        let mut result = session.advance(cx);
        if result.is_ok() && session.needs_storing() {
            result = session.store_record(&mut cx.profile.games).map(drop);
            cx.changed = true;
        }
        if result.is_err() || cx.now >= *deadline || !session.is_needed() {
            self.close(cx);
        }
        if let Err(notice) = result {
            // The player has moved on, and the journal is kept for another try.
            tracing::warn!(%notice, "a finished game could not be served");
        }
    }

    pub fn send_packets(&mut self, cx: &mut Context) {
        if let Some((session, _)) = &mut self.open {
            session.send_packets(&mut cx.peers);
        }
    }

    pub fn poll_timeout(&self, cx: &Context) -> Option<Instant> {
        let open =
            self.open.iter().flat_map(|(session, deadline)| [session.poll_timeout(cx), Some(*deadline)]);
        open.chain([self.is_waiting.then(|| self.reopenings.next_allowed(cx.now))]).flatten().min()
    }
}
