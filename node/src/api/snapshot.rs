//! All that a node has to show, at one moment.

mod home;
mod lobby;
mod person;
mod table;

pub use home::{Compatibility, Discovery, NearbyTable, NetworkStatus, SavedGame, TableStage, Wins};
pub use lobby::{Acquaintance, LobbySeat, LobbyView, Person};
pub use person::{
    Attendee, ChatLine, Claimable, GroupView, Location, Nudge, PersonView, PostedNotice, Score, Standing,
};
pub use table::{BallotOutcome, BallotView, Finish, Proposal, SeatStatus, TableEvent, TablePhase, TableView};

use super::{PersonId, Screen, ServerState, Settings, Shared, Token, TokenHash};
use std::time::Instant;

/// All that a node has to show, at one moment. A view that has not changed is the very one of the last snapshot.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Snapshot {
    /// Whether the owner has chosen a name. If not, they are called after their account.
    pub has_name: bool,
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
    /// How each person has done in each game, in those records. The most wins come first.
    pub wins: Shared<Vec<Wins>>,
    /// What the computer's owner sees.
    pub owner: Shared<PersonView>,
    /// What the whole room may see.
    pub public: Shared<PersonView>,
    /// The other people who use this computer.
    pub guests: Vec<Guest>,
    /// What the web server needs to know.
    pub lending: Lending,
}

impl Snapshot {
    /// The view of one of this computer's people.
    pub fn person(&self, id: PersonId) -> Option<&Shared<PersonView>> {
        self.people().find(|view| view.id == id)
    }

    /// The guest whose seat this token opens. A claim that is granted moves a token to another guest.
    pub fn guest_with(&self, token: &Token) -> Option<&Guest> {
        let hash = Some(token.hash());
        self.guests.iter().find(|guest| guest.token == hash)
    }

    /// The views of the owner, and then of those who share the window.
    pub fn at_the_window(&self) -> impl Iterator<Item = &Shared<PersonView>> {
        self.people().filter(|view| view.id == PersonId::OWNER || view.screen == Screen::Window)
    }

    pub(crate) fn people(&self) -> impl Iterator<Item = &Shared<PersonView>> {
        [&self.owner].into_iter().chain(self.guests.iter().map(|guest| &guest.view))
    }
}

/// Somebody who shares this computer's window, or reaches it with a browser.
#[derive(Clone, Debug, PartialEq)]
pub struct Guest {
    /// What they see.
    pub view: Shared<PersonView>,
    /// When their browser was last heard, if it is away.
    pub away: Option<Instant>,
    /// The name on the browser's seat that they claim without its token.
    pub asks_for: Option<String>,
    pub(crate) token: Option<TokenHash>,
}

impl Guest {
    /// A guest who is here, and has no token.
    pub fn new(view: PersonView) -> Self {
        Self { view: view.into(), away: None, asks_for: None, token: None }
    }
}

/// The state of a computer's lending.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lending {
    /// How many seats are kept for its phones.
    pub phones: usize,
    /// Whether it has all the guests that it can take.
    pub is_full: bool,
    /// What the web server asked to have stored, in this run or with the game that was resumed.
    pub server: Option<ServerState>,
    /// The table that a browser would come to.
    pub invitation: Option<Invitation>,
}

/// All that a browser may see of a table before it has arrived.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Invitation {
    /// Its title.
    pub title: String,
    /// The id of its game.
    pub game: String,
    /// The name of this computer's owner.
    pub lender: String,
    /// How many seats a phone here could take.
    pub free: usize,
    /// Whether its game has started.
    pub has_started: bool,
}
