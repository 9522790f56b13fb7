//! All that a browser can make the lender hold or do. `docs/phones.md` states the same numbers.

use crate::rate::Rate;
use std::time::Duration;

/// Open sockets. One more closes the oldest of the address that has the most.
pub const SOCKETS: usize = 128;
/// The bytes of a request's line and headers.
pub const HEAD_BYTES: usize = 32 << 10;
/// The bytes of a request's body.
pub const BODY_BYTES: usize = 16 << 10;
/// How long a socket may take to send a request's head, which includes the time for which it is idle.
pub const HEAD_TIME: Duration = Duration::from_secs(60);
/// How long the body may then take.
pub const BODY_TIME: Duration = Duration::from_secs(10);

/// The handshakes of one address.
pub(crate) const HANDSHAKES: Rate = Rate { per_second: 10, burst: 40 };
/// Connections that show no screen: those that are new, and those that were ended. One more drops the oldest.
pub const SPARE_CONNECTIONS: usize = 256;
/// The inputs in one request.
pub const INPUTS_AT_ONCE: usize = 64;
/// The inputs of one screen. A request counts as one more, and a greeting as [`GREETING_COST`] more.
pub(crate) const INPUTS: Rate = Rate { per_second: 60, burst: 600 };
/// A greeting is answered with a whole frame, and all of a game's art.
pub(crate) const GREETING_COST: u32 = 30;

/// The screens of one lender: phones and TVs, with or without a place at the table.
pub const SCREENS: usize = waxseal_node::limits::GUESTS;
/// The shortest time between two frames that no input has asked for.
pub(crate) const FRAME_GAP: Duration = Duration::from_millis(50);
/// How long a poll is held if there is nothing to say.
pub(crate) const POLL_TIME: Duration = Duration::from_secs(25);
/// How long a connection lasts while it has no request here. A slow phone may still be reading its last reply.
pub(crate) const SILENCE: Duration = Duration::from_secs(10);

/// How long a link to the owner's page may lie unused.
pub const OWNER_LINK_TIME: Duration = Duration::from_secs(5 * 60);
