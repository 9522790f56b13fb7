//! Joins one browser on this computer to the owner's screen. It shares no key, door or socket with the phones.
//!
//! Its link passes through the list of processes and stays in the browser's history. So a link lets in one browser,
//! and only for a while. From then on it opens nothing without that browser's token.

use super::browser::{Browser, Pass};
use super::door::{Door, Greeting};
use crate::limits::{GREETING_COST, OWNER_LINK_TIME};
use crate::link::envelope::End;
use crate::link::{Invitation, Keys, Role, Secret};
use crate::post::{Post, Refusal, Route};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;
use waxseal_gui::remote::{self, Computer, Sight};
use waxseal_gui::{Phones, PhonesStatus};
use waxseal_node::{NodeHandle, Snapshot};

/// Whether the owner is looking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// A browser has the page open.
    Here,
    /// None has.
    Away,
    /// The owner has asked the program to end.
    Quit,
}

pub struct Owner {
    keys: Keys,
    door: Door,
    /// Until when the latest link lets in a browser that has no token.
    unused_until: Option<Instant>,
    browser: Browser,
    /// What the screen was last told of.
    known: Option<(Arc<Snapshot>, PhonesStatus)>,
    has_quit: bool,
}

impl Owner {
    /// Nobody can come in before there is an invitation.
    pub fn new(now: Instant) -> Self {
        let browser = Browser::new(Pass { role: Role::Owner, token: Secret::random() }, now);
        Self {
            keys: Keys::random(),
            door: Door::default(),
            unused_until: None,
            browser,
            known: None,
            has_quit: false,
        }
    }

    /// Makes a link, in place of any that is unused.
    pub fn invite(&mut self, now: Instant) -> Invitation {
        self.keys.renew();
        self.unused_until = Some(now + OWNER_LINK_TIME);
        self.keys.invitation(Role::Owner)
    }

    pub fn open_record(&mut self, path: PathBuf) {
        self.browser.screen.open_record(path);
    }

    pub fn presence(&self) -> Presence {
        match self.browser.connection() {
            _ if self.has_quit => Presence::Quit,
            Some(_) => Presence::Here,
            None => Presence::Away,
        }
    }

    pub fn handle_post(&mut self, now: Instant, Post { from, route, body, reply }: Post) {
        match route {
            Route::Hello(Role::Owner) if from.is_loopback() => {
                return reply.send(self.door.shake_hands(now, &self.keys, from, Role::Owner, &body));
            }
            Route::Hello(_) => return reply.send(Err(Refusal::WrongLink)),
            Route::Link => {}
        }
        let Some((id, body)) = body.split_first_chunk() else { return reply.send(Err(Refusal::Junk)) };
        if self.browser.has_connection(id) {
            // This request shows that the token has arrived. Had its reply been lost, the page would need the link again.
            if self.browser.connection().is_some_and(|connection| self.keys.is_current(connection.secret)) {
                self.unused_until = None;
            }
            return self.browser.handle_request(now, body, reply);
        }
        if let Some(greeting) = self.door.handle_request(id, body, reply) {
            self.greet(now, greeting);
        }
    }

    fn greet(&mut self, now: Instant, Greeting { connection, request, reply }: Greeting) {
        let has_token = request.token == Some(self.browser.pass.token);
        let is_invited =
            self.keys.is_current(connection.secret) && self.unused_until.is_some_and(|end| now < end);
        if self.has_quit || !(has_token || is_invited) {
            return self.door.end(connection, if self.has_quit { End::Quit } else { End::Refused }, [reply]);
        }
        if !self.browser.spend(now, GREETING_COST, &request) {
            return reply.send(Err(Refusal::TooMany));
        }
        if !has_token {
            // The browser that was in before is shut out.
            self.browser.pass.token = Secret::random();
        }
        self.browser.disconnect(End::Moved, &mut self.door);
        self.browser.connect(now, connection, request, reply);
    }

    /// Does what is due.
    pub fn advance(&mut self, now: Instant, node: &dyn NodeHandle, phones: &dyn Phones) {
        let snapshot = node.snapshot();
        let known = Some((snapshot.clone(), phones.status()));
        if known != self.known {
            self.known = known;
            self.browser.outdate(now);
        }
        self.browser.handle_timeout(now);
        if self.browser.turn(now).is_none() {
            return;
        }
        let computer = Some(Computer { snapshot: &snapshot, phones });
        let sight = Sight { person: Some(&snapshot.owner), computer, ..Sight::default() };
        let grant = |request| match request {
            remote::Request::Command(command) => node.send(*command),
            remote::Request::Act(action) => node.send(action.into()),
            remote::Request::Quit => self.has_quit = true,
            remote::Request::Arrive(_) => {}
        };
        if catch_unwind(AssertUnwindSafe(|| self.browser.run(now, sight, grant))).is_err() {
            // The browser shakes hands again, and its token gets it a new screen.
            tracing::error!("the owner's screen panicked");
            self.browser = Browser::new(self.browser.pass, now);
        }
        if self.has_quit {
            self.browser.disconnect(End::Quit, &mut self.door);
        }
    }

    /// When [`Self::advance`] next has something to do, unless a POST or a snapshot comes first.
    pub fn poll_timeout(&self) -> Option<Instant> {
        self.browser.poll_timeout()
    }
}
