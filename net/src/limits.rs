//! How much a node accepts. Each limit is well above what a real table needs.

/// The most characters in a line of chat.
pub const CHAT_LENGTH: usize = 300;
/// How many lines of chat are kept.
pub const CHAT_LINES: usize = 500;
/// How many lines of chat, and nudges, one person may send in ten seconds.
pub const CHAT_RATE: usize = 10;
/// How many can watch one table.
pub const SPECTATORS: usize = 16;
/// How many wrong passwords a table checks in ten seconds.
pub const WRONG_PASSWORDS: usize = 5;
/// How many connections there can be to computers that are not at the table.
pub const STRANGERS: usize = 64;
/// How many connections can be in their handshake.
pub const HANDSHAKES: usize = 128;
/// How many of either can come from one IP address.
pub const PER_ADDRESS: usize = 32;
/// The most bytes in a frame from a computer that is not at the table.
pub const STRANGER_FRAME: usize = 4 << 10;
/// How many frames a second are read from such a computer.
pub const STRANGER_RATE: u32 = 20;
/// The most bytes in a frame from a spectator.
pub const SPECTATOR_FRAME: usize = 16 << 10;
/// How many frames a second are read from a spectator.
pub const SPECTATOR_RATE: u32 = 100;
/// The most bytes in any frame.
pub const FRAME: usize = (1 << 20) + 1024;
/// How many bytes can wait to be sent to one computer, before its link is made afresh.
pub const BACKLOG: usize = 16 << 20;
/// The most bytes in a journal.
pub const JOURNAL: u64 = 256 << 20;
