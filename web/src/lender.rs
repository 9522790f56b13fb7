//! Joins each browser's connection to a screen, and to a person of the node. It does no I/O and reads no clock.

mod browser;
mod door;
pub mod owner;
#[cfg(test)]
mod tests;

use crate::limits::{GREETING_COST, SCREENS};
use crate::link::envelope::End;
use crate::link::{Keys, Role, Secret};
use crate::post::{Post, Refusal, Route};
use browser::{Browser, Pass};
use door::{Door, Greeting};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;
use waxseal_node::{Action, Command, Lend, NodeHandle, Screen, Snapshot, Standing};

pub struct Lender {
    pub keys: Keys,
    door: Door,
    browsers: Vec<Browser>,
}

impl Lender {
    pub fn new(keys: Keys) -> Self {
        Self { keys, door: Door::default(), browsers: Vec::new() }
    }

    /// Whether any browser has got through.
    pub fn was_reached(&self) -> bool {
        !self.browsers.is_empty()
    }

    pub fn handle_post(&mut self, now: Instant, snapshot: &Snapshot, post: Post) {
        let Post { from, route, body, reply } = post;
        match route {
            Route::Hello(Role::Owner) => return reply.send(Err(Refusal::WrongLink)),
            Route::Hello(role) => {
                return reply.send(self.door.shake_hands(now, &self.keys, from, role, &body));
            }
            Route::Link => {}
        }
        let Some((id, body)) = body.split_first_chunk() else { return reply.send(Err(Refusal::Junk)) };
        if let Some(browser) = self.browsers.iter_mut().find(|browser| browser.has_connection(id)) {
            return browser.handle_request(now, body, reply);
        }
        if let Some(greeting) = self.door.handle_request(id, body, reply) {
            self.greet(now, snapshot, greeting);
        }
    }

    /// Gives a new connection the screen that its token opens, or else a new one.
    fn greet(
        &mut self,
        now: Instant,
        snapshot: &Snapshot,
        Greeting { connection, request, reply }: Greeting,
    ) {
        let offered = request.token.map(|token| Pass { role: connection.role, token });
        let is_guest = offered.is_some_and(|pass| snapshot.guest_with(&pass.for_node()).is_some());
        if !is_guest && !self.keys.is_current(connection.secret) {
            return self.door.end(connection, End::Refused, [reply]);
        }
        let found = self.browsers.iter().position(|browser| Some(browser.pass) == offered);
        if found.is_none() {
            if !self.make_room(is_guest) {
                return self.door.end(connection, End::Full, [reply]);
            }
            // A browser never chooses its own token.
            let pass = match offered {
                Some(pass) if is_guest => pass,
                _ => Pass { role: connection.role, token: Secret::random() },
            };
            self.browsers.push(Browser::new(pass, now));
        }
        let at = found.unwrap_or(self.browsers.len() - 1);
        let browser = &mut self.browsers[at];
        if !browser.spend(now, GREETING_COST, &request) {
            return reply.send(Err(Refusal::TooMany));
        }
        browser.disconnect(End::Moved, &mut self.door);
        browser.connect(now, connection, request, reply);
    }

    /// A screen that nobody looks at makes room for anybody, and a stranger's makes room for a guest.
    fn make_room(&mut self, for_guest: bool) -> bool {
        if self.browsers.len() < SCREENS {
            return true;
        }
        let worth =
            |browser: &Browser| (browser.connection().is_some(), browser.person().is_some(), browser.heard);
        match self.browsers.iter().map(worth).zip(0..).min() {
            Some(((is_connected, is_guest, _), at)) if !is_connected || for_guest && !is_guest => {
                self.browsers.remove(at).disconnect(End::Full, &mut self.door);
                true
            }
            _ => false,
        }
    }

    /// Does what is due, but runs at most one screen, so that a tap never waits behind many.
    pub fn advance(&mut self, now: Instant, node: &dyn NodeHandle, join_link: &str) {
        let snapshot = node.snapshot();
        for browser in &mut self.browsers {
            browser.look(now, &snapshot, join_link);
            let has_old_link = browser.connection().is_some_and(|it| !self.keys.is_current(it.secret));
            if has_old_link && browser.person().is_none() {
                browser.disconnect(End::Refused, &mut self.door);
            }
            browser.handle_timeout(now);
        }
        self.report_presence(now, &snapshot, node);

        let due = self.browsers.iter().zip(0..).filter_map(|(browser, at)| Some((browser.turn(now)?, at)));
        if let Some((_, at)) = due.min()
            && catch_unwind(AssertUnwindSafe(|| self.browsers[at].show(now, node))).is_err()
        {
            // The browser shakes hands again, and its token gets it a new screen.
            tracing::error!("a browser's screen panicked");
            self.browsers.remove(at);
        }
    }

    /// When [`Self::advance`] next has something to do, unless a POST or a snapshot comes first.
    pub fn poll_timeout(&self) -> Option<Instant> {
        self.browsers.iter().filter_map(Browser::poll_timeout).min()
    }

    fn report_presence(&self, now: Instant, snapshot: &Snapshot, node: &dyn NodeHandle) {
        for guest in snapshot.guests.iter().filter(|guest| guest.view.screen != Screen::Window) {
            let id = guest.view.id;
            let browser = self.browsers.iter().find(|browser| browser.person() == Some(id));
            let is_here = browser.is_some_and(|browser| browser.connection().is_some());
            if is_here && guest.away.is_some() {
                node.send(Command::Lend(Lend::Back(id)));
            } else if !is_here && guest.away.is_none() {
                node.send(Command::Lend(Lend::Away(id, browser.map_or(now, |browser| browser.heard))));
                // A TV that was switched off must not keep a place. It asks for one again by itself.
                if guest.view.screen == Screen::Tv && guest.view.standing == Standing::Watching {
                    node.send(Command::Act(id, Action::Leave));
                }
            }
        }
    }
}
