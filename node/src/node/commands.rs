//! The commands that mean the same in every state.

use super::Node;
use crate::api::{Command, Hosting, Joining, Notice};
use crate::group::Group;
use crate::names;
use crate::session::GameSession;
use crate::state::{self, Host, Joiner};
use crate::wire::{ChatMessage, Frame};
use waxseal_engine::{Seat, Skill};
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
            Command::Chat(text) => self.chat(text),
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

    fn host(&mut self, hosting: &Hosting) -> Result<(), Notice> {
        let lobby = state::new_lobby(&mut self.cx, hosting)?;
        if let Some(notice) =
            hosting.title.as_ref().and_then(|typed| names::mended(typed, lobby.title.as_str()))
        {
            self.notify(notice);
        }
        self.leave();
        self.cx.group = Group::new(hosting.password.as_deref());
        self.enter(Host::new(self.cx.now, hosting.game, lobby, None));
        Ok(())
    }

    fn play_alone(&mut self, hosting: Hosting, skill: Skill) -> Result<(), Notice> {
        hosting.game.info().check_table(hosting.seats, &hosting.options)?;
        let hosting = Hosting { bots: vec![skill; hosting.seats - 1], ..hosting };
        let lobby = state::new_lobby(&mut self.cx, &hosting)?;
        self.leave();
        let transition = state::start_session(&mut self.cx, hosting.game, lobby, true)?;
        self.apply(transition)
    }

    fn join(&mut self, joining: Joining) -> Result<(), Notice> {
        let group = Group::new(joining.password.as_deref());
        let joiner = Joiner::new(&mut self.cx, joining)?;
        self.leave();
        self.cx.group = group;
        self.enter(joiner);
        Ok(())
    }

    /// Gives a game up. Its record is stored if one can be made.
    fn abandon(&mut self, id: TableId) -> Result<(), Notice> {
        if self.is_attending(id) || !self.cx.profile.games.is_unfinished(id) {
            return Ok(());
        }
        let resumed = GameSession::resume(&self.cx, id);
        match resumed.and_then(|(mut session, _)| session.store_record(&mut self.cx.profile.games)) {
            Ok(_) | Err(Notice::JournalDamaged { .. } | Notice::NoRecord(_)) => {}
            Err(notice) => return Err(notice),
        }
        self.cx.profile.games.remove_journal(id);
        Ok(())
    }

    fn chat(&mut self, text: String) {
        let (me, entropy) = (self.cx.me(), self.cx.entropy.draw());
        let tag = u64::from_le_bytes(std::array::from_fn(|at| entropy[at]));
        let Some(message) = self.hear(me, &ChatMessage { tag, text }) else { return };
        for listener in self.members().into_keys().filter(|&key| key != me) {
            self.cx.group.chat.queue(listener, message.clone());
        }
    }

    fn nudge(&mut self, seat: Seat) {
        if let Some((key, _)) = self.members().into_iter().find(|(_, member)| member.seat == Some(seat)) {
            self.cx.peers.send(key, &Frame::Nudge);
        }
    }
}
