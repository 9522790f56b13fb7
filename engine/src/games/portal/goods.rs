//! Resources, and bundles of them.

use serde::{Deserialize, Serialize};
use std::ops::{Add, Index, IndexMut, Sub};

/// What workshops produce.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Resource {
    Stone,
    Iron,
    Ember,
    Crystal,
}

impl Resource {
    /// All four. A Resource token's face is its place here.
    pub const ALL: [Self; 4] = [Self::Stone, Self::Iron, Self::Ember, Self::Crystal];
}

/// A count of each resource: a hand, a store, a recipe or a payment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Goods {
    stone: u8,
    iron: u8,
    ember: u8,
    crystal: u8,
}

impl Goods {
    /// Nothing at all.
    pub const NONE: Self = Self { stone: 0, iron: 0, ember: 0, crystal: 0 };

    /// A bundle of one kind of resource.
    pub fn of(resource: Resource, count: u8) -> Self {
        Self::each_by(|kind| if kind == resource { count } else { 0 })
    }

    fn each_by(count: impl FnMut(Resource) -> u8) -> Self {
        let [stone, iron, ember, crystal] = Resource::ALL.map(count);
        Self { stone, iron, ember, crystal }
    }

    /// How many there are in all.
    pub fn total(self) -> u8 {
        self.stone.saturating_add(self.iron).saturating_add(self.ember).saturating_add(self.crystal)
    }

    /// Each resource that is there, with its count.
    pub fn kinds(self) -> impl Iterator<Item = (Resource, u8)> + Clone {
        Resource::ALL.into_iter().map(move |kind| (kind, self[kind])).filter(|&(_, count)| count > 0)
    }

    /// What both bundles hold.
    pub fn shared_with(self, other: Self) -> Self {
        Self::each_by(|kind| self[kind].min(other[kind]))
    }

    /// Up to `count` of them, each taken from the kind of which most is left.
    pub(super) fn commonest(self, count: u8) -> Self {
        let mut left = self;
        for _ in 0..count {
            if let Some((kind, _)) = left.kinds().max_by_key(|&(_, count)| count) {
                left[kind] -= 1;
            }
        }
        self - left
    }

    /// Every way to pick exactly `total` of them.
    pub(super) fn selections(self, total: u8) -> Vec<Self> {
        let mut ways = Vec::new();
        for stone in 0..=self.stone.min(total) {
            for iron in 0..=self.iron.min(total - stone) {
                for ember in 0..=self.ember.min(total - stone - iron) {
                    let crystal = total - stone - iron - ember;
                    if crystal <= self.crystal {
                        ways.push(Self { stone, iron, ember, crystal });
                    }
                }
            }
        }
        ways
    }

    /// Adds as much of `more` as stays within `limit`, and returns the rest.
    pub(super) fn fill(&mut self, more: Self, limit: u8) -> Self {
        let fitting = more.commonest(limit.saturating_sub(self.total()).min(more.total()));
        *self = *self + fitting;
        more - fitting
    }
}

impl Add for Goods {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::each_by(|kind| self[kind].saturating_add(other[kind]))
    }
}

/// Subtraction saturates at zero for each kind.
impl Sub for Goods {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::each_by(|kind| self[kind].saturating_sub(other[kind]))
    }
}

impl FromIterator<Resource> for Goods {
    fn from_iter<I: IntoIterator<Item = Resource>>(resources: I) -> Self {
        resources.into_iter().fold(Self::NONE, |goods, kind| goods + Self::of(kind, 1))
    }
}

impl Index<Resource> for Goods {
    type Output = u8;

    fn index(&self, kind: Resource) -> &u8 {
        match kind {
            Resource::Stone => &self.stone,
            Resource::Iron => &self.iron,
            Resource::Ember => &self.ember,
            Resource::Crystal => &self.crystal,
        }
    }
}

impl IndexMut<Resource> for Goods {
    fn index_mut(&mut self, kind: Resource) -> &mut u8 {
        match kind {
            Resource::Stone => &mut self.stone,
            Resource::Iron => &mut self.iron,
            Resource::Ember => &mut self.ember,
            Resource::Crystal => &mut self.crystal,
        }
    }
}
