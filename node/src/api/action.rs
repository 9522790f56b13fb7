//! What one person can do.

use super::Colour;
use waxseal_engine::{GameStep, Listing, Seat};

/// Something that a person does, for themselves and their own seat. None of the computer's powers is here.
#[derive(Clone, Debug)]
pub enum Action {
    /// Changes their name, also on their seat in a lobby. The owner's is remembered.
    Rename(String),
    /// Removes their notice with this id.
    Dismiss(u64),
    /// Asks for a seat. In a game, comes back to their own, or else watches.
    Sit,
    /// Gives up their seat. In a game, a bot on this computer stands in.
    Leave,

    /// In a lobby: agrees to the table as it stands, or takes that back. It counts for everybody at one window.
    Ready(bool),
    /// In a lobby: asks for the part that this `Volunteers` option gives out, or stops asking.
    Volunteer(String, bool),
    /// In a lobby: takes this colour, unless another person has it.
    Colour(Colour),
    /// In a lobby: starts the game without the empty seats, if they [may](crate::LobbyView::may_start).
    Start,

    /// Makes their decision.
    Decide {
        /// The [`TableView::prompt`](crate::TableView::prompt) that it answers.
        step: GameStep,
        /// Each small choice, as an index into the options before it.
        picks: Vec<usize>,
    },
    /// Opens a ballot on giving every seat of the computer that holds this one to a bot.
    ProposeTakeOver(Seat),
    /// Opens a ballot on ending the game.
    ProposeStop,
    /// Asks for this computer's seats back, after a takeover or a handover.
    ProposeReturn,
    /// Votes in the open ballot. A no also withdraws their own proposal.
    Vote(bool),
    /// Lets a bot on this computer play their seat, or takes the seat back.
    PlayForMe(bool),
    /// Gives the seat of a guest to a bot on the computer that lends it, once they have owed a decision for two
    /// minutes, or for ten seconds if they are away.
    StandIn(Seat),
    /// Sets whether a decision with one legal answer is made for them.
    SkipForced(bool),
    /// Asks for one of the seats that are [claimable](crate::PersonView::claimable), or stops asking.
    Claim(Option<Seat>),
    /// Stores their notes with the game. The node does not read them.
    Notes(String),
    /// After a game: goes on to the group's next lobby. If there is none yet, it opens with this game, or else
    /// with the same one.
    Again(Option<Listing>),

    /// Says something to the table. It is cut at [`CHAT_LENGTH`](crate::limits::CHAT_LENGTH).
    Chat(String),
    /// Asks for the attention of that seat's player.
    Nudge(Seat),
}
