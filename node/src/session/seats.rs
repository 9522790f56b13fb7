//! Which of this computer's people has which seat, and storing that for a resume.

use super::GameSession;
use crate::api::{Notice, PersonId, Screen, Who};
use crate::context::{Context, Intent, LocalPerson};
use crate::group::SeatHolder;
use crate::limits;
use crate::lobby::Annex;
use crate::store::{SeatsFile, StoredPerson};
use std::collections::BTreeMap;
use std::sync::Arc;
use waxseal_engine::Seat;
use waxseal_protocol::{Machine, Phase};

/// The seat of one of this computer's people.
pub(super) struct OwnSeat {
    pub person: PersonId,
    /// Whether it has been given to a bot for now.
    pub stand_in: bool,
    pub notes: Arc<str>,
}

impl OwnSeat {
    pub fn new(person: PersonId) -> Self {
        Self { person, stand_in: false, notes: Arc::default() }
    }
}

pub(super) fn own_seats(machine: &Machine, annex: &Annex) -> BTreeMap<Seat, OwnSeat> {
    let seats = machine.id().into_iter().flat_map(|me| machine.terms().seats_of(me));
    seats.filter_map(|seat| Some((seat, OwnSeat::new(annex.seats[seat.index()].person?)))).collect()
}

/// Whether a person is still in the game: they have not left or been removed, and have a screen.
pub(super) fn takes_part(cx: &Context, person: &LocalPerson) -> bool {
    let is_removed = person.is_removed || !person.is_owner() && cx.group.door.has_removed(cx.who(person.id));
    person.intent == Intent::Play && !is_removed && (cx.config.attended || !person.shares_the_window())
}

impl GameSession {
    pub fn seat_of(&self, person: PersonId) -> Option<Seat> {
        self.own_seats.iter().find(|(_, own)| own.person == person).map(|(&seat, _)| seat)
    }

    fn own_seat_mut(&mut self, person: PersonId) -> Option<&mut OwnSeat> {
        self.own_seats.values_mut().find(|own| own.person == person)
    }

    /// The person who makes the decisions of one of this computer's seats. There is none if a bot does.
    pub(super) fn player_of<'a>(&self, cx: &'a Context, seat: Seat) -> Option<&'a LocalPerson> {
        let own = self.own_seats.get(&seat)?;
        cx.people.get(own.person).filter(|person| !own.stand_in && takes_part(cx, person))
    }

    /// Everybody who has a seat, on any computer.
    pub fn seat_holders(&self) -> Vec<SeatHolder> {
        let holder = |seat: Seat| {
            let (player, annexed) = (&self.terms().seats[seat.index()], self.annex.seats[seat.index()]);
            let (person, name) = match (&self.reports.of(seat).latecomer, self.own_seats.get(&seat)) {
                (Some((person, name)), _) => (*person, name),
                (None, Some(own)) => (own.person, &player.name),
                (None, None) => (annexed.person?, &player.name),
            };
            let who = Who { computer: self.key_of(player.machine), person };
            Some(SeatHolder { who, seat, name: name.clone() })
        };
        Seat::all(self.terms().seats.len()).filter_map(holder).collect()
    }

    /// Gives a person's seat to a bot on this computer, or back to them.
    pub fn set_stand_in(&mut self, person: PersonId, stand_in: bool) {
        if let Some(own) = self.own_seat_mut(person) {
            own.stand_in = stand_in;
        }
    }

    pub fn set_notes(&mut self, person: PersonId, notes: String) -> Result<(), Notice> {
        if notes.len() > limits::NOTES {
            return Err(Notice::NotesTooLong);
        }
        if let Some(own) = self.own_seat_mut(person) {
            own.notes = notes.into();
        }
        Ok(())
    }

    /// The bots' seats that a latecomer could take on this computer.
    pub fn bots_seats(&self) -> Vec<Seat> {
        let Some(me) = self.machine.id().filter(|_| self.status.phase == Phase::Playing) else {
            return Vec::new();
        };
        let is_free = |seat: &Seat| {
            self.terms().seats[seat.index()].bot.is_some()
                && self.status.holders[seat.index()] == me
                && !self.own_seats.contains_key(seat)
        };
        self.terms().seats_of(me).filter(is_free).collect()
    }

    /// Brings the file of this computer's people up to date, for [`Self::save_seats`] to store.
    pub fn note_seats(&mut self, cx: &Context) {
        if self.is_spectating() {
            return;
        }
        let stored = |person: &LocalPerson| {
            let seat = self.seat_of(person.id);
            let own = seat.map(|seat| &self.own_seats[&seat]);
            StoredPerson {
                id: person.id,
                name: person.name.clone(),
                screen: person.screen,
                token: person.token.clone(),
                seat,
                has_left: person.intent == Intent::StayOut
                    || person.intent == Intent::Watch && person.screen != Screen::Tv,
                is_removed: person.is_removed,
                has_lost_a_seat: person.has_lost_a_seat,
                stand_in: own.is_some_and(|own| own.stand_in),
                skips_forced: person.skips_forced,
                notes: own.map(|own| own.notes.clone()).unwrap_or_default(),
            }
        };
        let mut people: Vec<_> = cx.people.iter().map(stored).collect();
        people
            .retain(|it| it.id != PersonId::OWNER || it.stand_in || it.skips_forced || !it.notes.is_empty());
        let file = SeatsFile { server: cx.people.server.clone(), people };
        self.seats_unsaved |= file != self.seats_file;
        self.seats_file = file;
    }

    /// Saves that file if it has changed. A failure leaves it to be saved later.
    pub fn save_seats(&mut self) {
        if self.seats_unsaved {
            let saved = self.files.save_seats(&self.seats_file);
            self.seats_unsaved =
                saved.inspect_err(|notice| tracing::debug!(%notice, "the seats were not saved")).is_err();
        }
    }

    /// Reads that file. A guest who is missing from it keeps their seat, but has no token.
    pub(super) fn load_seats(&mut self) {
        let (mut file, me) = (self.files.seats().unwrap_or_default(), self.machine.id());
        for stored in &file.people {
            if let Some(seat) = stored.seat
                && self.terms().seats.get(seat.index()).is_some_and(|player| Some(player.machine) == me)
            {
                let own =
                    OwnSeat { person: stored.id, stand_in: stored.stand_in, notes: stored.notes.clone() };
                self.own_seats.insert(seat, own);
            }
        }
        for (&seat, own) in &self.own_seats {
            if own.person != PersonId::OWNER && file.people.iter().all(|stored| stored.id != own.person) {
                file.people.push(StoredPerson {
                    id: own.person,
                    name: self.terms().seats[seat.index()].name.clone(),
                    screen: self.annex.seats[seat.index()].screen,
                    token: None,
                    seat: Some(seat),
                    has_left: false,
                    is_removed: false,
                    has_lost_a_seat: false,
                    stand_in: false,
                    skips_forced: false,
                    notes: Arc::default(),
                });
            }
        }
        self.seats_file = file;
    }
}
