//! One browser's screen, and the connection that shows it.
//!
//! A screen runs only while a request waits to carry its frame. So a slow phone skips frames, and nothing queues.

use super::door::{Connection, Door};
use crate::frame::Encoder;
use crate::limits::{FRAME_GAP, INPUTS, POLL_TIME, SILENCE};
use crate::link::envelope::{ConnectionId, End, Header, Lane, Request};
use crate::link::{Role, Secret};
use crate::post::{Refusal, Reply};
use crate::rate::Allowance;
use sha2::{Digest, Sha256};
use std::time::{Duration, Instant};
use waxseal_gui::remote::{self, Output, RemoteScreen, Sight};
use waxseal_node::{
    Command, Invitation, Lend, NodeHandle, PersonId, PersonView, Screen, Shared, Snapshot, Token,
};

/// A frame that nobody asked for gives way to inputs for this long.
const INPUTS_LEAD: Duration = Duration::from_millis(200);

/// A token, with the kind of link that it came by.
#[derive(Clone, Copy, PartialEq)]
pub struct Pass {
    pub role: Role,
    pub token: Secret,
}

impl Pass {
    /// The role is hashed in, so a seat's token opens nothing through the TV's link.
    pub fn for_node(self) -> Token {
        Token(Sha256::new().chain_update(self.role.name()).chain_update(self.token.0).finalize().into())
    }

    fn screen(self) -> Screen {
        match self.role {
            Role::Seat => Screen::Phone,
            Role::Tv => Screen::Tv,
            Role::Owner => Screen::Window,
        }
    }
}

/// All that a guest's screen is given.
#[derive(Clone, Default, PartialEq)]
struct Known {
    person: Option<Shared<PersonView>>,
    invitation: Option<Invitation>,
    is_full: bool,
    join_link: Option<String>,
}

pub struct Browser {
    pub pass: Pass,
    /// When its last authentic request came.
    pub heard: Instant,
    pub screen: RemoteScreen,
    known: Known,
    allowance: Allowance,
    session: Option<Session>,
}

/// What lasts as long as one connection.
struct Session {
    connection: Connection,
    encoder: Encoder,
    /// The token, until the first reply has carried it.
    token: Option<Secret>,
    /// The requests that wait for their answers, and when each came.
    input: Option<(Reply, Instant)>,
    poll: Option<(Reply, Instant)>,
    /// When a request last stopped waiting here.
    released: Instant,
    /// When the screen last ran, and from when its frame is out of date.
    shown: Instant,
    stale: Option<Instant>,
}

impl Browser {
    pub fn new(pass: Pass, now: Instant) -> Self {
        let (screen, known) = (RemoteScreen::new(pass.screen()), Known::default());
        Self { pass, heard: now, screen, known, allowance: Allowance::default(), session: None }
    }

    pub fn person(&self) -> Option<PersonId> {
        self.known.person.as_ref().map(|person| person.id)
    }

    pub fn connection(&self) -> Option<&Connection> {
        self.session.as_ref().map(|session| &session.connection)
    }

    pub fn has_connection(&self, id: &ConnectionId) -> bool {
        self.connection().is_some_and(|connection| connection.id == *id)
    }

    /// Counts a request and its inputs against the screen's rate, and returns whether they are within it.
    pub fn spend(&mut self, now: Instant, cost: u32, request: &Request) -> bool {
        self.allowance.spend(INPUTS, cost + request.inputs.len() as u32, now)
    }

    pub fn connect(&mut self, now: Instant, connection: Connection, greeting: Request, reply: Reply) {
        self.heard = now;
        self.session = Some(Session {
            connection,
            encoder: Encoder::default(),
            token: Some(self.pass.token),
            input: Some((reply, now)),
            poll: None,
            released: now,
            shown: now,
            stale: None,
        });
        self.take_inputs(greeting);
    }

    pub fn disconnect(&mut self, end: End, door: &mut Door) {
        if let Some(Session { connection, input, poll, .. }) = self.session.take() {
            door.end(connection, end, [input, poll].into_iter().flatten().map(|(reply, _)| reply));
        }
    }

    pub fn handle_request(&mut self, now: Instant, body: &[u8], reply: Reply) {
        let opened = self.session.as_mut().and_then(|session| session.connection.channel.open(body));
        let Some((lane, request)) = opened else { return reply.send(Err(Refusal::Junk)) };
        if !self.spend(now, 1, &request) {
            return reply.send(Err(Refusal::TooMany));
        }
        self.heard = now;
        let Some(session) = &mut self.session else { return };
        match lane {
            Lane::Poll => session.poll = Some((reply, now)),
            Lane::Input => {
                session.input = Some((reply, now));
                self.take_inputs(request);
            }
        }
    }

    fn take_inputs(&mut self, request: Request) {
        for input in request.inputs.into_iter().flat_map(serde_json::from_value) {
            self.screen.input(input);
        }
    }

    /// Takes from a snapshot what this browser may know. Another person's change does not even run its screen.
    pub fn look(&mut self, now: Instant, snapshot: &Snapshot, join_link: &str) {
        let known = Known {
            person: snapshot.guest_with(&self.pass.for_node()).map(|guest| guest.view.clone()),
            invitation: snapshot.lending.invitation.clone(),
            is_full: snapshot.lending.is_full,
            join_link: if self.pass.role == Role::Tv { Some(join_link.to_owned()) } else { None },
        };
        if known != self.known {
            self.known = known;
            self.outdate(now);
        }
    }

    /// Notes that what the screen is built from has changed.
    pub fn outdate(&mut self, now: Instant) {
        if let Some(session) = &mut self.session {
            session.stale = Some(session.stale.map_or(now, |since| since.min(now)));
        }
    }

    /// Answers a poll that has waited long enough, and drops a connection that has gone silent.
    pub fn handle_timeout(&mut self, now: Instant) {
        let Some(session) = &mut self.session else { return };
        if session.poll.take_if(|(reply, _)| reply.is_abandoned()).is_some() {
            session.released = now;
        } else if let Some((reply, _)) = session.poll.take_if(|(_, since)| now >= *since + POLL_TIME) {
            session.answer(now, reply, &[]);
        } else if session.input.is_none() && session.poll.is_none() && now >= session.released + SILENCE {
            self.session = None;
        }
    }

    pub fn poll_timeout(&self) -> Option<Instant> {
        let session = self.session.as_ref()?;
        let timeout =
            session.poll.as_ref().map_or(session.released + SILENCE, |(_, since)| *since + POLL_TIME);
        Some(session.frame_due().map_or(timeout, |due| due.min(timeout)))
    }

    /// If the screen should run now, its place in the queue: the earliest goes first.
    pub fn turn(&self, now: Instant) -> Option<Instant> {
        let session = self.session.as_ref()?;
        let due = session.frame_due().filter(|&due| due <= now)?;
        Some(if session.input.is_some() { due } else { due + INPUTS_LEAD })
    }

    /// Runs a guest's screen, and passes on to the node what a guest may ask.
    pub fn show(&mut self, now: Instant, node: &dyn NodeHandle) {
        let (Known { person, invitation, is_full, join_link }, pass) = (self.known.clone(), self.pass);
        let sight = Sight {
            person: person.as_deref(),
            invitation: invitation.as_ref(),
            is_full,
            join_link: join_link.as_deref(),
            computer: None,
        };
        self.run(now, sight, |request| match (request, &person) {
            (remote::Request::Arrive(name), None) => {
                node.send(Command::Lend(Lend::Arrive {
                    token: pass.for_node(),
                    name,
                    screen: pass.screen(),
                }));
            }
            (remote::Request::Act(action), Some(person)) => node.send(Command::Act(person.id, action)),
            _ => {}
        });
    }

    /// Runs the screen, hands over its requests, and sends what has changed.
    pub fn run(&mut self, now: Instant, sight: Sight<'_>, handle: impl FnMut(remote::Request)) {
        let Output { frame, requests, again } = self.screen.run(sight);
        requests.into_iter().for_each(handle);
        let Some(session) = &mut self.session else { return };
        (session.shown, session.stale) = (now, again.and_then(|delay| now.checked_add(delay)));
        let parts = session.encoder.encode(&frame);
        // An input is always answered, and a poll only with news.
        if let Some((reply, _)) = session.input.take().or_else(|| session.poll.take_if(|_| !parts.is_empty()))
        {
            session.answer(now, reply, &parts);
        }
    }
}

impl Session {
    fn frame_due(&self) -> Option<Instant> {
        match (&self.input, &self.poll) {
            (Some((_, since)), _) => Some(*since),
            (None, Some(_)) => Some(self.stale?.max(self.shown + FRAME_GAP)),
            (None, None) => None,
        }
    }

    fn answer(&mut self, now: Instant, reply: Reply, parts: &[String]) {
        self.released = now;
        self.connection.answer(reply, &Header { token: self.token.take(), end: None }, parts);
    }
}
