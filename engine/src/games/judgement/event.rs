//! What a player can choose, and what can happen. Questions count from 0.

use super::{Colour, Effect, FigureId, QuestionId, Reply, SetId, TurnCardId};
use crate::Seat;
use serde::{Deserialize, Serialize};

/// One option.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Choice {
    /// Play this set.
    Set(SetId),
    /// Answer the next question.
    Answer(Reply),
    /// Take a coin.
    Coin {
        /// How many supporters to buy afterwards.
        buy: u8,
    },
    /// Buy this many supporters, when the bank has no coin to give.
    Buy(u8),
    /// Do nothing, with no question left and no coin to take.
    Pass,
    /// Use a power that needs no rival.
    Power,
    /// Use the power that takes a supporter from this rival.
    Poach(Seat),
    /// Throw this, to break a tie.
    Hand(Hand),
    /// Go on to name your figure.
    Name,
    /// Seal this figure as your own.
    Figure(FigureId),
    /// Leave a rival's question alone.
    NoBet,
    /// Bet that the rival gives this answer.
    Bet(Reply),
}

/// A throw in rock, paper, scissors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hand {
    Rock,
    Paper,
    Scissors,
}

impl Hand {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Rock, Self::Paper, Self::Scissors];

    pub(super) fn beats(self, other: Self) -> bool {
        matches!(
            (self, other),
            (Self::Rock, Self::Scissors) | (Self::Scissors, Self::Paper) | (Self::Paper, Self::Rock)
        )
    }
}

/// Something that happened.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "kebab-case")]
pub enum Event {
    /// This seat plays first in every round.
    Starts { seat: Seat },
    /// A seat took a set.
    ChoseSet { seat: Seat, set: SetId },
    /// A seat's figure was drawn, and given to another seat's computer to hold.
    Masked { seat: Seat, holder: Seat },
    /// A round began under this turn card or, if there is none, under the Final Judgement.
    RoundBegan { round: u32, card: Option<TurnCardId> },
    /// A seat gave an answer.
    Answered { seat: Seat, question: u8, reply: Reply },
    /// The holder of the seat's figure declared the answer's colour.
    Coloured { seat: Seat, question: u8, colour: Colour },
    /// A card changed a seat's holdings by this much, after the limits of the supply and of the seat's means.
    Affected { seat: Seat, effect: Effect },
    /// A seat took a coin.
    TookCoin { seat: Seat },
    /// A seat bought supporters, for so many coins in all.
    Bought { seat: Seat, supporters: u8, coins: u8 },
    /// A seat passed.
    Passed { seat: Seat },
    /// A seat missed its turn.
    MissedTurn { seat: Seat },
    /// A seat turned its power face up.
    UsedPower { seat: Seat },
    /// A seat took a rival's supporter, and paid the rival.
    Poached { seat: Seat, rival: Seat, coins: u8 },
    /// An encore was won or lost.
    Encore { seat: Seat, won: bool },
    /// A turn card was followed. If it fitted just one seat, that seat keeps it.
    Followed { card: TurnCardId, seats: Vec<Seat> },
    /// The last round ended.
    FinalJudgement,
    /// A seat's figure was turned up, and its score counted.
    Unmasked { seat: Seat, figure: FigureId, score: u16 },
    /// These seats are level, and must break the tie.
    Tied { seats: Vec<Seat> },
    /// A seat sealed this hand. Only that seat is told.
    Sealed { seat: Seat, hand: Hand },
    /// A seat showed its hand.
    Threw { seat: Seat, hand: Hand },
    /// Lots broke a tie that too many throws had left standing.
    WonLots { seat: Seat },
    /// A round began whose turn card stays face down until all have played.
    RoundBeganUnseen { round: u32 },
    /// These seats are far enough behind for the round's comeback card.
    Trailing { seats: Vec<Seat> },
    /// A turn card fitted several, and this seat keeps it as the one who is furthest behind.
    KeptCard { seat: Seat, card: TurnCardId },
    /// A seat's next question was drawn.
    Asked { seat: Seat, drawn: QuestionId },
    /// A seat's bet was opened. It makes `streak` right bets in a row, which is 0 if it was wrong.
    Bet { seat: Seat, reply: Reply, streak: u8 },
    /// A seat chose to name its figure.
    Dared { seat: Seat },
    /// A seat sealed a name, which scores this much if it is right.
    Named { seat: Seat, worth: u8 },
    /// A seat sealed this name. Only that seat is told.
    SealedName { seat: Seat, figure: FigureId },
    /// A seat declared the name that it had sealed.
    Declared { seat: Seat, figure: FigureId },
}
