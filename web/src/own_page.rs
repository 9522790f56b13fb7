//! Serves the owner's page, on the caller's thread, when a browser takes the window's place.

#[cfg(test)]
mod tests;

use crate::http::{Http, Listen};
use crate::lender::owner::{Owner, Presence};
use crate::post::{Event, Inbox, QUEUE};
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};
use waxseal_gui::Phones;
use waxseal_node::{NodeHandle, Notice};

/// How long the server stays after Quit, so that the page learns why it is gone.
const FAREWELL: Duration = Duration::from_millis(500);

/// The page that has all the computer's powers. It listens on 127.0.0.1 alone. Dropping it closes its sockets.
pub struct OwnPage {
    http: Http,
    inbox: Inbox,
    queue: Receiver<Event>,
    owner: Owner,
}

impl OwnPage {
    /// Listens on a free port. The node must call [`Self::waker`].
    pub fn start() -> Result<Self, Notice> {
        let (inbox, queue) = Inbox::new();
        let http = Http::start(Listen::Socket((Ipv4Addr::LOCALHOST, 0).into()), None, inbox.clone())?;
        Ok(Self { http, inbox, queue, owner: Owner::new(Instant::now()) })
    }

    /// The function to call for each new snapshot.
    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let inbox = self.inbox.clone();
        move || inbox.wake()
    }

    /// A link that lets in one browser, within [`OWNER_LINK_TIME`](crate::limits::OWNER_LINK_TIME).
    pub fn new_link(&mut self) -> String {
        self.owner.invite(Instant::now()).link(self.http.address)
    }

    /// Shows the replay of a record.
    pub fn open_record(&mut self, path: PathBuf) {
        self.owner.open_record(path);
    }

    /// Serves the page for that long.
    pub fn serve(&mut self, node: &dyn NodeHandle, phones: &dyn Phones, time: Duration) -> Presence {
        self.serve_until(node, phones, Instant::now() + time);
        if self.owner.presence() == Presence::Quit {
            self.serve_until(node, phones, Instant::now() + FAREWELL);
        }
        self.owner.presence()
    }

    fn serve_until(&mut self, node: &dyn NodeHandle, phones: &dyn Phones, end: Instant) {
        while Instant::now() < end {
            self.inbox.rearm();
            self.owner.advance(Instant::now(), node, phones);
            let due = self.owner.poll_timeout().map_or(end, |due| due.min(end));
            let first = self.queue.recv_timeout(due.saturating_duration_since(Instant::now()));
            for event in first.into_iter().chain(self.queue.try_iter()).take(QUEUE) {
                if let Event::Post(post) = event {
                    self.owner.handle_post(Instant::now(), post);
                }
            }
        }
    }
}
