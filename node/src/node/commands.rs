//! The commands that mean the same in every state.

use super::Node;
use crate::api::{
    Action, Arrangement, Command, Hosting, Joining, Notice, PersonId, Proposal, Role, Screen, Standing, Who,
};
use crate::context::Intent;
use crate::group::Group;
use crate::lobby::LobbyState;
use crate::names;
use crate::session::GameSession;
use crate::state::{self, Host, Joiner, LobbyOrigin};
use crate::wire::Door;
use crate::wire::password::Password;
use waxseal_engine::Skill;
use waxseal_protocol::{Name, TableId};

impl Node {
    pub(super) fn run_command(&mut self, command: Command) -> Result<(), Notice> {
        if matches!(
            command,
            Command::Host(_) | Command::PlayAlone(..) | Command::Join(_) | Command::Resume(_)
        ) {
            self.cx.withdraw(PersonId::OWNER, |notice| !notice.outlasts_a_table());
        }
        match command {
            Command::Act(person, action) => match self.act(person, action) {
                // The computer's own troubles, such as its files, are its owner's.
                Err(notice @ Notice::Disk { .. }) => return Err(notice),
                Err(notice) => self.cx.tell(person, notice),
                Ok(()) => {}
            },
            Command::Lend(change) => self.lend(change)?,
            Command::Configure(settings) => {
                self.cx.profile.settings.set(settings);
                self.cx.profile.save_settings()?;
            }
            Command::Speak(language) => self.cx.profile.settings.spoken = Some(language),
            Command::Host(hosting) => self.host(&hosting)?,
            Command::PlayAlone(hosting, skill) => self.play_alone(hosting, skill)?,
            Command::Join(joining) => self.join(joining)?,
            Command::Resume(id) => self.resume(id)?,
            Command::Retype(typed) => self.cx.group.door.retype(&typed)?,
            Command::Abandon(id) => self.abandon(id)?,
            Command::Leave => self.leave(),
            Command::Arrange(change) => self.arrange(&change)?,
            Command::HandOver => {
                if let Some(session) = self.state.session_mut() {
                    session.propose(&mut self.cx, PersonId::OWNER, Proposal::HandOver)?;
                }
            }
        }
        Ok(())
    }

    /// Does something for one person, or passes it to the state.
    fn act(&mut self, id: PersonId, action: Action) -> Result<(), Notice> {
        let Some(person) = self.cx.people.get(id) else { return Ok(()) };
        let may_take_part = person.is_owner()
            || self.may_see(person) && person.screen != Screen::Tv && person.standing != Standing::Outside;
        let is_claimable =
            |seat| self.claimable(person, &self.seat_holders()).iter().any(|it| it.seat == seat);
        let is_sound = !matches!(action, Action::Claim(Some(seat)) if !is_claimable(seat));
        let Some(person) = self.cx.people.get_mut(id).filter(|_| is_sound) else { return Ok(()) };
        match action {
            Action::Rename(typed) => self.rename(id, &typed)?,
            Action::Dismiss(notice) => {
                if let Some(notices) = self.cx.people.notices_mut(id) {
                    notices.retain(|posted| posted.id != notice);
                }
            }
            Action::Sit => self.sit(id),
            Action::Leave => {
                person.intent = if person.is_at_the_window() { Intent::Watch } else { Intent::StayOut };
                (person.claim, person.last_table) = (None, None);
            }
            Action::Claim(seat) => {
                person.claim = seat;
                self.cx.withdraw(id, |notice| *notice == Notice::ClaimRefused);
            }
            _ if !may_take_part => {}
            Action::SkipForced(skips) => person.skips_forced = skips,
            Action::Chat(text) => self.chat(id, &text),
            Action::Nudge(seat) => self.nudge(id, seat),
            action => {
                match action {
                    Action::Again(_) => self.move_on(id),
                    Action::PlayForMe(false)
                        if self.state.session().is_some_and(|it| it.seat_of(id).is_some()) =>
                    {
                        self.sit(id)
                    }
                    _ => {}
                }
                let transition = self.state.handle_action(&mut self.cx, id, action)?;
                self.apply(transition)?;
            }
        }
        Ok(())
    }

    fn rename(&mut self, id: PersonId, typed: &str) -> Result<(), Notice> {
        let name = names::name(typed)?;
        self.cx.withdraw(id, |notice| matches!(notice, Notice::EmptyName | Notice::NameMended(_)));
        if let Some(notice) = names::mended(typed, name.as_str()) {
            self.cx.tell(id, notice);
        }
        if let Some(person) = self.cx.people.get_mut(id) {
            person.name = name.clone();
        }
        if id == PersonId::OWNER {
            self.cx.profile.settings.name = Some(name.to_string());
            self.cx.profile.save_settings()?;
        }
        Ok(())
    }

    /// Asks for a seat for a person, or gives them their own back.
    fn sit(&mut self, id: PersonId) {
        let people = &mut self.cx.people;
        // A guest who comes back joins the end of the queue.
        if people.get(id).is_some_and(|person| person.intent == Intent::StayOut)
            && let Some(guest) = people.remove(id)
        {
            people.add(guest);
        }
        if let Some(person) = people.get_mut(id) {
            person.ask_to_play(self.cx.config.role);
        }
        self.cx.withdraw(id, |notice| *notice == Notice::SeatMoved);
        if let Some(session) = self.state.session_mut() {
            session.set_stand_in(id, false);
        }
    }

    /// Lets everybody at a person's screen go on from a game that has ended. The person asks for a seat in the next.
    fn move_on(&mut self, id: PersonId) {
        if self.state.session().is_some_and(|session| !session.is_finished()) {
            return;
        }
        // An owner who chose to sit out while their guests played goes on doing so.
        let only_lends = self.state.session().is_none_or(|session| !session.is_spectating());
        for other in self.cx.people.sharing_with(id) {
            if let Some(person) = self.cx.people.get_mut(other) {
                (person.moves_on, person.last_table) = (self.state.session().is_some(), None);
                if other == id && !(person.is_owner() && only_lends) {
                    person.ask_to_play(self.cx.config.role);
                }
            }
        }
    }

    /// Makes a change for the host.
    fn arrange(&mut self, change: &Arrangement) -> Result<(), Notice> {
        if !self.cx.is_host() || !self.is_at_a_table() {
            return Ok(());
        }
        match *change {
            Arrangement::Spectators(allowed) => self.cx.group.door.allows_spectators = allowed,
            Arrangement::Lending(allowed) => self.cx.group.door.allows_lending = allowed,
            Arrangement::Readmit(who) => self.cx.group.door.removed.retain(|(removed, _)| *removed != who),
            Arrangement::Dismiss(who) => self.dismiss(who),
            _ => {}
        }
        self.state.arrange(&mut self.cx, change)?;
        self.cx.withdraw(PersonId::OWNER, |notice| matches!(notice, Notice::Setup(_) | Notice::BadClock));
        Ok(())
    }

    /// Keeps somebody out. Only a ballot can remove a computer that holds seats in a game.
    fn dismiss(&mut self, who: Who) {
        let is_needed =
            who.computer == self.cx.me() || self.state.session().is_some_and(|it| it.is_player(who.computer));
        let holders = self.seat_holders();
        let spectators = self.spectators(&holders).into_iter().map(|it| (it.who, it.name));
        let mut everybody =
            holders.iter().map(|holder| (holder.who, holder.name.to_string())).chain(spectators);
        if let Some((_, name)) = everybody.find(|(other, _)| *other == who)
            && let Ok(name) = Name::new(&name)
            && !(who.is_owner() && is_needed)
        {
            self.cx.group.door.remove(who, name);
        }
    }

    /// Leaves the group, and makes a lobby. If the lobby cannot be made, the player stays where they are.
    fn leave_for_lobby(&mut self, hosting: &Hosting) -> Result<LobbyState, Notice> {
        let lobby = state::new_lobby(&mut self.cx, hosting)?;
        let key = self.cx.me();
        self.leave();
        self.cx.people.owner_mut().ask_to_play(self.cx.config.role);
        // Leaving may have given back a borrowed key.
        if key == self.cx.me() { Ok(lobby) } else { state::new_lobby(&mut self.cx, hosting) }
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
        // A TV can come to a table that is full or playing. It asks for seats once it has a guest.
        let watch = joining.watch || self.cx.config.role != Role::Player && self.cx.config.phones == 0;
        let joiner = Joiner::new(&mut self.cx, Joining { watch, ..joining })?;
        self.leave();
        self.cx.people.owner_mut().ask_to_play(if watch { Role::None } else { self.cx.config.role });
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
