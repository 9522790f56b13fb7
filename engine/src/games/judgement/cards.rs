//! What is printed on the power cards and the turn cards.

use super::Effect;
use crate::content::Label;
use crate::{Text, text};
use serde::{Deserialize, Serialize};

/// A power card.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Power {
    /// What it is called.
    pub name: Label,
    /// What it does.
    pub kind: PowerKind,
    /// The coins that it costs or pays.
    pub coins: u8,
}

/// What a power does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum PowerKind {
    /// Buy one supporter at once, for the power's coins.
    Bargain,
    /// Take a supporter from a rival, and pay them the power's coins.
    Poach,
    /// Gain the power's coins, and take two actions in this turn.
    ExtraTurn,
    /// Gain the power's coins if your next answer is black.
    Encore,
}

impl Power {
    /// What it does, in a sentence.
    pub fn explain(&self) -> Text {
        self.kind.explain(self.coins)
    }
}

impl PowerKind {
    /// Every kind.
    pub const ALL: [Self; 4] = [Self::Bargain, Self::Poach, Self::ExtraTurn, Self::Encore];

    /// What it does with that many coins, in a sentence.
    pub fn explain(self, coins: u8) -> Text {
        let id = match self {
            Self::Bargain => "judgement-power-bargain",
            Self::Poach => "judgement-power-poach",
            Self::ExtraTurn => "judgement-power-extra-turn",
            Self::Encore => "judgement-power-encore",
        };
        text!(id, coins = coins)
    }
}

/// A card whose effect applies to every player who meets its condition.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TurnCard {
    /// What it is called.
    pub name: Label,
    /// One line of flavour text.
    pub story: Label,
    /// The condition that a player must meet.
    pub to: Target,
    /// What it does to them.
    #[serde(default)]
    pub then: Effect,
    /// How many points behind the leader a player must be as the round begins, for the card to fit them.
    #[serde(default)]
    pub behind: u8,
}

impl TurnCard {
    /// Whether it is one of the cards for those who are behind, which come last.
    pub fn is_comeback(&self) -> bool {
        self.behind > 0
    }

    /// Whom it fits, in a sentence.
    pub fn explain(&self) -> Text {
        match self.behind {
            0 => self.to.explain(),
            points => text!("judgement-to-behind", to = self.to.explain(), points = points),
        }
    }
}

/// The condition of a turn card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub enum Target {
    /// Whoever has the most, if that is at least one.
    Most(Measure),
    /// Whoever has the fewest.
    Fewest(Measure),
    /// Whoever has at least so many.
    Reached {
        /// How many.
        count: u8,
        /// Of what.
        of: Measure,
    },
    /// Whoever did this in the round.
    Did(Deed),
}

/// A quantity that a turn card compares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    Coins,
    Supporters,
    Black,
    White,
    Answers,
    TurnCards,
}

/// Something that a player can do in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    /// Took a coin as their action.
    Coin,
    /// Bought a supporter.
    Bought,
    /// Gave a black answer.
    Black,
    /// Gave a white answer.
    White,
    /// Used their power.
    Power,
}
