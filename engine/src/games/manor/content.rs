//! The manor's content file, and what may be read from it once it is checked.

use super::cards::CLOCK;
use super::{Board, Clue, ClueKind, Keeper, Power, Room, Spot, Square, Suspect, Weapon};
use crate::content::Label;
use crate::deduction::Cards;
use crate::{Face, Text, text};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// There is one suspect for each power.
pub(super) const SUSPECTS: usize = 6;
/// How many can play.
pub(super) const SEATS: RangeInclusive<usize> = 3..=SUSPECTS;

/// The content file, as written.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    pub(super) map: Vec<String>,
    #[serde(default)]
    pub(super) passages: Vec<[char; 2]>,
    pub(super) suspects: Vec<SuspectEntry>,
    pub(super) weapons: Vec<Picture>,
    #[serde(default)]
    pub(super) weapons_in_play: Option<Vec<usize>>,
    pub(super) rooms: Vec<RoomEntry>,
    pub(super) intrigue: Intrigue,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SuspectEntry {
    pub(super) name: Label,
    #[serde(default)]
    pub(super) icon: String,
    pub(super) power: Power,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RoomEntry {
    pub(super) letter: char,
    pub(super) name: Label,
    #[serde(default)]
    pub(super) icon: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Picture {
    pub(super) name: Label,
    #[serde(default)]
    pub(super) icon: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Intrigue {
    pub(super) clocks: u8,
    pub(super) second_wind_steps: u8,
    pub(super) keepers: BTreeMap<Keeper, u8>,
}

/// The content, once checked.
pub struct Rules {
    pub(super) board: Board,
    /// The suspects, the weapons and the rooms.
    pub(super) pictures: [Vec<Picture>; 3],
    pub(super) powers: Vec<Power>,
    pub(super) starts: Vec<Square>,
    /// For each number of players, from the fewest, how many of the weapons are used.
    pub(super) weapons_in_play: Option<Vec<usize>>,
    pub(super) intrigue: Intrigue,
}

impl Rules {
    /// Takes out the weapons that a table of this size does not use.
    pub(super) fn fit_deck_to(&mut self, seats: usize) {
        if let Some(counts) = &self.weapons_in_play {
            self.pictures[ClueKind::Weapon].truncate(counts[seats - SEATS.start()]);
        }
    }

    /// The house.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Every suspect.
    pub fn suspects(&self) -> impl Iterator<Item = Suspect> + Clone + use<> {
        (0..SUSPECTS as u8).map(Suspect)
    }

    /// Every weapon.
    pub fn weapons(&self) -> impl Iterator<Item = Weapon> + Clone + use<> {
        (0..self.pictures[ClueKind::Weapon].len() as u8).map(Weapon)
    }

    /// Every room.
    pub fn rooms(&self) -> impl Iterator<Item = Room> + Clone + use<> {
        (0..self.pictures[ClueKind::Room].len() as u8).map(Room)
    }

    /// Every suspect, weapon and room.
    pub fn clues(&self) -> impl Iterator<Item = Clue> + Clone + use<> {
        let suspects = self.suspects().map(Clue::from);
        suspects.chain(self.weapons().map(Clue::from)).chain(self.rooms().map(Clue::from))
    }

    /// The cards of one kind.
    pub fn kind(&self, kind: ClueKind) -> impl Iterator<Item = Clue> + Clone + use<> {
        self.clues().filter(move |clue| clue.kind() == kind)
    }

    /// A card's name.
    pub fn name(&self, clue: impl Into<Clue>) -> Text {
        self.picture(clue.into()).map_or_else(|| text!("manor-no-such-card"), |picture| picture.name.text())
    }

    /// The name of a card's icon, or nothing.
    pub fn icon(&self, clue: impl Into<Clue>) -> &str {
        self.picture(clue.into()).map_or("", |picture| &picture.icon)
    }

    /// The power on a suspect's personality card.
    pub fn power(&self, suspect: Suspect) -> Power {
        self.powers[suspect.index()]
    }

    /// Where a suspect's pawn starts.
    pub fn start(&self, suspect: Suspect) -> Spot {
        Spot::Square(self.starts[suspect.index()])
    }

    /// How many clocks the intrigue deck has.
    pub fn clocks(&self) -> u8 {
        self.intrigue.clocks
    }

    /// How many steps Second wind adds.
    pub(super) fn second_wind(&self) -> u8 {
        self.intrigue.second_wind_steps
    }

    pub(super) fn has(&self, clue: Clue) -> bool {
        self.picture(clue).is_some()
    }

    pub(super) fn kinds(&self) -> [Cards; 3] {
        ClueKind::ALL.map(|kind| self.kind(kind).map(Clue::face).collect())
    }

    pub(super) fn intrigue_deck(&self) -> impl Iterator<Item = Face> {
        let keepers = self.intrigue.keepers.iter().map(|(keeper, &copies)| (keeper.face(), copies));
        let cards = keepers.chain([(CLOCK, self.intrigue.clocks)]);
        cards.flat_map(|(face, copies)| std::iter::repeat_n(face, copies.into()))
    }

    fn picture(&self, clue: Clue) -> Option<&Picture> {
        let (Clue::Suspect(Suspect(at)) | Clue::Weapon(Weapon(at)) | Clue::Room(Room(at))) = clue;
        self.pictures[clue.kind()].get(usize::from(at))
    }
}
