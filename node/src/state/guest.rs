//! Being in somebody else's lobby, and holding its host to what was agreed.

use super::attempt::{JoinAttempt, answer_challenge};
use super::tables::{lobby_view, seated_in, start_session};
use super::{NodeState, Outcome, Transition, rematch};
use crate::api::{Action, Location, Notice, PersonId, Search};
use crate::context::{Context, LocalPerson};
use crate::group::Participants;
use crate::lobby::{self, Annex, HouseRules, LobbyState, Wish};
use crate::peers::Needs;
use crate::session::GameSession;
use crate::wire::{Door, Frame};
use std::collections::BTreeMap;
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
    agreements: BTreeMap<PersonId, Agreement>,
    /// When to give up on a host whose link has ended.
    deadline: Option<Instant>,
}

/// The last rules that a person was ready for. They stay agreed to, since taking Ready back may cross with the start.
struct Agreement {
    rules: HouseRules,
    is_ready: bool,
}

impl Guest {
    pub fn new(mut attempt: JoinAttempt, game: Listing, lobby: LobbyState, after: Option<TableId>) -> Self {
        (attempt.retry_at, attempt.request.wants_proof) = (None, false);
        Self { attempt, game, lobby, after, agreements: BTreeMap::new(), deadline: None }
    }

    fn agreement(&self, person: PersonId) -> Option<&Agreement> {
        self.agreements.get(&person).filter(|agreement| agreement.rules == self.lobby.rules)
    }

    fn set_ready(&mut self, person: PersonId, is_ready: bool) {
        if is_ready {
            self.agreements.insert(person, Agreement { rules: self.lobby.rules.clone(), is_ready });
        } else if let Some(agreement) = self.agreements.get_mut(&person) {
            agreement.is_ready = false;
        }
    }

    fn send_wish(&self, cx: &mut Context, person: PersonId, wish: Wish) {
        // The host must know of a person before it can grant their wish.
        let company = cx.company();
        cx.peers.send_company([self.attempt.host], &company);
        cx.peers.send(self.attempt.host, &Frame::Wish(person, wish));
    }

    fn send_ready(&self, cx: &mut Context, person: PersonId) {
        let is_ready = self.agreement(person).is_some_and(|agreement| agreement.is_ready);
        self.send_wish(cx, person, Wish::Ready(is_ready.then_some(self.lobby.rules.edition)));
    }

    /// Whether these are the terms of the lobby that was shown, and all who have a seat here agreed to its rules.
    fn accepts(&self, terms: &Terms) -> bool {
        let Some(own) = self.attempt.request.member.as_ref() else { return false };
        terms.machines.contains(own)
            && self.lobby.people_of(own.key).all(|occupant| self.agreement(occupant.who.person).is_some())
            && *terms == self.lobby.terms(self.game.info())
    }

    fn update_lobby(&mut self, cx: &mut Context, lobby: LobbyState) -> Result<(), Notice> {
        if !self.attempt.is_accepted_in(&lobby, cx.me()) {
            // The host sent this before it had the request to join.
            return Ok(());
        }
        self.game = lobby.check(cx.config.games, self.attempt.host, Some(&self.lobby))?;
        if !self.lobby.sharing().covers(lobby.sharing()) {
            // An honest host takes Ready back itself. This does not rest on that.
            self.agreements.clear();
        }
        self.lobby = lobby;
        self.attempt.retry_at = None;
        if self.deadline.take().is_some() {
            for person in Vec::from_iter(self.lobby.people_of(cx.me()).map(|occupant| occupant.who.person)) {
                self.send_ready(cx, person);
            }
        }
        Ok(())
    }

    fn start(&self, cx: &mut Context, terms: Terms, annex: Annex) -> Outcome {
        if self.lobby.holds_a_seat(cx.me()) {
            if !self.accepts(&terms) {
                return Err(Notice::NotAsShown);
            }
            start_session(cx, self.game, self.lobby.clone(), false)
        } else if terms.machine_with(cx.me()).is_none() {
            Ok(Transition::Play { session: GameSession::watch(cx, terms, annex)?, lobby: None })
        } else {
            Err(Notice::NotAsShown)
        }
    }
}

impl NodeState for Guest {
    fn on_enter(&mut self, cx: &mut Context) {
        cx.group.door.host = Some(self.attempt.host);
        cx.withdraw(PersonId::OWNER, |notice| *notice == Notice::TableFull);
    }

    fn handle_action(&mut self, cx: &mut Context, person: PersonId, action: Action) -> Outcome {
        match action {
            Action::Ready(ready) => {
                self.agreements.retain(|&id, _| {
                    cx.people.get(id).is_some() || self.lobby.occupant(cx.who(id)).is_some()
                });
                for person in cx.people.sharing_with(person) {
                    self.set_ready(person, ready);
                    self.send_ready(cx, person);
                }
            }
            Action::Volunteer(part, asks) if lobby::parts(self.game.info()).any(|known| known == part) => {
                self.send_wish(cx, person, Wish::Volunteer(part, asks))
            }
            Action::Colour(colour) => self.send_wish(cx, person, Wish::Colour(colour)),
            Action::Start => self.send_wish(cx, person, Wish::Start),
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
            Frame::Door(door) => cx.group.door.replace(Door { host: Some(peer), ..door }),
            Frame::Refusal(refusal) => return Err(refusal.into()),
            Frame::Lobby(lobby) => self.update_lobby(cx, lobby)?,
            Frame::Start(terms, annex) => return self.start(cx, terms, *annex),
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

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        if cx.peers.has_no_table(self.attempt.host) {
            // A host that gives way to a rival's rematch takes its guests along.
            let host = self.after.and_then(|after| rematch::find_rival(cx, after)).ok_or(Notice::HostGone)?;
            return Ok(Transition::Follow { host, watch: self.attempt.is_to_watch() });
        }
        if self.deadline.is_some_and(|deadline| cx.now >= deadline) {
            Err(Notice::HostGone)
        } else {
            Ok(Transition::Stay)
        }
    }

    fn announce(&mut self, cx: &mut Context, _: &Participants) {
        // A computer that came to watch asks for seats once one of its people wants one.
        if self.attempt.is_to_watch() && cx.company().players().next().is_some() {
            (self.attempt.request.member, self.attempt.retry_at) = (Some(cx.new_member()), Some(cx.now));
        }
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

    fn view(&self, cx: &Context, viewer: &LocalPerson) -> Location {
        Location::Lobby(lobby_view(cx, self.game, &self.lobby, viewer.id).into())
    }

    fn lobby(&self) -> Option<&LobbyState> {
        Some(&self.lobby)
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
        assert!(lobby.seat_alone(&name, member(2, 0)));
        let attempt =
            JoinAttempt { host: key(1), request: JoinRequest::new(name, Some(member(2, 0))), retry_at: None };
        let terms = lobby.terms(POCKET.info());
        let mut guest = Guest::new(attempt, POCKET, lobby, None);
        assert!(!guest.accepts(&terms));
        guest.set_ready(PersonId::OWNER, true);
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
        // Nor can it give this computer a seat for somebody who has not agreed.
        guest.lobby = agreed.clone();
        let mut company = lobby::Company::alone(&guest.attempt.request.name);
        company.people.push(lobby::Companion { id: PersonId(7), ..company.people[0].clone() });
        guest.lobby.seat_company(key(2), &company);
        assert!(!guest.accepts(&guest.lobby.terms(POCKET.info())));
        guest.lobby = agreed;
        guest.lobby.computer_mut(key(2)).unwrap().member = member(2, 1);
        assert!(!guest.accepts(&guest.lobby.terms(POCKET.info())));
    }
}
