//! The fuzz targets for what a browser sends.

use super::Failure;
use super::client::Client;
use super::page::Page;
use super::phone::{Phone, Wire};
use super::rig::{Direct, Rig};
use crate::limits::BODY_BYTES;
use crate::link::envelope::Lane;
use crate::link::{Invitation, Keys, Role, Secret};
use crate::post::Inbox;
use serde_json::json;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::net::Ipv4Addr;
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use waxseal_engine::{Skill, games};
use waxseal_node::{Action, Command, Hosting, NodeHandle, Settings};

/// Dealing a game costs as much as a hundred inputs, so this many share one. An input that does harm may therefore
/// need those before it.
const INPUTS_OF_A_VISIT: u32 = 400;
/// How many reads find nothing before a socket is closed. The server drops a request whose sender has gone.
const PAUSES: u8 = 8;
/// The stages before those at each game.
const NAMING: u8 = 0;
const LOBBY: u8 = 1;
/// The ways by which an input reaches the lender. Any higher byte is a request of the connection.
const HANDSHAKE: u8 = 0;
const UNSEALED: u8 = 1;
const GREETING: u8 = 2;
const TAPS: u8 = 3;
const POLL: u8 = 4;

thread_local! {
    static VISITS: RefCell<BTreeMap<u8, Visit>> = RefCell::default();
}

/// Gives the web server the bytes of one socket, and reads them as a link too.
pub fn http(input: &[u8]) {
    let (inbox, _) = Inbox::new();
    let socket = Socket { unread: input, pauses: PAUSES };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build().expect("a runtime");
    runtime.block_on(crate::http::serve(socket, Ipv4Addr::LOCALHOST.into(), inbox));
    Invitation::parse(&String::from_utf8_lossy(input));
}

/// A socket whose peer sends some bytes, takes every reply, and then closes it.
struct Socket<'a> {
    unread: &'a [u8],
    pauses: u8,
}

impl AsyncRead for Socket<'_> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        into: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        if self.unread.is_empty() && self.pauses > 0 {
            self.pauses -= 1;
            cx.waker().wake_by_ref();
            return Poll::Pending;
        }
        let (read, unread) = self.unread.split_at(self.unread.len().min(into.remaining()));
        into.put_slice(read);
        self.unread = unread;
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Socket<'_> {
    fn poll_write(self: Pin<&mut Self>, _: &mut Context<'_>, reply: &[u8]) -> Poll<io::Result<usize>> {
        Poll::Ready(Ok(reply.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

/// Inputs for [`http`] to start from.
pub fn http_seeds() -> Vec<Vec<u8>> {
    let post = "Host: [::1]:7530\r\nOrigin: http://[::1]:7530";
    let seeds = [
        "GET /tv HTTP/1.1\r\nHost: 192.0.2.1:7530\r\nAccept-Encoding: gzip\r\nIf-None-Match: W/\"0\"\r\n\r\n"
            .to_owned(),
        "HEAD /icons.json HTTP/1.1\r\nHost: localhost\r\n\r\n".to_owned(),
        format!("POST /hello/seat HTTP/1.1\r\n{post}\r\nContent-Length: 1000\r\n\r\nbody"),
        format!(
            "POST /link HTTP/1.1\r\n{post}\r\nTransfer-Encoding: chunked\r\n\r\n4\r\nbody\r\n0\r\n\r\nGET"
        ),
        Keys::random().invitation(Role::Tv).link(([192, 0, 2, 1], 7530).into()),
    ];
    seeds.map(String::into_bytes).into()
}

/// Sends the lender a body. The first byte is the guest's stage, and the second the way. Whatever comes, the guest
/// must still be served afterwards.
pub fn request(input: &[u8]) {
    let [stage, way, body @ ..] = &input[..input.len().min(BODY_BYTES)] else { return };
    let stage = stage % stages();
    let mut visit =
        VISITS.with_borrow_mut(|visits| visits.remove(&stage)).unwrap_or_else(|| Visit::at(stage));
    visit.with_phone(|rig, phone| {
        match *way {
            HANDSHAKE => _ = phone.wire.post("/hello/seat", body),
            UNSEALED => {
                let id = client(phone).id;
                _ = phone.wire.post("/link", &[&id, body].concat());
            }
            GREETING => {
                let mut stranger = rig.phone(Role::Tv);
                stranger.shake_hands().expect("a handshake");
                send_sealed(&mut stranger, Lane::Input, body);
            }
            TAPS => tap(phone, body),
            POLL => send_sealed(phone, Lane::Poll, body),
            _ => send_sealed(phone, Lane::Input, body),
        }
        let token = phone.token();
        rig.pass(Duration::from_secs(2));
        phone.send(Vec::new()).or_else(|_| phone.connect()).expect("the guest is served");
        assert_eq!(phone.token(), token);
    });
    visit.inputs += 1;
    if visit.inputs < INPUTS_OF_A_VISIT {
        VISITS.with_borrow_mut(|visits| visits.insert(stage, visit));
    }
}

/// Inputs for [`request`] to start from: each way and each kind of input, at each stage.
pub fn request_seeds() -> Vec<Vec<u8>> {
    let greeting =
        json!({ "token": Secret([1; 16]), "inputs": [{ "type": "muted" }, { "type": "less-motion" }] });
    let mut seeds = Vec::new();
    for stage in 0..stages() {
        let page = Visit::at(stage).page;
        let mut inputs = vec![
            json!({ "type": "point", "at": [40.5, 1e3] }),
            json!({ "type": "languages", "tags": ["ru"] }),
        ];
        inputs.extend(["page", "chat"].into_iter().filter_map(|document| page.enter(document, "Ann")));
        inputs.extend(page.controls().into_iter().take(2).map(|control| page.press(control)));
        let mut add = |way, body: &[u8]| seeds.push([&[stage, way], body].concat());
        add(HANDSHAKE, &[9; 48]);
        add(UNSEALED, &[0; 21]);
        add(GREETING, greeting.to_string().as_bytes());
        add(TAPS, &[0, 1, 2]);
        add(POLL, b"{}");
        for input in inputs {
            add(u8::MAX, json!({ "inputs": [input] }).to_string().as_bytes());
        }
    }
    seeds
}

fn stages() -> u8 {
    LOBBY + 1 + games::all().len() as u8
}

fn client<'a>(phone: &'a mut Phone<Direct<'_>>) -> &'a mut Client {
    phone.client.as_mut().expect("a connection")
}

/// Sends any plaintext under the connection's keys.
fn send_sealed(phone: &mut Phone<Direct<'_>>, lane: Lane, plaintext: &[u8]) {
    let request = client(phone).seal(lane, plaintext);
    match phone.wire.post("/link", &request) {
        Ok(reply) => _ = phone.receive(&reply),
        Err(Failure::Status(400)) => client(phone).take_back(lane),
        Err(_) => {}
    }
}

/// A control's key cannot be guessed, so each byte picks one of those on the page.
fn tap(phone: &mut Phone<Direct<'_>>, picks: &[u8]) {
    for &pick in picks.iter().take(6) {
        let controls = phone.page.controls();
        let press = controls.get(usize::from(pick) % controls.len().max(1)).map(|it| phone.page.press(it));
        let _ = phone.send(Vec::from_iter(press));
    }
}

/// A lender, and what its guest's phone keeps between requests.
struct Visit {
    rig: Rig,
    page: Page,
    token: Option<Secret>,
    client: Option<Client>,
    inputs: u32,
}

impl Visit {
    /// The guest is asked for a name, or is in a lobby, or plays one of the games against bots.
    fn at(stage: u8) -> Self {
        let game = games::all()[usize::from(stage) % games::all().len()];
        let seats = *game.info().seats.start();
        let rig = Rig::hosting(Hosting { bots: vec![Skill::Random; seats - 2], ..Hosting::new(game, seats) });
        rig.node.send(Command::Configure(Settings { bot_pause: 0, ..Settings::default() }));
        let mut visit = Self { rig, page: Page::default(), token: None, client: None, inputs: 0 };
        visit.with_phone(|rig, phone| {
            phone.connect().expect("a connection");
            if stage > NAMING {
                phone.arrive("Ann");
            }
            if stage > LOBBY {
                phone.tap("I am ready");
                rig.node.send(Action::Start.into());
                rig.node.send(Action::PlayForMe(true).into());
                phone.connect().expect("a connection");
            }
        });
        visit
    }

    fn with_phone(&mut self, run: impl FnOnce(&Rig, &mut Phone<Direct<'_>>)) {
        let mut phone = self.rig.phone(Role::Seat);
        (phone.page, phone.token, phone.client) =
            (std::mem::take(&mut self.page), self.token, self.client.take());
        run(&self.rig, &mut phone);
        (self.page, self.token, self.client) = (phone.page, phone.token, phone.client);
    }
}
