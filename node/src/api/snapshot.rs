//! All that a node has to show, at one moment.

mod home;
mod lobby;
mod table;

pub use home::{Compatibility, Discovery, NearbyTable, NetworkStatus, SavedGame, TableStage};
pub use lobby::{Acquaintance, LobbySeat, LobbyView, Person};
pub use table::{BallotOutcome, BallotView, Finish, SeatStatus, TablePhase, TableView};

use super::{Joining, Notice, Settings, Shared};
use waxseal_engine::Seat;
use waxseal_protocol::MachineKey;

/// All that a node has to show, at one moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    /// The player's name.
    pub name: String,
    /// The fingerprint of this computer's key.
    pub fingerprint: String,
    /// The remembered settings.
    pub settings: Settings,
    /// How the network is doing.
    pub network: NetworkStatus,
    /// The tables on the network, by title.
    pub nearby: Vec<NearbyTable>,
    /// The games that can be resumed, latest first.
    pub unfinished: Shared<Vec<SavedGame>>,
    /// The games that have a record, latest first.
    pub past: Shared<Vec<SavedGame>>,
    /// Where the player is.
    pub location: Location,
    /// The group around the lobby or table, which stays together from game to game.
    pub group: GroupView,
    /// What went wrong and has not been dismissed, oldest first.
    pub notices: Vec<PostedNotice>,
}

/// Where the player is.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Location {
    /// At no table.
    #[default]
    Home,
    /// Looking for a table, or asking to be let in.
    Joining(Shared<Joining>),
    /// At a table whose game has not started.
    Lobby(Box<LobbyView>),
    /// At a game, until they leave it.
    Table(Box<TableView>),
}

/// The group around a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GroupView {
    /// Those who are watching.
    pub spectators: Vec<Attendee>,
    /// Whether the host allows no spectators.
    pub bars_spectators: bool,
    /// Those whom the host has removed.
    pub removed: Vec<Attendee>,
    /// Whether the table's password must be typed again here before this computer can let a newcomer in.
    pub needs_password: bool,
    /// What was said, oldest first.
    pub chat: Shared<Vec<ChatLine>>,
    /// The latest nudge that this player got.
    pub nudge: Option<Nudge>,
    /// The evening so far, most wins first.
    pub tally: Vec<Score>,
}

/// Somebody who has no seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attendee {
    /// The key of their computer.
    pub key: MachineKey,
    /// Their name.
    pub name: String,
}

/// One line of chat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChatLine {
    /// A later line has a greater id.
    pub id: u64,
    /// Who said it.
    pub name: String,
    /// Their seat then; none for a spectator.
    pub seat: Option<Seat>,
    /// One line of harmless text.
    pub text: String,
}

/// A request for this player's attention.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nudge {
    /// A later nudge has a greater id.
    pub id: u64,
    /// Who asks.
    pub name: String,
}

/// How one player has done this evening, in games that were fair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// The player's name.
    pub name: String,
    /// How many they won.
    pub wins: u32,
    /// How many they played.
    pub games: u32,
}

/// A notice that waits to be dismissed.
#[derive(Clone, Debug, PartialEq)]
pub struct PostedNotice {
    /// A later notice has a greater id.
    pub id: u64,
    /// What happened.
    pub notice: Notice,
}
