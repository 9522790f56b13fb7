//! Being in somebody else's lobby, and holding its host to what was agreed.

use super::attempt::{JoinAttempt, answer_challenge};
use super::tables::{rematch_lobby, seated_in, start_session};
use super::{NodeState, Outcome, Transition};
use crate::api::{Command, Location, Notice, Search};
use crate::context::Context;
use crate::group::Participants;
use crate::lobby::{HouseRules, LobbyState};
use crate::peers::Needs;
use crate::session::GameSession;
use crate::wire::Frame;
use std::time::{Duration, Instant};
use waxseal_engine::Listing;
use waxseal_protocol::{MachineKey, TableId, Terms};

/// How long a guest waits for a host whose link has ended.
const GRACE: Duration = Duration::from_secs(20);

/// A guest or a spectator in a lobby.
pub(crate) struct Guest {
    attempt: JoinAttempt,
    game: Listing,
    lobby: LobbyState,
    /// The game that this lobby is a rematch of.
    after: Option<TableId>,
    /// The last rules that this player was ready for. They stay agreed to, since taking Ready back may cross
    /// with the start.
    agreed: Option<HouseRules>,
    ready: bool,
    /// When to give up on a host whose link has ended.
    deadline: Option<Instant>,
}

impl Guest {
    pub fn new(mut attempt: JoinAttempt, game: Listing, lobby: LobbyState, after: Option<TableId>) -> Self {
        (attempt.retry_at, attempt.request.wants_proof) = (None, false);
        Self { attempt, game, lobby, after, agreed: None, ready: false, deadline: None }
    }

    fn has_agreed(&self) -> bool {
        self.agreed.as_ref() == Some(&self.lobby.rules)
    }

    fn send_ready(&self, cx: &mut Context) {
        let edition = (self.ready && self.has_agreed()).then_some(self.lobby.rules.edition);
        cx.peers.send(self.attempt.host, &Frame::Ready(edition));
    }

    /// Whether these are the terms of the lobby that was shown, with the rules that were agreed to.
    fn accepts(&self, terms: &Terms) -> bool {
        let is_seated = self.attempt.request.member.as_ref().is_some_and(|own| terms.machines.contains(own));
        is_seated && self.has_agreed() && *terms == self.lobby.terms(self.game.info())
    }

    fn update_lobby(&mut self, cx: &mut Context, lobby: LobbyState) -> Result<(), Notice> {
        if !self.attempt.is_accepted_in(&lobby, cx.me()) {
            // The host sent this before it had the request to join.
            return Ok(());
        }
        self.game = lobby.check(cx.config.games, self.attempt.host, Some(&self.lobby))?;
        if !self.lobby.sharing().covers(lobby.sharing()) {
            // An honest host takes Ready back itself. This does not rest on that.
            self.agreed = None;
        }
        self.lobby = lobby;
        self.attempt.retry_at = None;
        if self.deadline.take().is_some() {
            self.send_ready(cx);
        }
        Ok(())
    }

    fn start(&self, cx: &mut Context, terms: Terms) -> Outcome {
        if self.attempt.is_to_watch() {
            Ok(Transition::Play { session: GameSession::watch(cx, terms)?, lobby: None })
        } else if self.accepts(&terms) {
            start_session(cx, self.game, self.lobby.clone(), false)
        } else {
            Err(Notice::NotAsShown)
        }
    }
}

impl NodeState for Guest {
    fn handle_command(&mut self, cx: &mut Context, command: Command) -> Outcome {
        match command {
            Command::Ready(ready) => {
                self.ready = ready;
                if ready {
                    self.agreed = Some(self.lobby.rules.clone());
                }
                self.send_ready(cx);
            }
            Command::Volunteer(part, asks) => cx.peers.send(self.attempt.host, &Frame::Volunteer(part, asks)),
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn handle_frame(&mut self, cx: &mut Context, peer: MachineKey, frame: Frame) -> Outcome {
        if peer != self.attempt.host {
            return Ok(Transition::Stay);
        }
        match frame {
            Frame::Challenge(_) if cx.group.door.password().is_none() => return Err(Notice::PasswordChanged),
            Frame::Challenge(challenge) => {
                answer_challenge(cx, peer, &self.attempt.request, challenge);
            }
            Frame::Door(door) => cx.group.door.replace(door),
            Frame::Refusal(refusal) => return Err(refusal.into()),
            Frame::Lobby(lobby) => self.update_lobby(cx, lobby)?,
            Frame::Start(terms) => return self.start(cx, terms),
            Frame::Roster(roster) => cx.group.read_roster(peer, roster, &cx.peers),
            Frame::Leaving => return Err(Notice::HostGone),
            _ => {}
        }
        Ok(Transition::Stay)
    }

    /// A guest asks to join again on each new link to its host.
    fn on_relink(&mut self, cx: &mut Context, peer: MachineKey) {
        if peer == self.attempt.host {
            self.deadline.get_or_insert(cx.now + GRACE);
            self.attempt.retry_at = Some(cx.now);
        }
    }

    fn on_rename(&mut self, cx: &mut Context) {
        self.attempt.request.name = cx.name.clone();
        cx.peers.send(self.attempt.host, &Frame::Join(self.attempt.request.clone()));
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        if cx.peers.has_no_table(self.attempt.host) {
            // A host that gives way to a rival's rematch takes its guests along.
            let rival =
                self.after.and_then(|after| rematch_lobby(cx, cx.group.last_players.keys().copied(), after));
            let (host, _) = rival.ok_or(Notice::HostGone)?;
            return Ok(Transition::Follow { host, watch: self.attempt.is_to_watch() });
        }
        if self.deadline.is_some_and(|deadline| cx.now >= deadline) {
            Err(Notice::HostGone)
        } else {
            Ok(Transition::Stay)
        }
    }

    fn announce(&mut self, cx: &mut Context, _: &Participants) {
        self.attempt.send_if_due(cx);
    }

    fn poll_timeout(&self, cx: &Context) -> Option<Instant> {
        self.attempt.poll_timeout(cx).into_iter().chain(self.deadline).min()
    }

    fn add_needs(&self, _: &Context, needs: &mut Needs) {
        if self.deadline.is_some() {
            needs.search = Search::Active;
        }
    }

    fn seated(&self) -> Participants {
        seated_in(&self.lobby)
    }

    fn view(&self, cx: &Context) -> Location {
        Location::Lobby(
            self.lobby
                .view(self.game.info(), cx.me(), cx.group.door.is_locked(), |name, key| cx.person(name, key))
                .into(),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{POCKET, key};
    use crate::wire::JoinRequest;
    use crate::{Arrangement, Hosting, names};
    use waxseal_engine::Skill;
    use waxseal_protocol::Identity;

    #[test]
    fn a_guest_signs_only_the_lobby_that_it_agreed_to() {
        let member = |number, nonce| Identity::from_seed([number; 32]).member([nonce; 32]);
        let (name, title) = (names::name("Ann").unwrap(), names::title("T").unwrap());
        let mut lobby = LobbyState::new(&Hosting::new(POCKET, 3), title, name.clone(), member(1, 0)).unwrap();
        assert!(lobby.seat(&name, member(2, 0)));
        let attempt =
            JoinAttempt { host: key(1), request: JoinRequest::new(name, Some(member(2, 0))), retry_at: None };
        let terms = lobby.terms(POCKET.info());
        let mut guest = Guest::new(attempt, POCKET, lobby, None);
        assert!(!guest.accepts(&terms));
        guest.agreed = Some(guest.lobby.rules.clone());
        assert!(guest.accepts(&terms));

        let swaps: [fn(&mut Terms); 4] = [
            |terms| terms.content.push('#'),
            |terms| terms.strict = true,
            |terms| terms.seats[1].bot = Some(Skill::Random),
            |terms| terms.machines.swap(0, 1),
        ];
        for swap in swaps {
            let mut other = terms.clone();
            swap(&mut other);
            assert!(!guest.accepts(&other));
        }

        // Nor does it help the host to show the change first, or to use an earlier table's nonce.
        let agreed = guest.lobby.clone();
        guest.lobby.arrange(&POCKET, &Arrangement::Strict(true)).unwrap();
        assert!(!guest.accepts(&guest.lobby.terms(POCKET.info())));
        guest.lobby = agreed;
        guest.lobby.guest_mut(key(2)).unwrap().member = member(2, 1);
        assert!(!guest.accepts(&guest.lobby.terms(POCKET.info())));
    }
}
