//! Asking to join a table, and checking those who ask.

use crate::api::Notice;
use crate::context::Context;
use crate::group::Participants;
use crate::lobby::LobbyState;
use crate::wire::{Frame, JoinRequest, PasswordShare, Refusal};
use crate::{limits, names};
use std::time::{Duration, Instant};
use waxseal_protocol::MachineKey;

const RETRY: Duration = Duration::from_secs(2);

/// A request to join, which is sent again until it is answered.
#[derive(Clone)]
pub(crate) struct JoinAttempt {
    pub host: MachineKey,
    pub request: JoinRequest,
    /// When to send it next. `None` once the host has accepted it.
    pub retry_at: Option<Instant>,
}

impl JoinAttempt {
    pub fn poll_timeout(&self, cx: &Context) -> Option<Instant> {
        if cx.peers.is_linked(self.host) { self.retry_at } else { None }
    }

    pub fn send_if_due(&mut self, cx: &mut Context) {
        if self.poll_timeout(cx).is_some_and(|due| due <= cx.now) {
            cx.peers.send(self.host, &Frame::Join(self.request.clone()));
            self.retry_at = Some(cx.now + RETRY);
        }
    }

    /// Whether a lobby shows that its host has had this request on the present link.
    pub fn is_accepted_in(&self, lobby: &LobbyState, me: MachineKey) -> bool {
        match (lobby.guest(me), &self.request.member) {
            (Some((_, own)), Some(member)) => own.member == *member && own.present,
            (own, member) => own.is_none() && member.is_none(),
        }
    }

    pub fn is_to_watch(&self) -> bool {
        self.request.member.is_none()
    }
}

impl From<Refusal> for Notice {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoTable | Refusal::Password => Self::HostGone,
            Refusal::Full => Self::TableFull,
            Refusal::Started => Self::TableStarted,
            Refusal::SeatLost => Self::SeatLost,
            Refusal::Crowded => Self::TooManySpectators,
            Refusal::Removed => Self::Removed,
        }
    }
}

/// Sends `request` again, with proof of the password.
pub(super) fn answer_challenge(
    cx: &mut Context,
    peer: MachineKey,
    request: &JoinRequest,
    challenge: PasswordShare,
) {
    let me = cx.me();
    if let Some(password) = &cx.group.password
        && cx.group.password_answers.allows(cx.now)
    {
        let proof = password.answer(peer, me, challenge, cx.entropy.draw());
        cx.peers.send(peer, &Frame::Join(JoinRequest { proof, ..request.clone() }));
    }
}

/// Checks that a peer may come in. `Ok(false)` means that it has yet to prove the password.
pub(super) fn check_request(
    cx: &mut Context,
    peer: MachineKey,
    request: &JoinRequest,
    has_seat: bool,
) -> Result<bool, Refusal> {
    if cx.group.removed.contains(&peer) || request.member.as_ref().is_some_and(|member| member.key != peer) {
        return Err(Refusal::Removed);
    }
    if has_seat || cx.group.spectators.contains_key(&peer) {
        Ok(true)
    } else {
        check_password(cx, peer, request)
    }
}

/// Whether a request proves the password. A request with no proof is sent a challenge.
fn check_password(cx: &mut Context, key: MachineKey, request: &JoinRequest) -> Result<bool, Refusal> {
    let me = cx.me();
    let Some(password) = &cx.group.password else { return Ok(true) };
    let Some(peer) = cx.peers.get_mut(key) else { return Ok(false) };
    if !cx.group.wrong_passwords.has_room(cx.now) {
        return Ok(false);
    }
    let Some(proof) = &request.proof else {
        let share =
            peer.challenge.get_or_insert_with(|| password.challenge(me, key, cx.entropy.draw())).share;
        cx.peers.send(key, &Frame::Challenge(share));
        return Ok(false);
    };
    let Some(challenge) = peer.challenge.take_if(|challenge| challenge.share == proof.challenge) else {
        return Ok(false);
    };
    if !challenge.accepts(proof) {
        cx.group.wrong_passwords.count(cx.now);
        return Err(Refusal::Password);
    }
    Ok(true)
}

/// Lets a peer watch, under a name that nobody else in the group has.
pub(super) fn add_spectator(
    cx: &mut Context,
    peer: MachineKey,
    request: &JoinRequest,
    seated: Participants,
) -> Result<(), Refusal> {
    if cx.group.spectators.contains_key(&peer) {
        return Ok(());
    }
    if cx.group.spectators.len() >= limits::SPECTATORS {
        return Err(Refusal::Crowded);
    }
    let mut others = cx.members(seated);
    others.remove(&peer);
    cx.group.spectators.insert(peer, names::unique(&request.name, others.values().map(|other| &other.name)));
    Ok(())
}

pub(super) fn send_roster(cx: &mut Context, peer: MachineKey) {
    cx.peers.send(peer, &Frame::Roster(cx.group.roster.clone()));
}
