//! A table before its game starts: who sits where, and by which rules.
//!
//! The host keeps the plan, and sends all of it whenever it changes. It ends as the terms.

mod arrange;

use crate::{Chair, Lobby, Person, Trouble};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;
use waxseal_engine::{Info, Listing, OptionKind, Options, Seat, SetupError, Skill};
use waxseal_protocol::{MachineId, MachineKey, Member, Name, Player, Terms, Title};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub title: Title,
    pub locked: bool,
    pub rules: HouseRules,
    /// The host has the first.
    pub slots: Vec<Slot>,
}

/// What a guest agrees to by being ready.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct HouseRules {
    /// Counts the changes to the rest.
    pub edition: u32,
    pub game: String,
    pub rules_version: u16,
    pub content: Arc<str>,
    /// Those that take no volunteers.
    pub options: Options,
    pub strict: bool,
    pub hints: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Slot {
    pub holder: Holder,
    /// The options for whose parts it volunteers.
    pub parts: BTreeSet<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) enum Holder {
    #[default]
    Empty,
    Bot(Name, Skill),
    Person(Box<Guest>),
}

/// A person in a seat. The host is one too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Guest {
    pub name: Name,
    pub member: Member,
    pub ready: bool,
    pub present: bool,
}

impl Slot {
    fn name(&self) -> Option<&Name> {
        match &self.holder {
            Holder::Empty => None,
            Holder::Bot(name, _) => Some(name),
            Holder::Person(guest) => Some(&guest.name),
        }
    }

    fn guest(&self) -> Option<&Guest> {
        if let Holder::Person(guest) = &self.holder { Some(guest) } else { None }
    }

    fn guest_mut(&mut self) -> Option<&mut Guest> {
        if let Holder::Person(guest) = &mut self.holder { Some(guest) } else { None }
    }
}

impl Plan {
    pub fn guests(&self) -> impl Iterator<Item = (Seat, &Guest)> {
        Seat::all(self.slots.len()).zip(&self.slots).filter_map(|(seat, slot)| Some((seat, slot.guest()?)))
    }

    pub fn guest(&self, key: MachineKey) -> Option<(Seat, &Guest)> {
        self.guests().find(|(_, guest)| guest.member.key == key)
    }

    pub fn guest_mut(&mut self, key: MachineKey) -> Option<&mut Guest> {
        self.slots.iter_mut().filter_map(Slot::guest_mut).find(|guest| guest.member.key == key)
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.slots.iter().filter_map(Slot::name)
    }

    pub fn free(&self) -> usize {
        self.slots.len() - self.names().count()
    }

    pub fn can_start(&self, info: &Info) -> bool {
        info.seats.contains(&self.names().count())
            && self.guests().all(|(_, guest)| guest.ready && guest.present)
    }

    /// Checks a plan that `host` sent, and returns its game. Content is checked unless it was `before`.
    pub fn check(
        &self,
        games: &[Listing],
        host: MachineKey,
        before: Option<&Plan>,
    ) -> Result<Listing, Trouble> {
        let HouseRules { game, rules_version, content, options, .. } = &self.rules;
        let known =
            |listing: &&Listing| listing.info().id == game && listing.info().rules_version == *rules_version;
        let listing = games.iter().find(known).ok_or(Trouble::UnknownGame)?;
        listing.info().check_table(self.slots.len(), options).map_err(Trouble::bad_table)?;
        if self.guest(host).is_none_or(|(seat, _)| seat != Seat(0)) {
            return Err(Trouble::NotAsShown);
        }
        let checked =
            before.is_some_and(|before| before.rules.game == *game && before.rules.content == *content);
        if !checked && **content != *listing.info().content {
            listing.check_content(content).map_err(|error| Trouble::bad_table(SetupError::from(error)))?;
        }
        Ok(*listing)
    }

    /// The terms of a game between those who are seated.
    pub fn terms(&self, info: &Info) -> Terms {
        let taken = || self.slots.iter().filter(|slot| slot.holder != Holder::Empty);
        let mut options = self.rules.options.clone();
        for (key, seats) in volunteers(info, taken()).into_iter().filter(|(_, seats)| !seats.is_empty()) {
            options.insert(key, seats.iter().map(Seat::to_string).collect::<Vec<_>>().join(","));
        }
        let (mut machines, mut seats) = (Vec::new(), Vec::new());
        for slot in &self.slots {
            seats.push(match &slot.holder {
                Holder::Empty => continue,
                Holder::Bot(name, skill) => Player::new(name.clone(), MachineId(0), Some(*skill)),
                Holder::Person(guest) => {
                    let machine = MachineId(machines.len() as u8);
                    machines.push(guest.member.clone());
                    Player::new(guest.name.clone(), machine, None)
                }
            });
        }
        let mut terms = Terms::new(info, self.title.clone(), machines, seats);
        (terms.content, terms.options, terms.strict) =
            (self.rules.content.to_string(), options, self.rules.strict);
        terms
    }

    /// The lobby as the machine `me` shows it.
    pub fn show(&self, info: &Info, me: MachineKey, person: impl Fn(&Name, MachineKey) -> Person) -> Lobby {
        let chair = |slot: &Slot| match &slot.holder {
            Holder::Empty => Chair::Empty,
            Holder::Bot(name, skill) => Chair::Bot { name: name.to_string(), skill: *skill },
            Holder::Person(guest) => {
                let Guest { name, member, ready, present } = &**guest;
                Chair::Person { person: person(name, member.key), ready: *ready, present: *present }
            }
        };
        Lobby {
            title: self.title.to_string(),
            game: self.rules.game.clone(),
            chairs: self.slots.iter().map(chair).collect(),
            seat: self.guest(me).map(|(seat, _)| seat),
            options: self.rules.options.clone(),
            volunteers: volunteers(info, self.slots.iter()),
            own_content: *self.rules.content != *info.content,
            strict: self.rules.strict,
            hints: self.rules.hints,
            locked: self.locked,
            can_start: self.can_start(info),
        }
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
