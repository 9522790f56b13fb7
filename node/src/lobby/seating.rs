//! Giving the seats of a lobby to the people who ask for them.

use super::{Companion, Company, Computer, Holder, LobbyState, Occupant, Slot, parts};
use crate::api::{Colour, PersonId, Screen, Who};
use crate::names;
use serde::{Deserialize, Serialize};
use waxseal_engine::{Info, Seat, Skill};
use waxseal_protocol::{MachineKey, Member, Name};

/// What a person with a seat asks of the host.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wish {
    /// Agrees to this edition of the house rules, or to none.
    Ready(Option<u32>),
    /// Asks for the part that an option gives out, or stops asking.
    Volunteer(String, bool),
    Colour(Colour),
    Start,
}

impl LobbyState {
    /// Lets a computer in, or marks it as present again. With a new entry for the terms, its people are not ready.
    pub fn admit(&mut self, name: &Name, member: Member) {
        let key = member.key;
        let Some(computer) = self.computer_mut(key) else {
            let computer =
                Computer { name: name.clone(), member, present: true, kept: 0, waiting: Vec::new() };
            return self.computers.push(computer);
        };
        let is_same = computer.member == member;
        (computer.member, computer.present) = (member, true);
        for occupant in self.slots.iter_mut().filter_map(Slot::occupant_mut) {
            occupant.ready &= is_same || occupant.who.computer != key;
        }
    }

    /// Sends away a computer other than the host's, with all its people.
    pub fn send_away(&mut self, key: MachineKey) {
        if key != self.host().member.key {
            self.seat_company(key, &Company::default());
            self.computers.retain(|computer| computer.member.key != key);
        }
    }

    /// Makes a computer's seats match its company, as far as there is room.
    pub fn seat_company(&mut self, key: MachineKey, company: &Company) {
        let Some(at) = self.computers.iter().position(|computer| computer.member.key == key) else { return };
        let sharing = self.sharing();
        for slot in &mut self.slots {
            if let Some(Occupant { who, .. }) = slot.occupant()
                && who.computer == key
                && !company.players().any(|person| person.id == who.person)
            {
                slot.clear();
            }
        }
        let mut waiting = Vec::new();
        for person in company.players() {
            if !self.seat(key, person) {
                waiting.push((person.id, person.name.clone()));
            }
        }
        self.keep(key, company.kept, self.computers[at].kept);
        let computer = &mut self.computers[at];
        (computer.waiting, computer.kept) = (waiting, company.kept);
        if let Some(owner) = company.person(PersonId::OWNER) {
            computer.name = owner.name.clone();
        }
        if !sharing.covers(self.sharing()) {
            self.take_ready_back();
        }
    }

    /// Updates a person's seat, or gives them the first that they can have. Returns whether they have one.
    fn seat(&mut self, key: MachineKey, person: &Companion) -> bool {
        let who = Who { computer: key, person: person.id };
        if let Some((seat, occupant)) = self.occupant(who) {
            let others = self.names().filter(|other| **other != occupant.name);
            let name = (occupant.typed_name != person.name).then(|| names::unique(&person.name, others));
            if let Some(occupant) = self.slots[seat.index()].occupant_mut() {
                occupant.is_away = person.is_away;
                if let Some(name) = name {
                    (occupant.name, occupant.typed_name) = (name, person.name.clone());
                }
            }
            return true;
        }
        let first = |holder: Holder| self.slots.iter().position(|slot| slot.holder == holder);
        let kept = if person.screen == Screen::Phone { first(Holder::Kept(key)) } else { None };
        let Some(at) = kept.or(first(Holder::Empty)) else { return false };
        self.seat_at(at, key, person);
        true
    }

    pub(super) fn seat_at(&mut self, at: usize, key: MachineKey, person: &Companion) {
        let mut occupant = Occupant {
            who: Who { computer: key, person: person.id },
            name: names::unique(&person.name, self.names()),
            typed_name: person.name.clone(),
            screen: person.screen,
            ready: false,
            is_away: person.is_away,
        };
        occupant.ready = occupant.is_at_the_window_of(self.host().member.key);
        self.slots[at].holder = Holder::Person(occupant.into());
    }

    /// Keeps seats for a computer's phones. Only a rise in what it asks takes empty seats, so one that the host has
    /// freed stays free.
    fn keep(&mut self, key: MachineKey, asked: u8, asked_before: u8) {
        let (mut kept, mut more) = (self.count(&Holder::Kept(key)), asked.saturating_sub(asked_before));
        for slot in &mut self.slots {
            if slot.holder == Holder::Empty && more > 0 && kept < asked.into() {
                (slot.holder, kept, more) = (Holder::Kept(key), kept + 1, more - 1);
            } else if slot.holder == Holder::Kept(key) && kept > asked.into() {
                (slot.holder, kept) = (Holder::Empty, kept - 1);
            }
        }
    }

    pub(super) fn take_ready_back(&mut self) {
        let host = self.host().member.key;
        self.rules.edition = self.rules.edition.wrapping_add(1);
        for occupant in self.slots.iter_mut().filter_map(Slot::occupant_mut) {
            occupant.ready = occupant.is_at_the_window_of(host);
        }
    }

    /// Grants a wish about a person's own seat. A wish to start is not one.
    pub fn grant(&mut self, info: &Info, who: Who, wish: &Wish) {
        let Some(at) = self.occupant(who).map(|(seat, _)| seat.index()) else { return };
        let (host, edition) = (self.host().member.key, self.rules.edition);
        match wish {
            Wish::Ready(agreed) => {
                if let Some(occupant) = self.slots[at].occupant_mut() {
                    occupant.ready = *agreed == Some(edition) || occupant.is_at_the_window_of(host);
                }
            }
            Wish::Volunteer(part, asks) if parts(info).any(|known| known == part) => {
                self.slots[at].ask(part, *asks)
            }
            Wish::Colour(colour) if usize::from(colour.0) < Seat::MOST => {
                let other = self.slots.iter().position(|slot| slot.colour == *colour).unwrap_or(at);
                if other == at || self.slots[other].occupant().is_none() {
                    self.slots[other].colour = self.slots[at].colour;
                    self.slots[at].colour = *colour;
                }
            }
            Wish::Volunteer(..) | Wish::Colour(_) | Wish::Start => {}
        }
    }

    /// The lobby whose game would start if `who` asked for that now, if they may.
    ///
    /// Where anybody starts, nobody can arrange the table. So those who are away and not ready lose their seats, and
    /// bots take as many empty seats as the game needs.
    pub fn as_started_by(&self, info: &Info, who: Who) -> Option<Self> {
        if who == Who::owner(self.host().member.key) {
            return self.can_start(info).then(|| self.clone());
        }
        if !self.anybody_starts || !self.occupant(who)?.1.ready {
            return None;
        }
        let mut next = self.clone();
        for (seat, occupant) in self.occupants() {
            let is_here =
                !occupant.is_away && self.computer(occupant.who.computer).is_some_and(|it| it.present);
            if !is_here && !occupant.ready {
                next.slots[seat.index()].clear();
            }
        }
        for at in 0..next.slots.len() {
            if next.names().count() < *info.seats.start() && next.slots[at].name().is_none() {
                next.seat_bot(at, Skill::Easy);
            }
        }
        next.slots.retain(|slot| slot.name().is_some());
        (next.can_start(info) && self.sharing().covers(next.sharing())).then_some(next)
    }
}

impl Occupant {
    fn is_at_the_window_of(&self, computer: MachineKey) -> bool {
        self.who.computer == computer && self.screen == Screen::Window
    }
}
