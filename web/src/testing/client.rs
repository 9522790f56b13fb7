//! The browser's end of the link, as `page/link/` has it. It does no I/O.

use crate::link::Invitation;
use crate::link::envelope::{ConnectionId, Header, Lane, NOISE_MESSAGE, Request, reply_nonce};
use crate::link::noise::{self, Transport};
use flate2::read::ZlibDecoder;
use snow::HandshakeState;
use std::io::read_to_string;

pub struct Handshake {
    state: HandshakeState,
    pub message: Vec<u8>,
}

pub struct Client {
    pub id: ConnectionId,
    transport: Transport,
    next: [u32; 2],
}

/// A reply in the clear.
pub struct Opened {
    pub header: Header,
    pub parts: Vec<String>,
}

impl Handshake {
    pub fn new(invitation: &Invitation) -> Self {
        let (state, message) = noise::initiate(invitation).expect("an invitation has a key and a secret");
        Self { state, message }
    }

    /// `None` if the answer is not the lender's to this handshake.
    pub fn finish(mut self, answer: &[u8]) -> Option<Client> {
        let mut id = ConnectionId::default();
        self.state.read_message(answer, &mut id).ok()?;
        Some(Client { id, transport: self.state.into_stateless_transport_mode().ok()?, next: [0, 1] })
    }
}

impl Client {
    /// The body of the lane's next request.
    pub fn request(&mut self, lane: Lane, request: &Request) -> Vec<u8> {
        let mut json = serde_json::to_vec(request).expect("a request is JSON");
        json.resize(json.len().next_multiple_of(512), b' ');
        self.seal(lane, &json)
    }

    /// Does the same with any plaintext.
    pub fn seal(&mut self, lane: Lane, plaintext: &[u8]) -> Vec<u8> {
        let (number, mut sealed) = (self.next[lane as usize], vec![0; NOISE_MESSAGE]);
        self.next[lane as usize] += 2;
        let length = self.transport.write_message(number.into(), plaintext, &mut sealed).expect("it fits");
        [&self.id[..], &number.to_be_bytes(), &sealed[..length]].concat()
    }

    /// Gives the lane's last number to its next request, since the lender has not counted it.
    pub fn take_back(&mut self, lane: Lane) {
        self.next[lane as usize] -= 2;
    }

    /// `None` if the reply was altered or cut short, or is another connection's.
    pub fn open(&self, body: &[u8]) -> Option<Opened> {
        let (number, sealed) = body.split_first_chunk()?;
        let (number, mut plaintext) = (u32::from_be_bytes(*number), Vec::new());
        for (index, message) in sealed.chunks(NOISE_MESSAGE).enumerate() {
            let mut piece = vec![0; message.len()];
            let length =
                self.transport.read_message(reply_nonce(number, index)?, message, &mut piece).ok()?;
            plaintext.extend(&piece[..length]);
        }
        let (count, mut rest) = plaintext.split_first_chunk()?;
        let mut parts = Vec::new();
        for _ in 0..u32::from_be_bytes(*count) {
            let ([is_deflated, length @ ..], after) = rest.split_first_chunk::<5>()?;
            let (part, after) = after.split_at_checked(u32::from_be_bytes(*length) as usize)?;
            let text =
                if *is_deflated == 1 { read_to_string(ZlibDecoder::new(part)) } else { read_to_string(part) };
            parts.push(text.ok()?);
            rest = after;
        }
        let header = serde_json::from_str(parts.first()?).ok()?;
        Some(Opened { header, parts: parts.split_off(1) })
    }
}
