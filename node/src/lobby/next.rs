//! Laying out a group's next lobby like its last table.

use super::arrange::ChosenSize;
use super::{Companion, Holder, LobbyState, Slot};
use crate::api::Colour;
use waxseal_engine::{Info, Skill};
use waxseal_protocol::{MachineKey, Member, Name};

/// Who gets a seat again.
pub(crate) enum Place<'a> {
    Empty,
    Bot(Name, Skill),
    Person(MachineKey, &'a Companion),
}

impl LobbyState {
    /// Lists a computer that has yet to come. `member` stands in for the entry that it will bring.
    pub(crate) fn expect(&mut self, name: &Name, member: Member) {
        let key = member.key;
        self.admit(name, member);
        if let Some(computer) = self.computer_mut(key) {
            computer.present = false;
        }
    }

    /// Replaces the seats with these, and adds an empty one for each newcomer. If the game has no room for all, the
    /// bots go first, and then the empty seats.
    pub(crate) fn reseat(&mut self, info: &Info, mut places: Vec<(Place<'_>, Colour)>, newcomers: usize) {
        let most = *info.seats.end();
        while places.len() + newcomers > most
            && let Some(bot) = places.iter().rposition(|(place, _)| matches!(place, Place::Bot(..)))
        {
            places.remove(bot);
        }
        while places.len() > most {
            let empty = places.iter().rposition(|(place, _)| matches!(place, Place::Empty));
            places.remove(empty.unwrap_or(places.len() - 1));
        }
        let slot = |(place, colour): &(Place<'_>, Colour)| {
            let holder = if let Place::Bot(name, skill) = place {
                Holder::Bot(name.clone(), *skill)
            } else {
                Holder::Empty
            };
            Slot { holder, colour: *colour, ..Slot::default() }
        };
        self.slots = places.iter().map(slot).collect();
        for (at, (place, _)) in places.iter().enumerate() {
            if let Place::Person(key, person) = place {
                self.seat_at(at, *key, person);
            }
        }
        self.grow((places.len() + newcomers).clamp(*info.seats.start(), most));
        self.chosen = ChosenSize::new(self.slots.len());
    }
}
