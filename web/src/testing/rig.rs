//! A lender and its node on the caller's thread, with no sockets and a clock that the caller moves.

use super::phone::{Failure, Phone, Wire};
use crate::lender::Lender;
use crate::link::{Keys, Role};
use crate::post::{Post, Refusal, Reply, Route};
use std::cell::{Cell, RefCell, RefMut};
use std::net::IpAddr;
use std::path::Path;
use std::time::{Duration, Instant};
use tokio::sync::oneshot::{self, error::TryRecvError};
use waxseal_node::testing::{LocalNode, MemoryStorage};
use waxseal_node::{Command, Hosting, NodeHandle};

pub const JOIN_LINK: &str = "http://192.0.2.1:7530/#the-join-link";

pub struct Rig {
    pub node: LocalNode,
    lender: RefCell<Lender>,
    now: Cell<Instant>,
    phones: Cell<u8>,
}

/// A POST that may not have its answer yet. Dropping it hangs up.
pub struct Pending(oneshot::Receiver<Result<Vec<u8>, Refusal>>);

/// The way from one address to the rig.
#[derive(Clone, Copy)]
pub struct Direct<'a> {
    rig: &'a Rig,
    from: IpAddr,
}

impl Rig {
    /// A lender whose owner hosts a lobby.
    pub fn hosting(hosting: Hosting) -> Self {
        let now = Instant::now();
        let node = LocalNode::start(MemoryStorage::default(), Path::new("data"), now).expect("a node");
        node.send(Command::Host(hosting));
        Self { node, lender: Lender::new(Keys::random()).into(), now: now.into(), phones: Cell::new(0) }
    }

    pub fn lender(&self) -> RefMut<'_, Lender> {
        self.lender.borrow_mut()
    }

    /// A phone with the current link and an address of its own, which has not connected yet.
    pub fn phone(&self, role: Role) -> Phone<Direct<'_>> {
        let from = IpAddr::from([192, 0, 2, self.phones.replace(self.phones.get().wrapping_add(1))]);
        Phone::on(Direct { rig: self, from }, self.lender().keys.invitation(role))
    }

    /// Lets time pass, and does all that is then due.
    pub fn pass(&self, time: Duration) {
        let (now, mut lender) = (self.now.get() + time, self.lender());
        self.now.set(now);
        loop {
            let before = self.node.snapshot();
            lender.advance(now, &self.node, JOIN_LINK);
            if lender.poll_timeout().is_none_or(|due| due > now) && before == self.node.snapshot() {
                return;
            }
        }
    }
}

impl Pending {
    pub fn answer(&mut self) -> Option<Result<Vec<u8>, Refusal>> {
        match self.0.try_recv() {
            Err(TryRecvError::Empty) => None,
            answer => Some(answer.unwrap_or(Err(Refusal::Gone))),
        }
    }
}

impl Direct<'_> {
    pub fn start(&self, route: Route, body: &[u8]) -> Pending {
        let ((reply, answer), rig) = (oneshot::channel(), self.rig);
        let post = Post { from: self.from, route, body: body.to_vec(), reply: Reply(reply) };
        rig.lender().handle_post(rig.now.get(), &rig.node.snapshot(), post);
        rig.pass(Duration::ZERO);
        Pending(answer)
    }
}

impl Wire for Direct<'_> {
    fn post(&mut self, path: &str, body: &[u8]) -> Result<Vec<u8>, Failure> {
        let mut pending = self.start(Route::at(path).expect("a route"), body);
        loop {
            if let Some(answer) = pending.answer() {
                return answer.map_err(|refusal| Failure::Status(refusal.status().as_u16()));
            }
            let due = self.rig.lender().poll_timeout().expect("a POST is answered in the end");
            self.rig.pass(due - self.rig.now.get());
        }
    }

    fn pause(&mut self, time: Duration) {
        self.rig.pass(time);
    }
}
