//! The people at one computer, as it describes them to the others.

use crate::api::{PersonId, Screen};
use crate::limits;
use serde::{Deserialize, Serialize};
use waxseal_protocol::Name;

/// The people at one computer who take part in its table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Company {
    pub people: Vec<Companion>,
    /// How many more seats it wants kept for phones.
    pub kept: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Companion {
    pub id: PersonId,
    pub name: Name,
    pub screen: Screen,
    pub wants_seat: bool,
    pub is_away: bool,
}

impl Company {
    /// An owner with no guests, who wants a seat.
    pub fn alone(name: &Name) -> Self {
        let (id, name) = (PersonId::OWNER, name.clone());
        let owner = Companion { id, name, screen: Screen::Window, wants_seat: true, is_away: false };
        Self { people: vec![owner], kept: 0 }
    }

    pub fn person(&self, id: PersonId) -> Option<&Companion> {
        self.people.iter().find(|person| person.id == id)
    }

    /// Those who want a seat, and can hold one.
    pub fn players(&self) -> impl Iterator<Item = &Companion> {
        self.people.iter().filter(|person| person.wants_seat && person.screen != Screen::Tv)
    }

    pub fn asks_for_seats(&self) -> bool {
        self.kept > 0 || self.players().next().is_some()
    }

    /// Cuts a peer's company down to the limit.
    pub(crate) fn within_limits(mut self) -> Self {
        self.people.truncate(1 + limits::GUESTS);
        self
    }
}
