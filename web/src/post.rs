//! The queue of all that wakes the lender's thread.

use crate::link::Role;
use hyper::StatusCode;
use std::net::IpAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use tokio::sync::oneshot;

/// How many events may wait. Each socket has one POST in flight, so only POSTs that were given up can fill it.
pub const QUEUE: usize = 512;

pub enum Event {
    Post(Post),
    /// The node has a new snapshot, or a browser has hung up.
    Changed,
    /// Starts to listen, and then tells the sender.
    Open(Option<mpsc::Sender<()>>),
    Renew,
    Stop,
}

pub struct Post {
    pub from: IpAddr,
    pub route: Route,
    pub body: Vec<u8>,
    pub reply: Reply,
}

#[derive(Clone, Copy)]
pub enum Route {
    Hello(Role),
    Link,
}

impl Route {
    pub fn at(path: &str) -> Option<Self> {
        match path {
            "/hello/seat" => Some(Self::Hello(Role::Seat)),
            "/hello/tv" => Some(Self::Hello(Role::Tv)),
            "/hello/owner" => Some(Self::Hello(Role::Owner)),
            "/link" => Some(Self::Link),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The request is not authentic, or is out of its turn.
    Junk,
    /// The handshake was made with no link of this lender's.
    WrongLink,
    /// The connection has ended.
    Gone,
    TooMany,
}

impl Refusal {
    pub fn status(self) -> StatusCode {
        match self {
            Self::Junk => StatusCode::BAD_REQUEST,
            Self::WrongLink => StatusCode::UNAUTHORIZED,
            Self::Gone => StatusCode::GONE,
            Self::TooMany => StatusCode::TOO_MANY_REQUESTS,
        }
    }
}

/// The way back to the browser. Dropping it answers [`Refusal::Gone`].
pub struct Reply(pub oneshot::Sender<Result<Vec<u8>, Refusal>>);

impl Reply {
    pub fn send(self, answer: Result<Vec<u8>, Refusal>) {
        // A browser that has hung up shakes hands again, and gets everything anew.
        let _ = self.0.send(answer);
    }

    pub fn is_abandoned(&self) -> bool {
        self.0.is_closed()
    }
}

#[derive(Clone)]
pub struct Inbox {
    events: mpsc::SyncSender<Event>,
    /// Whether an [`Event::Changed`] is waiting, so that there is never a second.
    has_change: Arc<AtomicBool>,
}

impl Inbox {
    pub fn new() -> (Self, mpsc::Receiver<Event>) {
        let (events, queue) = mpsc::sync_channel(QUEUE);
        (Self { events, has_change: Arc::default() }, queue)
    }

    pub fn send(&self, event: Event) {
        if self.events.send(event).is_err() {
            tracing::error!("the lender's thread has stopped");
        }
    }

    /// Never waits. A full queue wakes the lender anyway.
    pub fn wake(&self) {
        if !self.has_change.swap(true, Ordering::SeqCst) {
            let _ = self.events.try_send(Event::Changed);
        }
    }

    /// The lender calls this each time before it looks for changes.
    pub fn rearm(&self) {
        self.has_change.store(false, Ordering::SeqCst);
    }

    /// Waits for the lender's answer. The future is dropped if the browser hangs up.
    pub async fn post(&self, from: IpAddr, route: Route, body: Vec<u8>) -> Result<Vec<u8>, Refusal> {
        let (reply, answer) = oneshot::channel();
        let post = Post { from, route, body, reply: Reply(reply) };
        self.events.try_send(Event::Post(post)).map_err(|_| Refusal::TooMany)?;
        let mut waiting = Waiting { answer, inbox: self };
        (&mut waiting.answer).await.unwrap_or(Err(Refusal::Gone))
    }
}

/// Tells the lender if a POST is given up before its answer.
struct Waiting<'a> {
    answer: oneshot::Receiver<Result<Vec<u8>, Refusal>>,
    inbox: &'a Inbox,
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        if !self.answer.is_terminated() {
            self.answer.close();
            self.inbox.wake();
        }
    }
}
