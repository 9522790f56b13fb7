//! Hosting a lobby, and starting its game.

use super::tables::{rematch_lobby, seated_in, start_session};
use super::{NodeState, Outcome, Transition, door};
use crate::api::{Arrangement, Command, Location, NetworkEvent, Notice};
use crate::context::Context;
use crate::group::Participants;
use crate::lobby::LobbyState;
use crate::wire::password::Password;
use crate::wire::{Advert, Frame, JoinRequest, Refusal};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};
use waxseal_engine::Listing;
use waxseal_protocol::{MachineKey, TableId};

/// How long a seat is kept for a guest whose link has ended.
const GRACE: Duration = Duration::from_secs(10);

pub(crate) struct Host {
    game: Listing,
    lobby: LobbyState,
    /// The game that this lobby is a rematch of.
    after: Option<TableId>,
    /// The lobby as it was last sent.
    sent: Option<LobbyState>,
    /// When each absent guest loses their seat.
    absent: BTreeMap<MachineKey, Instant>,
}

impl Host {
    pub fn new(now: Instant, game: Listing, lobby: LobbyState, after: Option<TableId>) -> Self {
        let absent = lobby.guests().filter(|(_, guest)| !guest.present);
        let absent = absent.map(|(_, guest)| (guest.member.key, now + GRACE)).collect();
        Self { game, lobby, after, sent: None, absent }
    }

    fn arrange(&mut self, cx: &mut Context, change: &Arrangement) -> Result<(), Notice> {
        let before = self.seated();
        self.lobby.arrange(&self.game, change)?;
        for removed in before.into_keys().filter(|&key| self.lobby.guest(key).is_none()) {
            cx.group.removed.insert(removed);
            cx.group.previous.remove(&removed);
            cx.peers.send(removed, &Frame::Refusal(Refusal::Removed));
        }
        match change {
            Arrangement::Game(game) => self.game = *game,
            Arrangement::Password(typed) => {
                cx.group.password = Password::new(Some(typed));
                self.lobby.locked = cx.group.password.is_some();
                cx.peers.forget_challenges();
            }
            _ => {}
        }
        Ok(())
    }

    /// The guests and the spectators.
    fn audience(&self, cx: &Context) -> Vec<MachineKey> {
        self.seated().into_keys().chain(cx.group.spectators.keys().copied()).collect()
    }

    fn send_lobby(&mut self, cx: &mut Context) {
        if self.sent.as_ref() != Some(&self.lobby) {
            cx.peers.send_to(self.audience(cx), &Frame::Lobby(self.lobby.clone()), &[]);
            self.sent = Some(self.lobby.clone());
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
    fn handle_event(&mut self, cx: &mut Context, event: &NetworkEvent) -> Outcome {
        if let Some(peer) = event.relinked_peer()
            && let Some(guest) = self.lobby.guest_mut(peer)
            && guest.present
        {
            guest.present = false;
            self.absent.insert(peer, cx.now + GRACE);
        }
        Ok(Transition::Stay)
    }

    fn admit(&mut self, cx: &mut Context, peer: MachineKey, request: &JoinRequest) -> Result<(), Refusal> {
        if !door::check_request(cx, peer, request, self.lobby.guest(peer).is_some())? {
            return Ok(());
        }
        if let Some(member) = &request.member {
            if !self.lobby.seat(&request.name, member.clone()) {
                return Err(Refusal::Full);
            }
            cx.group.spectators.remove(&peer);
        } else {
            self.lobby.unseat(peer);
            door::add_spectator(cx, peer, request, self.seated())?;
        }
        self.absent.remove(&peer);
        cx.peers.send(peer, &Frame::Lobby(self.lobby.clone()));
        door::send_roster(cx, peer);
        Ok(())
    }

    fn on_rename(&mut self, cx: &mut Context) {
        self.lobby.rename(cx.me(), &cx.name);
    }

    fn advance(&mut self, cx: &mut Context) -> Outcome {
        for (key, _) in self.absent.extract_if(.., |_, deadline| *deadline <= cx.now) {
            self.lobby.unseat(key);
        }
        // When two players ask for a rematch at once, the one with the lower key hosts it.
        if let Some(after) = self.after
            && let Some((rival, _)) = rematch_lobby(cx, self.seated(), after)
            && rival < cx.me()
        {
            return Ok(Transition::Follow { host: rival, watch: false });
        }
        Ok(Transition::Stay)
    }

    fn announce(&mut self, cx: &mut Context, members: &Participants) {
        self.send_lobby(cx);
        cx.group.send_roster(members, &mut cx.peers);
    }

    fn poll_timeout(&self, _: &Context) -> Option<Instant> {
        self.absent.values().copied().min()
    }

    fn seated(&self) -> Participants {
        seated_in(&self.lobby)
    }

    fn advert(&self) -> Option<Advert> {
        Some(Advert {
            title: self.lobby.title.to_string(),
            host: self.lobby.names().next().map(ToString::to_string).unwrap_or_default(),
            game: self.lobby.rules.game.clone(),
            rules_version: self.lobby.rules.rules_version,
            seats: self.lobby.slots.len() as u8,
            free: self.lobby.free() as u8,
            locked: self.lobby.locked,
            playing: None,
            after: self.after,
        })
    }

    fn view(&self, cx: &Context) -> Location {
        Location::Lobby(self.lobby.view(self.game.info(), cx.me(), |name, key| cx.person(name, key)).into())
    }
}
