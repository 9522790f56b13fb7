//! What a lobby settles besides the terms. None of it is signed, or goes into the record.

use crate::api::{Colour, PersonId, Screen};
use crate::limits;
use serde::{Deserialize, Serialize};
use std::time::Duration;
use waxseal_engine::Seat;
use waxseal_protocol::{MachineId, Name, Terms};

/// The part of a table that its terms leave out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Annex {
    pub host: Name,
    /// The seconds for a decision.
    pub clock: Option<u16>,
    /// The name of each machine's owner.
    pub owners: Vec<Name>,
    pub seats: Vec<AnnexSeat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnnexSeat {
    /// A bot's seat has none.
    pub person: Option<PersonId>,
    pub screen: Screen,
    pub colour: Colour,
}

impl Annex {
    /// Returns `annex` if it fits the terms, which have been checked. Otherwise each machine's first person is its
    /// owner, and any others share its window.
    pub(crate) fn or_plain(annex: Option<Self>, terms: &Terms) -> Self {
        if let Some(annex) = annex
            && annex.fits(terms)
        {
            return annex;
        }
        let seats = Seat::all(terms.seats.len()).zip(&terms.seats).map(|(seat, player)| {
            let is_first = terms.player_of(player.machine) == Some(seat);
            let person = if is_first { PersonId::OWNER } else { PersonId(seat.0.into()) };
            AnnexSeat {
                person: player.bot.is_none().then_some(person),
                screen: Screen::Window,
                colour: Colour(seat.0),
            }
        });
        let first_seats = (0..terms.machines.len() as u8).filter_map(|at| terms.player_of(MachineId(at)));
        Self {
            host: terms.seats[0].name.clone(),
            clock: None,
            owners: first_seats.map(|seat| terms.seats[seat.index()].name.clone()).collect(),
            seats: seats.collect(),
        }
    }

    fn fits(&self, terms: &Terms) -> bool {
        (self.owners.len(), self.seats.len()) == (terms.machines.len(), terms.seats.len())
            && self
                .seats
                .iter()
                .zip(&terms.seats)
                .all(|(seat, player)| seat.person.is_none() == player.bot.is_some())
            && are_distinct(self.seats.iter().map(|seat| seat.colour))
            && self.clock.is_none_or(|seconds| limits::CLOCK.contains(&seconds))
    }
}

/// Whether the colours all exist, and all differ.
pub(super) fn are_distinct(mut colours: impl Iterator<Item = Colour>) -> bool {
    let mut seen = [false; Seat::MOST];
    colours
        .all(|colour| seen.get_mut(usize::from(colour.0)).is_some_and(|seen| !std::mem::replace(seen, true)))
}

pub(crate) fn clock_time(clock: Option<u16>) -> Option<Duration> {
    clock.map(|seconds| Duration::from_secs(seconds.into()))
}
