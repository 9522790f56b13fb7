//! Hosting a lobby, and starting its game.

use super::tables::{rematch_lobby, seated_in, start_session};
use super::{LobbyOrigin, NodeState, Outcome, Transition, admission};
use crate::api::{Arrangement, Command, Location, Notice};
use crate::context::Context;
use crate::group::Participants;
use crate::lobby::LobbyState;
use crate::wire::password::Password;
use crate::wire::{Advert, Frame, JoinRequest, Lock, Refusal};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};
use waxseal_engine::Listing;
use waxseal_protocol::MachineKey;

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
    /// When each absent guest loses their seat.
    absent: BTreeMap<MachineKey, Instant>,
}

impl Host {
    pub fn new(now: Instant, game: Listing, lobby: LobbyState, origin: LobbyOrigin) -> Self {
        let absent = lobby.guests().filter(|(_, guest)| !guest.present);
        let absent = absent.map(|(_, guest)| (guest.member.key, now + GRACE)).collect();
        Self { game, lobby, origin, sent: None, next_send: now, absent }
    }

    fn arrange(&mut self, cx: &mut Context, change: &Arrangement) -> Result<(), Notice> {
        let before = self.seated();
        self.lobby.arrange(&self.game, change)?;
        for (key, guest) in before.into_iter().filter(|(key, _)| self.lobby.guest(*key).is_none()) {
            cx.group.door.remove(key, guest.name);
            cx.peers.send(key, &Frame::Refusal(Refusal::Removed));
        }
        match change {
            Arrangement::Game(game) => self.game = *game,
            Arrangement::Password(typed) => {
                cx.group.door.lock = Password::parse(Some(typed))?.into();
                cx.group.password_checks.forget_all();
            }
            change => cx.group.arrange(change),
        }
        cx.group.expel_spectators(&mut cx.peers);
        Ok(())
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

    fn start(&mut self, cx: &mut Context) -> Outcome {
        self.send_lobby(cx);
        if !self.lobby.can_start(self.game.info()) {
            return Ok(Transition::Stay);
        }
        let transition = start_session(cx, self.game, self.lobby.clone(), false)?;
        cx.peers.send_to(self.audience(cx), &Frame::Start(self.lobby.terms(self.game.info())), &[]);
        Ok(transition)
    }
}

impl NodeState for Host {
    fn on_enter(&mut self, cx: &mut Context) {
        if cx.group.door.lock == Lock::Forgotten {
            cx.notify(Notice::PasswordForgotten);
        }
    }

    fn handle_command(&mut self, cx: &mut Context, command: Command) -> Outcome {
        match command {
            Command::Arrange(change) => self.arrange(cx, &change)?,
            Command::Volunteer(part, asks) => self.lobby.volunteer(self.game.info(), cx.me(), &part, asks),
            Command::Start => return self.start(cx),
            _ => {}
        }
        Ok(Transition::Stay)
    }

    fn handle_frame(&mut self, _: &mut Context, peer: MachineKey, frame: Frame) -> Outcome {
        match frame {
            Frame::Ready(edition) => {
                let agreed = edition == Some(self.lobby.rules.edition);
                if let Some(guest) = self.lobby.guest_mut(peer) {
                    guest.ready = agreed;
                }
            }
            Frame::Volunteer(part, asks) => self.lobby.volunteer(self.game.info(), peer, &part, asks),
            Frame::Leaving => self.lobby.unseat(peer),
            _ => {}
        }
        Ok(Transition::Stay)
    }

    /// A guest whose link has changed is absent until they ask to join again.
    fn on_relink(&mut self, cx: &mut Context, peer: MachineKey) {
        if let Some(guest) = self.lobby.guest_mut(peer)
            && guest.present
        {
            guest.present = false;
            self.absent.insert(peer, cx.now + GRACE);
        }
    }

    fn has_door(&self) -> bool {
        true
    }

    fn admit(&mut self, cx: &mut Context, peer: MachineKey, request: &JoinRequest) -> Result<(), Refusal> {
        if let Some(member) = &request.member {
            if !self.lobby.seat(&request.name, member.clone()) {
                return Err(Refusal::Full);
            }
            cx.group.spectators.remove(&peer);
        } else {
            self.lobby.unseat(peer);
            admission::add_spectator(cx, peer, request, self.seated())?;
        }
        self.absent.remove(&peer);
        admission::welcome(cx, peer, [Frame::Lobby(self.lobby.clone())]);
        Ok(())
    }

    fn on_rename(&mut self, cx: &mut Context) {
        self.lobby.rename(cx.me(), &cx.name);
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        for (key, _) in self.absent.extract_if(.., |_, deadline| *deadline <= cx.now) {
            self.lobby.unseat(key);
        }
        // When two players ask for a rematch at once, the one with the lower key hosts it. A spectator gives way to any.
        if let LobbyOrigin::Rematch(after) = self.origin
            && let Some((rival, _)) = rematch_lobby(cx, cx.group.last_players.keys().copied(), after)
            && (rival < cx.me() || !cx.group.last_players.contains_key(&cx.me()))
        {
            return Ok(Transition::Follow { host: rival, watch: false });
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
        self.absent.values().copied().chain(self.has_unsent_changes().then_some(self.next_send)).min()
    }

    fn seated(&self) -> Participants {
        seated_in(&self.lobby)
    }

    fn advert(&self, cx: &Context) -> Option<Advert> {
        Some(Advert {
            title: self.lobby.title.to_string(),
            host: self.lobby.names().next().map(ToString::to_string).unwrap_or_default(),
            game: self.lobby.rules.game.clone(),
            rules_version: self.lobby.rules.rules_version,
            seats: self.lobby.slots.len() as u8,
            free: self.lobby.free() as u8,
            locked: cx.group.door.is_locked(),
            playing: None,
            after: if let LobbyOrigin::Rematch(game) = self.origin { Some(game) } else { None },
        })
    }

    fn view(&self, cx: &Context) -> Location {
        Location::Lobby(
            self.lobby
                .view(self.game.info(), cx.me(), cx.group.door.is_locked(), |name, key| cx.person(name, key))
                .into(),
        )
    }
}
