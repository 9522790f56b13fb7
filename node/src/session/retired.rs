//! A finished game that stays open in the background, because another player lacks some of its record.

use super::GameSession;
use crate::context::Context;
use crate::rate::Rate;
use crate::store::GameFiles;
use std::time::{Duration, Instant};
use waxseal_protocol::{MachineKey, TableId};

/// How long a finished game stays open. After that, its journal is opened again when a player asks for it.
const RETIREMENT: Duration = Duration::from_secs(120);

#[derive(Default)]
pub(crate) struct RetiredGame {
    /// The game, and when it is closed.
    open: Option<(Box<GameSession>, Instant)>,
    reopenings: Rate<1>,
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

    /// Opens a finished game again, for a player who has turned up without its record.
    pub fn reopen(&mut self, cx: &Context, files: GameFiles) {
        if self.open.is_none()
            && self.reopenings.allows(cx.now)
            && let Ok((session, _)) = GameSession::resume(cx, files)
        {
            self.open = Some((session, cx.now + RETIREMENT));
        }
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
            cx.notify(notice);
        }
    }

    pub fn send_packets(&mut self, cx: &mut Context) {
        if let Some((session, _)) = &mut self.open {
            session.send_packets(&mut cx.peers);
        }
    }

    pub fn poll_timeout(&self, cx: &Context) -> Option<Instant> {
        let (session, deadline) = self.open.as_ref()?;
        Some(session.poll_timeout(cx).map_or(*deadline, |time| time.min(*deadline)))
    }
}
