//! Checking those who ask to join a table.

use super::NodeState;
use crate::api::Who;
use crate::context::Context;
use crate::group::{CheckedRequest, Participants};
use crate::wire::{Frame, JoinRequest, Lock, Refusal};
use crate::{limits, names};
use waxseal_protocol::MachineKey;

/// Answers a request to join, or queues it until its proof of the password can be checked.
pub(crate) fn handle_request(
    state: &mut dyn NodeState,
    cx: &mut Context,
    peer: MachineKey,
    request: &JoinRequest,
) {
    if let Err(refusal) = try_request(state, cx, peer, request) {
        cx.peers.send(peer, &Frame::Refusal(refusal));
    }
}

fn try_request(
    state: &mut dyn NodeState,
    cx: &mut Context,
    peer: MachineKey,
    request: &JoinRequest,
) -> Result<(), Refusal> {
    check_door(state, cx, peer, request)?;
    let (me, is_member) = (cx.me(), state.seated().contains_key(&peer) || cx.group.has_admitted(peer));
    let checks = &mut cx.group.password_checks;
    match &cx.group.door.lock {
        Lock::Open => state.admit(cx, peer, request)?,
        _ if is_member && !request.wants_proof => state.admit(cx, peer, request)?,
        Lock::Forgotten => return Err(Refusal::Closed),
        _ if request.proof.is_some() || checks.is_waiting(peer) => {
            checks.queue(peer, cx.peers.ip(peer), request);
            if checks.poll_timeout(cx.now).is_some_and(|due| due > cx.now) {
                cx.peers.send(peer, &Frame::Wait);
            }
        }
        Lock::Password(password) | Lock::Retyped(password) => {
            let share = checks.challenge(password, me, peer, cx.entropy.draw());
            cx.peers.send(peer, &Frame::Challenge(share));
        }
    }
    Ok(())
}

/// Checks all that the door asks but the password.
fn check_door(
    state: &dyn NodeState,
    cx: &Context,
    peer: MachineKey,
    request: &JoinRequest,
) -> Result<(), Refusal> {
    match &request.member {
        _ if !state.has_door(cx) => Err(Refusal::NoTable),
        Some(member) if member.key != peer || cx.group.door.has_removed(Who::owner(peer)) => {
            Err(Refusal::Removed)
        }
        Some(_) => Ok(()),
        None => cx.group.check_spectator(peer),
    }
}

/// Answers the queued requests whose time has come.
pub(crate) fn check_passwords(state: &mut dyn NodeState, cx: &mut Context) {
    while let Some(CheckedRequest { peer, request, confirmation }) =
        cx.group.password_checks.check_next(cx.now)
    {
        cx.changed = true;
        let admitted = confirmation.ok_or(Refusal::Password).and_then(|tag| {
            check_door(state, cx, peer, &request)?;
            cx.peers.send(peer, &Frame::Confirmation(tag));
            state.admit(cx, peer, &request)
        });
        if let Err(refusal) = admitted {
            cx.peers.send(peer, &Frame::Refusal(refusal));
        }
    }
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

/// Sends a peer who has come in the door, these frames, and the roster.
pub(super) fn welcome(cx: &mut Context, peer: MachineKey, frames: impl IntoIterator<Item = Frame>) {
    let (door, roster) = (Frame::Door(cx.group.door.clone()), Frame::Roster(cx.group.roster.clone()));
    for frame in [door].into_iter().chain(frames).chain([roster]) {
        cx.peers.send(peer, &frame);
    }
}
