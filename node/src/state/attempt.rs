//! Asking to join a table.

use crate::api::Notice;
use crate::context::Context;
use crate::lobby::LobbyState;
use crate::wire::{Frame, JoinRequest, PasswordShare, PasswordTag, Refusal};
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
            if let Some(link) = cx.peers.route(self.host) {
                cx.peers.join(cx.now, link);
            }
            let company = cx.company();
            cx.peers.send_company([self.host], &company);
            cx.peers.send(self.host, &Frame::Join(self.request.clone()));
            self.retry_at = Some(cx.now + RETRY);
        }
    }

    /// Whether a lobby shows that its host has had this request on the present link.
    pub fn is_accepted_in(&self, lobby: &LobbyState, me: MachineKey) -> bool {
        match (lobby.computer(me), &self.request.member) {
            (Some(own), Some(member)) => own.member == *member && own.present,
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
            Refusal::NoTable => Self::HostGone,
            Refusal::Password => Self::PasswordChanged,
            Refusal::Full => Self::TableFull,
            Refusal::Started => Self::TableStarted,
            Refusal::SeatLost => Self::SeatLost,
            Refusal::Crowded => Self::TooManySpectators,
            Refusal::Removed => Self::Removed,
            Refusal::NoSpectators => Self::NoSpectators,
            Refusal::NoLending => Self::NoLending,
            Refusal::Closed => Self::TableClosed,
            Refusal::KeyInUse => Self::KeyInUse,
        }
    }
}

/// Sends `request` again, with proof of the password. Returns the tag that a true table will send back.
pub(super) fn answer_challenge(
    cx: &mut Context,
    peer: MachineKey,
    request: &JoinRequest,
    challenge: PasswordShare,
) -> Option<PasswordTag> {
    let password = cx.group.door.password()?;
    if !cx.group.password_answers.allows(cx.now) {
        return None;
    }
    let (proof, expected) = password.answer(peer, cx.me(), challenge, cx.entropy.draw())?;
    cx.peers.send(peer, &Frame::Join(JoinRequest { proof: Some(proof), ..request.clone() }));
    Some(expected)
}
