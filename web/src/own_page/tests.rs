//! The guards of the owner's page.

use super::*;
use crate::limits::{OWNER_LINK_TIME, SILENCE};
use crate::link::envelope::End;
use crate::link::{Invitation, Role, Secret};
use crate::post::{Post, Refusal, Reply, Route};
use crate::testing::rig::Rig;
use crate::testing::{Failure, Phone, Socket, Wire};
use std::cell::{Cell, RefCell};
use std::net::{IpAddr, Ipv4Addr};
use tokio::sync::oneshot;
use waxseal_engine::games;
use waxseal_gui::testing::NoPhones;
use waxseal_node::Hosting;

const REFUSED: Result<(), Failure> = Err(Failure::Ended(End::Refused));
const WRONG_LINK: Result<(), Failure> = Err(Failure::Status(401));

/// A host with a lender, and its owner's page. They have no sockets, and the test moves the clock.
struct Laptop {
    rig: Rig,
    owner: RefCell<Owner>,
    now: Cell<Instant>,
}

/// The way from one address to the owner's page.
struct Direct<'a>(&'a Laptop, IpAddr);

impl Laptop {
    fn new() -> Self {
        let (rig, now) = (Rig::hosting(Hosting::new(games::find("manor").unwrap(), 3)), Instant::now());
        Self { rig, owner: Owner::new(now).into(), now: now.into() }
    }

    fn invite(&self) -> Invitation {
        self.owner.borrow_mut().invite(self.now.get())
    }

    fn browser(&self, link: Invitation) -> Phone<Direct<'_>> {
        Phone::on(Direct(self, Ipv4Addr::LOCALHOST.into()), link)
    }

    fn pass(&self, time: Duration) -> Presence {
        self.now.set(self.now.get() + time);
        self.owner.borrow_mut().advance(self.now.get(), &self.rig.node, &NoPhones);
        self.owner.borrow().presence()
    }
}

impl Wire for Direct<'_> {
    fn post(&mut self, path: &str, body: &[u8]) -> Result<Vec<u8>, Failure> {
        let (&mut Self(laptop, from), (reply, mut answer)) = (self, oneshot::channel());
        let post = Post { from, route: Route::at(path).unwrap(), body: body.to_vec(), reply: Reply(reply) };
        laptop.owner.borrow_mut().handle_post(laptop.now.get(), post);
        laptop.pass(Duration::ZERO);
        let answer = answer.try_recv().unwrap_or(Err(Refusal::Gone));
        answer.map_err(|refusal| Failure::Status(refusal.status().as_u16()))
    }

    fn pause(&mut self, time: Duration) {
        self.0.pass(time);
    }
}

#[test]
fn a_link_lets_in_one_browser_which_can_come_back() {
    let laptop = Laptop::new();
    let link = laptop.invite();
    let mut own = laptop.browser(link);
    own.tap("Add a seat");
    assert_eq!(laptop.rig.node.snapshot().owner.lobby().unwrap().seats.len(), 4);

    let mut copy = laptop.browser(link);
    assert_eq!(copy.connect(), REFUSED);
    copy.token = Some(Secret::random());
    assert_eq!((copy.connect(), copy.page.0.is_null()), (REFUSED, true));
    assert_eq!(laptop.pass(SILENCE), Presence::Away);
    assert_eq!((own.connect(), laptop.pass(Duration::ZERO)), (Ok(()), Presence::Here));
}

#[test]
fn a_page_whose_first_reply_was_lost_gets_in_and_that_replys_token_does_not() {
    let laptop = Laptop::new();
    let link = laptop.invite();
    let (mut lost, mut again) = (laptop.browser(link), laptop.browser(link));
    lost.connect().unwrap();
    again.wait_for("Add phones");
    again.send(Vec::new()).unwrap();
    assert_eq!(lost.connect(), REFUSED);
}

#[test]
fn a_link_that_is_not_used_runs_out_or_gives_way_to_the_next() {
    let laptop = Laptop::new();
    let (first, second) = (laptop.invite(), laptop.invite());
    assert_eq!(laptop.browser(first).connect(), REFUSED);
    laptop.pass(OWNER_LINK_TIME);
    assert_eq!(laptop.browser(second).connect(), REFUSED);
}

#[test]
fn a_new_link_moves_the_page_to_another_browser_and_shuts_the_old_one_out() {
    let laptop = Laptop::new();
    let mut old = laptop.browser(laptop.invite());
    old.tap("Add a seat");
    let mut new = laptop.browser(laptop.invite());
    old.send(Vec::new()).unwrap();
    new.tap("Add a seat");
    assert_eq!((old.send(Vec::new()), old.connect()), (Err(Failure::Ended(End::Moved)), REFUSED));
}

#[test]
fn neither_a_guests_link_nor_another_address_opens_the_owners_page() {
    let laptop = Laptop::new();
    let (link, join) = (laptop.invite(), laptop.rig.lender().keys.invitation(Role::Seat));
    for tried in [
        join,
        Invitation { role: Role::Owner, ..join },
        Invitation { key: link.key, role: Role::Owner, ..join },
    ] {
        assert_eq!(laptop.browser(tried).connect(), WRONG_LINK);
    }
    assert_eq!(Phone::on(Direct(&laptop, [192, 0, 2, 1].into()), link).connect(), WRONG_LINK);
    assert_eq!(laptop.browser(link).connect(), Ok(()));
}

#[test]
fn the_phones_server_has_no_owners_page_even_for_its_own_keys() {
    assert_eq!(Laptop::new().rig.phone(Role::Owner).connect(), WRONG_LINK);
}

#[test]
fn the_page_is_told_that_the_program_has_quit() {
    let laptop = Laptop::new();
    let mut own = laptop.browser(laptop.invite());
    own.tap("Quit");
    let quit = Err(Failure::Ended(End::Quit));
    assert_eq!(
        (own.send(Vec::new()), own.connect(), laptop.pass(Duration::ZERO)),
        (quit, quit, Presence::Quit)
    );
}

#[test]
fn it_listens_on_loopback_and_refuses_another_page() {
    let mut page = OwnPage::start().unwrap();
    let (address, _) = Invitation::parse(&page.new_link()).unwrap();
    assert_eq!((address, address.ip()), (page.http.address, Ipv4Addr::LOCALHOST.into()));
    for (host, origin) in
        [(address.to_string(), "127.0.0.1:7530"), ("evil.example".to_owned(), "evil.example")]
    {
        let mut socket = Socket::connect(address).unwrap();
        let head = format!("POST /hello/owner HTTP/1.1\r\nHost: {host}\r\nOrigin: http://{origin}\r\n\r\n");
        socket.write(head.as_bytes()).unwrap();
        assert_eq!(socket.response().unwrap().status, 403);
    }
}
