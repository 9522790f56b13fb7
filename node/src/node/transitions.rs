//! Moving a node from one state to the next.

use super::Node;
use crate::api::{Joining, Location, Notice, PersonId, Target};
use crate::context::ActiveKey;
use crate::group::Group;
use crate::session::GameSession;
use crate::state::{Guest, Home, Host, Joiner, NodeState, Outcome, Playing, Transition};
use crate::store::{GameFiles, ProfileKey};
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
                let link = self.cx.peers.route(host).ok_or(Notice::HostGone)?;
                let joiner =
                    Joiner::new(&mut self.cx, Joining { watch, ..Joining::new(Target::Nearby(link)) })?;
                self.enter(joiner);
            }
            Transition::Host { game, lobby, origin } => {
                self.enter(Host::new(self.cx.now, game, lobby, origin))
            }
            Transition::Enter { attempt, game, lobby } => {
                let after = self.cx.peers.advert(attempt.host).and_then(|advert| advert.after);
                self.enter(Guest::new(*attempt, game, lobby, after));
            }
            Transition::Play { session, lobby } => {
                self.remember_players(&session);
                self.cx.withdraw(PersonId::OWNER, |notice| *notice == Notice::FalseStart);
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
        self.cx.group.forget_sent();
        self.keep_last_table(state.lobby().is_some() || state.is_joining());
        if let Some(session) = std::mem::replace(&mut self.state, Box::new(state)).into_session() {
            self.cx.group.on_game_left(session.players(), &session.annex.host);
            for person in self.cx.people.iter_mut() {
                person.notices.retain(|posted| !posted.notice.is_about_a_game());
            }
            self.retired.retire(&mut self.cx, session);
        }
        self.state.on_enter(&mut self.cx);
    }

    /// Lets those who have not asked to go on stay at the game that has ended, while the computer goes to a lobby.
    fn keep_last_table(&mut self, goes_to_a_lobby: bool) {
        let (mut views, has_session) = (Vec::new(), self.state.session().is_some());
        if let Some(session) = self.state.session_mut() {
            session.note_seats(&self.cx);
            session.refresh_view();
        }
        for person in self.cx.people.iter().chain([&self.cx.people.public]) {
            let is_there = self.may_see(person) && (self.cx.config.attended || !person.is_owner());
            views.push(match self.state.view(&self.cx, person) {
                Location::Table(table) if is_there && table.finish.is_some() && !person.moves_on => {
                    Some(table)
                }
                _ => None,
            });
        }
        for (person, view) in self.cx.people.and_public_mut().zip(views) {
            person.moves_on = false;
            if has_session || !goes_to_a_lobby {
                person.last_table = if goes_to_a_lobby { view } else { None };
            }
        }
    }

    /// Leaves the group, and goes home.
    pub(super) fn leave(&mut self) {
        let was_at_a_table = self.is_at_a_table();
        let mut told = self.members().into_keys().collect::<Vec<_>>();
        told.extend(self.state.host().filter(|host| !told.contains(host)));
        self.enter(Home);
        self.cx.peers.send_to(told, &Frame::Leaving, &[]);
        self.cx.peers.leave();
        if was_at_a_table {
            self.cx.people.on_table_left();
        }
        self.cx.group = Group::default();
        self.use_key(self.cx.profile.key.clone());
    }

    /// Speaks for another key from the next hello on. A retired game that needs the present one is closed.
    fn use_key(&mut self, stored: ProfileKey) {
        if !stored.is_in_the_folder_of(&self.cx.key.stored) {
            self.retired.close(&mut self.cx);
            self.cx.key = ActiveKey::new(stored, &self.cx.profile, self.cx.peers.own_link());
        }
    }

    /// Leaves the group, and goes back to an unfinished game.
    pub(super) fn resume(&mut self, id: TableId) -> Result<(), Notice> {
        if self.game() == Some(id) {
            return Ok(());
        }
        if self.is_attending(id) {
            self.retired.close(&mut self.cx);
        }
        self.cx.profile.games.refresh();
        let mut places = self.cx.profile.games.unfinished_files(id);
        if places.is_empty() {
            places.push(self.cx.profile.key.game(id));
        }
        self.resume_first(places)
    }

    /// Resumes the first of these games that has begun, and that no other copy is playing.
    pub(super) fn resume_first(&mut self, games: Vec<GameFiles>) -> Result<(), Notice> {
        let mut skipped: Option<(TableId, Notice)> = None;
        for files in games {
            let (session, warning) = match GameSession::resume(&mut self.cx, files.clone()) {
                Err(notice @ (Notice::AlreadyRunning | Notice::JournalMissing(_))) => {
                    skipped.get_or_insert((files.id, notice));
                    continue;
                }
                resumed => resumed?,
            };
            let mut door = session.notes.door();
            door.retype(self.cx.config.password.as_deref().unwrap_or_default())?;
            self.leave();
            self.use_key(files.key()?);
            self.cx.group = Group::new(door);
            self.cx.people.restore(&session.seats_file, self.cx.config.role, self.cx.now);
            self.cx.group.addresses = session.noted_addresses();
            let skipped =
                skipped.filter(|(id, _)| *id != files.id).map(|(_, cause)| Notice::Skipped(cause.into()));
            for notice in skipped.into_iter().chain(warning) {
                self.notify(notice);
            }
            return self.apply(Transition::Play { session, lobby: None });
        }
        skipped.map_or(Ok(()), |(_, notice)| Err(notice))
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
