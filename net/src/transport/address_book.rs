//! The addresses to dial: those that the node wants, and those that mDNS has heard.

use crate::mdns::{self, Announcement};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use waxseal_node::{LinkId, limits};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE_IF_WANTED: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);
/// How many dials there can be at once to addresses that the node wants.
pub(super) const WANTED_DIALS: usize = 32;
/// How many there can be to addresses that were heard. Dead addresses of one kind never hold up the other.
pub(super) const HEARD_DIALS: usize = 16;
/// A peer is unreachable if a dial fails this long after it was heard. A dial that fails sooner may have
/// been made before the network was mended.
const GRACE: Duration = Duration::from_millis(1500);

#[derive(Default)]
struct Entry {
    /// The peer that last answered there.
    answered: Option<LinkId>,
    heard: Option<Heard>,
    /// Whether the node wants it dialled.
    wanted: bool,
    /// The peer that the node expects there.
    expected: Option<LinkId>,
    dialling: Option<Reason>,
    pause: Duration,
    not_before: Option<Instant>,
}

/// What mDNS says is at an address.
struct Heard {
    peer: LinkId,
    expires: Instant,
    reach: Reach,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    /// It was heard at this time, and has not been reached since.
    Untested(Instant),
    /// It was reached after it was last heard. If a dial fails, it has most likely gone.
    Reached,
    Unreachable,
    /// It is some other libp2p program.
    Foreign,
}

/// Why an address is dialled.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reason {
    Heard,
    Wanted,
}

#[derive(Default)]
pub(super) struct AddressBook(BTreeMap<SocketAddr, Entry>);

impl AddressBook {
    /// Notes an address from mDNS.
    pub fn hear(&mut self, Announcement { peer, address, ttl }: Announcement, now: Instant) {
        let (entry, expires) = (self.0.entry(address).or_default(), now + ttl);
        match &mut entry.heard {
            Some(heard) if heard.peer == peer => {
                heard.expires = expires;
                if heard.reach == Reach::Reached {
                    heard.reach = Reach::Untested(now);
                }
            }
            _ if ttl.is_zero() => {}
            _ => {
                entry.heard = Some(Heard { peer, expires, reach: Reach::Untested(now) });
                (entry.answered, entry.pause, entry.not_before) = (None, Duration::ZERO, None);
            }
        }
        if ttl.is_zero() {
            entry.heard.take_if(|heard| heard.peer == peer);
        }
        self.make_room();
        self.prune();
    }

    /// Forgets an address of the computer that has announced most, so that a flood keeps nobody else out.
    fn make_room(&mut self) {
        if self.heard().count() > limits::ADDRESSES {
            let mut crowds = BTreeMap::new();
            for (address, _) in self.heard() {
                *crowds.entry(address.ip()).or_insert(0) += 1;
            }
            let surplus = self.heard().min_by_key(|(at, heard)| (Reverse(crowds[&at.ip()]), heard.expires));
            if let Some(entry) = surplus.map(|(address, _)| address).and_then(|at| self.0.get_mut(&at)) {
                entry.heard = None;
            }
        }
    }

    fn heard(&self) -> impl Iterator<Item = (SocketAddr, &Heard)> {
        self.0.iter().filter_map(|(&address, entry)| Some((address, entry.heard.as_ref()?)))
    }

    /// Forgets what has not been heard for its TTL. A link to a peer stands for its answer.
    pub fn expire(&mut self, now: Instant, is_linked: impl Fn(LinkId) -> bool) {
        for entry in self.0.values_mut() {
            if let Some(heard) = &mut entry.heard
                && is_linked(heard.peer)
            {
                (heard.expires, heard.reach) = (now + mdns::TTL, Reach::Reached);
            }
            entry.heard.take_if(|heard| heard.expires <= now);
        }
        self.prune();
    }

    pub fn has_heard(&self, peer: LinkId) -> bool {
        self.heard().any(|(_, heard)| heard.peer == peer)
    }

    /// One address for each computer that is heard, but cannot be reached.
    pub fn unreachable(&self) -> Vec<SocketAddr> {
        let (mut peers, mut ips) = (BTreeSet::new(), BTreeSet::new());
        let mut addresses = Vec::new();
        for (address, heard) in self.heard().filter(|(_, heard)| heard.reach == Reach::Unreachable) {
            let (is_new_peer, is_new_ip) = (peers.insert(heard.peer), ips.insert(address.ip()));
            if is_new_peer && is_new_ip {
                addresses.push(address);
            }
        }
        addresses
    }

    /// Whether a peer has been heard, and it is not yet known if it can be reached.
    pub fn has_untested(&self) -> bool {
        self.heard().any(|(_, heard)| matches!(heard.reach, Reach::Untested(_)))
    }

    pub fn want(&mut self, addresses: &BTreeMap<SocketAddr, Option<LinkId>>) {
        for &address in addresses.keys() {
            self.0.entry(address).or_default();
        }
        for (address, entry) in &mut self.0 {
            let (wanted, expected) =
                (addresses.contains_key(address), addresses.get(address).copied().flatten());
            if wanted && (!entry.wanted || expected != entry.expected) {
                (entry.answered, entry.not_before) = (None, None);
            }
            (entry.wanted, entry.expected) = (wanted, expected);
        }
        self.prune();
    }

    fn prune(&mut self) {
        self.0.retain(|_, entry| entry.heard.is_some() || entry.wanted || entry.dialling.is_some());
    }

    /// Takes the addresses to dial now, those that have waited longest first. `lacks` says whether a link
    /// to a peer is missing, and there is room for it.
    pub fn due(&mut self, now: Instant, lacks: impl Fn(LinkId) -> bool) -> Vec<SocketAddr> {
        let mut due = Vec::new();
        for (reason, most) in [(Reason::Heard, HEARD_DIALS), (Reason::Wanted, WANTED_DIALS)] {
            let room = most - self.0.values().filter(|entry| entry.dialling == Some(reason)).count();
            let mut waiting: Vec<_> =
                self.0.iter_mut().filter(|(_, it)| it.is_due(reason, now, &lacks)).collect();
            waiting.sort_by_key(|(_, entry)| entry.not_before);
            for (&address, entry) in waiting.into_iter().take(room) {
                entry.dialling = Some(reason);
                due.push(address);
            }
        }
        due
    }

    /// Notes how a dial ended.
    pub fn dialled(&mut self, address: SocketAddr, answered: Option<LinkId>, now: Instant) {
        let Some(entry) = self.0.get_mut(&address) else { return };
        let longest = if entry.wanted { LONGEST_PAUSE_IF_WANTED } else { LONGEST_PAUSE };
        entry.pause = (entry.pause * 2).clamp(FIRST_PAUSE, longest);
        (entry.dialling, entry.answered, entry.not_before) = (None, answered, Some(now + entry.pause));
        if let Some(Heard { reach, .. }) = &mut entry.heard {
            *reach = match (*reach, answered) {
                (Reach::Untested(_) | Reach::Unreachable, Some(_)) => Reach::Reached,
                (Reach::Untested(since), None) if now >= since + GRACE => Reach::Unreachable,
                (reach, _) => reach,
            };
        }
    }

    /// Stops dialling an address at which some other libp2p program listens.
    pub fn mark_foreign(&mut self, address: SocketAddr) {
        if let Some(Entry { heard: Some(heard), .. }) = self.0.get_mut(&address) {
            heard.reach = Reach::Foreign;
        }
    }
}

impl Entry {
    fn is_due(&self, reason: Reason, now: Instant, lacks: impl Fn(LinkId) -> bool) -> bool {
        let is_needed = match reason {
            Reason::Heard => {
                self.heard.as_ref().is_some_and(|it| it.reach != Reach::Foreign && lacks(it.peer))
            }
            Reason::Wanted => self.wanted && self.expected.is_none_or(&lacks),
        };
        // Whoever answered there holds the address for as long as it stays linked.
        is_needed
            && self.answered.is_none_or(&lacks)
            && self.dialling.is_none()
            && self.not_before.is_none_or(|time| time <= now)
    }
}

#[cfg(test)]
mod tests;
