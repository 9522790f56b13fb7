//! A table before its game starts: who sits where, and by which rules.
//!
//! The host keeps this state, and sends all of it whenever it changes. The terms are made from it.

mod annex;
mod arrange;
mod company;
mod next;
mod seating;
#[cfg(test)]
mod tests;
mod view;

pub use annex::Annex;
pub(crate) use annex::clock_time;
pub(crate) use arrange::BOT_NAMES;
pub use company::{Companion, Company};
pub(crate) use next::Place;
pub use seating::Wish;

use crate::api::{Colour, Notice, PersonId, Screen, Who};
use crate::limits;
use annex::AnnexSeat;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;
use waxseal_engine::{Info, Listing, OptionKind, Options, Seat, SetupError, Skill};
use waxseal_protocol::{MachineId, MachineKey, Member, Name, Player, Terms, Title};

/// How many computers can be in a lobby for its seats.
pub(crate) const COMPUTERS: usize = Seat::MOST + limits::SPECTATORS;

/// A lobby, as its host keeps and sends it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LobbyState {
    pub title: Title,
    pub rules: HouseRules,
    /// The computers that hold seats, or may come to. The host's is the first.
    pub computers: Vec<Computer>,
    pub slots: Vec<Slot>,
    /// Whether anybody with a seat may start the game, since nobody is at the host's computer.
    pub anybody_starts: bool,
    #[serde(skip)]
    chosen: arrange::ChosenSize,
}

/// What a guest agrees to by being ready.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HouseRules {
    /// A number that changes whenever the guests must agree afresh.
    pub edition: u32,
    pub game: String,
    pub rules_version: u16,
    pub content: Arc<str>,
    /// The options that take no volunteers.
    pub options: Options,
    pub strict: bool,
    pub hints: bool,
    /// The seconds for a decision.
    pub clock: Option<u16>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Computer {
    /// The name of its owner.
    pub name: Name,
    pub member: Member,
    pub present: bool,
    /// How many seats it last asked to have kept.
    kept: u8,
    /// Its people for whom there is no seat.
    pub waiting: Vec<(PersonId, Name)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub holder: Holder,
    pub colour: Colour,
    /// The options whose parts this seat volunteers for.
    pub parts: BTreeSet<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Holder {
    #[default]
    Empty,
    /// The seat is kept for a phone of this computer.
    Kept(MachineKey),
    /// The host's computer will play it.
    Bot(Name, Skill),
    Person(Box<Occupant>),
}

/// A person in a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Occupant {
    pub who: Who,
    pub name: Name,
    /// The name that they asked for, which somebody else may have had.
    typed_name: Name,
    pub screen: Screen,
    pub ready: bool,
    /// Whether their browser is away.
    pub is_away: bool,
}

/// Whether the players' secrets would be split into shares, which takes three computers. That decides
/// whether a seat can be taken over, and whether a player who walks out is audited.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sharing {
    No,
    /// Fewer than three computers hold a seat so far, and there are seats for more.
    Undecided,
    Yes,
}

impl Sharing {
    /// Whether a guest who was ready for this is still ready for `next`.
    pub fn covers(self, next: Self) -> bool {
        self == next || self == Self::Undecided
    }
}

impl Slot {
    fn name(&self) -> Option<&Name> {
        match &self.holder {
            Holder::Empty | Holder::Kept(_) => None,
            Holder::Bot(name, _) => Some(name),
            Holder::Person(occupant) => Some(&occupant.name),
        }
    }

    fn occupant(&self) -> Option<&Occupant> {
        if let Holder::Person(occupant) = &self.holder { Some(occupant) } else { None }
    }

    fn occupant_mut(&mut self) -> Option<&mut Occupant> {
        if let Holder::Person(occupant) = &mut self.holder { Some(occupant) } else { None }
    }

    fn clear(&mut self) {
        *self = Self { colour: self.colour, ..Self::default() };
    }
}

impl LobbyState {
    pub fn host(&self) -> &Computer {
        &self.computers[0]
    }

    pub fn computer(&self, key: MachineKey) -> Option<&Computer> {
        self.computers.iter().find(|computer| computer.member.key == key)
    }

    pub fn computer_mut(&mut self, key: MachineKey) -> Option<&mut Computer> {
        self.computers.iter_mut().find(|computer| computer.member.key == key)
    }

    pub fn occupants(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        Seat::all(self.slots.len()).zip(&self.slots).filter_map(|(seat, slot)| Some((seat, slot.occupant()?)))
    }

    pub fn occupant(&self, who: Who) -> Option<(Seat, &Occupant)> {
        self.occupants().find(|(_, occupant)| occupant.who == who)
    }

    /// The people whose seats a computer holds.
    pub fn people_of(&self, key: MachineKey) -> impl Iterator<Item = &Occupant> {
        self.occupants().map(|(_, occupant)| occupant).filter(move |occupant| occupant.who.computer == key)
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.slots.iter().filter_map(Slot::name)
    }

    /// How many seats are empty or kept.
    pub fn free(&self) -> usize {
        self.slots.len() - self.names().count()
    }

    /// How many seats have this holder.
    pub fn count(&self, holder: &Holder) -> usize {
        self.slots.iter().filter(|slot| slot.holder == *holder).count()
    }

    /// The computer that would play a seat.
    fn key_of(&self, slot: &Slot) -> Option<MachineKey> {
        match &slot.holder {
            Holder::Empty | Holder::Kept(_) => None,
            Holder::Bot(..) => Some(self.host().member.key),
            Holder::Person(occupant) => Some(occupant.who.computer),
        }
    }

    pub fn holds_a_seat(&self, key: MachineKey) -> bool {
        self.slots.iter().any(|slot| self.key_of(slot) == Some(key))
    }

    /// The computers that would be the game's machines.
    fn machines(&self) -> impl Iterator<Item = &Computer> {
        self.computers.iter().filter(|computer| self.holds_a_seat(computer.member.key))
    }

    pub(crate) fn sharing(&self) -> Sharing {
        let machines = self.machines().count();
        if self.rules.strict || machines + self.free() < 3 {
            Sharing::No
        } else if machines < 3 {
            Sharing::Undecided
        } else {
            Sharing::Yes
        }
    }

    pub fn can_start(&self, info: &Info) -> bool {
        info.seats.contains(&self.names().count())
            && self.occupants().all(|(_, occupant)| occupant.ready)
            && self.machines().all(|computer| computer.present)
    }

    /// Checks a lobby that `host` sent, and returns its game. Content that `before` had too is not checked again.
    pub fn check(
        &self,
        games: &[Listing],
        host: MachineKey,
        before: Option<&LobbyState>,
    ) -> Result<Listing, Notice> {
        let HouseRules { game, rules_version, content, options, .. } = &self.rules;
        let listing = Listing::find(games, game, *rules_version).ok_or(Notice::UnknownGame)?;
        listing.info().check_table(self.slots.len(), options).map_err(Notice::bad_table)?;
        if self.computers.first().is_none_or(|first| first.member.key != host) || !self.is_consistent() {
            return Err(Notice::NotAsShown);
        }
        let checked =
            before.is_some_and(|before| before.rules.game == *game && before.rules.content == *content);
        if !checked && !listing.info().is_built_in(content, *rules_version) {
            listing.check_content(content).map_err(|error| Notice::bad_table(SetupError::from(error)))?;
        }
        Ok(listing)
    }

    /// Whether it is within the limits, and everybody has one seat on a computer that is listed.
    fn is_consistent(&self) -> bool {
        let is_sound = |(seat, occupant): (Seat, &Occupant)| {
            self.computer(occupant.who.computer).is_some()
                && self.occupant(occupant.who).is_some_and(|(first, _)| first == seat)
        };
        self.computers.len() <= COMPUTERS
            && self.computers.iter().all(|computer| computer.waiting.len() <= 1 + limits::GUESTS)
            && self.occupants().all(is_sound)
            && annex::are_distinct(self.slots.iter().map(|slot| slot.colour))
            && self.rules.clock.is_none_or(|seconds| limits::CLOCK.contains(&seconds))
    }

    fn taken(&self) -> impl Iterator<Item = &Slot> + Clone {
        self.slots.iter().filter(|slot| slot.name().is_some())
    }

    /// The terms of a game between those who are seated.
    pub fn terms(&self, info: &Info) -> Terms {
        let mut options = self.rules.options.clone();
        for (key, seats) in volunteers(info, self.taken()) {
            if !seats.is_empty() {
                options.insert(key, seats.iter().map(Seat::to_string).collect::<Vec<_>>().join(","));
            }
        }
        let machines: Vec<_> = self.machines().map(|computer| computer.member.clone()).collect();
        let player = |slot: &Slot| {
            let machine = machines.iter().position(|member| Some(member.key) == self.key_of(slot))?;
            let skill = if let Holder::Bot(_, skill) = slot.holder { Some(skill) } else { None };
            Some(Player::new(slot.name()?.clone(), MachineId(machine as u8), skill))
        };
        let seats = self.taken().filter_map(player).collect();
        let mut terms = Terms::new(info, self.title.clone(), machines, seats);
        terms.rules_version = self.rules.rules_version;
        terms.content = self.rules.content.to_string();
        terms.options = options;
        terms.strict = self.rules.strict;
        terms
    }

    /// The annex to those terms.
    pub fn annex(&self) -> Annex {
        let seat = |slot: &Slot| AnnexSeat {
            person: slot.occupant().map(|occupant| occupant.who.person),
            screen: slot.occupant().map(|occupant| occupant.screen).unwrap_or_default(),
            colour: slot.colour,
        };
        Annex {
            host: self.name_of(self.host()).clone(),
            clock: self.rules.clock,
            owners: self.machines().map(|computer| self.name_of(computer).clone()).collect(),
            seats: self.taken().map(seat).collect(),
        }
    }

    /// The name that a computer goes by. It is the one on its owner's seat, if they have one.
    pub fn name_of<'a>(&'a self, computer: &'a Computer) -> &'a Name {
        self.occupant(Who::owner(computer.member.key)).map_or(&computer.name, |(_, owner)| &owner.name)
    }
}

/// The keys of the options that take volunteers.
pub(crate) fn parts(info: &Info) -> impl Iterator<Item = &'static str> {
    info.options.iter().filter(|option| option.kind == OptionKind::Volunteers).map(|option| option.key)
}

fn volunteers<'a>(info: &Info, slots: impl Iterator<Item = &'a Slot> + Clone) -> Vec<(String, Vec<Seat>)> {
    let asking = |key: &str| {
        let seats = Seat::all(Seat::MOST).zip(slots.clone());
        seats.filter(|(_, slot)| slot.parts.contains(key)).map(|(seat, _)| seat).collect()
    };
    parts(info).map(|key| (key.to_owned(), asking(key))).collect()
}
