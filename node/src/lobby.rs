//! A table before its game starts: who sits where, and by which rules.
//!
//! The host keeps this state, and sends all of it whenever it changes. The terms are made from it.

mod arrange;

use crate::api::{LobbySeat, LobbyView, Notice, Person};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;
use waxseal_engine::{Info, Listing, OptionKind, Options, Seat, SetupError, Skill};
use waxseal_protocol::{MachineId, MachineKey, Member, Name, Player, Terms, Title};

/// A lobby, as its host keeps and sends it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LobbyState {
    pub title: Title,
    pub rules: HouseRules,
    /// The seats. The host has the first.
    pub slots: Vec<Slot>,
}

/// What a guest agrees to by being ready.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HouseRules {
    /// How often the guests have had to agree afresh.
    pub edition: u32,
    pub game: String,
    pub rules_version: u16,
    pub content: Arc<str>,
    /// The options that take no volunteers.
    pub options: Options,
    pub strict: bool,
    pub hints: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub holder: Holder,
    /// The options whose parts this seat volunteers for.
    pub parts: BTreeSet<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Holder {
    #[default]
    Empty,
    Bot(Name, Skill),
    Person(Box<Occupant>),
}

/// A person in a seat. The host is one too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Occupant {
    pub name: Name,
    pub member: Member,
    pub ready: bool,
    pub present: bool,
}

/// Whether the players' secrets would be split into shares, which takes three computers. That decides
/// whether a seat can be taken over, and whether a player who walks out is audited.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sharing {
    No,
    /// There are fewer than three people so far, and seats for more.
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
            Holder::Empty => None,
            Holder::Bot(name, _) => Some(name),
            Holder::Person(guest) => Some(&guest.name),
        }
    }

    fn guest(&self) -> Option<&Occupant> {
        if let Holder::Person(guest) = &self.holder { Some(guest) } else { None }
    }

    fn guest_mut(&mut self) -> Option<&mut Occupant> {
        if let Holder::Person(guest) = &mut self.holder { Some(guest) } else { None }
    }
}

impl LobbyState {
    pub fn guests(&self) -> impl Iterator<Item = (Seat, &Occupant)> {
        Seat::all(self.slots.len()).zip(&self.slots).filter_map(|(seat, slot)| Some((seat, slot.guest()?)))
    }

    pub fn guest(&self, key: MachineKey) -> Option<(Seat, &Occupant)> {
        self.guests().find(|(_, guest)| guest.member.key == key)
    }

    pub fn guest_mut(&mut self, key: MachineKey) -> Option<&mut Occupant> {
        self.slots.iter_mut().filter_map(Slot::guest_mut).find(|guest| guest.member.key == key)
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.slots.iter().filter_map(Slot::name)
    }

    pub fn free(&self) -> usize {
        self.slots.len() - self.names().count()
    }

    pub(crate) fn sharing(&self) -> Sharing {
        let people = self.guests().count();
        if self.rules.strict || people + self.free() < 3 {
            Sharing::No
        } else if people < 3 {
            Sharing::Undecided
        } else {
            Sharing::Yes
        }
    }

    pub fn can_start(&self, info: &Info) -> bool {
        info.seats.contains(&self.names().count())
            && self.guests().all(|(_, guest)| guest.ready && guest.present)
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
        if self.guest(host).is_none_or(|(seat, _)| seat != Seat(0)) {
            return Err(Notice::NotAsShown);
        }
        let checked =
            before.is_some_and(|before| before.rules.game == *game && before.rules.content == *content);
        if !checked && !listing.info().is_built_in(content, *rules_version) {
            listing.check_content(content).map_err(|error| Notice::bad_table(SetupError::from(error)))?;
        }
        Ok(listing)
    }

    /// The terms of a game between those who are seated.
    pub fn terms(&self, info: &Info) -> Terms {
        let taken = || self.slots.iter().filter(|slot| slot.holder != Holder::Empty);
        let mut options = self.rules.options.clone();
        for (key, seats) in volunteers(info, taken()) {
            if !seats.is_empty() {
                options.insert(key, seats.iter().map(Seat::to_string).collect::<Vec<_>>().join(","));
            }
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
        terms.rules_version = self.rules.rules_version;
        terms.content = self.rules.content.to_string();
        terms.options = options;
        terms.strict = self.rules.strict;
        terms
    }

    /// The lobby as the computer `me` shows it.
    pub fn view(
        &self,
        info: &Info,
        me: MachineKey,
        locked: bool,
        person: impl Fn(&Name, MachineKey) -> Person,
    ) -> LobbyView {
        let seat = |slot: &Slot| match &slot.holder {
            Holder::Empty => LobbySeat::Empty,
            Holder::Bot(name, skill) => LobbySeat::Bot { name: name.to_string(), skill: *skill },
            Holder::Person(guest) => {
                let Occupant { name, member, ready, present } = &**guest;
                LobbySeat::Person { person: person(name, member.key), ready: *ready, present: *present }
            }
        };
        LobbyView {
            title: self.title.to_string(),
            game: self.rules.game.clone(),
            seats: self.slots.iter().map(seat).collect(),
            seat: self.guest(me).map(|(seat, _)| seat),
            options: self.rules.options.clone(),
            volunteers: volunteers(info, self.slots.iter()),
            own_content: !info.is_built_in(&self.rules.content, self.rules.rules_version),
            strict: self.rules.strict,
            hints: self.rules.hints,
            locked,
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
