//! What a player can ask of a node.

use super::{LinkId, Settings};
use std::time::Duration;
use waxseal_engine::{GameStep, Listing, Options, Seat, Skill};
use waxseal_protocol::{MachineKey, TableId};

/// Something for a [`Node`](crate::Node) to do. One that does not fit the moment is ignored, and
/// one that fails leaves a [`Notice`](crate::Notice).
#[derive(Clone, Debug)]
pub enum Command {
    /// Changes the player's name, also on their seat in a lobby, and remembers it.
    Rename(String),
    /// Stores these settings.
    Configure(Settings),
    /// Removes the notice with this id.
    Dismiss(u64),

    /// Opens a table for others to find, and takes seat 0.
    Host(Hosting),
    /// Starts a game at once, with a bot of this skill in every other seat. It needs no network.
    PlayAlone(Hosting, Skill),
    /// Sits down at a table, or watches it. A player who has a seat there gets that one back.
    Join(Joining),
    /// Rejoins an unfinished game.
    Resume(TableId),
    /// Gives an unfinished game up for good. Its record is kept, as far as it goes.
    Abandon(TableId),
    /// Goes home. A game that has not ended can be resumed.
    Leave,

    /// In a lobby: agrees to the table as it stands, or takes that back.
    Ready(bool),
    /// In a lobby: asks for the part that this `Volunteers` option gives out, or stops asking.
    Volunteer(String, bool),
    /// Changes the table. Only the host can. Once the game has started, it can change only who may watch or come back.
    Arrange(Arrangement),
    /// In a lobby: starts the game, without the seats that are empty. Only the host can.
    Start,

    /// Makes a person's decision.
    Decide {
        /// The seat that decides.
        seat: Seat,
        /// The [`TableView::prompt`](crate::TableView::prompt) that it answers.
        step: GameStep,
        /// Each small choice, as an index into the options before it.
        picks: Vec<usize>,
    },
    /// Opens a ballot. A handover that carries also leaves the table.
    Propose(Proposal),
    /// Votes in the open ballot.
    Vote(bool),
    /// After a game: opens the next lobby for the same group, with this game or else the same one.
    /// If somebody has opened it already, joins that.
    Again(Option<Listing>),

    /// Says something to the table. It is cut at [`CHAT_LENGTH`](crate::limits::CHAT_LENGTH).
    Chat(String),
    /// Asks for the attention of that seat's player.
    Nudge(Seat),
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
}

impl Joining {
    /// For a seat, with no password and ten seconds of patience.
    pub fn new(target: Target) -> Self {
        Self { target, password: None, watch: false, patience: Duration::from_secs(10) }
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
    /// Empties a seat. A guest who is removed cannot come back until they are readmitted.
    Remove(Seat),
    /// Sends a spectator away, until they are readmitted.
    RemoveSpectator(MachineKey),
    /// Lets somebody who was removed come back.
    Readmit(MachineKey),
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

/// What a player can propose for a ballot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    /// Gives every seat of the computer that holds this one to a bot.
    TakeOver(Seat),
    /// Gives the proposer's own seats to a bot.
    HandOver,
    /// Gives the proposer's seats back.
    Return,
    /// Ends the game now, and opens every secret.
    Stop,
}
