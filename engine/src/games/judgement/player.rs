//! What lies in front of each player.

use super::{FigureId, Question, Reply, Set, SetId, TurnCardId};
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
}

impl Player {
    pub(super) fn new(holder: Seat, coins: u8, supporters: u8) -> Self {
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

    /// How many of their answers have that colour.
    pub fn cards(&self, colour: Colour) -> u8 {
        self.answers.iter().filter(|kept| kept.colour == colour).count() as u8
    }
}

impl Set {
    /// The figures for whom all of `answers` would have had the colours declared.
    pub(super) fn suspects(&self, answers: &[Kept]) -> Vec<FigureId> {
        let fits = |&figure: &FigureId| {
            let mut asked = self.questions.iter().zip(answers);
            asked.all(|(question, kept)| question.colour(kept.reply, figure) == kept.colour)
        };
        self.figure_ids().filter(fits).collect()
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
