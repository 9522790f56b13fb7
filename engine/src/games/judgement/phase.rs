//! The phases of a game.

use super::Reply;
use crate::Seat;
use serde::Serialize;

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// Lots are drawn for who starts.
    Lots,
    /// This seat chooses a set.
    ChooseSet(Seat),
    /// The turn cards and each set's figures are shuffled.
    Shuffle,
    /// The holders look at the figures, and the first turn card is turned up.
    Deal,
    /// This seat takes its turn, and its rivals may bet.
    Turn(Seat),
    /// The holder of this seat's figure declares the colour of its answer, and any bets are opened.
    Colour { seat: Seat, reply: Reply },
    /// The next turn card is turned up.
    Draw,
    /// The figures are turned up.
    Unmask,
    /// The tied seats seal rock, paper or scissors.
    Throw,
    /// They show their hands.
    ShowHands,
    /// Lots break a tie that too many throws have left standing.
    LastLots,
    /// The game has ended.
    Over { winner: Seat, by: Decider },
    /// This seat's next question is drawn.
    DrawQuestion(Seat),
    /// This seat shows the move that it sealed while its rivals bet.
    ShowMove(Seat),
    /// This seat seals the name of its figure.
    Name(Seat),
    /// The sealed names are declared.
    DeclareNames,
}

/// What settled the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Decider {
    /// The highest score.
    Points,
    /// Having answered more questions.
    Answers,
    /// Rock, paper, scissors.
    Hands,
    /// Lots, after too many drawn throws.
    Lots,
}
