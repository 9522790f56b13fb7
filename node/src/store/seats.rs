//! The file with a computer's people at one game. It holds secrets, and goes with the journal.

use crate::api::{PersonId, Screen, ServerState, TokenHash};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use waxseal_engine::Seat;
use waxseal_protocol::Name;

/// What gives each person their seat back after a resume. An owner who is alone and has no notes needs none.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SeatsFile {
    pub server: Option<ServerState>,
    #[serde(rename = "person")]
    pub people: Vec<StoredPerson>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredPerson {
    pub id: PersonId,
    pub name: Name,
    pub screen: Screen,
    pub token: Option<TokenHash>,
    pub seat: Option<Seat>,
    pub has_left: bool,
    pub is_removed: bool,
    pub has_lost_a_seat: bool,
    pub stand_in: bool,
    pub skips_forced: bool,
    pub notes: Arc<str>,
}
