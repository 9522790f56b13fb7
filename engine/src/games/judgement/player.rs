//! What lies in front of each player.

use super::{FigureId, Question, QuestionId, Reply, SetId, TurnCardId};
use crate::{Handle, Seat};
use serde::{Deserialize, Serialize};

/// Whether an answer was the figure's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Colour {
    /// The figure would have said so.
    Black,
    /// The figure would have said the other thing.
    White,
}

impl Question {
    /// The colour of `reply` for a player who speaks for `figure`.
    pub fn colour(&self, reply: Reply, figure: FigureId) -> Colour {
        if self.reply_of(figure) == reply { Colour::Black } else { Colour::White }
    }
}

/// An answer that a player has given and keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Kept {
    /// Which of the two it was.
    pub reply: Reply,
    /// Its colour, as declared.
    pub colour: Colour,
}

/// The state of a power card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum PowerCard {
    /// Not used yet.
    FaceDown,
    /// Used, and waiting for the player's next answer.
    Staked,
    /// Used.
    FaceUp,
}

/// What a player has done in this round, for the turn card to judge.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Deeds {
    pub coin: bool,
    pub bought: bool,
    pub black: bool,
    pub white: bool,
    pub power: bool,
}

/// The part of a player's state that the second version of the rules adds.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Career {
    /// The questions drawn for them so far. It stays empty if the game uses all of their set's.
    pub questions: Vec<QuestionId>,
    /// How many points they were behind the leader as the round began.
    pub behind: u16,
    /// Their attempt to name their figure.
    pub naming: Option<Naming>,
    /// How many bets they have won in a row, towards their next point.
    pub streak: u8,
    /// The points that their bets have scored.
    pub bet_points: u8,
    /// Whether their rivals have sealed bets on their question, in this turn.
    pub(super) backed: bool,
}

/// One seat's part of the table. All of it is public.
#[derive(Clone, Debug, Serialize)]
pub struct Player {
    /// Their set, once chosen.
    pub set: Option<SetId>,
    /// The seat whose computer holds their figure.
    pub holder: Seat,
    /// Their figure, face down, once drawn.
    pub mask: Option<Handle>,
    /// Their figure, once the Final Judgement has unmasked it.
    pub figure: Option<FigureId>,
    /// Their coins.
    pub coins: u8,
    /// Their supporters.
    pub supporters: u8,
    /// Their answers, from the first question on.
    pub answers: Vec<Kept>,
    /// The turn cards that they keep.
    pub turn_cards: Vec<TurnCardId>,
    /// Their power card.
    pub power: PowerCard,
    /// How many turns in a row they have spent at the bank.
    pub bank_run: u8,
    /// How many of their coming turns they miss.
    pub turns_to_miss: u8,
    pub(super) deeds: Deeds,
    /// What the second version of the rules adds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub career: Option<Career>,
}

impl Player {
    pub(super) fn new(holder: Seat, coins: u8, supporters: u8, career: Option<Career>) -> Self {
        Self {
            set: None,
            holder,
            mask: None,
            figure: None,
            coins,
            supporters,
            answers: Vec::new(),
            turn_cards: Vec::new(),
            power: PowerCard::FaceDown,
            bank_run: 0,
            turns_to_miss: 0,
            deeds: Deeds::default(),
            career,
        }
    }

    pub(super) fn keep(&mut self, kept: Kept) {
        self.answers.push(kept);
        self.bank_run = 0;
        match kept.colour {
            Colour::Black => self.deeds.black = true,
            Colour::White => self.deeds.white = true,
        }
    }

    /// How many bets they have won in a row, towards their next point.
    pub fn streak(&self) -> u8 {
        self.career.as_ref().map_or(0, |career| career.streak)
    }

    /// How many points they were behind the leader as the round began. The first rules do not count it.
    pub fn behind(&self) -> u16 {
        self.career.as_ref().map_or(0, |career| career.behind)
    }

    /// How many of their answers have that colour.
    pub fn cards(&self, colour: Colour) -> u8 {
        self.answers.iter().filter(|kept| kept.colour == colour).count() as u8
    }
}

/// The seat that holds a seat's figure. It is on another computer, or else it is the next seat.
///
/// `by_computer` takes the next computer's first seat. A computer's heir is the next one too, so a takeover never
/// gives a computer its own figure. Otherwise it is the next seat on any other computer.
pub(super) fn holder_for(seat: Seat, computers: &[u8], by_computer: bool) -> Seat {
    let seats = computers.len();
    let first_seat = |of: Seat| {
        Seat::all(seats).find(|other| computers[other.index()] == computers[of.index()]).unwrap_or(of)
    };
    let holder = if by_computer {
        first_seat(seat).others(seats).find(|&other| first_seat(other) == other)
    } else {
        seat.others(seats).find(|&other| first_seat(other) != first_seat(seat))
    };
    holder.unwrap_or(seat.left(seats))
}

/// A player's one attempt to name their figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Naming {
    /// What it scores if it is right.
    pub worth: u8,
    /// What it costs if it is wrong.
    pub cost: u8,
    /// Whom they named, once it is declared.
    pub figure: Option<FigureId>,
}
