//! Checking proofs of the password slowly, and in a fair order.
//!
//! Only a few wrong ones are checked in ten seconds, however many computers guess. The rest wait, and those who
//! have been wrong least often go first, so a guesser delays a guest by one window at most.

use crate::limits;
use crate::rate::Rate;
use crate::wire::password::{Challenge, Password};
use crate::wire::{JoinRequest, PasswordShare, PasswordTag};
use std::collections::{BTreeMap, VecDeque};
use std::net::IpAddr;
use std::time::Instant;
use waxseal_protocol::MachineKey;

/// How many wrong guesses are remembered.
const REMEMBERED: usize = 256;

#[derive(Default)]
pub(crate) struct PasswordChecks {
    challenges: BTreeMap<MachineKey, Challenge>,
    /// The requests that wait to be checked, the oldest first.
    waiting: Vec<(MachineKey, Option<IpAddr>, JoinRequest)>,
    wrong: VecDeque<(MachineKey, Option<IpAddr>)>,
    rate: Rate<{ limits::WRONG_PASSWORDS }>,
}

/// A request that has been checked, with the table's own tag if it was right.
pub(crate) struct CheckedRequest {
    pub peer: MachineKey,
    pub request: JoinRequest,
    pub confirmation: Option<PasswordTag>,
}

impl PasswordChecks {
    /// The challenge for a peer. It stays the same until it is answered.
    pub fn challenge(
        &mut self,
        password: &Password,
        me: MachineKey,
        peer: MachineKey,
        entropy: [u8; 32],
    ) -> PasswordShare {
        self.challenges.entry(peer).or_insert_with(|| password.challenge(me, peer, entropy)).share
    }

    pub fn is_waiting(&self, peer: MachineKey) -> bool {
        self.waiting.iter().any(|(waiting, ..)| *waiting == peer)
    }

    /// Queues a request whose proof answers the peer's challenge. Any other is dropped.
    pub fn queue(&mut self, peer: MachineKey, ip: Option<IpAddr>, request: &JoinRequest) {
        let asked = self.challenges.get(&peer).map(|challenge| challenge.share);
        if asked.is_some() && asked == request.proof.map(|proof| proof.challenge) && !self.is_waiting(peer) {
            self.waiting.push((peer, ip, request.clone()));
        }
    }

    /// When the next request can be checked, if one waits.
    pub fn poll_timeout(&self, now: Instant) -> Option<Instant> {
        (!self.waiting.is_empty()).then(|| self.rate.next_allowed(now))
    }

    /// Checks the next request, if its time has come.
    pub fn check_next(&mut self, now: Instant) -> Option<CheckedRequest> {
        if !self.rate.has_room(now) {
            return None;
        }
        let mistakes = |&at: &usize| {
            let (key, ip, _) = &self.waiting[at];
            let by_ip = self.wrong.iter().filter(|(_, wrong)| wrong == ip).count();
            (by_ip, self.wrong.iter().filter(|(wrong, _)| wrong == key).count())
        };
        let next = (0..self.waiting.len()).min_by_key(mistakes)?;
        let (peer, ip, request) = self.waiting.remove(next);
        let confirmation =
            self.challenges.remove(&peer).zip(request.proof).and_then(|(asked, proof)| asked.check(&proof));
        if confirmation.is_none() {
            self.rate.count(now);
            self.wrong.truncate(REMEMBERED - 1);
            self.wrong.push_front((peer, ip));
        }
        Some(CheckedRequest { peer, request, confirmation })
    }

    /// Forgets a peer's challenge and request.
    pub fn forget(&mut self, peer: MachineKey) {
        self.challenges.remove(&peer);
        self.waiting.retain(|(waiting, ..)| *waiting != peer);
    }

    /// Forgets every challenge and request, since the password has changed.
    pub fn forget_all(&mut self) {
        self.challenges.clear();
        self.waiting.clear();
    }
}
