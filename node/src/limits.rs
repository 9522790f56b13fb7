//! How much a node accepts. Each limit is well above what a real table needs.

use std::ops::RangeInclusive;
use std::time::Duration;

/// The most characters in a line of chat.
pub const CHAT_LENGTH: usize = 300;
/// How many lines of chat are kept.
pub const CHAT_LINES: usize = 500;
/// How many lines of chat, and nudges, one person may send in ten seconds.
pub const CHAT_RATE: usize = 10;
/// How many of those all the people of one computer may send in ten seconds.
pub const COMPUTER_CHAT_RATE: usize = 40;
/// How many of one computer's lines are passed on in ten seconds, to all those whom they cannot reach.
pub const CHAT_RELAYS: usize = 60;
/// How many computers can watch one table.
pub const SPECTATORS: usize = 16;
/// How many guests one computer can have: those who share its window, phones and TVs.
pub const GUESTS: usize = 24;
/// The most bytes in one seat's notes.
pub const NOTES: usize = 16 << 10;
/// The most bytes in the web server's state.
pub const SERVER_STATE: usize = 1 << 10;
/// The seconds that the clock can give for a decision.
pub const CLOCK: RangeInclusive<u16> = 1..=3600;
/// How many of a game's changes of hands are kept for its log.
pub const TABLE_EVENTS: usize = 100;
/// How many contacts of a roster are read.
pub const ROSTER: usize = 256;
/// How often in ten seconds one computer may ask to be let in. Each answer can be large.
pub const JOIN_REQUESTS: usize = 20;
/// How many wrong passwords a table checks in ten seconds.
pub const WRONG_PASSWORDS: usize = 5;
/// How many of those whom a host has removed are kept out. The earliest make room.
pub const REMOVED: usize = 64;
/// How many challenges for the password a newcomer answers. Each answer lets a false table try one guess.
pub const PASSWORD_TRIES: usize = 4;
/// How many challenges for the password a member answers in ten seconds. A spectator answers every player.
pub const PASSWORD_ANSWERS: usize = 16;
/// How many connections there can be to computers that are not at the table.
pub const STRANGERS: usize = 64;
/// How many connections can be in their handshake.
pub const HANDSHAKES: usize = 48;
/// How many of those can come from one IP address.
pub const HANDSHAKES_PER_ADDRESS: usize = 16;
/// How long a handshake may take.
pub const HANDSHAKE_TIME: Duration = Duration::from_secs(10);
/// How long a link may be silent before it is given up, and dialled again.
pub const SILENCE: Duration = Duration::from_secs(8);
/// How many addresses that mDNS announces are kept.
pub const ADDRESSES: usize = 256;
/// How many addresses are kept for one computer.
pub const ADDRESSES_PER_PEER: usize = 8;
/// The most bytes in a journal.
pub const JOURNAL: u64 = 256 << 20;

/// What one computer may send, and leave unread.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    /// The most bytes in a frame. A larger one closes the link.
    pub frame: usize,
    /// How many frames a second are read.
    pub rate: u32,
    /// How many bytes can wait to be sent to it before the link is closed.
    pub backlog: usize,
}

/// For a computer that is not at the table.
pub const STRANGER: Allowance = Allowance { frame: 4 << 10, rate: 20, backlog: 256 << 10 };
/// For a spectator.
pub const SPECTATOR: Allowance = Allowance { frame: 16 << 10, rate: 200, backlog: 4 << 20 };
/// For a player.
pub const PLAYER: Allowance = Allowance { frame: (1 << 20) + 1024, rate: 20_000, backlog: 32 << 20 };
