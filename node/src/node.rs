//! The node: it routes each input to its state, and reports what has changed.

mod chat;
mod commands;
mod lending;
mod standing;
mod transitions;
mod views;

use crate::api::{
    Action, ChatLine, Command, Environment, NetworkAction, NetworkEvent, NodeConfig, Notice, Shared,
    Snapshot, Trust, Who,
};
use crate::context::{ActiveKey, Context, People};
use crate::group::{Group, Participants, SeatHolder};
use crate::names;
use crate::peers::{PeerChange, Peers};
use crate::session::RetiredGame;
use crate::state::{self, Home, NodeState, Outcome, Transition};
use crate::store::Profile;
use crate::wire::Frame;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Instant;
use waxseal_engine::text;
use waxseal_protocol::{MachineKey, Name, TableId};

/// One computer's lobby and game.
///
/// Feed it with [`handle_command`](Self::handle_command) and [`handle_event`](Self::handle_event). After each
/// batch of those, and at the time that [`poll_timeout`](Self::poll_timeout) gives, call
/// [`advance`](Self::advance). Then drain [`poll_action`](Self::poll_action) and
/// [`poll_snapshot`](Self::poll_snapshot).
pub struct Node {
    state: Box<dyn NodeState>,
    retired: RetiredGame,
    /// The addresses that are dialled in every state.
    addresses: Vec<SocketAddr>,
    /// When to save the known players, if there are new ones.
    save_players_at: Option<Instant>,
    snapshot: Arc<Snapshot>,
    /// The chat of somebody who may not see the table.
    no_chat: Shared<Vec<ChatLine>>,
    /// Whether something besides the game has changed since the last snapshot.
    snapshot_is_stale: bool,
    /// This is dropped last, so that the profile's lock outlives the journals.
    cx: Context,
}

impl Node {
    /// Starts at home, or at the game that the profile was opened to resume.
    pub fn new(
        config: NodeConfig,
        mut profile: Profile,
        environment: Environment,
        now: Instant,
    ) -> Result<Self, Notice> {
        let Environment { entropy, endpoint, addresses, account, time } = environment;
        let mut notices = std::mem::take(&mut profile.notices);
        let name = match &config.name {
            Some(typed) => {
                let name = names::name(typed)?;
                notices.extend(names::mended(typed, name.as_str()));
                name
            }
            None => usual_name(&profile, account)?,
        };
        let key = ActiveKey::new(profile.key.clone(), &profile, endpoint.unwrap_or_default().link);
        let resuming = std::mem::take(&mut profile.resuming);
        let cx = Context {
            people: People::new(name, config.role),
            config,
            now,
            started: now,
            start_time: time,
            entropy,
            peers: Peers::new(endpoint, Some(key.claim)),
            key,
            group: Group::default(),
            profile,
            changed: true,
            last_id: 0,
        };
        let mut node = Self {
            state: Box::new(Home),
            retired: RetiredGame::default(),
            addresses,
            save_players_at: None,
            snapshot: Arc::default(),
            no_chat: Shared::default(),
            snapshot_is_stale: true,
            cx,
        };
        for notice in notices {
            node.notify(notice);
        }
        node.resume_first(resuming)?;
        node.update_standings();
        Ok(node)
    }

    /// Shows the player a notice.
    pub fn notify(&mut self, notice: Notice) {
        self.cx.notify(notice);
    }

    /// Takes a command from the player.
    pub fn handle_command(&mut self, now: Instant, command: Command) {
        self.cx.now = now;
        let is_move = matches!(command, Command::Act(_, Action::Decide { .. }));
        if let Err(notice) = self.run_command(command) {
            self.notify(notice);
        }
        if !is_move {
            // Neither the next command nor a snapshot may go by a standing that this one has ended.
            self.update_standings();
            self.cx.changed = true;
        }
    }

    /// Takes an event from the transport.
    pub fn handle_event(&mut self, now: Instant, event: &NetworkEvent) {
        self.cx.now = now;
        self.cx.peers.handle_event(now, event);
        let frame = if let NetworkEvent::Frame(link, bytes) = event {
            self.cx.peers.read(now, *link, bytes)
        } else {
            None
        };
        self.cx.changed |= !matches!(frame, Some((_, Frame::Packet(_), _)));
        self.handle_peer_changes();
        let outcome = match (frame, event) {
            (Some((peer, frame, packet)), _) => self.handle_frame(peer, frame, packet),
            (_, NetworkEvent::Resolved(address, found)) => self.state.on_resolved(address, found),
            _ => Ok(Transition::Stay),
        };
        self.apply_or_leave(outcome);
    }

    fn handle_peer_changes(&mut self) {
        while let Some(change) = self.cx.peers.poll_change() {
            self.cx.changed = true;
            match change {
                PeerChange::Relinked(peer) => {
                    self.cx.group.on_relink(peer);
                    self.retired.update_attendance(&self.cx, peer);
                    self.state.on_relink(&mut self.cx, peer);
                }
                PeerChange::KeyCopied(address) => self.notify(Notice::KeyCopied(address)),
            }
        }
    }

    fn handle_frame(&mut self, peer: MachineKey, frame: Frame, packet: &[u8]) -> Outcome {
        match &frame {
            Frame::Packet(table) => {
                self.retired.handle_packet(self.cx.now, peer, *table, packet);
                if let Some(session) = self.state.session_mut() {
                    session.handle_packet(self.cx.now, peer, *table, packet);
                }
            }
            Frame::Hello(_) => self.retired.update_attendance(&self.cx, peer),
            Frame::Join(request) => state::handle_request(&mut *self.state, &mut self.cx, peer, request),
            Frame::Chat(message) => {
                self.hear(peer, message);
            }
            Frame::Relay(listener, message) => self.relay(peer, *listener, message),
            Frame::Nudge(person, seat) => self.hear_nudge(Who { computer: peer, person: *person }, *seat),
            Frame::Leaving => self.cx.group.on_peer_left(peer),
            _ => {}
        }
        self.state.handle_frame(&mut self.cx, peer, frame)
    }

    /// Does all that the inputs and the time have made due. The journal is synced before any packet is queued.
    pub fn advance(&mut self, now: Instant) {
        self.cx.now = now;
        // Outside a game every timer concerns the lobby, and there is no move to keep cheap.
        self.cx.changed |= self.cx.peers.handle_timeout(now) || self.state.session().is_none();
        state::check_passwords(&mut *self.state, &mut self.cx);
        self.free_deserted_seat();
        loop {
            match self.state.advance(&mut self.cx) {
                Ok(Transition::Stay) => break,
                outcome => self.apply_or_leave(outcome),
            }
        }
        self.retired.advance(&mut self.cx);
        if self.save_players_at.is_some_and(|due| due <= now) {
            self.save_players();
        }
        while std::mem::take(&mut self.cx.changed) {
            let game = self.game();
            self.retired.reopen_if_asked(&mut self.cx, game);
            self.update_standings();
            self.take_up_tally();
            self.announce();
            self.snapshot_is_stale = true;
            // Attending another game can change which link speaks for a key.
            self.handle_peer_changes();
        }
        // A peer drops a game's packets until the hello has told it that this node attends that game.
        self.retired.send_packets(&mut self.cx);
        if let Some(session) = self.state.session_mut() {
            session.send_packets(&mut self.cx.peers);
        }
    }

    /// Tells the transport and the other nodes what has changed.
    fn announce(&mut self) {
        let (members, attending) = (self.members(), self.attending().collect());
        let cx = &mut self.cx;
        cx.group.update(&members, &cx.peers);

        let mut needs = cx.group.needs(cx.me(), &members);
        for &address in &self.addresses {
            needs.addresses.entry(address).or_default();
        }
        if let Some(session) = self.retired.session() {
            needs.trusted.extend(session.players().into_keys().map(|key| (key, Trust::Player)));
        }
        self.state.add_needs(cx, &mut needs);
        cx.peers.want(needs);

        cx.peers.advertise(cx.now, cx.key.claim, self.state.advert(cx), attending);
        let company = cx.company();
        cx.peers.send_company(members.keys().copied(), &company);
        self.state.announce(cx, &members);
        self.send_chat(&members);
    }

    /// The time at which [`advance`](Self::advance) must next be called, if no input comes first.
    pub fn poll_timeout(&self) -> Option<Instant> {
        let cx = &self.cx;
        let timers = [
            self.state.poll_timeout(cx),
            self.retired.poll_timeout(cx),
            cx.peers.poll_timeout(),
            cx.group.password_checks.poll_timeout(cx.now),
            self.save_players_at,
            self.deserted_seat().map(|(due, _)| due),
        ];
        timers.into_iter().flatten().min()
    }

    /// Returns the next thing for the transport to do.
    pub fn poll_action(&mut self) -> Option<NetworkAction> {
        self.cx.peers.poll_action()
    }

    /// Returns a new snapshot, if anything that is shown has changed. Called before [`advance`](Self::advance),
    /// it shows another player's move without waiting for the work that follows from it.
    pub fn poll_snapshot(&mut self) -> Option<Arc<Snapshot>> {
        let game_changed = self.state.session_mut().is_some_and(|session| session.refresh_view());
        let snapshot = match (std::mem::take(&mut self.snapshot_is_stale), game_changed) {
            (false, false) => return None,
            (false, true) if !self.cx.changed => self.follow_game(),
            _ => self.make_snapshot(),
        };
        if snapshot == *self.snapshot {
            return None;
        }
        self.snapshot = snapshot.into();
        Some(self.snapshot.clone())
    }

    /// Stores what is pending and leaves the table. Drain [`poll_action`](Self::poll_action) once more afterwards.
    pub fn shut_down(&mut self, now: Instant) {
        self.advance(now);
        if self.state.session().is_some_and(|session| session.needs_storing()) {
            self.advance(now);
        }
        self.leave();
        self.retired.close(&mut self.cx);
        self.save_players();
    }

    fn save_players(&mut self) {
        if self.save_players_at.take().is_some()
            && let Err(notice) = self.cx.profile.save_players()
        {
            // No game needs this file, and the next new acquaintance saves all of it again.
            tracing::warn!(%notice, "the known players were not saved");
        }
    }

    fn members(&self) -> Participants {
        self.cx.members(self.state.seated())
    }

    /// Everybody who has a seat in the lobby or the game.
    fn seat_holders(&self) -> Vec<SeatHolder> {
        if let Some(session) = self.state.session() {
            return session.seat_holders();
        }
        let occupants = self.state.lobby().into_iter().flat_map(|lobby| lobby.occupants());
        occupants.map(|(seat, it)| SeatHolder { who: it.who, seat, name: it.name.clone() }).collect()
    }

    /// Whether the node is in a lobby or at a game.
    fn is_at_a_table(&self) -> bool {
        self.state.lobby().is_some() || self.state.session().is_some()
    }

    /// The game that the player is at.
    fn game(&self) -> Option<TableId> {
        self.state.session().map(|session| session.id)
    }

    /// The games whose packets this node reads.
    fn attending(&self) -> impl Iterator<Item = TableId> {
        self.state.session().into_iter().chain(self.retired.session()).map(|session| session.id)
    }

    fn is_attending(&self, table: TableId) -> bool {
        self.attending().any(|id| id == table)
    }
}

/// The remembered name, or else the account's with a capital.
fn usual_name(profile: &Profile, account: Option<String>) -> Result<Name, Notice> {
    let capitalise = |name: String| {
        name.chars().take(1).flat_map(char::to_uppercase).chain(name.chars().skip(1)).collect()
    };
    for name in [profile.settings.name.clone(), account.map(capitalise)].into_iter().flatten() {
        if let Ok(name) = names::name(&name) {
            return Ok(name);
        }
    }
    names::name(&profile.settings.say(&text!("net-player")))
}
