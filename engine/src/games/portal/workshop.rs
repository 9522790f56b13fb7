//! Workshops, their tokens, and what is built in them.

use super::{Goods, Resource};
use crate::Handle;
use serde::{Deserialize, Serialize};

/// The most resources in a store.
pub const STORE_LIMIT: u8 = 12;

/// A Value token: the faces of a die that produce.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "Vec<u8>")]
pub struct Value(u8);

impl Value {
    /// The token that shows these faces, if they are 2 to 4 different ones.
    pub(super) fn showing(faces: &[u8]) -> Option<Self> {
        let bits =
            faces.iter().try_fold(0u8, |bits, face| (1..=6).contains(face).then(|| bits | 1 << face))?;
        ((2..=4).contains(&faces.len()) && bits.count_ones() as usize == faces.len()).then_some(Self(bits))
    }

    /// The token's faces, in ascending order.
    pub fn faces(self) -> impl Iterator<Item = u8> {
        (1..=6).filter(move |&pips| self.shows(pips))
    }

    /// Whether a die with these pips produces.
    pub fn shows(self, pips: u8) -> bool {
        self.0 >> pips & 1 == 1
    }
}

impl From<Value> for Vec<u8> {
    fn from(value: Value) -> Self {
        value.faces().collect()
    }
}

/// A workshop modification (P13).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Modification {
    Warehouse,
    Teleport,
    Sun,
    Cannon,
    Bomb,
}

impl Modification {
    /// All five.
    pub const ALL: [Self; 5] = [Self::Warehouse, Self::Teleport, Self::Sun, Self::Cannon, Self::Bomb];
}

/// A Portal modification (P14).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    Keystone,
    Chain,
    Beacon,
    Lens,
}

impl Part {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Keystone, Self::Chain, Self::Beacon, Self::Lens];
}

/// How far a Portal modification has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Progress {
    /// It is still a recipe.
    Wanted,
    /// It waits in a workshop, or the Saviour carries it.
    Built,
    /// It is part of the Portal.
    Set,
}

/// Anything that can be built and carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Piece {
    /// A workshop modification.
    Workshop(Modification),
    /// A Portal modification.
    Portal(Part),
}

impl Piece {
    /// All nine, the Portal's first.
    pub fn all() -> impl Iterator<Item = Self> {
        Part::ALL.into_iter().map(Self::Portal).chain(Modification::ALL.map(Self::Workshop))
    }
}

/// What can be broken in a workshop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Damage {
    /// Its Resource token.
    Token,
    /// Its modification.
    Modification,
}

/// A workshop's two tokens, once they are face up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Tokens {
    pub value: Value,
    pub resource: Resource,
}

/// A workshop, with all that lies in it.
#[derive(Clone, Debug, Serialize)]
pub struct Workshop {
    /// Its Value token and its Resource token, as they were dealt face down.
    pub dealt: [Handle; 2],
    /// Its tokens, once somebody has turned them up.
    pub tokens: Option<Tokens>,
    /// Whether its Resource token is broken.
    pub token_broken: bool,
    /// Its store.
    pub store: Goods,
    /// What is installed.
    pub modification: Option<Modification>,
    /// Whether the modification is broken.
    pub modification_broken: bool,
    /// What waits here to be carried off.
    pub waiting: Vec<Piece>,
}

impl Workshop {
    pub(super) fn new(dealt: [Handle; 2]) -> Self {
        Self {
            dealt,
            tokens: None,
            token_broken: false,
            store: Goods::NONE,
            modification: None,
            modification_broken: false,
            waiting: Vec::new(),
        }
    }

    /// Its tokens, if they are face up and it can produce.
    pub fn working(&self) -> Option<Tokens> {
        if self.token_broken { None } else { self.tokens }
    }

    /// Its modification, unless that is broken.
    pub fn usable(&self) -> Option<Modification> {
        if self.modification_broken { None } else { self.modification }
    }

    pub(super) fn is_broken(&self, damage: Damage) -> bool {
        match damage {
            Damage::Token => self.token_broken,
            Damage::Modification => self.modification_broken,
        }
    }

    pub(super) fn set_broken(&mut self, damage: Damage, broken: bool) {
        match damage {
            Damage::Token => self.token_broken = broken,
            Damage::Modification => self.modification_broken = broken,
        }
    }

    /// What is broken, the token first.
    pub(super) fn damage(&self) -> Option<Damage> {
        [Damage::Token, Damage::Modification].into_iter().find(|&damage| self.is_broken(damage))
    }

    /// Stores what fits, and returns the rest.
    pub(super) fn stock(&mut self, goods: Goods) -> Goods {
        self.store.fill(goods, STORE_LIMIT)
    }
}
