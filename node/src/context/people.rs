//! The people at this computer: its owner, those who share its window, and guests in browsers.

use crate::api::{
    NodeConfig, Notice, Nudge, PersonId, PostedNotice, Role, Screen, ServerState, Standing, TableView,
    TokenHash,
};
use crate::limits;
use crate::lobby::{Companion, Company};
use crate::store::SeatsFile;
use std::collections::VecDeque;
use std::time::{Duration, Instant};
use waxseal_engine::Seat;
use waxseal_protocol::Name;

/// What a person wants of the table.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Intent {
    Play,
    Watch,
    /// A browser has left, or has yet to ask for a place at this table.
    StayOut,
}

/// One of this computer's people.
pub(crate) struct LocalPerson {
    pub id: PersonId,
    pub name: Name,
    pub screen: Screen,
    pub token: Option<TokenHash>,
    pub intent: Intent,
    /// Whether the lender has sent them away.
    pub is_removed: bool,
    /// Whether their token opened a seat in this game, before the lender gave that to another.
    pub has_lost_a_seat: bool,
    /// When their browser was last heard, if it is away.
    pub away: Option<Instant>,
    pub standing: Standing,
    /// Why they have no better standing. It is among their notices, unless they have dismissed it.
    pub refusal: Option<Notice>,
    pub notices: Vec<PostedNotice>,
    pub nudge: Option<Nudge>,
    pub claim: Option<Seat>,
    pub skips_forced: bool,
    /// How long their latest decisions took.
    pub thinking_times: VecDeque<Duration>,
    /// Whether they have asked to go on from the game that has ended.
    pub moves_on: bool,
    /// The last game, which they still see although their computer has gone on to the next lobby.
    pub last_table: Option<Box<TableView>>,
}

impl LocalPerson {
    pub fn new(id: PersonId, name: Name, screen: Screen) -> Self {
        Self {
            id,
            name,
            screen,
            token: None,
            intent: if screen == Screen::Tv { Intent::Watch } else { Intent::Play },
            is_removed: false,
            has_lost_a_seat: false,
            away: None,
            standing: Standing::Asking,
            refusal: None,
            notices: Vec::new(),
            nudge: None,
            claim: None,
            skips_forced: false,
            thinking_times: VecDeque::new(),
            moves_on: false,
            last_table: None,
        }
    }

    pub fn is_owner(&self) -> bool {
        self.id == PersonId::OWNER
    }

    pub fn is_at_the_window(&self) -> bool {
        self.is_owner() || self.screen == Screen::Window
    }

    pub fn shares_the_window(&self) -> bool {
        !self.is_owner() && self.screen == Screen::Window
    }

    /// Asks for a seat, or to watch for somebody who cannot hold one.
    pub fn ask_to_play(&mut self, role: Role) {
        let can_sit = self.screen != Screen::Tv && (!self.is_owner() || role == Role::Player);
        self.intent = if can_sit { Intent::Play } else { Intent::Watch };
    }
}

pub(crate) struct People {
    /// The owner, and then the guests.
    all: Vec<LocalPerson>,
    /// Stands for the room, in the public view.
    pub public: LocalPerson,
    pub server: Option<ServerState>,
}

impl People {
    pub fn new(name: Name, role: Role) -> Self {
        let screen = if role == Role::Tv { Screen::Tv } else { Screen::Window };
        let mut owner = LocalPerson::new(PersonId::OWNER, name.clone(), screen);
        owner.ask_to_play(role);
        Self { all: vec![owner], public: LocalPerson::new(PersonId::PUBLIC, name, Screen::Tv), server: None }
    }

    pub fn owner(&self) -> &LocalPerson {
        &self.all[0]
    }

    pub fn owner_mut(&mut self) -> &mut LocalPerson {
        &mut self.all[0]
    }

    pub fn guests(&self) -> &[LocalPerson] {
        &self.all[1..]
    }

    pub fn iter(&self) -> impl Iterator<Item = &LocalPerson> {
        self.all.iter()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut LocalPerson> {
        self.all.iter_mut()
    }

    /// Everybody, and then the public.
    pub fn and_public_mut(&mut self) -> impl Iterator<Item = &mut LocalPerson> {
        self.all.iter_mut().chain([&mut self.public])
    }

    pub fn get(&self, id: PersonId) -> Option<&LocalPerson> {
        self.all.iter().find(|person| person.id == id)
    }

    pub fn get_mut(&mut self, id: PersonId) -> Option<&mut LocalPerson> {
        self.all.iter_mut().find(|person| person.id == id)
    }

    pub fn guest_mut(&mut self, id: PersonId) -> Option<&mut LocalPerson> {
        self.all[1..].iter_mut().find(|person| person.id == id)
    }

    pub fn pair_mut(&mut self, one: PersonId, other: PersonId) -> Option<[&mut LocalPerson; 2]> {
        let at = |id| self.all.iter().position(|person| person.id == id);
        let places = [at(one)?, at(other)?];
        self.all.get_disjoint_mut(places).ok()
    }

    /// Adds a guest at the end of the queue for seats.
    pub fn add(&mut self, guest: LocalPerson) {
        self.all.push(guest);
    }

    /// Forgets a guest, and returns them.
    pub fn remove(&mut self, id: PersonId) -> Option<LocalPerson> {
        let at = self.guests().iter().position(|guest| guest.id == id)?;
        Some(self.all.remove(1 + at))
    }

    /// Everybody who looks at the same screen as this person.
    pub fn sharing_with(&self, id: PersonId) -> Vec<PersonId> {
        if self.get(id).is_some_and(LocalPerson::is_at_the_window) {
            self.iter().filter(|person| person.is_at_the_window()).map(|person| person.id).collect()
        } else {
            vec![id]
        }
    }

    /// The notices on a person's screen.
    pub fn notices_mut(&mut self, id: PersonId) -> Option<&mut Vec<PostedNotice>> {
        let reader = if self.get(id)?.is_at_the_window() { PersonId::OWNER } else { id };
        self.get_mut(reader).map(|person| &mut person.notices)
    }

    /// Those who want a place at the table.
    pub fn company(&self, config: &NodeConfig) -> Company {
        let most_phones = if config.lends_only_kept_seats() { config.phones } else { usize::MAX };
        let (mut company, mut phones) = (Company::default(), 0);
        for person in self.iter() {
            if person.intent == Intent::StayOut
                || person.is_removed
                || person.is_owner() && config.role == Role::None
            {
                continue;
            }
            let mut wants_seat = person.intent == Intent::Play;
            if wants_seat && person.screen == Screen::Phone {
                wants_seat = phones < most_phones;
                phones += 1;
            }
            let (id, name, screen) = (person.id, person.name.clone(), person.screen);
            company.people.push(Companion { id, name, screen, wants_seat, is_away: person.away.is_some() });
        }
        company.kept = config.phones.min(Seat::MOST).saturating_sub(phones) as u8;
        company
    }

    /// Sends the guests away from a table that the computer has left. A TV will show the next one.
    pub fn on_table_left(&mut self) {
        self.all.retain(|person| !person.shares_the_window());
        for person in self.all.iter_mut().filter(|person| person.screen == Screen::Phone) {
            person.intent = Intent::StayOut;
        }
    }

    /// Brings back the people of a game that is resumed. A browser that was not known here is away since `now`.
    pub fn restore(&mut self, file: &SeatsFile, role: Role, now: Instant) {
        self.server = self.server.take().or(file.server.clone());
        self.owner_mut().ask_to_play(role);
        let mut others = self.all.split_off(1);
        for stored in &file.people {
            if stored.id != PersonId::OWNER {
                let known =
                    others.iter().position(|other| other.token.is_some() && other.token == stored.token);
                let away = known
                    .map_or((stored.screen != Screen::Window).then_some(now), |at| others.remove(at).away);
                self.add(LocalPerson {
                    token: stored.token.clone(),
                    is_removed: stored.is_removed,
                    has_lost_a_seat: stored.has_lost_a_seat,
                    away,
                    ..LocalPerson::new(stored.id, stored.name.clone(), stored.screen)
                });
            }
            if let Some(person) = self.get_mut(stored.id) {
                person.skips_forced = stored.skips_forced;
                if stored.has_left {
                    person.intent = if person.is_at_the_window() { Intent::Watch } else { Intent::StayOut };
                }
            }
        }
        for other in others {
            if self.get(other.id).is_none() && self.guests().len() < limits::GUESTS {
                self.add(other);
            }
        }
    }
}
