//! What one person sees.

use super::{LobbyView, TableView};
use crate::api::{Joining, Notice, PersonId, Screen, Shared, Who};
use waxseal_engine::Seat;

/// All that one screen may show. It holds no secret of another seat.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PersonView {
    /// Whose it is.
    pub id: PersonId,
    /// Their name.
    pub name: String,
    /// What they look at.
    pub screen: Screen,
    /// Whether they have a seat.
    pub standing: Standing,
    /// Where they are. It is home for somebody who may not see the table.
    pub location: Location,
    /// The group around the lobby or table, which stays together from game to game.
    pub group: GroupView,
    /// What went wrong for them and has not been dismissed, oldest first. Those at the window share one list.
    pub notices: Vec<PostedNotice>,
    /// The seats that they could ask for.
    pub claimable: Vec<Claimable>,
    /// The one of those that they are asking for.
    pub claim: Option<Seat>,
}

impl PersonView {
    /// The lobby that they see.
    pub fn lobby(&self) -> Option<&LobbyView> {
        if let Location::Lobby(lobby) = &self.location { Some(lobby) } else { None }
    }

    /// The game that they see.
    pub fn table(&self) -> Option<&TableView> {
        if let Location::Table(table) = &self.location { Some(table) } else { None }
    }
}

/// What place a person has at their computer's table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Standing {
    /// There is no table, or they have left it or were refused.
    #[default]
    Outside,
    /// The host has not answered yet.
    Asking,
    /// The table is full. They get a seat as soon as there is one.
    Waiting,
    /// They are a spectator.
    Watching,
    /// They have a seat.
    Seated,
}

/// A seat on this computer that somebody with none can ask for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claimable {
    /// Which seat.
    pub seat: Seat,
    /// The name on it.
    pub name: String,
    /// A bot's seat needs every player's consent. A browser's needs the lender's.
    pub is_bot: bool,
}

/// Where a person is.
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
    /// Whether the host lets no other computer lend seats.
    pub bars_lending: bool,
    /// Whether this person is the host, and so can arrange the table.
    pub is_host: bool,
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
    /// Who they are.
    pub who: Who,
    /// Their name.
    pub name: String,
    /// What they look at.
    pub screen: Screen,
    /// The name of the computer that they use, unless it is their own.
    pub lender: Option<String>,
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
