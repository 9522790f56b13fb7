//! The addresses to dial. libp2p tells of an address once, so this keeps it and dials it again.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::{Duration, Instant};
use waxseal_node::{LinkId, limits};

const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE_IF_WANTED: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(8);

#[derive(Default)]
struct Entry {
    /// The peer that last answered there.
    answered: Option<LinkId>,
    /// The peer that mDNS says is there.
    heard: Option<LinkId>,
    /// Whether the node wants it dialled.
    wanted: bool,
    /// The peer that the node expects there.
    expected: Option<LinkId>,
    /// Whether another libp2p program listens there.
    foreign: bool,
    dialling: bool,
    pause: Duration,
    not_before: Option<Instant>,
}

#[derive(Default)]
pub(super) struct AddressBook(BTreeMap<SocketAddr, Entry>);

impl AddressBook {
    /// Notes an address from mDNS. Returns false if the book is full.
    #[must_use]
    pub fn hear(&mut self, address: SocketAddr, peer: LinkId) -> bool {
        if self.0.len() >= limits::ADDRESSES && !self.0.contains_key(&address) {
            return false;
        }
        let entry = self.0.entry(address).or_default();
        *entry = Entry {
            heard: Some(peer),
            wanted: entry.wanted,
            expected: entry.expected,
            dialling: entry.dialling,
            ..Entry::default()
        };
        true
    }

    pub fn expire(&mut self, address: SocketAddr, peer: LinkId) {
        if let Some(entry) = self.0.get_mut(&address) {
            entry.heard.take_if(|heard| *heard == peer);
        }
        self.prune();
    }

    pub fn has_heard(&self, peer: LinkId) -> bool {
        self.0.values().any(|entry| entry.heard == Some(peer))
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
        self.0.retain(|_, entry| entry.heard.is_some() || entry.wanted);
    }

    /// Takes the addresses to dial now. `lacks` says whether a link to a peer is missing, and there is room for it.
    pub fn due(&mut self, now: Instant, lacks: impl Fn(LinkId) -> bool) -> Vec<SocketAddr> {
        let mut due = Vec::new();
        for (&address, entry) in &mut self.0 {
            // Whoever answered there holds the address for as long as it stays linked.
            let needed = entry.answered.is_none_or(&lacks)
                && (entry.wanted && entry.expected.is_none_or(&lacks)
                    || !entry.foreign && entry.heard.is_some_and(&lacks));
            if needed && !entry.dialling && entry.not_before.is_none_or(|time| time <= now) {
                entry.dialling = true;
                due.push(address);
            }
        }
        due
    }

    /// Notes how a dial ended.
    pub fn dialled(&mut self, address: SocketAddr, answered: Option<LinkId>, now: Instant) {
        if let Some(entry) = self.0.get_mut(&address) {
            let longest = if entry.wanted { LONGEST_PAUSE_IF_WANTED } else { LONGEST_PAUSE };
            entry.pause = (entry.pause * 2).clamp(FIRST_PAUSE, longest);
            (entry.dialling, entry.answered, entry.not_before) = (false, answered, Some(now + entry.pause));
        }
    }

    /// Stops dialling an address at which some other libp2p program listens.
    pub fn mark_foreign(&mut self, address: SocketAddr) {
        if let Some(entry) = self.0.get_mut(&address) {
            entry.foreign = true;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(number: u8) -> LinkId {
        LinkId([number; 32])
    }

    fn at(port: u16) -> SocketAddr {
        ([127, 0, 0, 1], port).into()
    }

    #[test]
    fn every_address_of_a_peer_is_tried_until_it_is_linked() {
        let (mut book, now) = (AddressBook::default(), Instant::now());
        assert!(book.hear(at(1), key(1)) && book.hear(at(2), key(1)));
        assert_eq!(book.due(now, |_| true), [at(1), at(2)]);
        assert_eq!(book.due(now, |_| true), []);
        book.dialled(at(1), None, now);
        assert_eq!(book.due(now, |_| true), []);
        assert_eq!(book.due(now + LONGEST_PAUSE, |_| false), []);
        assert_eq!(book.due(now + LONGEST_PAUSE, |_| true), [at(1)]);
    }

    #[test]
    fn another_program_is_dialled_once_and_an_expired_address_no_more() {
        let (mut book, now) = (AddressBook::default(), Instant::now());
        assert!(book.hear(at(1), key(1)) && book.hear(at(2), key(2)));
        for address in book.due(now, |_| true) {
            book.dialled(address, None, now);
        }
        book.mark_foreign(at(1));
        book.expire(at(2), key(2));
        assert_eq!(book.due(now + LONGEST_PAUSE, |_| true), []);
    }

    #[test]
    fn a_flood_of_announcements_keeps_no_wanted_address_out() {
        let mut book = AddressBook::default();
        let heard = (1..=1000).filter(|&port| book.hear(at(port), key(1))).count();
        assert_eq!(heard, limits::ADDRESSES);
        book.want(&[(at(2000), None)].into());
        assert!(book.due(Instant::now(), |_| true).contains(&at(2000)));
    }
}
