//! What a player sees of a game.

use super::Person;
use crate::api::{Colour, Shared};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};
use waxseal_engine::lockstep::Lockstep;
use waxseal_engine::{GameStep, Seat, Skill, Text};
use waxseal_protocol::{Audit, TableId};

/// A game, as one player or a spectator sees it.
#[derive(Clone, Debug, PartialEq)]
pub struct TableView {
    /// The id of the table.
    pub id: TableId,
    /// The title of the table.
    pub title: String,
    /// The id of the game that is played.
    pub game: String,
    /// Who sits where.
    pub seats: Vec<SeatStatus>,
    /// This player's seat; none for a spectator.
    pub seat: Option<Seat>,
    /// How far it has come.
    pub phase: TablePhase,
    /// The game, with this player's secrets and no others.
    pub play: Shared<dyn Lockstep>,
    /// The step at which this player must decide, while they must.
    pub prompt: Option<GameStep>,
    /// When the clock makes that decision.
    pub deadline: Option<Instant>,
    /// The time for a decision.
    pub clock: Option<Duration>,
    /// Whether a decision with one legal answer is made for this player.
    pub skips_forced: bool,
    /// The notes that this player has stored.
    pub notes: Arc<str>,
    /// The latest changes of hands, and the vote that ended the game, oldest first.
    pub events: Shared<Vec<TableEvent>>,
    /// Whether this player may ask for hints.
    pub hints: bool,
    /// Whether the content differs from the one that is built in here.
    pub own_content: bool,
    /// Whether a seat could be handed to a bot now.
    pub can_take_over: bool,
    /// The ballot that is open.
    pub ballot: Option<BallotView>,
    /// The result of the last ballot.
    pub last_ballot: Option<BallotOutcome>,
    /// How it came out, once there is a record.
    pub finish: Option<Finish>,
    /// Who has opened the group's next lobby, once somebody has.
    pub next_host: Option<String>,
}

impl TableView {
    /// A game in play as a spectator sees it, with no title, clock or ballot.
    pub fn new(id: TableId, game: &str, play: Shared<dyn Lockstep>, seats: Vec<SeatStatus>) -> Self {
        Self {
            id,
            title: String::new(),
            game: game.to_owned(),
            seats,
            seat: None,
            phase: TablePhase::Playing,
            play,
            prompt: None,
            deadline: None,
            clock: None,
            skips_forced: false,
            notes: Arc::default(),
            events: Shared::default(),
            hints: false,
            own_content: false,
            can_take_over: false,
            ballot: None,
            last_ballot: None,
            finish: None,
            next_host: None,
        }
    }
}

/// Something that happened at the table, outside the game's rules.
#[derive(Clone, Debug, PartialEq)]
pub struct TableEvent {
    /// How many of the game's steps had been played.
    pub step: GameStep,
    /// What happened, in the catalogue [`WORDS`](crate::WORDS).
    pub text: Text,
}

/// How far a game has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TablePhase {
    /// The computers are signing the terms and making their keys.
    SettingUp,
    /// It is being played.
    Playing,
    /// It has ended or was stopped, and the seals are being broken.
    Revealing,
    /// It has its record.
    Finished,
}

/// One seat at a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatStatus {
    /// Its player. A bot has the fingerprint of the computer that it started on.
    pub person: Person,
    /// The bot that has had it from the start.
    pub bot: Option<Skill>,
    /// The seat of the player whose computer plays it now, after a takeover or a handover.
    pub held_by: Option<Seat>,
    /// When the table began to wait for this seat, if it is waiting.
    pub awaited: Option<Instant>,
    /// When its computer or its browser was last heard, if that is away.
    pub away: Option<Instant>,
    /// When the clock makes its decision.
    pub deadline: Option<Instant>,
    /// Whether a bot on its own computer plays it for now.
    pub stand_in: bool,
    /// Whether this player can give it to such a bot, when it keeps the table waiting.
    pub can_stand_in: bool,
    /// The latecomer who has taken it from its bot.
    pub played_by: Option<String>,
    /// Its colour.
    pub colour: Colour,
}

impl SeatStatus {
    /// The seat of a person who is present, and not awaited.
    pub fn new(person: Person) -> Self {
        Self {
            person,
            bot: None,
            held_by: None,
            awaited: None,
            away: None,
            deadline: None,
            stand_in: false,
            can_stand_in: false,
            played_by: None,
            colour: Colour::default(),
        }
    }
}

/// What a ballot is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    /// Gives every seat of the computer that holds this one to a bot.
    TakeOver(Seat),
    /// Gives the seats of the proposer's computer to a bot.
    HandOver,
    /// Gives them back.
    Return,
    /// Ends the game now, and opens every secret.
    Stop,
    /// Gives this bot's seat to a latecomer.
    Admit(Seat),
}

/// A ballot that is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BallotView {
    /// What is proposed.
    pub proposal: Proposal,
    /// The seat of the player who is handing over or coming back. Who proposes anything else is not shown, since it
    /// would tell which side they are on.
    pub proposer: Option<Seat>,
    /// The name of the latecomer who asks for a seat.
    pub newcomer: Option<String>,
    /// Whether this player proposed it, and so can withdraw it.
    pub is_yours: bool,
    /// How many people have said yes.
    pub yes: usize,
    /// How many must say yes.
    pub voters: usize,
    /// When it fails, if somebody has not answered.
    pub deadline: Instant,
    /// Whether this player can still vote.
    pub asks_you: bool,
}

/// How a ballot ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BallotOutcome {
    /// What was proposed.
    pub proposal: Proposal,
    /// Whether every voter said yes.
    pub carried: bool,
    /// When it ended.
    pub at: Instant,
}

/// How a game came out.
#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    /// The record.
    pub record: Shared<Vec<u8>>,
    /// The audit of the record.
    pub audit: Shared<Audit>,
    /// Where the record is stored. It is empty for everybody but the computer's owner.
    pub path: PathBuf,
    /// Whether every other player is known to have all of it, so that this computer may go.
    pub settled: bool,
}
