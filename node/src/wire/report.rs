//! What a player's computer tells the others about its people during a game. None of it is signed, or changes the game.

use crate::api::PersonId;
use serde::{Deserialize, Serialize};
use waxseal_engine::Seat;
use waxseal_protocol::{Name, TableId};

/// One computer's people at one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub table: TableId,
    /// The seats that its people have.
    pub seats: Vec<SeatReport>,
    /// How many of them have a vote.
    pub voters: u8,
    /// How many of those have said yes in the open ballot, while the computer still waits for the rest.
    pub yeses: u8,
    /// A latecomer's request for one of its bots' seats.
    pub request: Option<SeatRequest>,
    /// Its people's answer to the request with this serial.
    pub answer: Option<(u64, bool)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatReport {
    pub seat: Seat,
    pub stand_in: bool,
    pub is_away: bool,
    /// The person who has taken the seat from its bot.
    pub latecomer: Option<(PersonId, Name)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatRequest {
    pub serial: u64,
    pub seat: Seat,
    pub name: Name,
}
