//! Shakes hands, and holds the connections that show no screen.

use crate::limits::{HANDSHAKES, SPARE_CONNECTIONS};
use crate::link::envelope::{Channel, ConnectionId, End, Header, Lane, Request};
use crate::link::{Accepted, Keys, Role, Secret, random};
use crate::post::{Refusal, Reply};
use crate::rate::Allowance;
use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::net::IpAddr;
use std::time::Instant;

/// Addresses share this many allowances, by a hash that they cannot foresee. So many addresses take no more
/// memory than one, and the handshakes of all have a limit too.
const ALLOWANCES: usize = 32;

pub struct Connection {
    pub id: ConnectionId,
    pub role: Role,
    /// Which link it was made with.
    pub secret: Secret,
    pub channel: Channel,
}

impl Connection {
    pub fn answer(&mut self, reply: Reply, header: &Header, parts: &[String]) {
        reply.send(self.channel.seal(header, parts).ok_or(Refusal::Gone));
    }
}

/// A new connection's first request, which is yet to be answered.
pub struct Greeting {
    pub connection: Connection,
    pub request: Request,
    pub reply: Reply,
}

/// A connection that awaits its greeting, or else one whose next request is told why it ended.
type Spare = (Connection, Option<End>);

#[derive(Default)]
pub struct Door {
    hasher: RandomState,
    allowances: [Allowance; ALLOWANCES],
    /// Oldest first.
    spares: VecDeque<Spare>,
}

impl Door {
    pub fn shake_hands(
        &mut self,
        now: Instant,
        keys: &Keys,
        from: IpAddr,
        role: Role,
        message: &[u8],
    ) -> Result<Vec<u8>, Refusal> {
        let allowance = &mut self.allowances[self.hasher.hash_one(from) as usize % ALLOWANCES];
        if !allowance.spend(HANDSHAKES, 1, now) {
            return Err(Refusal::TooMany);
        }
        let id = random();
        let Accepted { transport, answer, secret } =
            keys.accept(role, message, &id).ok_or(Refusal::WrongLink)?;
        self.hold(Connection { id, role, secret, channel: Channel::new(transport) }, None);
        Ok(answer)
    }

    /// Answers a request of a connection that shows no screen, unless it is a greeting.
    pub fn handle_request(&mut self, id: &ConnectionId, body: &[u8], reply: Reply) -> Option<Greeting> {
        match self.open(id, body) {
            Ok(((connection, None), Lane::Input, request)) => {
                return Some(Greeting { connection, request, reply });
            }
            Ok(((_, None), Lane::Poll, _)) => reply.send(Err(Refusal::Gone)),
            Ok(((connection, Some(end)), ..)) => self.end(connection, end, [reply]),
            Err(refusal) => reply.send(Err(refusal)),
        }
        None
    }

    /// Takes out the connection that an authentic request belongs to.
    fn open(&mut self, id: &ConnectionId, body: &[u8]) -> Result<(Spare, Lane, Request), Refusal> {
        let at = self.spares.iter().position(|(connection, _)| connection.id == *id).ok_or(Refusal::Gone)?;
        let (lane, request) = self.spares[at].0.channel.open(body).ok_or(Refusal::Junk)?;
        Ok((self.spares.remove(at).ok_or(Refusal::Gone)?, lane, request))
    }

    /// Tells the requests that wait why a connection has ended, and any that are still on their way.
    pub fn end(&mut self, mut connection: Connection, end: End, waiting: impl IntoIterator<Item = Reply>) {
        for reply in waiting {
            connection.answer(reply, &Header { token: None, end: Some(end) }, &[]);
        }
        self.hold(connection, Some(end));
    }

    fn hold(&mut self, connection: Connection, end: Option<End>) {
        if self.spares.len() == SPARE_CONNECTIONS {
            self.spares.pop_front();
        }
        self.spares.push_back((connection, end));
    }
}
