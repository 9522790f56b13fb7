//! A phone that makes one request at a time. Its methods panic where a test has failed.

use super::client::{Client, Handshake};
use super::page::Page;
use super::socket::Socket;
use crate::link::envelope::{End, Lane, Request};
use crate::link::{Invitation, Secret};
use serde_json::{Value, json};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

/// Only a hang takes this long.
const TIMEOUT: Duration = Duration::from_secs(180);
/// The pause before a new handshake, which keeps a few phones within the lender's rate.
const PAUSE: Duration = Duration::from_millis(400);

/// A way to the lender.
pub trait Wire {
    fn post(&mut self, path: &str, body: &[u8]) -> Result<Vec<u8>, Failure>;
    fn pause(&mut self, time: Duration);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    Unreachable,
    Status(u16),
    Ended(End),
}

pub struct Tcp {
    address: SocketAddr,
    socket: Option<Socket>,
}

impl Wire for Tcp {
    fn post(&mut self, path: &str, body: &[u8]) -> Result<Vec<u8>, Failure> {
        let socket = self.socket.take().map_or_else(|| Socket::connect(self.address), Ok);
        let mut socket = socket.map_err(|_| Failure::Unreachable)?;
        let response = socket.post(path, body).map_err(|_| Failure::Unreachable)?;
        self.socket = Some(socket);
        if response.status == 200 { Ok(response.body) } else { Err(Failure::Status(response.status)) }
    }

    fn pause(&mut self, time: Duration) {
        std::thread::sleep(time);
    }
}

pub struct Phone<W = Tcp> {
    pub page: Page,
    /// The length of each reply that it got, with its parts in the clear.
    pub replies: Vec<(usize, Vec<String>)>,
    pub(crate) wire: W,
    pub(crate) invitation: Invitation,
    pub(crate) token: Option<Secret>,
    pub(crate) client: Option<Client>,
}

impl Phone {
    /// A phone that has scanned the link, and has not connected yet.
    pub fn new(link: &str) -> Self {
        let (address, invitation) = Invitation::parse(link).expect("a link");
        Self::on(Tcp { address, socket: None }, invitation)
    }

    /// A phone that has kept its token from an earlier visit.
    pub fn returning(link: &str, token: [u8; 16]) -> Self {
        Self { token: Some(Secret(token)), ..Self::new(link) }
    }
}

impl<W: Wire> Phone<W> {
    pub(crate) fn on(wire: W, invitation: Invitation) -> Self {
        Self { page: Page::default(), replies: Vec::new(), wire, invitation, token: None, client: None }
    }

    /// Its token's bytes, once it has one.
    pub fn token(&self) -> Option<[u8; 16]> {
        self.token.map(|token| token.0)
    }

    /// Shakes hands, and gets a whole frame.
    pub fn connect(&mut self) -> Result<(), Failure> {
        self.shake_hands()?;
        self.page = Page::default();
        let inputs = vec![json!({ "type": "languages", "tags": ["en"] }), json!({ "type": "less-motion" })];
        self.exchange(Lane::Input, &Request { token: self.token, inputs })
    }

    pub(crate) fn shake_hands(&mut self) -> Result<(), Failure> {
        let handshake = Handshake::new(&self.invitation);
        let answer =
            self.wire.post(&format!("/hello/{}", self.invitation.role.name()), &handshake.message)?;
        self.client = Some(handshake.finish(&answer).expect("the lender's answer"));
        Ok(())
    }

    /// With no inputs, this brings the page up to date.
    pub fn send(&mut self, inputs: Vec<Value>) -> Result<(), Failure> {
        self.exchange(Lane::Input, &Request { token: None, inputs })
    }

    /// Waits for news.
    pub fn poll(&mut self) -> Result<(), Failure> {
        self.exchange(Lane::Poll, &Request::default())
    }

    fn exchange(&mut self, lane: Lane, request: &Request) -> Result<(), Failure> {
        let body = self.client.as_mut().ok_or(Failure::Unreachable)?.request(lane, request);
        let reply = self.wire.post("/link", &body)?;
        self.receive(&reply)
    }

    pub(crate) fn receive(&mut self, reply: &[u8]) -> Result<(), Failure> {
        let opened = self.client.as_ref().and_then(|client| client.open(reply)).expect("the lender's reply");
        self.token = opened.header.token.or(self.token);
        for part in &opened.parts {
            self.page.apply(part);
        }
        self.replies.push((reply.len(), opened.parts));
        opened.header.end.map_or(Ok(()), |end| Err(Failure::Ended(end)))
    }

    /// Waits until the page is as wanted. Like the real page, it connects again whenever it must.
    pub fn wait_until(&mut self, what: &str, is_wanted: impl Fn(&Page) -> bool) {
        let (start, mut result) = (Instant::now(), self.send(Vec::new()));
        while result.is_err() || !is_wanted(&self.page) {
            assert!(start.elapsed() < TIMEOUT, "never came: {what} ({result:?}) in {}", self.page.0["page"]);
            result = match result {
                Ok(()) => self.poll(),
                Err(_) => self.connect().inspect_err(|_| self.wire.pause(PAUSE)),
            };
        }
    }

    pub fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |page| page.says(text));
    }

    /// Waits for a control whose label starts so, and presses it.
    pub fn tap(&mut self, label: &str) {
        self.wait_until(label, |page| page.control(label).is_some());
        let press = self.page.control(label).map(|control| self.page.press(control));
        self.send(Vec::from_iter(press)).expect("the tap is answered");
    }

    /// Types a name, and waits for the lobby or the table.
    pub fn arrive(&mut self, name: &str) {
        self.enter("page", name);
        self.wait_until("the table", |page| page.0["chat"].is_object());
    }

    /// Whether this connection's keys open a reply.
    pub fn can_read(&self, reply: &[u8]) -> bool {
        self.client.as_ref().is_some_and(|client| client.open(reply).is_some())
    }

    pub fn chat(&mut self, line: &str) {
        self.enter("chat", line);
    }

    /// Types in the first field of a document.
    pub fn enter(&mut self, document: &str, text: &str) {
        self.wait_until("a field", |page| page.enter(document, text).is_some());
        self.send(Vec::from_iter(self.page.enter(document, text))).expect("the text is answered");
    }
}
