//! What can be asked of a node.

use super::{Action, LinkId, PersonId, Screen, ServerState, Settings, Token, Who};
use std::time::{Duration, Instant};
use waxseal_engine::{Listing, Options, Seat, Skill};
use waxseal_protocol::TableId;

/// Something for a [`Node`](crate::Node) to do. One that does not fit the moment is ignored, and
/// one that fails leaves a [`Notice`](crate::Notice).
#[derive(Clone, Debug)]
pub enum Command {
    /// Does something for one of this computer's people. Every other command is a power of the computer itself.
    Act(PersonId, Action),
    /// Changes who uses this computer.
    Lend(Lend),
    /// Stores these settings.
    Configure(Settings),
    /// Gives the tag of the language that the window shows. A new table's title is in it.
    Speak(String),

    /// Opens a table for others to find.
    Host(Hosting),
    /// Starts a game at once, with a bot of this skill in every other seat. It needs no network.
    PlayAlone(Hosting, Skill),
    /// Sits down at a table, or watches it. A player who has a seat there gets that one back.
    Join(Joining),
    /// Rejoins an unfinished game.
    Resume(TableId),
    /// Gives a resumed game its password, which is never stored, unless another player has already.
    Retype(String),
    /// Gives an unfinished game up for good. Its record is kept, as far as it goes.
    Abandon(TableId),
    /// Takes the whole computer home. A game that has not ended can be resumed.
    Leave,
    /// Changes the table. Only the host can. Once the game has started, it can change only who is let in.
    Arrange(Arrangement),
    /// Opens a ballot on giving this computer's seats to a bot on another, and leaves the table if that carries.
    HandOver,
}

/// An action of the computer's owner.
impl From<Action> for Command {
    fn from(action: Action) -> Self {
        Self::Act(PersonId::OWNER, action)
    }
}

/// A change to the guests whom a computer lends seats.
#[derive(Clone, Debug)]
pub enum Lend {
    /// Adds a person with this name, who shares the window.
    Share(String),
    /// Adds a browser, unless its token is known. A phone asks for a seat, and a TV watches.
    Arrive {
        /// What opens its seat from now on.
        token: Token,
        /// The name that was typed.
        name: String,
        /// A phone or a TV.
        screen: Screen,
    },
    /// Says that a browser has not been heard since this time.
    Away(PersonId, Instant),
    /// Says that a browser is heard again.
    Back(PersonId),
    /// Keeps this many seats for phones in every lobby.
    Keep(usize),
    /// Sends a guest away for good. In a game, a bot stands in.
    Remove(PersonId),
    /// Gives a guest's seat to a bot on this computer, until they take it back.
    StandIn(PersonId),
    /// Answers a guest who [asks for](crate::Guest::asks_for) a seat without its token.
    Grant(PersonId, bool),
    /// Stores the web server's state with each game, or stops doing so.
    Remember(Option<ServerState>),
}

/// A table to open.
#[derive(Clone, Debug)]
pub struct Hosting {
    /// What is played.
    pub game: Listing,
    /// How many seats there are, with the host's.
    pub seats: usize,
    /// The bots, which take the last seats.
    pub bots: Vec<Skill>,
    /// What the table is called; by default, after its host.
    pub title: Option<String>,
    /// The game's options.
    pub options: Options,
    /// A group's own content, as `content::clean` gives it.
    pub content: Option<String>,
    /// Whether no shares are made, so that no seat can be taken over.
    pub strict: bool,
    /// Whether players may ask for hints.
    pub hints: bool,
    /// Whether anybody may watch.
    pub spectators: bool,
    /// What guests and spectators must know.
    pub password: Option<String>,
    /// The time for a decision, in whole seconds. After it, a bot on the player's own computer makes that one.
    pub clock: Option<Duration>,
}

impl Hosting {
    /// An open table with no bots, and every default.
    pub fn new(game: Listing, seats: usize) -> Self {
        Self {
            game,
            seats,
            bots: Vec::new(),
            title: None,
            options: Options::new(),
            content: None,
            strict: false,
            hints: false,
            spectators: true,
            password: None,
            clock: None,
        }
    }
}

/// A table to join.
#[derive(Clone, Debug)]
pub struct Joining {
    /// Which one.
    pub target: Target,
    /// Its password, if it has one.
    pub password: Option<String>,
    /// Whether to watch, and take no seat.
    pub watch: bool,
    /// How long to wait for the table to appear.
    pub patience: Duration,
    /// Whether to wait at a full table until its host adds a seat.
    pub knock: bool,
}

impl Joining {
    /// For a seat, with no password and ten seconds of patience.
    pub fn new(target: Target) -> Self {
        Self { target, password: None, watch: false, patience: Duration::from_secs(10), knock: false }
    }
}

/// A way to name a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Target {
    /// One from [`Snapshot::nearby`](crate::Snapshot::nearby).
    Nearby(LinkId),
    /// The one with this title, whatever its letter case.
    Title(String),
    /// The only one on the network.
    Only,
    /// The one at this address, as a person typed it.
    Address(String),
}

/// A change that a host makes in the lobby.
#[derive(Clone, Debug)]
pub enum Arrangement {
    /// Plays this game, with its default options and built-in content.
    Game(Listing),
    /// Adds empty seats, or removes seats that are empty or a bot's, until there are this many.
    Seats(usize),
    /// Puts a bot in a seat that is empty, or changes the skill of the bot that is there.
    Bot(Seat, Skill),
    /// Empties a seat. Whoever is removed cannot come back until they are readmitted, and a computer's owner takes
    /// its guests along.
    Remove(Seat),
    /// Lets two seats change places.
    Swap(Seat, Seat),
    /// Sends away a spectator, a TV or somebody in a lent seat, until they are readmitted.
    Dismiss(Who),
    /// Lets somebody who was removed come back.
    Readmit(Who),
    /// Allows the other computers to lend seats and TVs, or forbids it. A game that has started keeps its players.
    Lending(bool),
    /// Sets the time for a decision, or lifts it.
    Clock(Option<Duration>),
    /// Allows spectators, or sends them all away.
    Spectators(bool),
    /// Gives an option a value.
    Option(String, String),
    /// Loads a group's own content from a file's bytes, or goes back to the built-in one.
    Content(Option<Vec<u8>>),
    /// Chooses strict secrecy, or gives it up.
    Strict(bool),
    /// Allows hints, or forbids them.
    Hints(bool),
    /// Renames the table.
    Title(String),
    /// Sets the password for those who come later. An empty one is none.
    Password(String),
}
