//! The three decks, and the effects that their cards are made of (P40).

use crate::content::Label;
use crate::{Card, Handle, Text, text};
use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// One of the three decks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Deck {
    /// A player plays these in his own turn.
    Blue,
    /// The players lay these face down in the event phase.
    Grey,
    /// One of these ends each round.
    Red,
}

impl Deck {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Blue, Self::Grey, Self::Red];
}

/// A deck on the table.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Pile {
    /// The top card is the last.
    pub cards: Vec<Handle>,
    /// The cards of those who die or leave lie here face down.
    pub discards: Vec<Card>,
}

/// One kind of card.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Design {
    /// Its name.
    pub name: Label,
    /// Its picture: one of [`Design::ICONS`].
    pub icon: String,
    /// How many the deck holds.
    pub copies: u8,
    /// Whether it is marked S.
    #[serde(default)]
    pub saviour: bool,
    /// Whether it cannot be discarded.
    #[serde(default)]
    pub binding: bool,
    /// Whether it leaves the game once it is played.
    #[serde(default)]
    pub once: bool,
    /// What it does.
    #[serde(deserialize_with = "effect_alone")]
    pub effect: Effect,
}

/// Reads an effect. Serde alone would accept an unknown key on an effect that has no numbers.
fn effect_alone<'de, D: Deserializer<'de>>(reader: D) -> Result<Effect, D::Error> {
    #[derive(Deserialize)]
    struct Written {
        #[serde(flatten)]
        effect: Effect,
        #[serde(flatten)]
        keys: BTreeMap<String, IgnoredAny>,
    }

    let Written { effect, keys } = Written::deserialize(reader)?;
    match keys.keys().find(|&key| key != "kind" && effect.outline().1.is_empty()) {
        Some(stray) => Err(D::Error::unknown_field(stray, &["kind"])),
        None => Ok(effect),
    }
}

impl Design {
    /// The pictures that a card can have.
    #[rustfmt::skip]
    pub const ICONS: &[&str] = &[
        "boots", "anvil", "gift", "scales", "thief", "cart", "plans", "spanner", "wall", "pick", "crack",
        "lantern", "shield", "herbs", "wings", "dagger", "mask", "cough", "mould", "bell", "rat", "skull",
        "rain", "wheat", "locust", "fog", "wind", "rocks", "moon", "altar", "coins", "laurel", "hands",
        "quake", "lightning", "fire", "tornado",
    ];
}

/// What a card does. A range is counted in cells along roads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
#[rustfmt::skip]
pub enum Effect {
    // For any deck.
    Plague { steps: u8 },
    Cure { steps: u8 },
    // For blue cards.
    Stride { cells: u8 },
    Toil { dice: u8 },
    Give { range: u8, #[serde(default)] count: u8 },
    Exchange { count: u8 },
    Swap { range: u8 },
    Steal { range: u8 },
    Haul { count: u8 },
    Thrift { count: u8 },
    Mend { range: u8 },
    Wall { range: u8 },
    Breach { range: u8 },
    Shatter { range: u8 },
    Spoil { count: u8 },
    Scout,
    Prospect { count: u8 },
    Ward,
    Summon,
    Attack { kills_on: u8 },
    Unmask,
    // For grey and red cards.
    SaveUs,
    Harvest,
    Blight { count: u8 },
    Fog { cells: u8 },
    Wind { cells: u8 },
    Rockfall { walls: u8 },
    Quiet,
    Restore,
    Sacrifice,
    Tithe { count: u8, steps: u8 },
    Favour { count: u8 },
    Quake,
    Wreck,
    Plunder,
    Scatter,
}

/// A number in an effect: its name, its value and what it may be.
type Number = (&'static str, u8, RangeInclusive<u8>);

impl Effect {
    /// One sentence that says exactly what it does.
    pub fn sentence(self) -> Text {
        let (name, numbers) = self.outline();
        let bare = text!(format!("portal-effect-{name}"));
        numbers.into_iter().fold(bare, |text, (name, value, _)| text.with(name, value))
    }

    /// Its name and its numbers.
    pub(super) fn outline(self) -> (&'static str, Vec<Number>) {
        let few = |name, value| vec![(name, value, 1..=4)];
        let far = |range| vec![("range", range, 1..=22)];
        match self {
            Self::Plague { steps } => ("plague", few("steps", steps)),
            Self::Cure { steps } => ("cure", few("steps", steps)),
            Self::Stride { cells } => ("stride", vec![("cells", cells, 1..=10)]),
            Self::Toil { dice } => ("toil", few("dice", dice)),
            Self::Give { range, count: 0 } => ("give", far(range)),
            Self::Give { range, count } => ("bounty", [far(range), few("count", count)].concat()),
            Self::Exchange { count } => ("exchange", few("count", count)),
            Self::Swap { range } => ("swap", far(range)),
            Self::Steal { range } => ("steal", far(range)),
            Self::Haul { count } => ("haul", few("count", count)),
            Self::Thrift { count } => ("thrift", few("count", count)),
            Self::Mend { range } => ("mend", far(range)),
            Self::Wall { range } => ("wall", far(range)),
            Self::Breach { range } => ("breach", far(range)),
            Self::Shatter { range } => ("shatter", far(range)),
            Self::Spoil { count } => ("spoil", few("count", count)),
            Self::Scout => ("scout", vec![]),
            Self::Prospect { count } => ("prospect", few("count", count)),
            Self::Ward => ("ward", vec![]),
            Self::Summon => ("summon", vec![]),
            Self::Attack { kills_on } => ("attack", vec![("kills_on", kills_on, 2..=6)]),
            Self::Unmask => ("unmask", vec![]),
            Self::SaveUs => ("save-us", vec![]),
            Self::Harvest => ("harvest", vec![]),
            Self::Blight { count } => ("blight", few("count", count)),
            Self::Fog { cells } => ("fog", few("cells", cells)),
            Self::Wind { cells } => ("wind", few("cells", cells)),
            Self::Rockfall { walls } => ("rockfall", few("walls", walls)),
            Self::Quiet => ("quiet", vec![]),
            Self::Restore => ("restore", vec![]),
            Self::Sacrifice => ("sacrifice", vec![]),
            Self::Tithe { count, steps } => ("tithe", [few("count", count), few("steps", steps)].concat()),
            Self::Favour { count } => ("favour", few("count", count)),
            Self::Quake => ("quake", vec![]),
            Self::Wreck => ("wreck", vec![]),
            Self::Plunder => ("plunder", vec![]),
            Self::Scatter => ("scatter", vec![]),
        }
    }

    /// Whether a card of this deck can have it.
    pub(super) fn suits(self, deck: Deck) -> bool {
        use Effect::*;
        match self {
            Plague { .. } | Cure { .. } => true,
            Stride { .. } | Toil { .. } | Give { .. } | Swap { .. } | Steal { .. } | Haul { .. } => {
                deck == Deck::Blue
            }
            Exchange { .. } | Thrift { .. } | Mend { .. } | Wall { .. } | Breach { .. } | Shatter { .. } => {
                deck == Deck::Blue
            }
            Spoil { .. } | Scout | Prospect { .. } | Ward | Summon | Attack { .. } | Unmask => {
                deck == Deck::Blue
            }
            SaveUs | Quiet | Sacrifice | Tithe { .. } | Favour { .. } => deck == Deck::Grey,
            Harvest | Blight { .. } | Fog { .. } | Wind { .. } | Rockfall { .. } => deck != Deck::Blue,
            Restore | Quake | Wreck | Plunder | Scatter => deck != Deck::Blue,
        }
    }

    /// Whether it cannot work without the Saviour.
    pub(super) fn needs_saviour(self) -> bool {
        matches!(
            self,
            Self::Summon | Self::Unmask | Self::Sacrifice | Self::Tithe { .. } | Self::Favour { .. }
        )
    }
}
