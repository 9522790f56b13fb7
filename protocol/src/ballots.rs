//! Who has a vote, how votes add up, and how a carried motion moves the seats.
//!
//! The rules by which a machine casts its own votes are in `machine/voting.rs`.

pub(crate) mod seating;
pub(crate) mod tally;
