//! The bodies of requests and replies after the handshake. Numbers are big-endian.
//!
//! ```text
//! request   the connection's id (16), its number (4), one Noise message with that number as its nonce
//!           in it: a Request as JSON, and spaces up to a multiple of 512 bytes
//! reply     its number (4), Noise messages with the nonces number × 65,536 + 0, 1, …; all but the last are full
//!           in them: the count of parts (4), the parts, and zeros up to a coarse step
//! part      whether it is deflated (1), its length (4), JSON. The first part is a Header
//! ```
//!
//! Inputs take the even numbers and polls the odd ones. Request 0 is the greeting. Replies are numbered in
//! the order in which they were made, whichever request carries them.

use super::invitation::Secret;
use super::noise::Transport;
use crate::limits::INPUTS_AT_ONCE;
use flate2::Compression;
use flate2::read::ZlibEncoder;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::io::Read;

pub const NOISE_MESSAGE: usize = 65_535;
pub const TAG: usize = 16;
/// A shorter part is not deflated, since the browser would take longer to inflate it than to get it.
const DEFLATED_FROM: usize = 512;
const SMALLEST_STEP: usize = 1 << 10;
const LARGEST_STEP: usize = 16 << 10;

pub type ConnectionId = [u8; 16];

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Request {
    /// Only a greeting has one.
    pub token: Option<Secret>,
    pub inputs: Vec<Value>,
}

/// What the link itself has to say in a reply.
#[derive(Default, Serialize, Deserialize)]
pub struct Header {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<Secret>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end: Option<End>,
}

/// Why a connection shows no screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    /// The link was renewed, and the browser has no token.
    Refused,
    /// Another tab has the screen.
    Moved,
    /// The lender has too many screens.
    Full,
    /// The owner has ended the program.
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Input = 0,
    Poll = 1,
}

/// The lender's end of one connection.
pub struct Channel {
    transport: Transport,
    /// The number that each lane's next request must have.
    expected: [u64; 2],
    replies: u32,
}

impl Channel {
    pub fn new(transport: Transport) -> Self {
        Self { transport, expected: [0, 1], replies: 0 }
    }

    /// Opens what follows a request's id. Junk, and a request that is out of its turn, change nothing.
    pub fn open(&mut self, body: &[u8]) -> Option<(Lane, Request)> {
        let (number, sealed) = body.split_first_chunk()?;
        let number = u64::from(u32::from_be_bytes(*number));
        let lane = if number.is_multiple_of(2) { Lane::Input } else { Lane::Poll };
        if number != self.expected[lane as usize] {
            return None;
        }
        let mut plaintext = vec![0; sealed.len()];
        let length = self.transport.read_message(number, sealed, &mut plaintext).ok()?;
        let request: Request = serde_json::from_slice(&plaintext[..length]).ok()?;
        if request.inputs.len() > INPUTS_AT_ONCE {
            return None;
        }
        self.expected[lane as usize] += 2;
        Some((lane, request))
    }

    /// Makes the next reply. Each part is deflated alone, so that no part's length depends on another's text.
    pub fn seal(&mut self, header: &Header, parts: &[String]) -> Option<Vec<u8>> {
        let number = self.replies;
        self.replies = number.checked_add(1)?;
        let mut plaintext = u32::try_from(1 + parts.len()).ok()?.to_be_bytes().to_vec();
        for part in [&serde_json::to_string(header).ok()?].into_iter().chain(parts) {
            append(&mut plaintext, part.as_bytes())?;
        }
        plaintext.resize(padded(plaintext.len()), 0);

        let mut body = number.to_be_bytes().to_vec();
        for (index, piece) in plaintext.chunks(NOISE_MESSAGE - TAG).enumerate() {
            let start = body.len();
            body.resize(start + piece.len() + TAG, 0);
            self.transport.write_message(reply_nonce(number, index)?, piece, &mut body[start..]).ok()?;
        }
        Some(body)
    }
}

pub fn reply_nonce(number: u32, index: usize) -> Option<u64> {
    Some((u64::from(number) << 16) | u64::from(u16::try_from(index).ok()?))
}

fn append(plaintext: &mut Vec<u8>, part: &[u8]) -> Option<()> {
    let (is_deflated, mut deflated) = (part.len() >= DEFLATED_FROM, Vec::new());
    if is_deflated {
        ZlibEncoder::new(part, Compression::default()).read_to_end(&mut deflated).ok()?;
    }
    let bytes = if is_deflated { &deflated } else { part };
    plaintext.push(is_deflated.into());
    plaintext.extend(u32::try_from(bytes.len()).ok()?.to_be_bytes());
    plaintext.extend(bytes);
    Some(())
}

/// The steps are 1, 2, 4, 8 and 16 kB, and then each multiple of 16 kB.
fn padded(length: usize) -> usize {
    length.next_multiple_of(length.next_power_of_two().clamp(SMALLEST_STEP, LARGEST_STEP))
}
