//! Runs the lender on a thread of its own, with the real clock and sockets.

#[cfg(test)]
mod tests;

use crate::http::{Http, Listen};
use crate::lender::Lender;
use crate::link::{Keys, Role};
use crate::post::{Event, Inbox, QUEUE};
use serde::{Deserialize, Serialize};
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use waxseal_gui::{Phones, PhonesStatus};
use waxseal_node::{Command, Lend, NodeHandle, Notice, ServerState, Snapshot};

/// How a [`Server`] is set up.
#[derive(Clone, Copy)]
pub struct Config {
    /// Where to listen, once somebody asks.
    pub listen: Listen,
    /// Gives the address at which a phone is likeliest to reach a socket that is bound so.
    pub reachable: fn(SocketAddr) -> SocketAddr,
}

/// Lends a node's seats to browsers. It listens only once it is opened, or a game that had phones is resumed.
/// Dropping it closes its sockets.
pub struct Server {
    inbox: Inbox,
    status: Arc<Mutex<PhonesStatus>>,
    thread: Option<JoinHandle<()>>,
}

/// What the node stores with each game, so that an open page finds the same server after a resume.
#[derive(Serialize, Deserialize)]
struct Remembered {
    keys: Keys,
    port: u16,
}

/// What the lender's thread owns.
struct Driver<N> {
    node: N,
    config: Config,
    inbox: Inbox,
    open: Option<Open>,
    failure: Option<Notice>,
    /// The last snapshot that was looked at.
    seen: Arc<Snapshot>,
}

struct Open {
    http: Http,
    lender: Lender,
    join: String,
    tv: String,
}

impl Server {
    /// `wake` is called, on another thread, whenever the status changes. The node must call [`Self::waker`].
    pub fn start(
        node: impl NodeHandle + Send + 'static,
        config: Config,
        wake: impl Fn() + Send + 'static,
    ) -> Result<Self, Notice> {
        let ((inbox, queue), status) = (Inbox::new(), Arc::new(Mutex::new(PhonesStatus::Closed)));
        let (own_inbox, shared) = (inbox.clone(), status.clone());
        let run = move || {
            let publish = |status| {
                let mut latest = shared.lock().unwrap_or_else(PoisonError::into_inner);
                if *latest != status {
                    *latest = status;
                    drop(latest);
                    wake();
                }
            };
            Driver { node, config, inbox: own_inbox, open: None, failure: None, seen: Arc::default() }
                .run(&queue, publish);
        };
        let thread = std::thread::Builder::new().name("waxseal-lender".to_owned()).spawn(run);
        Ok(Self { inbox, status, thread: Some(thread.map_err(Notice::no_network)?) })
    }

    /// The function to call for each new snapshot.
    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let inbox = self.inbox.clone();
        move || inbox.wake()
    }

    /// Opens the server, and waits until it listens.
    pub fn open_and_wait(&self) -> Result<(), Notice> {
        let (done, wait) = mpsc::channel();
        self.inbox.send(Event::Open(Some(done)));
        wait.recv().map_err(|_| Notice::Crashed)?;
        if let PhonesStatus::Failed(notice) = self.status() { Err(notice) } else { Ok(()) }
    }
}

impl Phones for Server {
    fn open(&self) {
        self.inbox.send(Event::Open(None));
    }

    fn renew(&self) {
        self.inbox.send(Event::Renew);
    }

    fn status(&self) -> PhonesStatus {
        self.status.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.inbox.send(Event::Stop);
        if self.thread.take().is_some_and(|thread| thread.join().is_err()) {
            tracing::error!("the lender's thread panicked");
        }
    }
}

impl<N: NodeHandle> Driver<N> {
    fn run(mut self, queue: &mpsc::Receiver<Event>, publish: impl Fn(PhonesStatus)) {
        loop {
            self.inbox.rearm();
            self.follow_node();
            if let Some(Open { lender, join, .. }) = &mut self.open {
                lender.advance(Instant::now(), &self.node, join);
            }
            publish(self.status());

            let timeout = self.open.as_ref().and_then(|open| open.lender.poll_timeout());
            let wait = timeout.map_or(Duration::MAX, |time| time.saturating_duration_since(Instant::now()));
            for event in queue.recv_timeout(wait).into_iter().chain(queue.try_iter()).take(QUEUE) {
                match (event, &mut self.open) {
                    (Event::Post(post), Some(open)) => {
                        open.lender.handle_post(Instant::now(), &self.node.snapshot(), post);
                    }
                    (Event::Open(done), _) => {
                        if self.open.is_none() {
                            self.listen(remembered(&self.node.snapshot()));
                        }
                        publish(self.status());
                        if let Some(done) = done {
                            let _ = done.send(());
                        }
                    }
                    (Event::Renew, Some(open)) => {
                        open.lender.keys.renew();
                        self.write_links();
                        self.remember();
                    }
                    (Event::Stop, _) => return,
                    (Event::Changed | Event::Post(_) | Event::Renew, _) => {}
                }
            }
        }
    }

    /// Takes up the server of a game that was resumed, and follows the computer to another network.
    fn follow_node(&mut self) {
        let snapshot = self.node.snapshot();
        let seen = std::mem::replace(&mut self.seen, snapshot.clone());
        if snapshot.lending.server != seen.lending.server {
            let is_own = |keys| self.open.as_ref().is_some_and(|open| open.lender.keys.has_key_of(keys));
            match remembered(&snapshot) {
                Some(stored) if is_own(&stored.keys) => self.remember(),
                Some(stored) => self.listen(Some(stored)),
                None => self.remember(),
            }
        }
        if snapshot.network.addresses != seen.network.addresses {
            self.write_links();
        }
    }

    fn listen(&mut self, stored: Option<Remembered>) {
        // The old server's port may be the one that is wanted.
        (self.open, self.failure) = (None, None);
        let port = stored.as_ref().map(|stored| stored.port);
        match Http::start(self.config.listen, port, self.inbox.clone()) {
            Ok(http) => {
                let lender = Lender::new(stored.map_or_else(Keys::random, |stored| stored.keys));
                self.open = Some(Open { http, lender, join: String::new(), tv: String::new() });
                self.write_links();
                self.remember();
            }
            Err(notice) => self.failure = Some(notice),
        }
    }

    fn write_links(&mut self) {
        if let Some(open) = &mut self.open {
            let address = (self.config.reachable)(open.http.address);
            [open.join, open.tv] =
                [Role::Seat, Role::Tv].map(|role| open.lender.keys.invitation(role).link(address));
        }
    }

    fn remember(&self) {
        if let Some(Open { http, lender, .. }) = &self.open {
            let state = Remembered { keys: lender.keys.clone(), port: http.address.port() };
            let state = serde_json::to_string(&state).ok().map(ServerState);
            if state != self.node.snapshot().lending.server {
                self.node.send(Command::Lend(Lend::Remember(state)));
            }
        }
    }

    fn status(&self) -> PhonesStatus {
        match (&self.open, &self.failure) {
            (Some(Open { lender, join, tv, .. }), _) => {
                PhonesStatus::Open { join: join.clone(), tv: tv.clone(), reached: lender.was_reached() }
            }
            (None, Some(notice)) => PhonesStatus::Failed(notice.clone()),
            (None, None) => PhonesStatus::Closed,
        }
    }
}

fn remembered(snapshot: &Snapshot) -> Option<Remembered> {
    serde_json::from_str(&snapshot.lending.server.as_ref()?.0).ok()
}
