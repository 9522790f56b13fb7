//! The content file: sets, turn cards and house numbers.

use super::{Effect, Emblem, Look, Power, Switches, TurnCard};
use crate::Face;
use crate::content::Label;
use serde::{Deserialize, Serialize};
use std::ops::Index;

macro_rules! id {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $name(pub u8);

        impl $name {
            /// Its place in the content's list, counting from 0.
            pub fn index(self) -> usize {
                usize::from(self.0)
            }
        }
    };
}

id! {
    /// One of the sets.
    SetId
}
id! {
    /// One of a set's figures.
    FigureId
}
id! {
    /// One of a set's questions.
    QuestionId
}
id! {
    /// One of the turn cards.
    TurnCardId
}

impl FigureId {
    pub(super) fn face(self) -> Face {
        Face(self.0.into())
    }

    pub(super) fn on(face: Face) -> Self {
        Self(face.0 as u8)
    }
}

impl TurnCardId {
    pub(super) fn face(self) -> Face {
        Face(self.0.into())
    }

    pub(super) fn on(face: Face) -> Self {
        Self(face.0 as u8)
    }
}

/// All that is printed on the game's cards.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    /// The house numbers.
    pub numbers: Numbers,
    /// The sets that the players choose from.
    pub sets: Vec<Set>,
    /// Every turn card but the Final Judgement.
    pub turn_cards: Vec<TurnCard>,
    #[serde(skip)]
    pub(super) switches: Switches,
}

/// The house numbers.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Numbers {
    /// How many coins there are in all.
    pub coins: u8,
    /// How many supporters there are in all.
    pub supporters: u8,
    /// Each player's coins at the start.
    pub starting_coins: u8,
    /// Each player's supporters at the start.
    pub starting_supporters: u8,
    /// What a supporter costs.
    pub supporter_price: u8,
    /// How many turn cards come before the Final Judgement.
    pub turn_cards_used: u8,
    /// How many of those, at the end, are comeback cards.
    #[serde(default)]
    pub comeback_cards_used: u8,
    /// What a right name scores after no answer, after one, and so on. The last holds from then on.
    #[serde(default = "usual_naming_points")]
    pub naming_points: Vec<u8>,
    /// What a wrong name costs.
    #[serde(default = "usual::<2>")]
    pub wrong_name_costs: u8,
    /// How many right bets in a row score a point.
    #[serde(default = "usual::<3>")]
    pub winning_streak: u8,
}

fn usual_naming_points() -> Vec<u8> {
    vec![11, 9, 7, 5, 3, 2, 1]
}

fn usual<const N: u8>() -> u8 {
    N
}

/// A career, with its figures, questions and power.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Set {
    /// What it is called.
    pub name: Label,
    /// One line on its career.
    pub blurb: Label,
    /// Its picture.
    #[serde(default)]
    pub emblem: Emblem,
    /// Its power card.
    pub power: Power,
    /// Who its player might be.
    pub figures: Vec<Figure>,
    /// Its dilemmas, in the order of its story.
    pub questions: Vec<Question>,
}

/// A public figure.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figure {
    /// The figure's name in the answers' `said_by`.
    pub(super) key: String,
    /// Their name.
    pub name: Label,
    /// Their nickname.
    pub epithet: Label,
    /// Their character, from which their answers follow.
    pub portrait: Label,
    /// Their picture.
    #[serde(default)]
    pub look: Look,
}

/// A dilemma. It is indexed by a [`Reply`].
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    /// What has happened.
    pub text: Label,
    pub(super) a: Answer,
    pub(super) b: Answer,
    /// What each figure would say, worked out from the answers' `said_by`.
    #[serde(skip)]
    pub(super) replies: Vec<Reply>,
}

/// One of a question's two answers.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    /// What the player says or does.
    pub text: Label,
    pub(super) said_by: Vec<String>,
    /// The answer's effect, which everybody can see.
    #[serde(default)]
    pub then: Effect,
}

/// Which of a question's two answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    /// The first.
    A,
    /// The second.
    B,
}

impl Reply {
    /// Both, in order.
    pub const BOTH: [Self; 2] = [Self::A, Self::B];
}

impl Index<Reply> for Question {
    type Output = Answer;

    fn index(&self, reply: Reply) -> &Answer {
        match reply {
            Reply::A => &self.a,
            Reply::B => &self.b,
        }
    }
}

impl Content {
    /// The comeback cards, or all the other turn cards.
    pub(super) fn pack(&self, comebacks: bool) -> impl Iterator<Item = TurnCardId> {
        let cards = (0..).map(TurnCardId).zip(&self.turn_cards);
        cards.filter(move |(_, card)| card.is_comeback() == comebacks).map(|(id, _)| id)
    }
}

impl Set {
    /// Its figures.
    pub fn figure_ids(&self) -> impl Iterator<Item = FigureId> + Clone + use<> {
        (0..self.figures.len() as u8).map(FigureId)
    }
}

impl Question {
    /// What that figure would say.
    pub fn reply_of(&self, figure: FigureId) -> Reply {
        self.replies[figure.index()]
    }
}
