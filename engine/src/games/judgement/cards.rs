//! What is printed on the power cards and the turn cards.

use super::Effect;
use crate::content::Label;
use crate::{Text, text};
use serde::Deserialize;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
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
        let id = match self.kind {
            PowerKind::Bargain => "judgement-power-bargain",
            PowerKind::Poach => "judgement-power-poach",
            PowerKind::ExtraTurn => "judgement-power-extra-turn",
            PowerKind::Encore => "judgement-power-encore",
        };
        text!(id, coins = self.coins)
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
