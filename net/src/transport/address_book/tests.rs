use super::*;

fn at(computer: u8, port: u16) -> SocketAddr {
    ([10, 77, 0, computer], port).into()
}

fn key(number: u8) -> LinkId {
    LinkId([number; 32])
}

fn heard(address: SocketAddr, peer: u8) -> Announcement {
    Announcement { peer: key(peer), address, ttl: mdns::TTL }
}

#[test]
fn every_address_of_a_peer_is_tried_until_it_is_linked() {
    let (mut book, now) = (AddressBook::default(), Instant::now());
    book.hear(heard(at(1, 1), 1), now);
    book.hear(heard(at(2, 1), 1), now);
    assert_eq!(book.due(now, |_| true), [at(1, 1), at(2, 1)]);
    assert_eq!(book.due(now, |_| true), []);
    book.dialled(at(1, 1), None, now);
    book.hear(heard(at(1, 1), 1), now);
    assert_eq!(book.due(now, |_| true), []);
    assert_eq!(book.due(now + LONGEST_PAUSE, |_| false), []);
    assert_eq!(book.due(now + LONGEST_PAUSE, |_| true), [at(1, 1)]);
}

#[test]
fn another_program_is_dialled_once_however_often_it_is_heard() {
    let (mut book, now) = (AddressBook::default(), Instant::now());
    book.hear(heard(at(1, 1), 1), now);
    book.dialled(at(1, 1), Some(key(1)), now);
    book.mark_foreign(at(1, 1));
    book.hear(heard(at(1, 1), 1), now);
    assert_eq!(book.due(now + LONGEST_PAUSE, |_| true), []);
    book.hear(heard(at(1, 1), 2), now);
    assert_eq!(book.due(now, |_| true), [at(1, 1)]);
}

#[test]
fn an_address_is_forgotten_after_its_ttl_or_a_goodbye_but_not_while_it_is_linked() {
    let (mut book, now) = (AddressBook::default(), Instant::now());
    for number in 1..=3 {
        book.hear(heard(at(number, 1), number), now);
    }
    book.hear(Announcement { ttl: Duration::ZERO, ..heard(at(1, 1), 1) }, now);
    book.hear(Announcement { ttl: Duration::ZERO, ..heard(at(2, 1), 9) }, now);
    assert_eq!([1, 2, 3].map(|number| book.has_heard(key(number))), [false, true, true]);
    book.expire(now + mdns::TTL, |peer| peer == key(3));
    assert_eq!(book.due(now + mdns::TTL, |_| true), [at(3, 1)]);
}

#[test]
fn a_computer_is_unreachable_from_a_failed_dial_until_it_is_linked() {
    let (mut book, now) = (AddressBook::default(), Instant::now());
    let addresses = [(at(1, 1), 1), (at(1, 2), 2), (at(2, 1), 1), (at(3, 1), 3)];
    for (address, peer) in addresses {
        book.hear(heard(address, peer), now);
        book.dialled(address, None, now);
    }
    assert!(book.unreachable().is_empty() && book.has_untested());
    for (address, _) in addresses {
        book.dialled(address, None, now + GRACE);
    }
    assert!(!book.has_untested());
    assert_eq!(book.unreachable(), [at(1, 1), at(3, 1)]);
    book.expire(now + GRACE, |peer| peer == key(3));
    assert_eq!(book.unreachable(), [at(1, 1)]);
}

#[test]
fn a_computer_that_has_gone_is_not_unreachable_unless_it_is_heard_again() {
    let (mut book, now) = (AddressBook::default(), Instant::now());
    book.hear(heard(at(1, 1), 1), now);
    book.expire(now, |_| true);
    book.dialled(at(1, 1), None, now + GRACE);
    assert_eq!(book.unreachable(), []);
    book.hear(heard(at(1, 1), 1), now + GRACE);
    book.dialled(at(1, 1), None, now + 2 * GRACE);
    assert_eq!(book.unreachable(), [at(1, 1)]);
}

#[test]
fn a_flood_of_announcements_keeps_no_other_address_out() {
    let (mut book, now) = (AddressBook::default(), Instant::now());
    for port in 1..=1000 {
        book.hear(heard(at(1, port), 1), now);
        if port == 500 {
            book.hear(heard(at(2, 1), 2), now);
        }
    }
    assert_eq!(book.0.len(), limits::ADDRESSES);
    assert!(book.has_heard(key(2)));
    book.want(&[(at(3, 1), None)].into());
    let due = book.due(now, |_| true);
    assert_eq!((due.len(), due.last()), (HEARD_DIALS + 1, Some(&at(3, 1))));
}

#[test]
fn only_so_many_addresses_are_dialled_at_once_and_each_gets_its_turn() {
    let (mut book, now) = (AddressBook::default(), Instant::now());
    let wanted: BTreeMap<_, _> = (1..=2 * WANTED_DIALS as u16).map(|port| (at(1, port), None)).collect();
    book.want(&wanted);
    let first = book.due(now, |_| true);
    assert_eq!((first.len(), book.due(now, |_| true)), (WANTED_DIALS, vec![]));
    for &address in &first {
        book.dialled(address, None, now);
    }
    let second = book.due(now + LONGEST_PAUSE, |_| true);
    assert_eq!([first, second].concat(), Vec::from_iter(wanted.into_keys()));
}
