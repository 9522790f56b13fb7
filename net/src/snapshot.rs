//! All that a node has to show, at one moment.

mod home;
mod lobby;
mod table;

pub use home::{Discovery, Fit, GameRef, HostRef, Nearby, Network, SavedGame, Stage};
pub use lobby::{Acquaintance, Chair, Lobby, Person};
pub use table::{Ballot, Finish, Phase, Sitter, Table};

use crate::{Joining, Settings, Trouble};
use std::ops::Deref;
use std::sync::Arc;
use waxseal_engine::Seat;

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
    pub network: Network,
    /// The tables on the network, by title.
    pub nearby: Vec<Nearby>,
    /// The games that can be resumed, latest first.
    pub unfinished: Shared<Vec<SavedGame>>,
    /// The games that have a record, latest first.
    pub past: Shared<Vec<SavedGame>>,
    /// Where the player is.
    pub place: Place,
    /// The group around the lobby or table, which stays together from game to game.
    pub company: Company,
    /// What went wrong and has not been dismissed, oldest first.
    pub notices: Vec<Notice>,
}

/// Where the player is.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Place {
    /// At no table.
    #[default]
    Home,
    /// Looking for a table, or asking to be let in.
    Joining(Shared<Joining>),
    /// At a table whose game has not started.
    Lobby(Box<Lobby>),
    /// At a game, until they leave it.
    Table(Box<Table>),
}

/// The group around a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Company {
    /// The names of those who are watching.
    pub spectators: Vec<String>,
    /// What was said, oldest first.
    pub chat: Shared<Vec<ChatLine>>,
    /// The latest nudge that this player got.
    pub nudge: Option<Nudge>,
    /// The evening so far, most wins first.
    pub tally: Vec<Score>,
}

/// Something that somebody said.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChatLine {
    /// It is greater for a later line.
    pub id: u64,
    /// Who said it.
    pub name: String,
    /// Their seat then; none for a spectator.
    pub seat: Option<Seat>,
    /// One line of harmless text.
    pub text: String,
}

/// Somebody asks for this player's attention.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nudge {
    /// It is greater for a later nudge.
    pub id: u64,
    /// Who asks.
    pub name: String,
}

/// How one player has done this evening, in games that were fair.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// Whose it is.
    pub name: String,
    /// How many they won.
    pub wins: u32,
    /// How many they played.
    pub games: u32,
}

/// Something that the player should be told.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    /// It is greater for a later notice.
    pub id: u64,
    /// What happened.
    pub trouble: Trouble,
}

/// A value that snapshots share. Two are equal only if they are the very same one, so a change is
/// cheap to notice.
#[derive(Default)]
pub struct Shared<T: ?Sized>(pub Arc<T>);

impl<T> From<T> for Shared<T> {
    fn from(value: T) -> Self {
        Self(Arc::new(value))
    }
}

impl<T: ?Sized> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: ?Sized> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: ?Sized> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

// What is shared may hold a seat's secrets.
impl<T: ?Sized> std::fmt::Debug for Shared<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}
