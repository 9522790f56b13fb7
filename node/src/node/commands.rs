//! The commands that mean the same in every state.

use super::Node;
use crate::api::{Command, Hosting, Joining, Notice};
use crate::group::Group;
use crate::lobby::LobbyState;
use crate::names;
use crate::session::GameSession;
use crate::state::{self, Host, Joiner, LobbyOrigin};
use crate::wire::Door;
use crate::wire::password::Password;
use waxseal_engine::Skill;
use waxseal_protocol::TableId;

impl Node {
    /// Runs a command, or passes it to the state.
    pub(super) fn run_command(&mut self, command: Command) -> Result<(), Notice> {
        match command {
            Command::Rename(typed) => self.rename(&typed)?,
            Command::Configure(settings) => {
                self.cx.profile.settings.set(settings);
                self.cx.profile.save_settings()?;
            }
            Command::Dismiss(id) => self.cx.notices.retain(|posted| posted.id != id),
            Command::Host(hosting) => self.host(&hosting)?,
            Command::PlayAlone(hosting, skill) => self.play_alone(hosting, skill)?,
            Command::Join(joining) => self.join(joining)?,
            Command::Resume(id) => self.resume(id)?,
            Command::Abandon(id) => self.abandon(id)?,
            Command::Leave => self.leave(),
            Command::Chat(text) => self.chat(&text),
            Command::Nudge(seat) => self.nudge(seat),
            command => {
                let transition = self.state.handle_command(&mut self.cx, command)?;
                self.apply(transition)?;
            }
        }
        Ok(())
    }

    fn rename(&mut self, typed: &str) -> Result<(), Notice> {
        self.cx.name = names::name(typed)?;
        if let Some(notice) = names::mended(typed, self.cx.name.as_str()) {
            self.notify(notice);
        }
        self.state.on_rename(&mut self.cx);
        self.cx.profile.settings.name = Some(self.cx.name.to_string());
        self.cx.profile.save_settings()
    }

    /// Leaves the group, and makes a lobby. If the lobby cannot be made, the player stays where they are.
    fn leave_for_lobby(&mut self, hosting: &Hosting) -> Result<LobbyState, Notice> {
        let mut lobby = state::new_lobby(&mut self.cx, hosting)?;
        let key = self.cx.me();
        self.leave();
        // Leaving may have given back a borrowed key.
        if let Some(own) = lobby.guest_mut(key) {
            own.member = self.cx.new_member();
        }
        Ok(lobby)
    }

    fn host(&mut self, hosting: &Hosting) -> Result<(), Notice> {
        let door = Door {
            allows_spectators: hosting.spectators,
            ..Door::new(Password::parse(hosting.password.as_deref())?)
        };
        let lobby = self.leave_for_lobby(hosting)?;
        if let Some(notice) =
            hosting.title.as_ref().and_then(|typed| names::mended(typed, lobby.title.as_str()))
        {
            self.notify(notice);
        }
        self.cx.group = Group::new(door);
        self.enter(Host::new(self.cx.now, hosting.game, lobby, LobbyOrigin::New));
        Ok(())
    }

    fn play_alone(&mut self, hosting: Hosting, skill: Skill) -> Result<(), Notice> {
        hosting.game.info().check_table(hosting.seats, &hosting.options)?;
        let hosting = Hosting { bots: vec![skill; hosting.seats - 1], ..hosting };
        let lobby = self.leave_for_lobby(&hosting)?;
        let transition = state::start_session(&mut self.cx, hosting.game, lobby, true)?;
        self.apply(transition)
    }

    fn join(&mut self, joining: Joining) -> Result<(), Notice> {
        let group = Group::new(Door::new(Password::parse(joining.password.as_deref())?));
        let joiner = Joiner::new(&mut self.cx, joining)?;
        self.leave();
        // Another copy may have left a game behind since the folder was read.
        self.cx.profile.games.refresh();
        self.cx.group = group;
        self.enter(joiner);
        Ok(())
    }

    /// Gives a game up. Its record is stored if one can be made.
    fn abandon(&mut self, id: TableId) -> Result<(), Notice> {
        let Some(files) = self.cx.profile.games.unfinished_files(id).into_iter().next() else {
            return Ok(());
        };
        if self.is_attending(id) {
            return Ok(());
        }
        let resumed = GameSession::resume(&mut self.cx, files.clone());
        match resumed.and_then(|(mut session, _)| session.store_record(&mut self.cx.profile.games)) {
            Ok(_)
            | Err(
                Notice::JournalDamaged { .. }
                | Notice::JournalMissing(_)
                | Notice::KeyMissing(_)
                | Notice::NoRecord(_),
            ) => {}
            Err(notice) => return Err(notice),
        }
        files.remove_journal();
        self.cx.profile.games.refresh();
        Ok(())
    }
}
