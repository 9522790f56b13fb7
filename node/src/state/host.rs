//! Hosting a lobby, and starting its game.

use super::tables::{lobby_view, seated_in, start_session};
use super::{LobbyOrigin, NodeState, Outcome, Transition, admission, rematch};
use crate::api::{Action, Arrangement, Location, Notice, PersonId, Role, Who};
use crate::context::{Context, LocalPerson};
use crate::group::Participants;
use crate::limits;
use crate::lobby::{self, Company, Holder, LobbyState, Wish};
use crate::wire::password::Password;
use crate::wire::{Advert, Frame, JoinRequest, Lock, Refusal};
use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};
use waxseal_engine::{Listing, Seat};
use waxseal_protocol::{MachineKey, Name};

/// How long somebody who has asked for a seat at a full table is shown.
const KNOCK_TIME: Duration = Duration::from_secs(10);
/// How long a seat is kept for a guest whose link has ended.
const GRACE: Duration = Duration::from_secs(10);
/// The pause after sending the lobby, and what each byte of its content adds to that.
const SEND_TIME: Duration = Duration::from_millis(20);
const SEND_TIME_PER_BYTE: Duration = Duration::from_micros(1);

pub(crate) struct Host {
    game: Listing,
    lobby: LobbyState,
    origin: LobbyOrigin,
    /// The lobby as it was last sent.
    sent: Option<LobbyState>,
    /// The earliest time at which it is sent again, so that a guest cannot flood the others by changing it.
    next_send: Instant,
    /// When each absent computer loses its seats.
    absent: BTreeMap<MachineKey, Instant>,
    /// The last game's computers that have yet to come. Their seats wait for as long as they stay in the group.
    expected: BTreeSet<MachineKey>,
    /// Those who were refused for want of a seat, and until when they are shown.
    knocks: BTreeMap<MachineKey, (Name, Instant)>,
}

impl Host {
    pub fn new(now: Instant, game: Listing, lobby: LobbyState, origin: LobbyOrigin) -> Self {
        let missing = lobby.computers.iter().filter(|computer| !computer.present).map(|it| it.member.key);
        let (absent, expected) = match origin {
            LobbyOrigin::Rematch(_) => (BTreeMap::new(), missing.collect()),
            _ => (missing.map(|key| (key, now + GRACE)).collect(), BTreeSet::new()),
        };
        Self { game, lobby, origin, sent: None, next_send: now, absent, expected, knocks: BTreeMap::new() }
    }

    fn send_away(&mut self, key: MachineKey) {
        self.lobby.send_away(key);
        self.absent.remove(&key);
        self.expected.remove(&key);
    }

    /// Keeps a seat's person out. The seats of a computer that has yet to come are only given up.
    fn remove(&mut self, cx: &mut Context, seat: Seat) {
        let Some((_, occupant)) = self.lobby.occupants().find(|(at, _)| *at == seat) else { return };
        if !self.expected.contains(&occupant.who.computer) {
            cx.group.door.remove(occupant.who, occupant.name.clone());
        } else if occupant.who.is_owner() {
            self.send_away(occupant.who.computer);
        }
    }

    /// Seats the people whom each computer has now, and sends away the computers that the door keeps out.
    fn update_seats(&mut self, cx: &mut Context) {
        for computer in self.lobby.computers.clone() {
            let key = computer.member.key;
            let company = cx.company_of(key).unwrap_or_else(|| Company::alone(&computer.name));
            let only_watches = computer.present && !company.asks_for_seats();
            match cx.group.check_spectator(key) {
                Err(refusal) if refusal == Refusal::Removed || only_watches => {
                    cx.peers.send(key, &Frame::Refusal(refusal));
                    self.send_away(key);
                }
                _ if computer.present => self.lobby.seat_company(key, &company),
                _ => {}
            }
        }
    }

    /// Checks that there is a place for a computer that is not in the lobby.
    fn check_room(&mut self, cx: &Context, peer: MachineKey, name: &Name) -> Result<(), Refusal> {
        let company = cx.company_of(peer).unwrap_or_else(|| Company::alone(name));
        if self.lobby.computers.len() >= lobby::COMPUTERS {
            Err(Refusal::Crowded)
        } else if !company.asks_for_seats() {
            let would_lend = cx.peers.company(peer).is_some_and(Company::asks_for_seats);
            if would_lend && !cx.group.door.lets_lend(peer) {
                Err(Refusal::NoLending)
            } else {
                cx.group.check_spectator(peer)
            }
        } else if self.lobby.count(&Holder::Empty) > 0 || cx.group.spectators.contains_key(&peer) {
            Ok(())
        } else {
            if self.knocks.len() < limits::SPECTATORS || self.knocks.contains_key(&peer) {
                self.knocks.insert(peer, (name.clone(), cx.now + KNOCK_TIME));
            }
            Err(Refusal::Full)
        }
    }

    fn grant(&mut self, cx: &mut Context, who: Who, wish: &Wish) -> Outcome {
        // The wish may have come in one batch with the company that asks for its seat.
        self.update_seats(cx);
        if *wish == Wish::Start {
            return self.start(cx, who);
        }
        self.lobby.grant(self.game.info(), who, wish);
        Ok(Transition::Stay)
    }

    /// The guests and the spectators.
    fn audience(&self, cx: &Context) -> Vec<MachineKey> {
        self.seated().into_keys().chain(cx.group.spectators.keys().copied()).collect()
    }

    fn has_unsent_changes(&self) -> bool {
        self.sent.as_ref() != Some(&self.lobby)
    }

    fn send_lobby(&mut self, cx: &mut Context) {
        if self.has_unsent_changes() {
            cx.peers.send_to(self.audience(cx), &Frame::Lobby(self.lobby.clone()), &[]);
            self.sent = Some(self.lobby.clone());
            self.next_send = cx.now + SEND_TIME_PER_BYTE * self.lobby.rules.content.len() as u32 + SEND_TIME;
        }
    }

    fn start(&mut self, cx: &mut Context, starter: Who) -> Outcome {
        let Some(lobby) = self.lobby.as_started_by(self.game.info(), starter) else {
            return Ok(Transition::Stay);
        };
        self.lobby = lobby;
        self.send_lobby(cx);
        let transition = start_session(cx, self.game, self.lobby.clone(), false)?;
        let start = Frame::Start(self.lobby.terms(self.game.info()), self.lobby.annex().into());
        cx.peers.send_to(BTreeSet::from_iter(self.audience(cx)), &start, &[]);
        Ok(transition)
    }
}

impl NodeState for Host {
    fn on_enter(&mut self, cx: &mut Context) {
        cx.group.door.host = Some(cx.me());
        if cx.group.door.lock == Lock::Forgotten {
            cx.notify(Notice::PasswordForgotten);
        }
        self.update_seats(cx);
    }

    fn handle_action(&mut self, cx: &mut Context, person: PersonId, action: Action) -> Outcome {
        let wish = match action {
            Action::Ready(ready) => Wish::Ready(ready.then_some(self.lobby.rules.edition)),
            Action::Volunteer(part, asks) => Wish::Volunteer(part, asks),
            Action::Colour(colour) => Wish::Colour(colour),
            Action::Start => Wish::Start,
            _ => return Ok(Transition::Stay),
        };
        self.grant(cx, cx.who(person), &wish)
    }

    fn arrange(&mut self, cx: &mut Context, change: &Arrangement) -> Result<(), Notice> {
        if let Arrangement::Remove(seat) = change {
            if self.lobby.occupant(cx.who(PersonId::OWNER)).is_some_and(|(own, _)| own == *seat) {
                return Ok(());
            }
            self.remove(cx, *seat);
        }
        self.lobby.arrange(&self.game, change)?;
        match change {
            Arrangement::Game(game) => self.game = *game,
            Arrangement::Password(typed) => {
                cx.group.door.lock = Password::parse(Some(typed))?.into();
                cx.group.password_checks.forget_all();
                cx.withdraw(PersonId::OWNER, |notice| *notice == Notice::PasswordForgotten);
            }
            _ => {}
        }
        cx.group.expel_spectators(&mut cx.peers);
        self.update_seats(cx);
        Ok(())
    }

    fn handle_frame(&mut self, cx: &mut Context, peer: MachineKey, frame: Frame) -> Outcome {
        match frame {
            Frame::Wish(person, wish) if self.lobby.computer(peer).is_some() => {
                return self.grant(cx, Who { computer: peer, person }, &wish);
            }
            Frame::Leaving => {
                self.send_away(peer);
                self.knocks.remove(&peer);
            }
            _ => {}
        }
        Ok(Transition::Stay)
    }

    /// A computer whose link has changed is absent until it asks to join again.
    fn on_relink(&mut self, cx: &mut Context, peer: MachineKey) {
        if let Some(computer) = self.lobby.computer_mut(peer) {
            computer.present = false;
            self.absent.entry(peer).or_insert(cx.now + GRACE);
        }
    }

    fn has_door(&self, _: &Context) -> bool {
        true
    }

    fn admit(&mut self, cx: &mut Context, peer: MachineKey, request: &JoinRequest) -> Result<(), Refusal> {
        if let Some(member) = &request.member {
            if self.lobby.computer(peer).is_none() {
                self.check_room(cx, peer, &request.name)?;
            }
            self.lobby.admit(&request.name, member.clone());
            cx.group.spectators.remove(&peer);
        } else {
            self.send_away(peer);
            admission::add_spectator(cx, peer, request, self.seated())?;
        }
        self.absent.remove(&peer);
        self.expected.remove(&peer);
        self.knocks.remove(&peer);
        self.update_seats(cx);
        admission::welcome(cx, peer, [Frame::Lobby(self.lobby.clone())]);
        Ok(())
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        for (key, _) in Vec::from_iter(self.absent.extract_if(.., |_, deadline| *deadline <= cx.now)) {
            if !self.expected.contains(&key) || cx.peers.company(key).is_none() {
                self.send_away(key);
            }
        }
        self.knocks.retain(|_, (_, until)| *until > cx.now);
        self.update_seats(cx);
        // Of two lobbies that follow one game, one gives way. A spectator's gives way to any.
        let rank = |key| rematch::rank(cx.group.last_host, key);
        if let LobbyOrigin::Rematch(after) = self.origin
            && let Some(rival) = rematch::find_rival(cx, after)
            && (rank(rival) < rank(cx.me()) || !cx.group.last_players.contains_key(&cx.me()))
        {
            return Ok(Transition::Follow { host: rival, watch: false });
        }
        if cx.config.role != Role::Player && self.lobby.free() == 0 {
            return self.start(cx, cx.who(PersonId::OWNER));
        }
        Ok(Transition::Stay)
    }

    fn announce(&mut self, cx: &mut Context, members: &Participants) {
        if let LobbyOrigin::FalseStart(dropped) = self.origin {
            let waiting = cx.peers.attendance().filter(|(_, game)| *game == dropped).map(|(peer, _)| peer);
            cx.peers.send_to(Vec::from_iter(waiting), &Frame::CalledOff(dropped), &[]);
        }
        // The lobby comes first, since a guest keeps only the addresses of those whom it knows of.
        if cx.now >= self.next_send {
            self.send_lobby(cx);
        }
        if !self.has_unsent_changes() {
            cx.group.announce(members, &mut cx.peers);
        }
    }

    fn poll_timeout(&self, _: &Context) -> Option<Instant> {
        let deadlines = self.absent.values().chain(self.knocks.values().map(|(_, until)| until));
        deadlines.copied().chain(self.has_unsent_changes().then_some(self.next_send)).min()
    }

    fn seated(&self) -> Participants {
        seated_in(&self.lobby)
    }

    fn advert(&self, cx: &Context) -> Option<Advert> {
        Some(Advert {
            title: self.lobby.title.to_string(),
            host: self.lobby.name_of(self.lobby.host()).to_string(),
            game: self.lobby.rules.game.clone(),
            rules_version: self.lobby.rules.rules_version,
            seats: self.lobby.slots.len() as u8,
            free: self.lobby.count(&Holder::Empty) as u8,
            locked: cx.group.door.is_locked(),
            playing: None,
            after: if let LobbyOrigin::Rematch(game) = self.origin { Some(game) } else { None },
        })
    }

    fn view(&self, cx: &Context, viewer: &LocalPerson) -> Location {
        let mut view = lobby_view(cx, self.game, &self.lobby, viewer.id);
        view.knocking.extend(self.knocks.values().map(|(name, _)| name.to_string()));
        Location::Lobby(view.into())
    }

    fn lobby(&self) -> Option<&LobbyState> {
        Some(&self.lobby)
    }
}
